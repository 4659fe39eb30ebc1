package app.turnstone.ui.release;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Desktop;
import app.turnstone.base.Refusal;
import app.turnstone.config.Difficulty;
import app.turnstone.config.TypedInput;
import app.turnstone.level.value.LevelType;
import app.turnstone.operation.PlayTest;
import app.turnstone.operation.TestServer;
import app.turnstone.store.StoredMap;
import app.turnstone.store.find.SteamUser;
import app.turnstone.store.find.UserData;
import app.turnstone.store.find.UserSettings;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.window.MapLifecycle;
import atlantafx.base.theme.Styles;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Saves the map, starts a dedicated server on it, and opens the game there. The server stops with the window. */
final class PlayTestDialog {
    private static final String SERVER_FOLDER = "serverFolder";

    private record Started(TestServer server, List<String> notices) {}

    private final CurrentMap currentMap;
    private final GameData game;
    private final Tasks tasks;
    private final Notices notices;
    private final Dialogs dialogs;
    private final UserData userData;
    private final UserSettings settings;
    private final MapLifecycle lifecycle;
    private final ObjectProperty<@Nullable TestServer> server = new SimpleObjectProperty<>();

    PlayTestDialog(
            CurrentMap currentMap,
            GameData game,
            Tasks tasks,
            Notices notices,
            Dialogs dialogs,
            UserData userData,
            UserSettings settings,
            MapLifecycle lifecycle) {
        this.currentMap = currentMap;
        this.game = game;
        this.tasks = tasks;
        this.notices = notices;
        this.dialogs = dialogs;
        this.userData = userData;
        this.settings = settings;
        this.lifecycle = lifecycle;
    }

    ObservableValue<Boolean> running() {
        return server.isNotNull();
    }

    void stop() {
        Optional.ofNullable(server.get()).ifPresent(running -> tasks.then(running.stop(), gone -> {}));
    }

    void show() {
        TextField folder = Controls.withId(
                new TextField(settings.get(
                        SERVER_FOLDER,
                        String.class,
                        game.installation().servers().stream()
                                .findFirst()
                                .map(Path::toString)
                                .orElse(""))),
                "play-test-server");
        ComboBox<Difficulty> difficulty =
                Controls.choice(List.of(Difficulty.values()), Difficulty.NORMAL, Difficulty::label);
        TextField port = new TextField(Integer.toString(PlayTest.USUAL_PORT));
        port.setMaxWidth(90);
        TextField owner = Controls.withId(
                new TextField(game.installation()
                        .lastUser()
                        .map(user -> Long.toString(user.id()))
                        .orElse("")),
                "play-test-owner");
        owner.setPromptText("The Steam id of whoever may use cheats");
        CheckBox alone = ticked("Start arena rounds with one player", "play-test-alone");
        CheckBox fresh = ticked("Start with a fresh world and player", "play-test-fresh");
        CheckBox opens = ticked("Open the game on it", "play-test-game");
        Controls.show(alone, currentMap.level().info().type() == LevelType.ARENA);
        Supplier<PlayTest> choices = () -> {
            if (folder.getText().isBlank()) {
                throw new Refusal(PlayTest.NO_SERVER + ". If it is installed, choose its folder.");
            }
            return new PlayTest(
                    Path.of(StringUtils.strip(folder.getText().strip(), "\"")),
                    game.installation().game(),
                    difficulty.getValue(),
                    (int) TypedInput.whole(port.getText(), 1, 65_534),
                    alone.isSelected(),
                    !fresh.isSelected(),
                    owner.getText().isBlank()
                            ? OptionalLong.empty()
                            : OptionalLong.of(SteamUser.parseId(owner.getText())));
        };
        Label objection = Controls.withId(Controls.wrapped("", Styles.WARNING), "play-test-objection");
        objection
                .textProperty()
                .bind(Bindings.createStringBinding(
                        () -> {
                            try {
                                PlayTest unused = choices.get();
                                return "";
                            } catch (Refusal | InvalidPathException e) {
                                return Refusal.describe(e);
                            }
                        },
                        folder.textProperty(),
                        owner.textProperty(),
                        port.textProperty()));
        objection.setMinHeight(60);
        GridPane form = Controls.form();
        Controls.field(
                form,
                "Server",
                Controls.row(
                        Controls.grow(folder),
                        Controls.iconButton(
                                MaterialDesignF.FOLDER_OPEN_OUTLINE,
                                "Choose the server's folder",
                                () -> dialogs.chooseFolder("The dedicated server's install", Optional.empty())
                                        .map(Path::toString)
                                        .ifPresent(folder::setText))));
        Controls.field(form, "Difficulty", difficulty);
        Controls.field(form, "Port", port);
        Controls.field(form, "Owner", owner);
        Controls.field(form, "", new VBox(6, alone, fresh, opens));
        VBox content = new VBox(
                8,
                Controls.hint(
                        "The map is saved, and copied to the server's Servers/Turnstone, and to the game's Maps if it is not there. Others on your network can join."),
                form,
                objection);
        content.setPrefWidth(560);
        Dialog<ButtonType> dialog = dialogs.form("Play-test " + currentMap.name(), content, "Save and start");
        Dialogs.acceptButton(dialog)
                .disableProperty()
                .bind(objection.textProperty().isNotEmpty());
        if (Dialogs.confirmed(dialog)) {
            PlayTest test = choices.get();
            settings.put(SERVER_FOLDER, test.server().toString());
            Runnable start = () -> start(test, opens.isSelected());
            if (currentMap.map().filter(open -> open.edited().isEmpty()).isPresent()) {
                start.run();
            } else {
                lifecycle.save(start);
            }
        }
    }

    private void start(PlayTest test, boolean opensGame) {
        StoredMap map = currentMap.map().orElseThrow().stored();
        Optional<TestServer> last = Optional.ofNullable(server.get());
        Catalogue catalogue = game.catalogue();
        Path log = userData.resolve("play-test.log");
        tasks.run(
                "Starting the server",
                progress -> {
                    last.ifPresent(old -> old.stop()
                            .completeOnTimeout(null, 20, TimeUnit.SECONDS)
                            .join());
                    List<String> said = test.prepare(map, catalogue, userData, progress);
                    Files.writeString(log, "");
                    return new Started(
                            test.start(
                                    ProcessBuilder.Redirect.PIPE,
                                    line -> Uncheck.get(
                                            () -> Files.writeString(log, line + "\n", StandardOpenOption.APPEND))),
                            said);
                },
                started -> {
                    server.set(started.server);
                    tasks.then(
                            started.server.ended().thenApplyAsync(code -> started.server, Platform::runLater),
                            ended -> server.set(server.get() == ended ? null : server.get()));
                    started.notices.forEach(notices::inform);
                    notices.succeed("The server is starting, and writes to " + log);
                    tasks.run("Waiting for the server", started.server::awaitReady, ready -> {
                        if (ready) {
                            joinServer(test, opensGame);
                        }
                    });
                });
    }

    private void joinServer(PlayTest test, boolean opensGame) {
        notices.succeed("The server is ready at 127.0.0.1:" + test.port());
        if (opensGame) {
            tasks.then(tasks.quietly(() -> Desktop.open(test.address())), unused -> {});
        }
    }

    private static CheckBox ticked(String text, String id) {
        CheckBox box = Controls.withId(new CheckBox(text), id);
        box.setSelected(true);
        return box;
    }
}
