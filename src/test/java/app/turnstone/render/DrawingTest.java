package app.turnstone.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.geometry.Ray;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.world.LightSlot;
import app.turnstone.model.StandIn;
import app.turnstone.model.StandInShape;
import app.turnstone.model.shape.Model.Detail;
import app.turnstone.model.shape.Shape;
import app.turnstone.model.shape.ShapeBuilder;
import app.turnstone.operation.sample.SampleIsland;
import app.turnstone.render.figure.TriangleBudget;
import app.turnstone.render.raster.Lens;
import app.turnstone.render.raster.Raster;
import app.turnstone.things.Things;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DrawingTest {
    private record Cell(double remoteness) implements TriangleBudget.Claim {
        @Override
        public int triangles(Detail detail) {
            return List.of(40_000, 12_000, 3_000).get(detail.ordinal());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 100, 1000, 10_000})
    void theBudgetHoldsHoweverDenseTheMapAndGoesToTheNearestFirst(int cells) {
        Map<Cell, Detail> shares = TriangleBudget.share(IntStream.range(0, cells)
                .mapToObj(i -> new Cell(4.0 * (cells - 1 - i) / cells))
                .toList());
        assertThat(shares.entrySet().stream()
                        .mapToInt(share -> share.getKey().triangles(share.getValue()))
                        .sum())
                .isLessThanOrEqualTo(TriangleBudget.TRIANGLES);
        assertThat(shares).containsEntry(new Cell(0), Detail.FINE).hasSize(Math.min(cells, 140));
        assertThat(List.copyOf(shares.values())).isSorted();
    }

    /** Two ways of finding the nearest triangle, which share no code, must agree at every pixel. */
    @Test
    void theRasteriserAndTheRaysSeeTheSameSurfaces() {
        Random random = new Random(3);
        Supplier<Vector3f> point =
                () -> new Vector3f(random.nextFloat(), random.nextFloat(), random.nextFloat()).sub(0.5f, 0.5f, 0.5f);
        ShapeBuilder builder = new ShapeBuilder();
        for (int i = 0; i < 600; i++) {
            Vector3f centre = point.get().mul(30);
            builder.add(
                    point.get().mul(12).add(centre),
                    point.get().mul(12).add(centre),
                    point.get().mul(12).add(centre),
                    i);
        }
        Shape soup = builder.build();
        Matrix4x3f mirrored = new Matrix4x3f().translate(1, 2, 3).rotateY(1).scale(-1, 2, 1);
        Vector3d eye = new Vector3d(0, 1, -9);
        Lens lens = Lens.perspective(eye, 20, 10, 70, 64, 48);
        Raster raster = new Raster(lens, 64, 48);
        raster.draw(soup, mirrored);
        int covered = 0;
        for (int i = 0; i < 64 * 48; i++) {
            int x = i % 64;
            int y = i / 64;
            Optional<Shape.Hit> hit = soup.hit(
                    mirrored,
                    new Ray(
                            eye,
                            lens.unproject(x + 0.5, y + 0.5, 1, new Vector3d())
                                    .sub(eye)
                                    .normalize(),
                            0,
                            0));
            assertThat(raster.hasShape(x, y)).isEqualTo(hit.isPresent());
            if (hit.isPresent()) {
                covered++;
                assertThat(raster.point(x, y, new Vector3d()).distance(eye))
                        .isCloseTo(hit.get().distance(), within(1e-3));
                assertThat(raster.normal(x, y, new Vector3d()).dot(hit.get().normal()))
                        .isGreaterThan(0.97);
            }
        }
        assertThat(covered).isGreaterThan(2000);
    }

    @Test
    void hazeThickensWithTheLevelsFogAndClearsFromHighUp() {
        Level clear = Levels.tiny();
        Level foggy = clear.update(
                LevelFile.LIGHTING,
                light -> light.withSlot(1, light.slots().get(1).with(LightSlot.Amount.FOG, 0.6f)));
        assertThat(Haze.of(Daylight.noon(clear), 2).share(300)).isBetween(0.001, 0.05);
        assertThat(Haze.of(Daylight.noon(foggy), 2).share(300)).isGreaterThan(0.5);
        assertThat(Haze.of(Daylight.noon(foggy), 500).share(300)).isZero();
    }

    @Test
    void theSampleIslandsAssetsHaveShapesOfTheirOwnWithoutTheGame() {
        Things things = new Things(SampleIsland.on(Levels.blank(SampleIsland.SIZE, LevelType.ARENA)), Catalogue.EMPTY);
        assertThat(things.all()
                        .flatMap(thing -> thing.asset().stream())
                        .map(StandIn::of)
                        .map(StandIn::shape)
                        .distinct())
                .contains(
                        StandInShape.HOUSE,
                        StandInShape.BARN,
                        StandInShape.LIGHTHOUSE,
                        StandInShape.WATER_TOWER,
                        StandInShape.CONIFER)
                .doesNotContain(StandInShape.BOX);
    }
}
