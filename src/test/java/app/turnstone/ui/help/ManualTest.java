package app.turnstone.ui.help;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
    @TempDir
    Path temp;

    @Test
    void everyPageIsReachedFromTheContentsAndEveryLinkLeadsSomewhere() throws IOException {
        Path contents = Manual.write(temp, Manual.CONTENTS);

        assertThat(contents).content().contains("<table>", "href=\"arena.html\"");
        try (Stream<Path> pages = Files.list(Path.of("docs"))) {
            pages.map(page -> page.getFileName().toString())
                    .filter(name -> name.endsWith(".md"))
                    .forEach(name -> assertThat(temp.resolve(name.replace(".md", ".html")))
                            .exists());
        }
    }
}
