package app.turnstone.reach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.arena.LimitKey;
import app.turnstone.arena.Limits;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.config.json.Json;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelLibrary;
import app.turnstone.model.ModelSource;
import app.turnstone.player.ObstacleCourse;
import app.turnstone.player.graph.Foothold;
import app.turnstone.player.graph.Route;
import app.turnstone.store.find.Installation;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReachTest {
    private static final Level FLAT = TableEdits.create(Levels.tiny(), SpawnKind.ITEM, "Food")
            .update(
                    LevelFile.ITEM_TABLES,
                    file -> file.withTables(List.of(file.tables()
                            .get(0)
                            .withTiers(List.of(new SpawnTable.Tier(ShortText.of("All"), 1, List.of(13)))))));

    @TempDir
    static Path temp;

    private static ModelSource models;

    @BeforeAll
    static void install() throws IOException {
        models = ObstacleCourse.models(temp);
    }

    private static Reach reach(Level level) {
        return Reach.of(level, models, false, Optional.empty(), Progress.NONE);
    }

    private static Level item(Level level, Vec3 at) {
        return level.update(
                LevelFile.ITEM_POINTS, file -> file.withPoints(file.points().plus(SpawnPoint.of(0, at))));
    }

    private static Level spawn(Level level, Vec3 at) {
        return level.update(
                LevelFile.PLAYERS, file -> file.withPoints(file.points().plus(SpawnPoint.player(at, 0, false))));
    }

    private static Level tower(double height) {
        return item(ObstacleCourse.block(FLAT, 40, -1, 12, 60, height, 32), ObstacleCourse.at(50, height, 22));
    }

    private static void assertReachedOnFoot(Level level) {
        Reach reach = reach(level);
        Foothold stand = reach.targets().get(0).stand().orElseThrow();
        assertThat(Route.to(reach.reachable(), stand)
                        .orElseThrow()
                        .end()
                        .minus(stand.position())
                        .length())
                .isLessThan(0.2);
    }

    @Test
    void lootIsReachedByAJumpALeapACrawlALadderADoorAndATeleporter() {
        assertReachedOnFoot(tower(1.4));
        assertReachedOnFoot(
                ObstacleCourse.block(ObstacleCourse.block(tower(2.6), 44, -1, 3, 48, 1.3, 6), 44, 2.4, 6, 48, 2.6, 9));
        assertReachedOnFoot(item(ObstacleCourse.block(FLAT, 40, 0.9, 12, 60, 5, 32), ObstacleCourse.at(50, -0.6, 22)));
        assertReachedOnFoot(ObstacleCourse.object(tower(5.5), ObstacleCourse.LADDER, 50, 11.9));
        assertReachedOnFoot(ObstacleCourse.volume(
                ObstacleCourse.volume(tower(9), ItemType.TELEPORTER_ENTRANCE, 8, 0, 8, 12, 4, 12),
                ItemType.TELEPORTER_EXIT,
                44,
                9,
                16,
                48,
                13,
                20));
    }

    @Test
    void whatIsTooHighIsUnreachedUnlessSkillsOrAnUnknownObjectMayHelp() {
        assertThat(reach(tower(1.8)).targets()).extracting(Target::access).containsExactly(Access.UNREACHED);
        assertThat(Reach.of(tower(1.8), models, true, Optional.empty(), Progress.NONE)
                        .targets())
                .extracting(Target::access)
                .containsExactly(Access.REACHED);
        assertThat(reach(ObstacleCourse.object(tower(1.8), ObstacleCourse.RUIN, 70, 22))
                        .targets())
                .extracting(Target::access)
                .containsExactly(Access.UNKNOWN);
    }

    @Test
    void anItemFallsAndTheArmReaches() {
        assertThat(reach(item(FLAT, ObstacleCourse.at(9, 15, 9))).count(Target.Kind.ITEM, Access.REACHED))
                .isOne();
        assertThat(reach(item(FLAT, ObstacleCourse.at(9, 25, 9))).count(Target.Kind.ITEM, Access.UNREACHED))
                .isOne();
        assertThat(reach(item(ObstacleCourse.block(FLAT, 40, -1, 12, 60, 3, 32), ObstacleCourse.at(41, 3, 22)))
                        .count(Target.Kind.ITEM, Access.REACHED))
                .isOne();
    }

    @Test
    void aPenIsATrapOnlyWhereOneGetsIntoIt() {
        Level pen = ObstacleCourse.pen(FLAT, 50, 50, 2.6);
        assertThat(reach(pen).faults()).isEmpty();
        Reach entered = reach(ObstacleCourse.block(pen, 54, -1, 48, 58, 1.3, 52));
        assertThat(entered.faults()).extracting(PlayFault::kind).containsExactly(PlayFault.Kind.TRAP);
        assertThat(entered.passes()).isTrue();
        assertThat(reach(spawn(pen, ObstacleCourse.at(50, 0, 50))).headline()).isEqualTo("Fails: 1 trapped spawn");
        assertThat(reach(spawn(ObstacleCourse.pen(FLAT, 50, 50, 1.3), ObstacleCourse.at(50, 0, 50)))
                        .faults())
                .isEmpty();
    }

    @Test
    void playersEscapeThroughAGapInTheClipsOutOfThePlayAreaAndDownAHole() {
        Level open = FLAT.update(LevelFile.CONFIG, config -> config.set("Use_Legacy_Clip_Borders", Json.of(false)));
        Level three = ObstacleCourse.block(
                ObstacleCourse.block(ObstacleCourse.block(open, -51, -9, -51, -50, 50, 51), 50, -9, -51, 51, 50, 51),
                -51,
                -9,
                -51,
                51,
                50,
                -50);
        assertThat(reach(ObstacleCourse.block(three, -51, -9, 50, 51, 50, 51)).passes())
                .isTrue();
        assertThat(reach(ObstacleCourse.block(three, -51, -9, 50, 40, 50, 51)).faults(PlayFault.Kind.ESCAPE))
                .anyMatch(fault -> fault.message().contains("clip volumes")
                        && fault.position().minus(ObstacleCourse.at(45, 0, 52)).length() < 10)
                .anyMatch(fault -> fault.message().contains("fall out"));
        assertThat(reach(Limits.with(FLAT, LimitKey.PLAY_AREA, "-90 -90 90 90")).headline())
                .contains("escape");
    }

    @Test
    void aClosedHouseAndABlockedRoadAreNamed() {
        Level road = RoadEdits.draw(FLAT, List.of(Village.at(-100, 80), Village.at(100, 80)), 0, Guid.NONE);
        assertThat(reach(road).faults()).isEmpty();
        assertThat(reach(ObstacleCourse.object(
                                ObstacleCourse.object(road, ObstacleCourse.VAULT, 0, 80), ObstacleCourse.VAULT, 0, 40))
                        .faults())
                .extracting(PlayFault::kind)
                .containsOnly(PlayFault.Kind.CLOSED_HOUSE, PlayFault.Kind.BLOCKED_ROAD);
    }

    @Test
    void anUpdateGivesWhatAFreshAnalysisGives() {
        Level before = spawn(ObstacleCourse.pen(tower(1.8), 100, 100, 3), ObstacleCourse.at(100, 0, 100));
        Level after =
                ObstacleCourse.block(ObstacleCourse.block(before, 38, -1, 20, 40, 0.9, 24), 101, -1, 99, 103, 1.5, 101);
        Reach earlier = reach(before);
        Reach updated = Reach.of(after, models, false, Optional.of(earlier), Progress.NONE);
        assertThat(earlier.passes()).isFalse();
        assertThat(updated.passes()).isTrue();
        assertThat(updated.targets())
                .isEqualTo(reach(after).targets())
                .allMatch(target -> target.access() == Access.REACHED);
    }

    @Test
    void anUpdateDropsWhatADistantEditHasCutOff() {
        Level yard =
                ObstacleCourse.object(item(FLAT, ObstacleCourse.at(-150, 0, -150)), ObstacleCourse.VAULT, 100, 100);
        Level shutIn = ObstacleCourse.pen(yard, 0, 0, 3);
        Reach earlier = reach(yard);
        Reach updated = Reach.of(shutIn, models, false, Optional.of(earlier), Progress.NONE);
        assertThat(earlier.targets()).extracting(Target::access).containsExactly(Access.REACHED);
        assertThat(updated.targets()).extracting(Target::access).containsExactly(Access.UNREACHED);
        assertThat(updated.faults())
                .isEqualTo(reach(shutIn).faults())
                .extracting(PlayFault::kind)
                .contains(PlayFault.Kind.CLOSED_HOUSE);
    }

    @Test
    void travelIsTheTimeUntilAFindIsLikelyWithTheWorstSpawnFirst() {
        Level level = spawn(FLAT, ObstacleCourse.at(-180, 0, 0));
        for (int i = 0; i < 12; i++) {
            level = item(level, ObstacleCourse.at(90, 0, i / 4.0));
        }
        List<Travel.FromSpawn> spawns =
                Travel.of(reach(level), "Map", models.catalogue(), Host.SERVER).spawns();
        assertThat(spawns.get(0).to(Travel.Need.FOOD, Difficulty.NORMAL).orElseThrow())
                .isCloseTo(60, within(2.0));
        assertThat(spawns.get(1).to(Travel.Need.FOOD, Difficulty.NORMAL).orElseThrow())
                .isCloseTo(20, within(2.0));
        assertThat(spawns.get(0).to(Travel.Need.GUN, Difficulty.NORMAL)).isEmpty();
    }

    @Test
    void aFrameCountsEachSizeWithinItsOwnDistance() {
        FrameCost cost = new FrameCost(
                reach(ObstacleCourse.object(
                        ObstacleCourse.object(FLAT, ObstacleCourse.VAULT, -200, 0), ObstacleCourse.DOOR, -200, 40)),
                models);
        assertThat(cost.views)
                .filteredOn(
                        view -> view.eyes().x() < -100 && Math.abs(view.eyes().z()) < 64)
                .allMatch(view -> view.objects() == 2 && view.lights() == 1 && view.triangles() == 24);
        assertThat(cost.views)
                .filteredOn(
                        view -> view.eyes().x() > 100 && Math.abs(view.eyes().z()) < 64)
                .isNotEmpty()
                .allMatch(view -> view.objects() == 1);
        assertThat(cost.causes(cost.worst(1).get(0))).contains("Vault 50%");
    }

    @Test
    void onPei2015NearlyAllLootIsReachedAndEveryRouteIsWalked() throws IOException {
        Level level = Levels.load(RealMaps.folder("PEI 2015")).level();
        Catalogue game = Installation.find(Optional.of(RealMaps.steam()), Optional.empty())
                .catalogue(Progress.NONE);
        Reach reach = Reach.of(
                level,
                ModelSource.of(ModelLibrary.in(temp.resolve("real")), game, Progress.NONE),
                false,
                Optional.empty(),
                Progress.NONE);
        assertThat(reach.count(Target.Kind.ITEM, Access.REACHED))
                .isGreaterThan((long) (0.95 * reach.count(Target.Kind.ITEM, Access.values())));
        List<Foothold> stands = reach.targets().stream()
                .flatMap(target -> target.stand().stream())
                .toList();
        assertThat(new Random(1).ints(40, 0, stands.size()).mapToObj(stands::get))
                .allSatisfy(stand -> assertThat(Route.to(reach.reachable(), stand)
                                .map(route ->
                                        route.end().minus(stand.position()).length() < 0.2))
                        .as("%s", stand)
                        .contains(true));
    }
}
