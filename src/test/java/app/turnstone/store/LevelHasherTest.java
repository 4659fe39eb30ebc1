package app.turnstone.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.turnstone.Levels;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelHasherTest {
    private static final String HIERARCHY =
            "\"Items\"[{\"Type\"\"SDG.Framework.Foliage.FoliageSystem\"\"Item\"{\"Version\"\"2\"}}"
                    + "{\"Type\"\"SDG.Framework.Landscapes.Landscape\"\"Item\"{\"Tiles\"[{\"Coord\"{\"X\"\"-1\"\"Y\"\"0\"}}]}}]";

    @TempDir
    Path map;

    @BeforeEach
    void writeTheKnownFolder() throws IOException {
        write("Level.dat", HexFormat.of().parseHex("0200000000000000000100"));
        write("Terrain/Trees.dat", HexFormat.of().parseHex("0800000000"));
        write("Foliage.blob", HexFormat.of().parseHex("02" + "00".repeat(11) + "FFFFFFFF"));
        write("Landscape/Heightmaps/Tile_-1_0_Source.heightmap", HexFormat.of().parseHex("80".repeat(132_100)));
        Files.writeString(map.resolve("Config.json"), "{}");
        Files.writeString(map.resolve("Level.hierarchy"), HIERARCHY);
    }

    @Test
    void givesTheKnownHashWhetherStreamedOrLoaded() throws IOException {
        assertThat(hash().combined()).hasToString("D5591CD487E51ABA9BCE0FA2C97CBA35E7D1E33A");
        assertThat(LevelHasher.of(Levels.load(map))).isEqualTo(hash());
    }

    @Test
    void aRejectedConfigHasNoEntry() throws IOException {
        Files.writeString(map.resolve("Config.json"), "{\"Tips\": 2.0}");

        assertThat(hash().entries())
                .extracting(LevelHash.Entry::label)
                .hasSize(8)
                .doesNotContain("Config.json");
    }

    @Test
    void aStrayBraceEndsTheHashAtItsBlock() throws IOException {
        String text = HIERARCHY + "}" + " ".repeat(3000);
        Files.writeString(map.resolve("Level.hierarchy"), text);

        assertThat(hash().entries().get(2).digest()).isEqualTo(Digest.of(Bytes.utf8(text.substring(0, 1024))));
    }

    @Test
    void whatAbortsTheGamesLoadHasNoHash() throws IOException {
        Files.writeString(map.resolve("Foliage.blob"), "version https://git-lfs.github.com/spec/v1\n");
        assertThatThrownBy(this::hash).hasMessageContaining("cannot be hashed: Foliage.blob");

        Files.writeString(
                map.resolve("Level.hierarchy"),
                "\"Items\"[{\"Type\"\"SDG.Unturned.SafezoneVolume\"\"Item\"{\"Shape\"\"Cone\"}}]");
        assertThatThrownBy(this::hash)
                .hasMessageContaining("Level.hierarchy, byte 8: \"Shape\" has the unknown value \"Cone\"");
    }

    @Test
    void foretellsTheHashOfASave() throws IOException {
        StoredMap stored = Levels.load(map);
        Level edited = stored.level()
                .update(LevelFile.LIGHTING, lighting -> lighting.withSeaLevel(0.1f))
                .without(LevelFile.CONFIG);
        LevelHash foretold = LevelHasher.after(SavePlan.of(stored, edited));

        Levels.save(stored, edited);

        assertThat(foretold).isEqualTo(hash()).isNotEqualTo(LevelHasher.of(stored));
    }

    private LevelHash hash() throws IOException {
        return LevelHasher.of(LevelHasher.loadForHashing(map));
    }

    private void write(String path, byte[] content) throws IOException {
        Files.createDirectories(map.resolve(path).getParent());
        Files.write(map.resolve(path), content);
    }
}
