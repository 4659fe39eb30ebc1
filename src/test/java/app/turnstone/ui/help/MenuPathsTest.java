package app.turnstone.ui.help;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.ui.WindowTest;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.stage.Window;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

class MenuPathsTest extends WindowTest {
    private static final Pattern PATH = Pattern.compile("\\b(File|Edit|View|Map|Tools|Help) > [^*\"|.,:;]+");

    private List<Menu> menus() {
        return lookup(".menu-bar").queryAs(MenuBar.class).getMenus();
    }

    private static Stream<String> paths(MenuItem item) {
        String label = StringUtils.strip(item.getText(), "_…");
        return item instanceof Menu menu
                ? Stream.concat(
                        Stream.of(label),
                        menu.getItems().stream()
                                .filter(each -> each.getText() != null)
                                .flatMap(MenuPathsTest::paths)
                                .map(rest -> label + " > " + rest))
                : Stream.of(label);
    }

    /** A mention may give only the start of a long label, or run on into its sentence. */
    @Test
    void everyMenuPathInTheManualAndInAMessageIsThere() throws IOException {
        List<String> real = menus().stream()
                .flatMap(MenuPathsTest::paths)
                .filter(path -> path.contains(" > "))
                .toList();
        List<String> mentioned = new ArrayList<>();
        for (File file : Stream.of("docs", "src/main/java")
                .flatMap(folder -> FileUtils.listFiles(new File(folder), new String[] {"md", "java"}, true).stream())
                .toList()) {
            PATH.matcher(StringUtils.normalizeSpace(Files.readString(file.toPath())))
                    .results()
                    .forEach(found -> mentioned.add(StringUtils.strip(found.group(), "… ")));
        }

        assertThat(mentioned).hasSizeGreaterThan(40);
        assertThat(mentioned.stream()
                        .filter(text -> real.stream()
                                .noneMatch(path -> path.startsWith(text)
                                        || (text.startsWith(path + " ") && !text.startsWith(path + " >")))))
                .isEmpty();
    }

    @Test
    void everyMenuFitsASmallScreen() {
        for (Menu menu : menus()) {
            interact(menu::show);
            assertThat(onFx(() -> Window.getWindows().stream()
                            .filter(ContextMenu.class::isInstance)
                            .mapToDouble(Window::getHeight)
                            .max()
                            .orElseThrow()))
                    .as(menu.getText())
                    .isLessThan(680);
            interact(menu::hide);
        }
    }
}
