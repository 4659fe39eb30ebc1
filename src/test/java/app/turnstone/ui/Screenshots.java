package app.turnstone.ui;

import app.turnstone.Levels;
import app.turnstone.base.Images;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.sample.SampleIsland;
import app.turnstone.store.find.Installation;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.ui.help.HelpFeature;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.ViewMode;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import javafx.scene.Scene;
import javafx.scene.control.Slider;
import javafx.scene.control.TabPane;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import org.testfx.util.WaitForAsyncUtils;

/** Takes the manual's pictures, and writes its page of keys. They show only the sample map, and no game is used. */
public final class Screenshots {
    private final Driver window;
    private final Shell shell;

    private Screenshots(Driver window) {
        this.window = window;
        shell = window.shell();
    }

    public static void main(String[] args) throws IOException {
        try (Driver window = new Driver(Installation.NONE, 1280, 720)) {
            new Screenshots(window).takeAll();
            writeKeys(window.shell());
        }
    }

    private static void writeKeys(Shell shell) throws IOException {
        Files.writeString(
                Path.of("docs/keys.md"),
                Driver.onFx(() -> HelpFeature.keys(shell.actions())).stream()
                        .map(key -> "| " + key.where() + " | " + key.keys() + " | " + key.effect() + " |\n")
                        .collect(Collectors.joining(
                                "",
                                "# Keys\n\n*Help > Keys* shows this list. On a Mac, Command stands for Ctrl.\n\n| Where | Keys | What they do |\n|---|---|---|\n",
                                "")));
    }

    private void takeAll() throws IOException {
        window.open(Levels.write(
                        SampleIsland.on(Levels.blank(SampleIsland.SIZE, LevelType.ARENA)),
                        shell.userData().maps().resolve(SampleIsland.NAME))
                .folder());
        take("editor", () -> {
            window.views()
                    .editing()
                    .selection()
                    .set(window.views()
                            .editing()
                            .things()
                            .all(ThingKind.OBJECT)
                            .limit(1)
                            .map(Thing::id)
                            .toList());
            window.views().world().ifPresent(world -> world.place(new Vec3(150, 115, -480), -27, 19));
        });
        take("terrain", () -> {
            window.views().editing().selection().set(List.of());
            window.views().show(ViewMode.MAP);
            Driver.choose(shell, "Sculpt tool");
        });
        take("settings", () -> shell.docks().show(Dock.SETTINGS));
        take("loadouts", () -> shell.docks().show(Dock.LOADOUTS));
        window.run(() -> shell.docks().show(Dock.ARENA));
        window.await(() -> ((Slider) shell.stage().getScene().lookup("#arena-time")).getMax() > 100);
        take("arena", () -> ((Slider) shell.stage().getScene().lookup("#arena-time")).setValue(48));
        take(
                "heat-map",
                () -> ((TabPane) shell.stage().getScene().lookup(".arena-details .tab-pane"))
                        .getSelectionModel()
                        .select(2));
    }

    private void take(String name, Runnable arrange) throws IOException {
        window.run(arrange);
        window.settle();
        take(shell.stage().getScene(), name);
    }

    /** Saves a window as a picture of the manual, once its transitions have ended. */
    public static void take(Scene scene, String name) throws IOException {
        WaitForAsyncUtils.sleep(1500, TimeUnit.MILLISECONDS);
        Image shot = Driver.onFx(() -> scene.snapshot(null));
        BufferedImage image =
                new BufferedImage((int) shot.getWidth(), (int) shot.getHeight(), BufferedImage.TYPE_INT_RGB);
        shot.getPixelReader()
                .getPixels(
                        0,
                        0,
                        image.getWidth(),
                        image.getHeight(),
                        PixelFormat.getIntArgbInstance(),
                        ((DataBufferInt) image.getRaster().getDataBuffer()).getData(),
                        0,
                        image.getWidth());
        Files.write(
                Files.createDirectories(Path.of("docs/images")).resolve(name + ".png"),
                Images.png(image).array());
    }
}
