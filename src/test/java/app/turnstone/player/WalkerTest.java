package app.turnstone.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.config.Difficulty;
import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds each figure of the game's movement from both sides. The body goes north from x = 50. */
class WalkerTest {
    private static final Level FLAT = Levels.tiny();
    private static final Orders AHEAD = Orders.forward(0, Stance.STAND);

    @TempDir
    static Path temp;

    private static ModelSource models;

    @BeforeAll
    static void install() throws IOException {
        models = ObstacleCourse.models(temp);
    }

    private static Walker body(Level level, double up, double z, boolean skills, Difficulty difficulty) {
        return new Walker(
                        new Probe(Solids.of(level, models), solid -> false),
                        Physics.of(level, skills, difficulty),
                        exits -> 0)
                .place(ObstacleCourse.at(50, up, z));
    }

    private static Walker body(Level level, double up, double z) {
        return body(level, up, z, false, Difficulty.NORMAL);
    }

    private static Walker go(Walker body, Orders orders, int ticks) {
        IntStream.range(0, ticks).forEach(tick -> body.tick(orders));
        return body;
    }

    private static double up(Walker body) {
        return body.feet().y() - ObstacleCourse.GROUND;
    }

    @Test
    void aStartWithinAPostMovesToWhereOneCanStand() {
        Probe probe = new Probe(Solids.of(ObstacleCourse.block(FLAT, 49.9, -1, 9.9, 50.1, 9, 10.1), models));
        Vec3 inside = ObstacleCourse.at(50, 0, 10);
        Vec3 free = ObstacleCourse.at(50, 0, 20);

        assertThat(probe.standingRoomNear(inside).minus(inside).length()).isBetween(Physics.RADIUS, 1.0);
        assertThat(probe.standingRoomNear(free)).isEqualTo(free);
    }

    private static Level ledge(double height) {
        return ObstacleCourse.block(FLAT, 40, -1, 12, 60, height, 60);
    }

    @ParameterizedTest
    @CsvSource({"STAND,4.5,1.75", "SPRINT,7,1.75", "CROUCH,2.5,1.2", "PRONE,1.5,0.35"})
    void eachStanceHasItsSpeedAndSkillsAddAQuarter(Stance stance, double speed, double eyes) {
        Walker body = go(body(FLAT, 0, 0), Orders.forward(0, stance), 25);
        assertThat((double) body.feet().z()).isCloseTo(2 * speed, within(0.01));
        assertThat(body.stance().eyes).isEqualTo(eyes);
        assertThat((double) go(body(FLAT, 0, 0, true, Difficulty.NORMAL), Orders.forward(0, stance), 25)
                        .feet()
                        .z())
                .isCloseTo(2.5 * speed, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({
        "STAND,2.02,true",
        "STAND,1.98,false",
        "CROUCH,1.22,true",
        "CROUCH,1.18,false",
        "PRONE,0.82,true",
        "PRONE,0.78,false"
    })
    void eachStanceNeedsItsHeight(Stance stance, double room, boolean passes) {
        Walker body =
                go(body(ObstacleCourse.block(FLAT, 40, room, 12, 60, 5, 60), 0, 10), Orders.forward(0, stance), 40);
        assertThat(body.feet().z() > 13).isEqualTo(passes);
        assertThat(go(body, Orders.still(0), 1).stance())
                .as("rising needs headroom")
                .isEqualTo(passes ? stance : Stance.STAND);
    }

    @ParameterizedTest
    @CsvSource({"0.82,true", "0.78,false"})
    void theBodyHasItsWidth(double gap, boolean passes) {
        Level level = ObstacleCourse.block(
                ObstacleCourse.block(FLAT, 40, -1, 12, 50 - gap / 2, 5, 14), 50 + gap / 2, -1, 12, 60, 5, 14);
        assertThat(go(body(level, 0, 10), AHEAD, 20).feet().z() > 14).isEqualTo(passes);
    }

    @ParameterizedTest
    @CsvSource({"0.39,true", "0.42,false"})
    void aStepIsTakenAndADropFollowed(double height, boolean passes) {
        assertThat(up(go(body(ledge(height), 0, 10), AHEAD, 15)) > 0.3).isEqualTo(passes);
        Walker down = body(ledge(height), height, 58);
        assertThat(IntStream.range(0, 12).allMatch(tick -> go(down, AHEAD, 1).isAtRest()))
                .isEqualTo(passes);
    }

    @ParameterizedTest
    @CsvSource({"58,-1,true", "61,-1,false", "39,40,true", "41,40,false", "61,80,false"})
    void aSlopeIsWalkedUpToTheLimit(double degrees, int limit, boolean climbs) {
        Level level = ObstacleCourse.shaped(
                        FLAT, z -> Math.min(40, Math.max(0, z - 12)) * Math.tan(Math.toRadians(degrees)))
                .update(LevelFile.CONFIG, config -> config.set("Max_Walkable_Slope", Json.of(limit)));
        assertThat(up(go(body(level, 0, 10), AHEAD, 25)) > 3).isEqualTo(climbs);
        Walker standing = go(body(level, 20 * Math.tan(Math.toRadians(degrees)), 32), Orders.still(0), 10);
        assertThat(standing.feet().z() < 31).as("slides").isEqualTo(degrees > (limit < 0 ? 59 : limit));
    }

    @ParameterizedTest
    @CsvSource({"false,STAND,1.11,7,2.5", "false,SPRINT,1.11,7,3.9", "true,STAND,1.67,9,3.8", "true,SPRINT,1.67,9,5.9"})
    void aJumpHasItsHeightAndLength(boolean skills, Stance stance, double height, int ticks, double length) {
        Walker body = go(
                body(ObstacleCourse.block(FLAT, 40, -1, -5, 60, 9, 0.1), 9, 0, skills, Difficulty.NORMAL),
                Orders.forward(0, stance).jumping(),
                1);
        List<Vec3> arc = new ArrayList<>(List.of(body.feet()));
        while (up(body) > 9) {
            arc.add(go(body, Orders.forward(0, stance), 1).feet());
        }
        Vec3 last = arc.get(arc.size() - 1);
        Vec3 step = last.minus(arc.get(arc.size() - 2));
        assertThat(arc).hasSize(ticks);
        assertThat(arc.stream().mapToDouble(Vec3::y).max().orElseThrow() - ObstacleCourse.GROUND - 9)
                .isCloseTo(height, within(0.01));
        assertThat(last.z() - step.z() * (up(body) - 9) / step.y()).isCloseTo(length, within(0.05));
    }

    @ParameterizedTest
    @CsvSource({"1.49,true", "1.55,false"})
    void aJumpAndAStepReachALedge(double height, boolean passes) {
        assertThat(up(go(go(body(ledge(height), 0, 11.5), AHEAD.jumping(), 1), AHEAD, 14)) > 1)
                .isEqualTo(passes);
    }

    @Test
    void theMapsGravityCounts() {
        Level light = FLAT.update(LevelFile.CONFIG, config -> config.set("Gravity", Json.of(-3)));
        assertThat(up(go(go(body(light, 0, 0), AHEAD.jumping(), 1), AHEAD, 9))).isGreaterThan(2.8);
    }

    @Test
    void jumpingAndSprintingCostStamina() {
        assertThat(go(body(FLAT, 0, 0), AHEAD.jumping(), 1).vitals().stamina()).isEqualTo(90);
        assertThat(go(body(FLAT, 0, 0), Orders.forward(0, Stance.SPRINT), 50)
                        .vitals()
                        .stamina())
                .isCloseTo(75, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"8.4,100,100", "8.8,76,78", "160,1,6", "175,0,0"})
    void aFallCostsItsSpeed(double height, double least, double most) {
        Walker body = go(body(FLAT, height, 0), Orders.still(0), 60);
        assertThat(body.vitals().health()).isBetween(least, most);
        assertThat(body.vitals().legsBroken()).isEqualTo(most < 100);
        assertThat(go(body, AHEAD.jumping(), 1).isAtRest())
                .as("broken legs do not jump")
                .isEqualTo(most < 100);
    }

    @Test
    void easySparesTheLegsAndHaySparesAll() {
        assertThat(go(body(FLAT, 20, 0, false, Difficulty.EASY), Orders.still(0), 30)
                        .vitals()
                        .legsBroken())
                .isFalse();
        assertThat(go(body(ObstacleCourse.object(FLAT, ObstacleCourse.HAY, 50, 0), 50, 0), Orders.still(0), 40)
                        .vitals()
                        .health())
                .isEqualTo(100);
    }

    @ParameterizedTest
    @CsvSource({"1.2,STAND", "1.3,SWIM"})
    void oneSwimsWithTheChestUnderWaterAndCannotCrouchInIt(double depth, Stance stance) {
        assertThat(go(
                                body(ObstacleCourse.volume(FLAT, ItemType.WATER, 0, -9, -50, 99, depth, 50), 0, 0),
                                Orders.forward(0, Stance.CROUCH),
                                2)
                        .stance())
                .isEqualTo(stance);
    }

    @Test
    void waterCancelsAFallAndAirRunsOut() {
        Walker body = go(
                body(ObstacleCourse.volume(FLAT, ItemType.WATER, 0, -9, -50, 99, 10, 50), 100, 0), Orders.still(0), 60);
        assertThat(up(go(body, Orders.still(0).jumping(), 3))).isCloseTo(10 - 1.275, within(0.01));
        assertThat((double) go(body, AHEAD, 25).feet().z()).isCloseTo(9, within(0.01));
        assertThat(go(body, new Orders(0, 0, -1, 0, Stance.STAND, false), 205)
                        .vitals()
                        .health())
                .isEqualTo(100);
        assertThat(go(body, Orders.still(0), 24).vitals().health()).isEqualTo(80);
    }

    @Test
    void aLadderIsGrabbedFromNearAndClimbedToItsTop() {
        Level level = ObstacleCourse.object(ledge(5.5), ObstacleCourse.LADDER, 50, 11.9);
        Orders lean = new Orders(0, 0.001, 0, 0, Stance.STAND, false);
        assertThat(go(body(level, 0, 11.05), lean, 1).stance()).isEqualTo(Stance.STAND);
        Walker body = go(body(level, 0, 11.15), lean, 1);
        assertThat(body.stance()).isEqualTo(Stance.CLIMB);
        assertThat((double) body.feet().z()).isCloseTo(11.4, within(0.01));
        assertThat(up(go(body, AHEAD, 25))).isCloseTo(4.5, within(0.05));
        assertThat(up(go(body, AHEAD, 20))).isCloseTo(5.5, within(0.01));
        assertThat(body.feet().z()).isGreaterThan(13);
    }

    @Test
    void aDoorBlocksUntilItIsOpened() {
        Level level = ObstacleCourse.object(FLAT, ObstacleCourse.DOOR, 50, 12);
        assertThat(go(body(level, 0, 10), AHEAD, 20).feet().z()).isLessThan(12);
        Probe open = new Probe(Solids.of(level, models));
        assertThat(open.movableAlong(ObstacleCourse.at(50, 1.75, 8.2), new Vector3d(0, 0, 1)))
                .isPresent();
        assertThat(open.movableAlong(ObstacleCourse.at(50, 1.75, 7.6), new Vector3d(0, 0, 1)))
                .isEmpty();
        assertThat(go(
                                new Walker(open, Physics.of(level, false, Difficulty.NORMAL), exits -> 0)
                                        .place(ObstacleCourse.at(50, 0, 10)),
                                AHEAD,
                                20)
                        .feet()
                        .z())
                .isGreaterThan(16);
    }

    @Test
    void bordersKillVolumesTeleportersAndTheWhitelistAct() {
        assertThat(go(body(FLAT, 0, 230), AHEAD, 60).feet().z()).isBetween(239.4f, 239.6f);
        assertThat(go(body(ObstacleCourse.volume(FLAT, ItemType.KILL, 40, -1, 12, 60, 5, 14), 0, 10), AHEAD, 10)
                        .vitals()
                        .isDead())
                .isTrue();
        Level linked = ObstacleCourse.volume(
                ObstacleCourse.volume(FLAT, ItemType.TELEPORTER_ENTRANCE, 48, 0, 12, 52, 4, 14),
                ItemType.TELEPORTER_EXIT,
                -102,
                0,
                12,
                -98,
                4,
                14);
        assertThat(go(body(linked, 0, 10), AHEAD, 10).feet().x()).isEqualTo(-100);
        Level strict = FLAT.update(LevelFile.CONFIG, config -> config.set("Use_Underground_Whitelist", Json.of(true)));
        assertThat(up(go(body(strict, -5, 0), Orders.still(0), 10))).isCloseTo(0, within(0.01));
    }
}
