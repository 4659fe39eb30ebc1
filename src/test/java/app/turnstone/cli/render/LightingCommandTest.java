package app.turnstone.cli.render;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.base.Digest;
import app.turnstone.cli.Run;
import app.turnstone.level.LevelFile;
import app.turnstone.level.world.LightSlot;
import app.turnstone.level.world.Lighting;
import app.turnstone.operation.lighting.LightingPreset;
import app.turnstone.store.LevelTemplate;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LightingCommandTest {
    @TempDir
    Path temp;

    private Run run(Object... args) {
        return Run.of(temp.resolve("home"), args);
    }

    private static Lighting lighting(Path map) throws IOException {
        return Levels.load(map).level().get(LevelFile.LIGHTING);
    }

    @Test
    void aPresetOrAnotherMapGivesTheColoursAndLeavesTheSeaAndEveryOtherFile() throws IOException {
        Path first = Levels.write(
                        Levels.tiny().update(LevelFile.LIGHTING, light -> light.withSeaLevel(0.3f)),
                        temp.resolve("First"))
                .folder();
        Path second = Levels.write(Levels.tiny(), temp.resolve("Second")).folder();
        Map<String, Digest> before = Levels.digests(second);

        assertThat(run("lighting", first, "--preset", "desert").exit()).isZero();
        assertThat(lighting(first).slots())
                .isEqualTo(LightingPreset.DESERT.lighting().slots());
        assertThat(lighting(first).seaLevel()).isEqualTo(0.3f);

        assertThat(run("lighting", second, "--from", first).exit()).isZero();
        assertThat(lighting(second))
                .isEqualTo(lighting(first).withSeaLevel(LevelTemplate.lighting().seaLevel()));
        assertThat(run("lighting", second, "--preset", "standard").exit()).isZero();
        assertThat(Levels.digests(second)).isEqualTo(before);
    }

    @Test
    void aMapWithoutLightingCanBeGivenSomeButCannotGiveIt() throws IOException {
        Path dark = Levels.write(Levels.tiny().without(LevelFile.LIGHTING), temp.resolve("Dark"))
                .folder();
        Run refused = run("lighting", dark, "--from", dark);
        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains("Dark has no lighting");
        assertThat(run("lighting", dark, "--preset", "arctic").exit()).isZero();
        assertThat(lighting(dark)).isEqualTo(LightingPreset.ARCTIC.lighting().withSeaLevel(1));
    }

    @Test
    void everyPresetIsItsOwnAndHasFourWholeTimesOfDay() {
        assertThat(Stream.of(LightingPreset.values()).flatMap(preset -> preset.lighting().slots().stream()))
                .hasSize(20)
                .doesNotHaveDuplicates()
                .allMatch(slot -> slot.amounts().size() == LightSlot.Amount.values().length
                        && slot.amounts().stream().allMatch(amount -> amount >= 0 && amount <= 1));
    }
}
