package app.turnstone.level.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.level.value.Vec3;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DailyFogTest {
    @Test
    void choosingTheModeWritesEveryTimeWithTheConstantFog() {
        HierarchyItem constant =
                HierarchyItem.create(ItemType.AMBIANCE, Vec3.ZERO).with("Fog_Intensity", "0.25");
        HierarchyItem daily = constant.with(ItemType.AMBIANCE.field("Override_Fog_Mode"), "PerTimeOfDay");
        assertThat(Stream.of("Dawn", "Midday", "Dusk", "Midnight")
                        .map(time -> daily.body().table(time).text("Fog_Intensity")))
                .containsOnly(Optional.of("0.25"));
        assertThat(DailyFog.values(constant)).isEmpty();
        DailyFog.Value dawn = DailyFog.values(daily).get(0);
        assertThat(dawn.text(dawn.set(daily, "1 2 3 255"))).isEqualTo("1 2 3 255");
    }
}
