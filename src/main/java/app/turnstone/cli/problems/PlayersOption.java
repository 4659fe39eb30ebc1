package app.turnstone.cli.problems;

import app.turnstone.base.Refusal;
import app.turnstone.check.rule.Provenance;
import app.turnstone.check.rule.Subject;
import app.turnstone.cli.session.Session;
import app.turnstone.level.value.Limit;
import app.turnstone.store.StoredMap;
import picocli.CommandLine.Option;

/** The option of the commands that check a map. */
public final class PlayersOption {
    @Option(
            names = "--players",
            paramLabel = "N",
            description = "How many players an arena round must seat (default 8).")
    private int count = Subject.USUAL_PLAYERS;

    public Subject subject(Session session, StoredMap map) {
        if (count < 1 || count > Limit.BYTE) {
            throw new Refusal("--players takes a number from 1 to " + Limit.BYTE);
        }
        return new Subject(
                map.level(),
                session.catalogue(map),
                count,
                Provenance.of(map, session.store().snapshots(map.folder()), session.installation(map)));
    }
}
