package app.turnstone.bake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.bake.navigation.MeshFit;
import app.turnstone.bake.navigation.MeshFit.State;
import app.turnstone.bake.navigation.MeshFits;
import app.turnstone.bake.navigation.NavArea;
import app.turnstone.bake.navigation.NavGraph;
import app.turnstone.bake.navigation.NavigationBake;
import app.turnstone.bake.navigation.TileFingerprints;
import app.turnstone.bake.navigation.ZombiePath;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.cli.Run;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.format.baked.Navmesh;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HoleTile;
import app.turnstone.level.value.Turn;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavBounds;
import app.turnstone.model.ModelSource;
import app.turnstone.operation.combine.Offset;
import app.turnstone.operation.combine.Shift;
import app.turnstone.patch.RandomEdits;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;

class NavigationTest extends MeadowTest {
    private static final ThingId HOUSE = new ThingId(ThingKind.OBJECT, 0);

    private Level village() {
        return Meadow.with(Meadow.withArea(Meadow.level()), catalogue, Meadow.HOUSE, 32, 32);
    }

    private static NavArea area(Level level) {
        return NavArea.all(level).get(0);
    }

    private NavigationBake.Result bake(Level level) {
        return new NavigationBake(new Things(level, catalogue), models, area(level))
                .run(level, Optional.of(new TileFingerprints(temp.resolve("tiles"))), Progress.NONE);
    }

    private State fit(Level level) {
        return MeshFit.of(area(level), new Things(level, catalogue), models).state();
    }

    private Level moved(Level level, ThingId id, double east) {
        return new Things(level, catalogue).transform(List.of(id), pose -> pose.moved(Vec3.of(east, 0, 0)));
    }

    private static ZombiePath path(Level level, Vec3 from, Vec3 to) {
        NavGraph graph = area(level).graph(level).orElseThrow();
        return ZombiePath.between(
                graph.near(from, 0.1, 1).get(0), graph.near(to, 0.1, 1).get(0));
    }

    @Test
    void theMeshKeepsTheGamesRulesAndAZombieGoesAroundTheHouse() {
        Level level = bake(village()).level();
        Navmesh mesh = area(level).mesh(level).orElseThrow();
        MeshChecks.assertKeepsTheRules(mesh);
        assertThat(List.of(mesh.columns(), mesh.rows())).containsExactly(5, 5);
        assertThat(mesh.tiles().get(0).indices()).hasSize(6);
        assertThat(level.get(LevelFile.NAV_BOUNDS).areas())
                .containsExactly(new NavBounds.Area(mesh.centre(), mesh.size().plus(Vec3.all(64))));

        assertThat(path(level, Village.at(2, 3), Village.at(60, 9)).points()).hasSize(2);
        ZombiePath around = path(level, Village.at(12, 31), Village.at(52, 31));
        assertThat(around.arrives()).isTrue();
        assertThat(around.length()).isCloseTo(17 + 2 * Math.hypot(11.5, 7.5), within(1.0));
        ZombiePath roof = path(level, Village.at(12, 31), Village.at(32, 32).withY(Village.GROUND + 6));
        assertThat(roof.arrives()).isFalse();
    }

    @Test
    void roadsClipVolumesHolesAndMirroredObjectsCount() {
        HierarchyItem clip =
                HierarchyItem.create(ItemType.NAV_CLIP, Village.at(8, 56)).withScale(new Vec3(4, 8, 4));
        Level built = RoadEdits.draw(village(), List.of(Village.at(-20, 8), Village.at(90, 8)), 0, Guid.NONE)
                .update(LevelFile.HIERARCHY, hierarchy -> hierarchy.plus(List.of(clip)))
                .update(LevelFile.holes(new TileCoord(0, 0)), old -> {
                    byte[] cells = old.bytes().array().clone();
                    HoleTile.put(cells, 14, 14, true);
                    HoleTile.put(cells, 2, 10, true);
                    return new HoleTile(Bytes.wrap(cells));
                });
        Level level = bake(new Things(built, catalogue)
                        .transform(List.of(HOUSE), pose -> pose.withScale(new Vec3(-1, 1, 1))))
                .level();
        NavGraph graph = area(level).graph(level).orElseThrow();
        assertThat(graph.heightsAt(6, 56)).isEmpty();
        assertThat(graph.heightsAt(58, 58)).isEmpty();
        assertThat(graph.heightsAt(32, 32)).anyMatch(y -> y > Village.GROUND + 5.5);
        assertThat(graph.heightsAt(42, 8.5)).as("the road over a hole").hasSize(1);
        assertThat(fit(level)).isEqualTo(State.FITS);
    }

    @Test
    void aSecondBakeMakesOnlyTheTilesThatAnEditTouchedAndGivesTheSameBytes() throws IOException {
        Level level = bake(village()).level();
        assertThat(bake(RandomEdits.reloaded(level)).tiles()).isZero();
        Level edited = moved(level, HOUSE, -6);
        NavigationBake.Result again = bake(edited);
        assertThat(again.tiles()).isEqualTo(9);

        PathUtils.deleteDirectory(temp.resolve("tiles"));
        NavigationBake.Result afresh = bake(edited);
        assertThat(afresh.tiles()).isEqualTo(25);
        assertThat(RandomEdits.files(again.level())).isEqualTo(RandomEdits.files(afresh.level()));
    }

    @Test
    void aPatchFollowsAnEditButKeepsTheTilesNearAnObjectWithoutAModel() {
        Level level = Meadow.with(bake(village()).level(), catalogue, Meadow.RUIN, 4, 4);
        Level edited = moved(level, HOUSE, 6);

        Level patched = new NavigationBake(new Things(edited, catalogue), models, area(level))
                .patch(edited, new Things(level, catalogue), Progress.NONE);

        Function<Level, List<Navmesh.Tile>> tiles =
                it -> area(it).mesh(it).orElseThrow().tiles();
        List<Navmesh.Tile> whole = tiles.apply(bake(edited).level());
        assertThat(tiles.apply(patched).get(13))
                .isEqualTo(whole.get(13))
                .isNotEqualTo(tiles.apply(level).get(13));
        assertThat(tiles.apply(patched).get(6))
                .isEqualTo(tiles.apply(level).get(6))
                .isNotEqualTo(whole.get(6));
    }

    @Test
    void askedAgainItSeesAHouseThatHasComeOrGone() {
        Level level = bake(village()).level();
        MeshFits fits = new MeshFits();

        assertThat(List.of(level, Meadow.with(level, catalogue, Meadow.HOUSE, 12, 52), level).stream()
                        .map(each -> fits.of(each, models).get(area(level)).state()))
                .containsExactly(State.FITS, State.THROUGH_WALLS, State.FITS);
    }

    @Test
    void eachWayOfGoingStaleIsToldFromTheMapAlone() {
        Level level = bake(village()).level();
        assertThat(fit(village())).isEqualTo(State.NO_MESH);
        assertThat(fit(level)).isEqualTo(State.FITS);
        assertThat(fit(moved(level, area(level).flag(), 5))).isEqualTo(State.OTHER_BOX);
        assertThat(fit(Meadow.withSlope(level))).isEqualTo(State.OFF_THE_GROUND);
        assertThat(fit(Meadow.with(level, catalogue, Meadow.HOUSE, 12, 52))).isEqualTo(State.THROUGH_WALLS);
        assertThat(fit(new Things(level, catalogue).remove(List.of(HOUSE)))).isIn(State.OFF_THE_GROUND, State.GAPS);
        assertThat(fit(level.with(
                        LevelFile.navmesh(0),
                        level.get(LevelFile.navmesh(0)).read(1 << 20).slice(0, 99))))
                .isEqualTo(State.DAMAGED);
        assertThat(fit(Shift.of(level, Offset.parse("8,0,-4").after(Turn.QUARTER), catalogue, Progress.NONE)
                        .accept()))
                .isEqualTo(State.FITS);

        HierarchyItem pillar =
                HierarchyItem.create(ItemType.NAV_CLIP, Village.at(8, 8)).withScale(new Vec3(8, 8, 8));
        Level around = bake(level.update(LevelFile.HIERARCHY, hierarchy -> hierarchy.plus(List.of(pillar))))
                .level();
        assertThat(fit(around.withPartOf(level, LevelFile.HIERARCHY))).isIn(State.OFF_THE_GROUND, State.GAPS);
        MeshFit blind =
                MeshFit.of(area(level), new Things(level, Catalogue.EMPTY), ModelSource.standIns(Catalogue.EMPTY));
        assertThat(blind).isEqualTo(new MeshFit(State.FITS, List.of(), 1));
    }

    @Test
    void theCommandNamesAMissingModelAndBakesOnlyWhenToldToGoOn() throws IOException {
        Path folder = Levels.write(Meadow.with(village(), catalogue, Meadow.RUIN, 8, 8), temp.resolve("Map"))
                .folder();
        Run refused = run("bake", folder, "--navigation");
        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains("Navigation area 0 has 1 object with no readable model: Ruin", "--force");
        assertThat(run("bake", folder).err()).contains("Ruin", "stale, but was not baked");
        assertThat(run("bake", folder, "--navigation", "--area", 1).err()).contains("no navigation area 1");
        assertThat(folder.resolve("Environment/Navigation_0.dat")).doesNotExist();

        assertThat(run("bake", folder, "--navigation", "--area", 0, "--force").err())
                .contains("Baked 25 tiles of navigation", "baked all the same");
        assertThat(fit(Levels.load(folder).level())).isEqualTo(State.FITS);
    }
}
