package app.turnstone.render.light;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.level.LevelFile;
import app.turnstone.level.world.LightSlot;
import app.turnstone.render.Daylight;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SkyTest {
    private static Daylight noon(float cover) {
        return Daylight.noon(Levels.tiny()
                .update(
                        LevelFile.LIGHTING,
                        light -> light.withSlot(1, light.slots().get(1).with(LightSlot.Amount.CLOUDS, cover))));
    }

    private static long clouded(float cover) {
        int[] clear = new Sky(noon(0)).panorama(128);
        int[] cloudy = new Sky(noon(cover)).panorama(128);
        return IntStream.range(0, clear.length)
                        .filter(i -> clear[i] != cloudy[i])
                        .count()
                * 100
                / clear.length;
    }

    @Test
    void moreCoverGivesMoreCloud() {
        assertThat(clouded(0.15f)).isBetween(5L, 40L);
        assertThat(clouded(1)).isGreaterThan(75);
    }

    @Test
    void theSunIsWhereTheLightComesFromAndGoneAtNight() {
        Daylight morning = new Daylight(noon(0).lighting(), 0.12);
        Vector3d toSun = morning.sunlight().negate();
        assertThat(LitYard.brightness(new Sky(morning).colour(toSun))).isGreaterThan(720);
        assertThat(LitYard.brightness(new Sky(morning).colour(toSun.rotateY(2))))
                .isLessThan(600);
        assertThat(IntStream.of(new Sky(Daylight.atHour(Levels.tiny(), 0)).panorama(128))
                        .map(LitYard::brightness)
                        .max()
                        .orElseThrow())
                .isLessThan(200);
    }
}
