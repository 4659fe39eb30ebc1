package app.turnstone.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** A small map with default settings, a circle of radius 200 at (300, -100), and first draws of angle 0 and 80 m. */
class WorkedExampleTest {
    private final Level level =
            Arenas.level(new Vec3(300, 40, -100), 200, List.of(new Vec3(300, 0, 68), new Vec3(300, 0, 69)));
    private final Arena arena = Arenas.of(level);

    private static Shrink shrink(Arena arena) {
        PrimitiveIterator.OfDouble draws = DoubleStream.concat(
                        DoubleStream.of(0, 0.8), DoubleStream.generate(() -> 0.5))
                .iterator();
        return new Shrink(arena.rules(), arena.circles().get(0).circle(), draws::nextDouble);
    }

    @Test
    void theFirstStage() {
        Shrink shrink = shrink(arena);

        assertThat(shrink.stages().get(0))
                .isEqualTo(new Shrink.Stage(new Circle(300, -100, 200), new Circle(380, -100, 68), 6, 94));
        assertThat(shrink.stages().get(1).start()).isEqualTo(99);
        assertThat(shrink.at(50)).isEqualTo(new Circle(340, -100, 134));
        assertThat(shrink.at(96)).isEqualTo(new Circle(380, -100, 68));
    }

    @Test
    void spawnsAndMarkers() {
        Circle target = shrink(arena).stages().get(0).target();

        assertThat(arena.circles().get(0).eligible()).containsExactly(new Vec3(300, 0, 68));
        assertThat(target.admitsAirdrop(new Vec3(380, 60, -100))).isTrue();
        assertThat(target.admitsAirdrop(new Vec3(420, 60, -100))).isFalse();
    }

    @Test
    void unstagedInstead() {
        Shrink shrink = shrink(Arenas.of(Arenas.with(level, "Arena_Use_Compactor_Pause", Json.of(false))));

        assertThat(shrink.closesAt()).isCloseTo(138.67, within(0.005));
        assertThat(shrink.at(139)).isEqualTo(new Circle(300, -100, 0.5));
    }

    @Test
    void theFlight() {
        Flight flight = Flight.of(new Vec3(88, 30, -350), arena.rules(), true, 100, 450);

        assertThat(flight.heading().equals(new Vector3d(0.8, 0, -0.6), 1e-12)).isTrue();
        assertThat(flight.at(0)).isEqualTo(new Vec3(-2150.4f, 480, 1328.8f));
        assertThat(flight.releaseAt()).isEqualTo(21.859375);
        assertThat(flight.at(flight.vanishesAt()).x()).isEqualTo(512 + 2048);
    }

    @Test
    void fullHealthIsGoneOnTheEighthHit() {
        Exposure exposure = Exposure.of(arena.rules(), shrink(arena), 206, -100, 5);

        assertThat(exposure.reachedAt()).isCloseTo(50, within(1e-6));
        assertThat(exposure.hits()).extracting(Exposure.Hit::damage).containsExactly(9, 10, 11, 12, 13, 14, 15, 16);
        assertThat(exposure.diesAt()).isCloseTo(57, within(1e-6));
    }

    @Test
    void hordeWaves() {
        assertThat(IntStream.rangeClosed(1, 4).map(OtherModes::waveSize)).containsExactly(15, 19, 23, 27);
    }
}
