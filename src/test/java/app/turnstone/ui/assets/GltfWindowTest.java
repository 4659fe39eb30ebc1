package app.turnstone.ui.assets;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.ui.WindowTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class GltfWindowTest extends WindowTest {
    @Test
    void anAreaIsCheckedAndThenExported() throws IOException {
        open("Isle", Levels.tiny());
        Path file = temp.resolve("Site.glb");
        interact(() -> shell.dialogs().presetFile(file));
        perform("Export as glTF…");
        fill("#export-corner-0", "west");
        answer("Export…");
        awaitText("west");
        assertThat(file).doesNotExist();

        for (int i = 0; i < 4; i++) {
            fill("#export-corner-" + i, i < 2 ? "-20" : "20");
        }
        answer("Export…");
        awaitText("Wrote " + file);
        assertThat(Files.readAllBytes(file)).startsWith('g', 'l', 'T', 'F').hasSizeGreaterThan(1000);
    }
}
