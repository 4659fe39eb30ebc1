package app.turnstone.cli.problems;

import app.turnstone.arena.Limits;
import app.turnstone.base.Refusal;
import app.turnstone.check.rule.Provenance;
import app.turnstone.check.rule.Subject;
import app.turnstone.cli.session.Session;
import app.turnstone.level.value.Limit;
import app.turnstone.store.StoredMap;
import app.turnstone.store.maps.ReachCache;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The option of the commands that check a map or play its rounds. */
public final class PlayersOption {
    @Option(
            names = "--players",
            paramLabel = "N",
            description = "How many players an arena round must seat (default: the team's limit, or 8).")
    private int players = Limits.USUAL_PLAYERS;

    @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
    private CommandLine.Model.@Nullable CommandSpec command;

    /** The number that was given, or else that of the limits. */
    public int count(Limits limits) {
        boolean given =
                command != null && command.commandLine().getParseResult().hasMatchedOption("--players");
        return given ? players : limits.players().orElse(players);
    }

    public Subject subject(Session session, StoredMap map) {
        int count = count(Limits.of(map.level()));
        if (count < 1 || count > Limit.BYTE) {
            throw new Refusal("--players takes a number from 1 to " + Limit.BYTE);
        }
        return new Subject(
                map.level(),
                count,
                Provenance.of(map, session.store().snapshots(map.folder()), session.installation(map))
                        .with(ReachCache.read(session.data(), map)),
                session.models(map));
    }
}
