package app.turnstone.format;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.base.Bytes;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.value.LevelType;
import app.turnstone.operation.sample.SampleIsland;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DamagedFilesTest {
    private static final int CASES = 6;

    @ParameterizedTest
    @MethodSource("app.turnstone.RealMaps#names")
    void realFilesCutOrFlippedAreNamedOrLoadCleanly(String name) throws IOException {
        fuzz(Levels.load(RealMaps.folder(name)).level(), new Random(name.hashCode()));
    }

    @Test
    void theSamplesFilesCutOrFlippedAreNamedOrLoadCleanly() {
        fuzz(SampleIsland.on(Levels.blank(SampleIsland.SIZE, LevelType.ARENA)), new Random(1));
    }

    private static void fuzz(Level level, Random random) {
        int named = 0;
        for (Part<?> part : level.parts()
                .filter(part -> part.file().kind() != LevelFile.Kind.CARRIED)
                .toList()) {
            byte[] original = Formats.encode(part).read(Formats.MAX_BYTES).array();
            // Tiles are many and alike, and pictures slow to decode.
            boolean bulk = LevelFile.tileOf(part.file().path()).isPresent()
                    || part.file().kind() == LevelFile.Kind.LEGACY_IMAGE;
            for (int i = 0; i < (bulk ? 2 : CASES) && original.length > 0; i++) {
                byte[] mangled = i % 2 == 0
                        ? Arrays.copyOf(original, random.nextInt(original.length))
                        : flipped(original, random);
                Part<?> read = Formats.decode(part.file(), Bytes.wrap(mangled));
                read = level.hasLegacyGround() ? LegacyImageFormat.verify(read) : read;
                if (read.damage() == null) {
                    Part<?> again = Formats.decode(part.file(), Formats.encode(read));
                    assertThat(again.damage())
                            .as("%s written back", part.file())
                            .isNull();
                } else {
                    named++;
                    assertThat(read.damage().file()).isEqualTo(part.file().path());
                    assertThat(read.damage().offset()).isBetween(0L, (long) mangled.length);
                    assertThat(Formats.encode(read)).isEqualTo(Bytes.wrap(mangled));
                }
            }
        }
        assertThat(named).isGreaterThan(20);
    }

    /** Half the flips hit the head of the file, where its version and counts are. */
    private static byte[] flipped(byte[] original, Random random) {
        byte[] mangled = original.clone();
        for (int i = 0; i < 4; i++) {
            int at = random.nextInt(random.nextBoolean() ? Math.min(16, mangled.length) : mangled.length);
            mangled[at] = (byte) (mangled[at] ^ (1 + random.nextInt(255)));
        }
        return mangled;
    }
}
