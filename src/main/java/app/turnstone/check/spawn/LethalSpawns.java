package app.turnstone.check.spawn;

import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.Rows;
import app.turnstone.things.ThingKind;
import java.util.List;

/** Player spawns in a kill volume. Those that start arena rounds are another rule's. */
public final class LethalSpawns extends Rule {
    public LethalSpawns() {
        super(
                RuleId.SPAWN_IN_KILL_VOLUME,
                "Player spawns in a kill volume",
                LevelFile.Kind.PLAYERS,
                LevelFile.Kind.HIERARCHY);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Rows<SpawnPoint> points = SpawnKind.PLAYER.points(subject.level());
        SpawnSurroundings around = new SpawnSurroundings(subject.level());
        List<Integer> joining =
                points.ids().filter(id -> !points.get(id).alternate()).boxed().toList();
        List<Integer> lethal = joining.stream()
                .filter(id -> around.isLethal(points.get(id).position()))
                .toList();
        if (!lethal.isEmpty()) {
            boolean all = lethal.size() == joining.size();
            Problem problem = problem(
                            all ? Severity.ERROR : Severity.WARNING,
                            LevelFile.PLAYERS,
                            are(lethal.size(), "player spawn") + " in a kill volume, "
                                    + where(
                                            lethal.size(),
                                            points.get(lethal.get(0)).position()),
                            all
                                    ? "There is no other, so every player dies on joining, again and again"
                                    : "Whoever starts there dies at once")
                    .at(Place.of(ThingKind.PLAYER_SPAWN, lethal));
            found.add(all ? problem : problem.offerRemoval("Remove them"));
        }
    }
}
