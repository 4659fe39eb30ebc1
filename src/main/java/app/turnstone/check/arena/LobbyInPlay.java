package app.turnstone.check.arena;

import app.turnstone.arena.Arena;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.check.spawn.SpawnSurroundings;
import app.turnstone.config.Difficulty;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.ThingId;
import java.util.List;

/** Lobby spawns on the ground that is fought over.  */
public final class LobbyInPlay extends ArenaRule {
    /** A lobby higher above the ground than this, or lower, is taken to be a room of its own. */
    private static final double REACH = 10;

    public LobbyInPlay() {
        super(RuleId.ARENA_LOBBY_IN_PLAY, "Lobby spawns in the fighting area", GROUND);
    }

    @Override
    void check(Subject subject, Arena arena, Difficulty difficulty, List<Problem> found) {
        SpawnSurroundings around = new SpawnSurroundings(subject.level());
        List<Volume> safezones = subject.level().volumes(ItemType.SAFEZONE);
        List<ThingId> ids = players(subject.level(), point -> {
            Vec3 at = point.position();
            return !point.alternate()
                    && safezones.stream().noneMatch(zone -> zone.contains(at))
                    && !around.isOutOfBounds(at)
                    && !around.isBuried(at)
                    && Math.abs(at.y() - around.onGround(at).y()) < REACH
                    && arena.circles().stream()
                            .anyMatch(start -> !start.circle().excludes(at.x(), at.z()));
        });
        if (!ids.isEmpty()) {
            found.add(warning(
                            LevelFile.PLAYERS,
                            are(ids.size(), "lobby spawn")
                                    + " on the ground inside a starting circle, and in no safezone",
                            "Unless they are walled in, players who join or die come back in the middle of the round")
                    .at(new Place.Placed(ids))
                    .offerRemoval("Remove them"));
        }
    }
}
