package app.turnstone.cli.problems;

import app.turnstone.arena.Limits;
import app.turnstone.base.Refusal;
import app.turnstone.check.rule.Provenance;
import app.turnstone.check.rule.Subject;
import app.turnstone.cli.session.Session;
import app.turnstone.level.value.Limit;
import app.turnstone.store.StoredMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of the commands that check a map. */
public final class PlayersOption {
    @Option(
            names = "--players",
            paramLabel = "N",
            description = "How many players an arena round must seat (default: the team's limit, or 8).")
    private @Nullable Integer given;

    public Subject subject(Session session, StoredMap map) {
        int count = Objects.requireNonNullElse(
                given, Limits.of(map.level()).players().orElse(Limits.USUAL_PLAYERS));
        if (count < 1 || count > Limit.BYTE) {
            throw new Refusal("--players takes a number from 1 to " + Limit.BYTE);
        }
        return new Subject(
                map.level(),
                count,
                Provenance.of(map, session.store().snapshots(map.folder()), session.installation(map)),
                session.models(map));
    }
}
