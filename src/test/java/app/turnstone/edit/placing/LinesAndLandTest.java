package app.turnstone.edit.placing;

import static app.turnstone.model.TestTown.BIRCH;
import static app.turnstone.model.TestTown.FENCE;
import static app.turnstone.model.TestTown.FLOOR;
import static app.turnstone.model.TestTown.SPRUCE;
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

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Guid;
import app.turnstone.edit.terrain.Dab;
import app.turnstone.edit.terrain.GroundEffects;
import app.turnstone.edit.terrain.PaintRule;
import app.turnstone.edit.terrain.RoadGrading;
import app.turnstone.edit.terrain.Stroke;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.TestTown;
import app.turnstone.model.TownTest;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class LinesAndLandTest extends TownTest {

    private static Level withRoad(Level level, Vec3... points) {
        return RoadEdits.draw(level, List.of(points), 0, Guid.NONE);
    }

    private static RoadCurve road(Level level) {
        return Site.roadsOf(new Things(level, Catalogue.EMPTY)).get(0);
    }

    private static Line line(Guid asset, OptionalDouble spacing, Line.Side side) {
        return new Line(
                List.of(Stamp.of(TestTown.resolved(at(asset, 0, 0, 0), models), empty(), models)), spacing, side, 2, 0);
    }

    @Test
    void fencesMeetEndToEndOverAHillAndRoundACorner() {
        Ground ground = withHill(empty(), 0, 0, 15).ground();
        List<Thing> fence = line(FENCE, OptionalDouble.empty(), Line.Side.RIGHT)
                .through(
                        List.of(Village.at(-70, 0), Village.at(0, 0), Village.at(10, 50)),
                        point -> point.withY(ground.heightAt(point.x(), point.z())),
                        ground);
        BiFunction<Thing, Integer, Vec3> end =
                (piece, x) -> Vec3.of(piece.pose().matrix().transformPosition(new Vector3d(x, 0, 0)));

        assertThat(fence).hasSizeBetween(30, 33);
        assertSame(
                fence.stream().skip(1).map(piece -> end.apply(piece, -2)).toList(),
                fence.stream()
                        .limit(fence.size() - 1)
                        .map(piece -> end.apply(piece, 2))
                        .toList());
        assertThat(end.apply(fence.get(fence.size() - 1), 2)
                        .minus(Village.at(10, 50))
                        .withY(0)
                        .length())
                .isLessThan(2.01);
    }

    @Test
    void housesStandBackFromBothSidesOfARoadAndFaceIt() {
        List<Thing> houses = line(VILLA, OptionalDouble.of(20), Line.Side.BOTH)
                .beside(List.of(Village.at(0, 0), Village.at(100, 0)), 4, point -> point, empty().ground());

        assertThat(houses).hasSize(10).allSatisfy(house -> {
            assertThat(Math.abs(house.position().z())).isCloseTo(4 + 2 + 6, within(0.001f));
            assertThat(house.pose().rotation().transform(new Vector3d(0, 0, -1)).z
                            * house.position().z())
                    .isCloseTo(-12, within(0.01));
        });
        assertThatThrownBy(() -> line(VASE, OptionalDouble.of(0.25), Line.Side.LEFT)
                        .through(List.of(Village.at(-900, 0), Village.at(900, 0)), point -> point, empty().ground()))
                .hasMessageContaining("5,000");
    }

    @Test
    void aFilledAreaKeepsItsMixItsSpacingAndItsLimits() {
        Guid sand = TerrainMaterials.named("PEI_Sand_01");
        Level level = withRoad(
                with(withHill(empty(), 60, 60, 10), at(VILLA, -40, FLOOR, -40)),
                Village.at(0, -200),
                Village.at(0, 200));
        level = new Stroke(level, Stroke.Mode.PAINT, new Dab(30, 0, 1), false, PaintRule.anywhere(sand), Vec3.ZERO)
                .dab(-60, 60);
        Site site = site(level);
        Habitat habitat = new Habitat(site.ground().paintAt(0, 0).keySet(), 0, GROUND + 5, true, true, 2);
        Scatter.Area area = Scatter.Area.outline(List.of(
                        Village.at(-100, -100), Village.at(100, -100), Village.at(100, 100), Village.at(-100, 100)))
                .limited(point -> habitat.allows(site, new Occupancy(site), point), 5);
        Thing spruce = at(SPRUCE, 0, 0, 0);

        List<Thing> forest = new Scatter(600, 0, 90, true, 0, false)
                .fill(level, List.of(spruce, spruce, spruce, at(BIRCH, 0, 0, 0)), area, List.of(), 3);
        List<Vec3> places = forest.stream().map(Thing::position).toList();
        assertThat(places)
                .hasSizeGreaterThan(500)
                .noneMatch(at -> Math.abs(at.x()) < road(site.things().level()).halfWidth() + 2)
                .noneMatch(at -> Math.abs(at.x() + 40) < 7 && Math.abs(at.z() + 40) < 7)
                .noneMatch(at -> at.y() > GROUND + 5 || Math.hypot(at.x() + 60, at.z() - 60) < 26)
                .allMatch(at -> places.stream()
                                .filter(other -> other.minus(at).withY(0).length() < 5)
                                .count()
                        == 1);
        assertThat(forest.stream()
                                .filter(tree ->
                                        tree.asset().orElseThrow().guid().equals(BIRCH))
                                .count()
                        / (double) forest.size())
                .isBetween(0.19, 0.31);
    }

    @Test
    void aRoadsBankLeavesTheGroundUnderAFenceAlone() {
        Level hill = withRoad(withHill(empty(), 0, 10, 20), Village.at(-150, 0), Village.at(0, 0), Village.at(140, 40));
        double height = hill.ground().heightAt(0, -14);
        RoadGrading grading = new RoadGrading(OptionalDouble.of(8), 4, Optional.empty(), true);
        assertThat(grading.apply(site(hill), List.of(0), id -> true).ground().heightAt(0, -14))
                .as("without the fence")
                .isNotCloseTo(height, within(0.5));

        Level graded = grading.apply(site(with(hill, at(FENCE, 0, height, -14))), List.of(0), id -> true);
        assertThat(graded.ground().heightAt(0, -14)).isEqualTo(height);
        assertThat(road(graded).steepest()).isLessThanOrEqualTo(8.0);
    }

    @Test
    void aGradedRoadKeepsUnderItsSlopeWithPaintedShouldersAndNoTrees() {
        Guid sand = TerrainMaterials.named("PEI_Sand_01");
        Level hill = withRoad(withHill(empty(), 0, 10, 20), Village.at(-150, 0), Village.at(0, 0), Village.at(140, 40));
        hill = with(
                hill,
                at(SPRUCE, 0, hill.ground().heightAt(0, 2), 2),
                at(SPRUCE, 0, hill.ground().heightAt(0, 16), 16));
        assertThat(road(hill).steepest()).isGreaterThan(30);

        Level graded = new RoadGrading(OptionalDouble.of(8), 4, Optional.of(sand), true)
                .apply(site(hill), List.of(0), id -> true);
        assertThat(road(graded).steepest()).isBetween(5.0, 8.0);
        assertThat(graded.ground().heightAt(0, 3))
                .as("level across")
                .isCloseTo(graded.ground().heightAt(0, -3), within(0.15));
        assertThat(graded.ground().paintAt(-40, road(graded).halfWidth() + 1)).containsKey(sand);
        assertThat(graded.ground().paintAt(-40, 30)).doesNotContainKey(sand);
        assertThat(new Things(graded, Catalogue.EMPTY).all(ThingKind.TREE))
                .singleElement()
                .satisfies(tree -> assertThat((double) tree.position().y())
                        .isCloseTo(graded.ground().heightAt(0, 16), within(0.01)));
    }

    @Test
    void aRoadSplitAndJoinedIsAsItWasAndSmoothingTakesOutAKink() {
        Level level = withRoad(empty(), Village.at(0, 0), Village.at(50, 10), Village.at(80, 60), Village.at(0, 90));
        Level split = RoadEdits.split(level, 0, 1);
        assertThat(split.get(LevelFile.ROADS).rows().stream()
                        .map(road -> road.joints().size()))
                .containsExactly(2, 3);
        assertThat(RoadEdits.join(split, 0, 1).get(LevelFile.ROADS).rows())
                .isEqualTo(level.get(LevelFile.ROADS).rows());
        assertThat(RoadEdits.join(split, 1, 0).get(LevelFile.ROADS).rows())
                .isEqualTo(level.get(LevelFile.ROADS).rows());
        assertThat(road(RoadEdits.join(level, 0, 0)).road().loop()).isTrue();
        assertThatThrownBy(() -> RoadEdits.split(level, 0, 3)).hasMessageContaining("an end");

        Level corner = RoadEdits.join(
                withRoad(withRoad(empty(), Village.at(0, 0), Village.at(50, 0)), Village.at(50, 50), Village.at(50, 0)),
                0,
                1);
        ToDoubleFunction<Level> kink = each -> road(each)
                .road()
                .joints()
                .get(1)
                .forward()
                .toVector()
                .angle(road(each).road().joints().get(1).back().times(-1).toVector());
        assertThat(kink.applyAsDouble(corner)).isCloseTo(Math.PI / 2, within(1e-3));
        assertThat(kink.applyAsDouble(RoadEdits.smooth(corner, 0, Set.of(0, 1, 2))))
                .isLessThan(1e-3);
    }

    @Test
    void flatteningGoesOneWayAndAHouseOnTheSlopeTakesItsFurnitureAlong() {
        Level hill = withHill(empty(), 0, 0, 20);
        Level level = with(hill, furnished(30, hill.ground().heightAt(30, 0) + 0.25, 0));
        Level lowered = new Stroke(
                        level,
                        Stroke.Mode.FLATTEN,
                        new Dab(100, 0, 1),
                        false,
                        PaintRule.anywhere(Guid.NONE),
                        Vec3.of(0, GROUND + 4, 0))
                .only(Stroke.Way.LOWER)
                .dab(0, 0);
        assertThat(lowered.ground().heightAt(0, 0)).isCloseTo(GROUND + 4, within(0.03));
        assertThat(lowered.ground().heightAt(70, 0)).isCloseTo(GROUND, within(0.03));

        Level followed = GroundEffects.followed(site(level), lowered, level.ground(), id -> true);
        assertThat((double)
                        followed.get(LevelFile.OBJECTS).rows().get(0).position().y())
                .isCloseTo(GROUND + 4.25, within(0.03));
        assertSame(layout(followed), layout(level));
    }
}
