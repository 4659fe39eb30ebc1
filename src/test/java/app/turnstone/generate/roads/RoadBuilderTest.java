package app.turnstone.generate.roads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.generate.CountryTest;
import app.turnstone.generate.TestCountry;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.TestTown;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import app.turnstone.things.Thing;
import app.turnstone.things.Things;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RoadBuilderTest extends CountryTest {
    private static BuiltRoad route(
            Level level, ModelSource source, double fromX, double fromZ, double toX, double toZ) {
        return new RoadBuilder(Site.of(level, source), source, RoadStyle.USUAL)
                .route(RoadEnd.of(Vec3.of(fromX, 0, fromZ)), RoadEnd.of(Vec3.of(toX, 0, toZ)), Progress.NONE);
    }

    @Test
    void itClimbsAHillsideInHairpins() {
        BuiltRoad road = route(
                TestCountry.land((x, z) -> 40 + Math.max(0, Math.min(200, z + 100)) * 0.3), models, 0, -130, 0, 130);
        assertThat(road.curve().steepest()).isLessThanOrEqualTo(12);
        assertThat(road.length()).isBetween(500.0, 900.0);
        List<RoadCurve.Section> sections = road.curve().sections();
        assertThat(IntStream.range(2, sections.size() - 2)
                        .mapToDouble(i -> {
                            Vec3 before = sections.get(i)
                                    .centre()
                                    .minus(sections.get(i - 2).centre())
                                    .withY(0);
                            return before.length()
                                    / Math.max(
                                            1e-6,
                                            before.toVector()
                                                    .angle(sections.get(i + 2)
                                                            .centre()
                                                            .minus(sections.get(i)
                                                                    .centre())
                                                            .withY(0)
                                                            .toVector()));
                        })
                        .min()
                        .orElseThrow())
                .as("the tightest bend")
                .isGreaterThan(0.9 * RoadStyle.USUAL.bend());
        RoadWalk.endToEnd(road, models);
    }

    @Test
    void itBridgesARiverWithLevelPiecesAndCapsOrWithoutThemGoesRound() {
        Level level = TestCountry.withRiver(300);
        BuiltRoad bridged = route(level, models, -150, 0, 150, 0);
        List<Thing> pieces = TestTown.objects(bridged.level());
        assertThat(pieces.stream()
                        .filter(piece -> piece.asset().orElseThrow().guid().equals(TestCountry.CAP)))
                .hasSize(2);
        assertThat(pieces.stream().map(piece -> piece.position().y()).distinct())
                .hasSize(1);
        assertThat(bridged.length()).isLessThan(320);
        assertThat(bridged.level().ground().heightAt(0, 0))
                .isEqualTo(level.ground().heightAt(0, 0));
        RoadWalk.endToEnd(bridged, models);

        ModelSource none = ModelSource.standIns(Catalogue.EMPTY);
        assertThat(route(level, none, -150, 0, 150, 0).length()).isGreaterThan(700);
        assertThatThrownBy(() -> route(TestCountry.withRiver(2000), none, -150, 0, 150, 0))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("Bridges need");
    }

    private static Vec3 startOf(BuiltRoad road) {
        return road.curve().sections().get(0).centre().withY(0);
    }

    @Test
    void aClickOnAStreetLeavesByTheEndThatFacesTheOtherPlaceOrByTheRoadThere() {
        Level flat = TestCountry.land((x, z) -> 40);
        Level town = new Things(flat, models.catalogue())
                .add(IntStream.rangeClosed(-2, 2)
                        .mapToObj(i -> TestTown.at(TestCountry.DECK, 0, 40.2, 24 * i))
                        .toList())
                .level();
        RoadBuilder builder = new RoadBuilder(site(town), models, RoadStyle.USUAL);

        BuiltRoad north = builder.between(Vec3.ZERO, Vec3.of(0, 0, 350), Progress.NONE);
        BuiltRoad south = builder.between(Vec3.ZERO, Vec3.of(90, 0, -250), Progress.NONE);
        BuiltRoad chosen = builder.between(Vec3.of(0, 0, 55), Vec3.of(200, 0, -150), Progress.NONE);
        BuiltRoad second = new RoadBuilder(site(north.level()), models, RoadStyle.USUAL)
                .between(Vec3.ZERO, Vec3.of(200, 0, 250), Progress.NONE);

        assertThat(startOf(north).minus(Vec3.of(0, 0, 60)).length()).isLessThan(2);
        assertThat(startOf(south).minus(Vec3.of(0, 0, -60)).length()).isLessThan(2);
        assertThat(startOf(chosen).minus(Vec3.of(0, 0, 60)).length()).isLessThan(2);
        assertThat(startOf(second).minus(Vec3.of(0, 0, 105)).length()).isLessThan(10);
    }

    @Test
    void itJoinsARoadSquarelyAndUnderItsSurface() {
        Level flat = TestCountry.withRiver(-2000);
        Level level = RoadEdits.draw(flat, List.of(on(flat, -300, 0), on(flat, 300, 0)), 0, Guid.NONE);
        BuiltRoad side = route(level, models, -200, 80, 60, 7);
        List<RoadCurve.Section> sections = side.curve().sections();
        Vec3 end = sections.get(sections.size() - 1).centre();
        Vec3 way = end.minus(sections.get(sections.size() - 3).centre());
        assertThat(end.z()).isCloseTo(0, within(0.1f));
        assertThat(end.y()).isLessThan(on(flat, 60, 0).y());
        assertThat(Math.abs(way.z())).isGreaterThan(Math.abs(way.x()));
    }

    @Test
    void aDrawnRoadGetsItsBridgeToo() {
        Level level = TestCountry.withRiver(2000);
        BuiltRoad road = new RoadBuilder(site(level), models, RoadStyle.USUAL)
                .drawn(List.of(on(level, -150, 0), on(level, 5, 10), on(level, 150, 40)));
        assertThat(road.bridges()).isOne();
        RoadWalk.endToEnd(road, models);
    }

    @Test
    void aNetworkReachesEveryPlaceAndClosesALoop() {
        List<Vec3> ring = IntStream.range(0, 6)
                .mapToObj(i -> Vec3.of(330 * Math.sin(i * 1.0), 0, 330 * Math.cos(i * 1.0)))
                .toList();
        RoadNetwork.Result network = RoadNetwork.join(
                site(TestCountry.withRiver(-2000)),
                models,
                RoadStyle.USUAL,
                ring.stream().map(RoadNetwork.Place::of).toList(),
                Progress.NONE);
        Occupancy occupancy = new Occupancy(site(network.level()));
        assertThat(ring)
                .allMatch(place -> occupancy.road(place.x(), place.z(), 0).isPresent());
        assertThat(network.roads()).hasSize(6);
    }
}
