package app.turnstone.ui.form;

import app.turnstone.config.Difficulty;
import app.turnstone.config.Gameplay;
import app.turnstone.config.Host;
import app.turnstone.config.LevelConfig;
import app.turnstone.store.host.HostFiles;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Tasks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;

/** The host under which Difficulty, Arena and Loot show the map. Each has a menu for it, and all show the same one. */
public final class HostChoice {
    private final ObjectProperty<Host> host = new SimpleObjectProperty<>(Host.SERVER);
    private final GameData game;
    private final Tasks tasks;
    private final Dialogs dialogs;

    /** The files are read again whenever {@code focused} turns true, since people edit them in another program. */
    public HostChoice(GameData game, Tasks tasks, Dialogs dialogs, ObservableValue<Boolean> focused) {
        this.game = game;
        this.tasks = tasks;
        this.dialogs = dialogs;
        focused.addListener((property, before, now) ->
                host.get().path().filter(path -> now && Files.exists(path)).ifPresent(this::read));
    }

    public ReadOnlyObjectProperty<Host> property() {
        return host;
    }

    public Host get() {
        return host.get();
    }

    public MenuButton menu(String id) {
        MenuButton menu = Controls.withId(new MenuButton(), id);
        menu.setMnemonicParsing(false);
        menu.textProperty()
                .bind(host.map(shown -> shown.path().isPresent()
                        ? shown.label()
                        : "Any " + shown.label().toLowerCase(Locale.ROOT)));
        menu.setTooltip(new Tooltip("The host, whose settings lie over the map's"));
        menu.getItems().setAll(items());
        menu.setOnShowing(event -> menu.getItems().setAll(items()));
        return menu;
    }

    /** What the host's file does to the map on these difficulties, as sentences. */
    public List<String> effects(LevelConfig config, List<Difficulty> difficulties) {
        Map<String, List<String>> where = new LinkedHashMap<>();
        for (Difficulty difficulty : difficulties) {
            Stream.concat(
                            Gameplay.resolve(config, difficulty, get()).describeDefeats().stream(),
                            get().on(difficulty).remarks().stream())
                    .forEach(line -> where.computeIfAbsent(line, key -> new ArrayList<>())
                            .add(difficulty.label()));
        }
        return where.entrySet().stream()
                .map(line -> line.getKey()
                        + (line.getValue().size() < difficulties.size()
                                ? " (" + String.join(", ", line.getValue()) + ")"
                                : ""))
                .toList();
    }

    private List<MenuItem> items() {
        List<MenuItem> items = new ArrayList<>(List.of(
                item("Any server", () -> host.set(Host.SERVER)),
                item("Any singleplayer", () -> host.set(Host.SINGLEPLAYER)),
                new SeparatorMenuItem()));
        HostFiles.discover(game.installation())
                .forEach(folder -> items.add(item(String.valueOf(folder.getFileName()), () -> read(folder))));
        items.add(item(
                "A host's folder…",
                () -> dialogs.chooseFolder("A folder under Servers or Worlds", Optional.empty())
                        .ifPresent(this::read)));
        items.add(item(
                "A host's file…",
                () -> dialogs.chooseFile("A host's settings", "Settings", "*.txt", "*.json")
                        .ifPresent(this::read)));
        return items;
    }

    private void read(Path path) {
        Host before = host.get();
        tasks.then(tasks.quietly(() -> HostFiles.read(path, false)), found -> {
            if (host.get() == before && !found.equals(before)) {
                host.set(found);
            }
        });
    }

    private static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }
}
