package app.turnstone.model.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.base.Guid;
import app.turnstone.edit.placing.Line;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.edit.placing.Stamp;
import app.turnstone.edit.terrain.Dab;
import app.turnstone.edit.terrain.PaintRule;
import app.turnstone.edit.terrain.Stroke;
import app.turnstone.generate.CountryTest;
import app.turnstone.generate.TestCountry;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.TestTown;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OccupancyTest extends CountryTest {
    private static Level village() {
        Level river = TestCountry.withRiver(2000);
        return RoadEdits.draw(
                TestCountry.withCottage(river, models, 100, 50, 0),
                List.of(on(river, 50, 0), on(river, 250, 0)),
                0,
                Guid.NONE);
    }

    @Test
    void itTellsWhatAPlaceHolds() {
        Level level = village();
        Occupancy occupancy = new Occupancy(site(level));
        Doorways.Doorway door = Doorways.of(
                        site(level).body(new ThingId(ThingKind.OBJECT, 0)).orElseThrow())
                .get(0);
        assertThat(door.width()).isCloseTo(2, within(0.5));
        assertThat(Stream.of(on(level, 100, 3), on(level, 100, 50), door.before(3), door.before(-15), on(level, 0, 0))
                        .map(at -> occupancy.at(at, 0)))
                .containsExactly(
                        Occupancy.Use.ROAD,
                        Occupancy.Use.BUILDING,
                        Occupancy.Use.DOORWAY,
                        Occupancy.Use.FREE,
                        Occupancy.Use.WATER);
        assertThat(occupancy.floorOver(on(level, 100, 50)).y())
                .isCloseTo(door.sill().y(), within(0.01f));
    }

    @Test
    void aFenceLeavesGapsAtARoadAndAHouse() {
        Level level = village();
        Line whole = new Line(
                List.of(Stamp.of(TestTown.at(TestTown.FENCE, 0, 0, 0), level, models)),
                OptionalDouble.empty(),
                Line.Side.RIGHT,
                0,
                0);
        List<Vec3> course = List.of(on(level, 100, -40), on(level, 100, 100));
        List<Thing> fence = whole.skipping(site(level), models, course.get(0), Optional.empty())
                .through(course, point -> point, level.ground());
        assertThat(fence)
                .extracting(piece -> piece.position().z())
                .hasSizeGreaterThan(25)
                .noneMatch(z -> Math.abs(z) < 5 || Math.abs(z - 50) < 7);
    }

    @Test
    void aRoadsideLineKeepsClearOfAJunction() {
        Level level = RoadEdits.draw(village(), List.of(new Vec3(180, 29, 0), new Vec3(180, 29, -100)), 0, Guid.NONE);
        RoadCurve road = site(level).roads().iterator().next();
        List<Vec3> centre =
                road.sections().stream().map(RoadCurve.Section::centre).toList();
        List<Thing> posts = new Line(
                        List.of(Stamp.of(TestTown.at(TestTown.VASE, 0, 0, 0), level, models)),
                        OptionalDouble.of(2),
                        Line.Side.RIGHT,
                        1,
                        0)
                .skipping(site(level), models, centre.get(0), Optional.of(road))
                .beside(centre, road.halfWidth(), point -> point, level.ground());
        assertThat(posts)
                .hasSizeGreaterThan(80)
                .noneMatch(post -> Math.abs(post.position().x() - 180) < 8.5);
    }

    @Test
    void aBrushSparesAHouse() {
        Level level = village();
        Level raised = new Stroke(
                        level, Stroke.Mode.RAISE, new Dab(60, 0, 1), false, PaintRule.anywhere(Guid.NONE), Vec3.ZERO)
                .sparing(new Occupancy(site(level)))
                .dab(100, 60);
        assertThat(raised.ground().heightAt(105, 55)).isEqualTo(level.ground().heightAt(105, 55));
        assertThat(raised.ground().heightAt(140, 60))
                .isGreaterThan(level.ground().heightAt(140, 60) + 1.9);
    }
}
