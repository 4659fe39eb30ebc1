package app.turnstone.edit.placing;

import static app.turnstone.model.TestTown.BLOCK;
import static app.turnstone.model.TestTown.FENCE;
import static app.turnstone.model.TestTown.FLOOR;
import static app.turnstone.model.TestTown.HANGAR;
import static app.turnstone.model.TestTown.SPRUCE;
import static app.turnstone.model.TestTown.TABLE;
import static app.turnstone.model.TestTown.VASE;
import static app.turnstone.model.TestTown.VILLA;
import static app.turnstone.model.TestTown.assertSame;
import static app.turnstone.model.TestTown.at;
import static app.turnstone.model.TestTown.empty;
import static app.turnstone.model.TestTown.furnished;
import static app.turnstone.model.TestTown.layout;
import static app.turnstone.model.TestTown.with;
import static app.turnstone.model.TestTown.withHill;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.edit.terrain.Dab;
import app.turnstone.edit.terrain.GroundEffects;
import app.turnstone.edit.terrain.Levelling;
import app.turnstone.edit.terrain.PaintRule;
import app.turnstone.edit.terrain.Stroke;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelLibrary;
import app.turnstone.model.ModelSource;
import app.turnstone.model.TestTown;
import app.turnstone.model.TownTest;
import app.turnstone.model.site.Bodies;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Site;
import app.turnstone.model.site.Surface;
import app.turnstone.model.site.Surfaces;
import app.turnstone.store.find.Installation;
import app.turnstone.things.Changes;
import app.turnstone.things.NewThings;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SurfacesAndContentsTest extends TownTest {

    private static MovingThings movingThings(Site site, int... rows) {
        return MovingThings.of(
                site, IntStream.of(rows).mapToObj(row -> object(row)).collect(Collectors.toSet()), id -> true);
    }

    private static float heightOf(Level level, int row) {
        return level.get(LevelFile.OBJECTS).rows().get(row).position().y();
    }

    @Test
    void aRayMeetsRoofFloorTableRoadOrGroundAndAWallGivesTheFloorBeforeIt() {
        Site site = site(RoadEdits.draw(
                with(empty(), furnished(0, FLOOR, 0)), List.of(Village.at(40, -50), Village.at(40, 50)), 0, Guid.NONE));
        BiFunction<Surfaces, Vec3, Surface> under =
                (surfaces, point) -> surfaces.along(Ray.of(point, Ray.DOWN)).orElseThrow();
        Surfaces sliced = new Surfaces(site, body -> true, true, FLOOR + 2);

        assertThat(under.apply(site.surfaces(), Vec3.of(0, 99, 0)).point().y())
                .isCloseTo((float) (FLOOR + TestTown.ROOF), within(0.001f));
        assertThat(under.apply(sliced, Vec3.of(0, 99, 0)).point().y()).isCloseTo((float) FLOOR, within(0.001f));
        assertThat(under.apply(sliced, Vec3.of(2.2, 99, 2.2)).name()).isEqualTo("Table");
        assertThat(under.apply(sliced, Vec3.of(40, 99, 1)).kind()).isEqualTo(Surface.Kind.ROAD);
        assertThat(under.apply(sliced, Vec3.of(20, 99, 0)).kind()).isEqualTo(Surface.Kind.GROUND);
        Ray atWall = Ray.of(Vec3.of(0, FLOOR + 4, 0), Ray.LEVEL.get(2));
        assertThat(Landing.PLAIN
                        .along(atWall, site.surfaces())
                        .orElseThrow()
                        .point()
                        .y())
                .isCloseTo((float) (FLOOR + TestTown.UPSTAIRS), within(0.001f));
        assertThat(new Landing(true, 0, OptionalDouble.empty())
                        .along(atWall, site.surfaces())
                        .orElseThrow()
                        .normal()
                        .z())
                .isCloseTo(-1, within(1e-6));
    }

    @Test
    void aHouseCarriesWhatIsInAndOnItButNotWhatStandsBesideIt() {
        Level level = with(
                with(empty(), furnished(0, FLOOR, 0)),
                at(TABLE, 0, FLOOR + TestTown.ROOF, 0),
                at(FENCE, 8, GROUND, 0),
                at(SPRUCE, 7, GROUND, 4),
                NewThings.player(false).movedTo(Vec3.of(0, FLOOR, 0)),
                NewThings.player(false).movedTo(Village.at(0, 7)),
                NewThings.of(ItemType.SAFEZONE)
                        .withPose(Pose.at(Vec3.of(0, FLOOR + 1, 0)).withScale(Vec3.all(100))));
        Site site = site(level);

        assertThat(movingThings(site, 0).ids())
                .containsExactlyInAnyOrder(
                        object(0),
                        object(1),
                        object(2),
                        object(3),
                        object(4),
                        object(5),
                        Village.ids(level, ThingKind.PLAYER_SPAWN).get(0));
        assertThat(movingThings(site, 1).ids()).containsExactly(object(1), object(2));
        assertThat(movingThings(site, 2, 0).contents()).containsOnlyKeys(object(0));
        Level hangar = with(empty(), at(HANGAR, 0, GROUND, 0), at(VASE, 1, GROUND + 1, 1), at(VASE, 40, GROUND + 1, 1));
        assertThat(movingThings(site(hangar), 0).ids()).as("by its stand-in").containsExactly(object(0), object(1));
    }

    @Test
    void aDroppedHouseKeepsItsUpstairsAndAVaseFallsOnItsTable() {
        Level lifted = with(empty(), furnished(0, FLOOR + 9, 0));
        Level dropped = Landing.PLAIN.drop(site(lifted).surfaces(), movingThings(site(lifted), 0, 1, 2, 3, 4));
        assertThat(heightOf(dropped, 0)).isCloseTo((float) FLOOR, within(0.02f));
        assertSame(layout(dropped), layout(lifted));

        Site cellar = site(with(
                withHill(empty(), 0, 0, 40),
                at(VILLA, 0, FLOOR, 0),
                at(TABLE, 0, FLOOR, 0),
                at(VASE, 0, FLOOR + 2, 0)));
        assertThat(heightOf(
                        new Landing(false, 0.5, OptionalDouble.empty())
                                .drop(cellar.surfaces(), movingThings(cellar, 2)),
                        2))
                .isCloseTo((float) (FLOOR + 1.7), within(0.001f));
    }

    @Test
    void aChairDraggedInABunkerStaysOnItsFloor() {
        Site site = site(with(withHill(empty(), 20, 0, 40), at(VILLA, 0, FLOOR, 0), at(TABLE, -3, FLOOR, 0)));
        Surfaces others = site.surfaces().without(Set.of(object(1)));
        Slide slide = new Slide(site.body(object(1)).orElseThrow(), Landing.PLAIN, others);

        assertThat(slide.canBeAimed(Ray.of(Vec3.of(-3, 999, 0), Ray.DOWN), others, true))
                .isFalse();
        assertThat(slide.level(Vec3.of(4, FLOOR, 0), others).point().y()).isCloseTo((float) FLOOR, within(0.001f));
        assertThat(slide.level(Vec3.of(20, FLOOR, 0), others).point().y())
                .as("past the floor")
                .isCloseTo((float) FLOOR, within(0.001f));
    }

    @Test
    void alignedItLeansWithTheSlopeAndCornersThenEdgesSnap() {
        Site hill = site(withHill(empty(), 0, 0, 30));
        Surface slope = Surface.ground(hill.ground(), 30, 0);
        Thing table = Stamp.of(at(TABLE, 0, 0, 0), empty(), models)
                .on(slope, 40, new Landing(true, 0, OptionalDouble.empty()), hill.ground())
                .get(0);
        assertThat(table.pose().rotation().transform(new Vector3d(Ray.UP)).distance(slope.normal()))
                .isLessThan(1e-4);

        Site site = site(with(empty(), at(BLOCK, 0, GROUND, 0)));
        Function<Thing, Vec3> snap = thing -> CornerSnap.of(
                        Bodies.of(TestTown.resolved(thing, models), empty(), models)
                                .placed()
                                .corners(),
                        site.surfaces(),
                        0.5)
                .orElseThrow()
                .by();
        assertSame(
                List.of(snap.apply(at(BLOCK, 10.2, GROUND, 0.3)), snap.apply(at(TABLE, 6.3, GROUND, 0))),
                List.of(Vec3.of(-0.2, 0, -0.3), Vec3.of(-0.3, 0, 0)));
    }

    @Test
    void mirroringAligningAndSpacingKeepEachHouseFurnished() {
        Level level =
                with(with(with(empty(), furnished(0, FLOOR, 0)), furnished(20, FLOOR, 9)), furnished(100, FLOOR, -4));
        Site site = site(level);
        MovingThings houses = movingThings(site, 0, 5, 10);

        assertSame(
                layout(Arranging.align(site, houses, Arranging.Axis.Z, Arranging.Edge.MIDDLE))
                        .subList(5, 7),
                List.of(Vec3.of(20, 0, 0), Vec3.of(23, 0, 3)));
        assertThat(layout(Arranging.spaceEvenly(site, houses)).get(5).x()).isCloseTo(50.4f, within(0.3f));
        assertThatThrownBy(() -> Arranging.spaceEvenly(site, movingThings(site, 0, 1, 2)))
                .hasMessageContaining("at least 3");
        Level tilted = site.things()
                .transform(
                        List.of(object(1)),
                        pose -> pose.withRotation(new Quaterniond().rotateXYZ(0.3, 0.5, 0.1))
                                .withScale(new Vec3(1, 2, 3)));
        for (Arranging.Axis axis : List.of(Arranging.Axis.X, Arranging.Axis.Z)) {
            Level mirrored = Arranging.mirror(site.things().on(tilted), houses.ids(), axis, Vec3.ZERO);
            assertSame(
                    site(mirrored).body(object(1)).orElseThrow().placed().corners(),
                    site(tilted).body(object(1)).orElseThrow().placed().corners().stream()
                            .map(corner -> axis == Arranging.Axis.X
                                    ? new Vec3(-corner.x(), corner.y(), corner.z())
                                    : new Vec3(corner.x(), corner.y(), -corner.z()))
                            .toList());
        }
    }

    @Test
    void aCopyBringsItsGroundAndPaintAndRefusesThemDamaged() {
        Guid sand = TerrainMaterials.named("PEI_Sand_01");
        Level source = PaintRule.paintAll(
                with(withHill(empty(), 0, 0, 12), at(VILLA, 0, GROUND + 12, 0)),
                List.of(PaintRule.anywhere(sand)),
                Progress.NONE);
        Prefab copied = Prefab.read(
                "It",
                Prefab.withGround(site(source), movingThings(site(source), 0)).toBytes());

        Ground laid = copied.ground()
                .orElseThrow()
                .laid(empty(), Vec3.of(100, GROUND + 12, 0), 90)
                .ground();
        assertThat(laid.heightAt(100, -8)).isCloseTo(source.ground().heightAt(8, 0), within(0.05));
        assertThat(laid.paintAt(100, 0)).containsOnlyKeys(sand);
        assertThat(laid.heightAt(140, 0)).isEqualTo(empty().ground().heightAt(140, 0));
        byte[] whole = copied.ground().orElseThrow().toBytes().array();
        for (int length : new int[] {0, 9, whole.length - 1}) {
            assertThatThrownBy(() -> GroundPatch.read(Bytes.wrap(Arrays.copyOf(whole, length))))
                    .isInstanceOf(Refusal.class);
        }
    }

    @Test
    void aWashingtonBlockMovedOntoAHillAndFlattenedUnderKeepsEveryThingInItsHouse(@TempDir Path cache)
            throws IOException {
        Catalogue real = Installation.find(Optional.of(RealMaps.steam()), Optional.empty())
                .catalogue(Progress.NONE);
        ModelSource stock = ModelSource.of(ModelLibrary.in(cache), real, Progress.NONE);
        Site town = Site.of(Levels.load(RealMaps.folder("Washington")).level(), stock);
        Set<ThingId> houses = town.within(Box.column(-530, 140, -350, 260)).stream()
                .map(Body::thing)
                .filter(thing -> thing.label().startsWith("House"))
                .map(Thing::id)
                .collect(Collectors.toSet());
        MovingThings block = MovingThings.of(town, houses, id -> true);
        assertThat(houses).hasSizeGreaterThan(4);
        // By their boxes alone, so that this does not rest on what is being tested.
        Map<ThingId, ThingId> homes = new HashMap<>();
        houses.forEach(house -> town.within(town.body(house).orElseThrow().box().grown(-2.5)).stream()
                .filter(body -> !houses.contains(body.thing().id())
                        && Set.of(ThingKind.OBJECT, ThingKind.ITEM_SPAWN, ThingKind.ZOMBIE_SPAWN)
                                .contains(body.thing().kind()))
                .filter(body -> body.thing().position().y()
                                >= town.body(house)
                                                .orElseThrow()
                                                .thing()
                                                .position()
                                                .y()
                                        - 0.1
                        && town.body(house)
                                        .orElseThrow()
                                        .box()
                                        .grown(-2.5)
                                        .distanceTo(body.thing().position().toVector())
                                == 0)
                .forEach(body -> homes.put(body.thing().id(), house)));
        assertThat(homes).hasSizeGreaterThan(150);
        Function<Level, List<Vec3>> places = level -> {
            Things things = town.things().on(level);
            return homes.entrySet().stream()
                    .map(home -> things.find(home.getKey())
                            .orElseThrow()
                            .position()
                            .minus(things.find(home.getValue()).orElseThrow().position()))
                    .toList();
        };
        Vec3 middle = Vec3.of(-440, 0, 200);
        Vec3 hilltop = IntStream.range(0, 900)
                .mapToObj(i -> Vec3.of(i % 30 * 50 - 750, 0, Math.floorDiv(i, 30) * 50 - 750))
                .filter(at -> town.within(Box.column(at.x() - 110, at.z() - 80, at.x() + 110, at.z() + 80)).stream()
                        .noneMatch(body -> body.isSolid() && body.radius() > Body.LARGE))
                .max(Comparator.comparingDouble(at -> town.ground().heightAt(at.x(), at.z())))
                .orElseThrow();
        Vec3 by = hilltop.minus(middle).withY(Grounding.rise(town.ground(), middle, hilltop));
        assertThat(by.y()).as("a hill").isGreaterThan(15);

        Level moved = MovingThings.moved(town.things(), block.pieces(town), piece -> pose -> pose.moved(by));
        Site hill = Site.of(moved, stock);
        Set<ThingId> staying = block.ids();
        Level under = Levelling.under(
                hill,
                block.pieces(hill).stream().map(MovingThings.Piece::body).toList(),
                Stroke.Way.BOTH,
                id -> !staying.contains(id));
        Level brushed = new Stroke(
                        under,
                        Stroke.Mode.FLATTEN,
                        new Dab(70, 0.8, 1),
                        false,
                        PaintRule.anywhere(Guid.NONE),
                        hilltop.withY(40))
                .dab(hilltop.x(), hilltop.z());
        Level followed = GroundEffects.followed(Site.of(under, stock), brushed, under.ground(), id -> true);

        for (Level level : List.of(under, followed)) {
            assertSame(places.apply(level), places.apply(town.things().level()));
        }
        assertThat(Changes.between(under, followed).changed()).containsAnyElementsOf(houses);
        assertThat(block.pieces(hill))
                .allSatisfy(house -> assertThat(under.ground()
                                .heightAt(
                                        house.body().base().x(),
                                        house.body().base().z()))
                        .isCloseTo(house.body().base().y(), within(0.1)));
    }
}
