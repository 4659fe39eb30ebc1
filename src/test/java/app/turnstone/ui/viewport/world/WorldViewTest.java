package app.turnstone.ui.viewport.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.TestGame;
import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.TestModels;
import app.turnstone.operation.lighting.LightingPreset;
import app.turnstone.render.Daylight;
import app.turnstone.render.export.ViewPicture;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.Layer;
import app.turnstone.render.light.LitYard;
import app.turnstone.store.find.Installation;
import app.turnstone.things.NewThings;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import app.turnstone.ui.WindowTest;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import javafx.animation.AnimationTimer;
import javafx.geometry.Point2D;
import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class WorldViewTest extends WindowTest {
    private Catalogue catalogue;

    @Override
    protected Installation installation() throws IOException {
        TestGame game = TestModels.install(temp.resolve("game"), 0);
        catalogue = game.load();
        return Installation.find(Optional.empty(), Optional.of(game.folder()));
    }

    private WorldView world() {
        return views.world().orElseThrow();
    }

    private void openYard(UnaryOperator<Level> change) throws IOException {
        open("Yard", change.apply(LitYard.level(catalogue)));
        await("the models", () -> views.drawnLevel().all(Layer.OBJECTS).stream().anyMatch(Figure::real));
        look(Village.at(0, -45).withY(Village.GROUND + 50), 50, 9);
    }

    private void look(Vec3 from, double pitch, double hour) {
        interact(() -> {
            world().place(from, 0, pitch);
            views.settings()
                    .time()
                    .set(Daylight.atHour(shell.currentMap().level(), hour).time());
            world().repaint();
        });
    }

    private int pixel(Vec3 point, int up) {
        await("the light", () -> world().isLit() && !shell.game().models().isLoading());
        return onFx(() -> {
            Point2D at = world().project(point);
            return world().snapshot(null, null).getPixelReader().getArgb((int) at.getX(), (int) at.getY() - up);
        });
    }

    private int light(double x, double z) {
        return LitYard.brightness(pixel(Village.at(x, z), 0));
    }

    @Test
    void aCameraThatATimerTurnsIsDrawnInEveryPulse() throws IOException {
        openYard(level -> level);
        await("the light", () -> world().isLit());
        AtomicInteger frames = new AtomicInteger();
        CompletableFuture<Integer> afterTwenty = new CompletableFuture<>();
        interact(() -> {
            views.addPainter(canvas -> frames.incrementAndGet());
            new AnimationTimer() {
                private int pulses;

                @Override
                public void handle(long now) {
                    world().place(world().viewpoint().position(), ++pulses, 50);
                    world().repaint();
                    if (pulses == 20) {
                        stop();
                        afterTwenty.complete(frames.get());
                    }
                }
            }.start();
        });
        assertThat(afterTwenty.join()).isGreaterThanOrEqualTo(18);
    }

    @Test
    void shadowsFollowTheTimeAndEditsAndTrueLightAgreesAndGivesWayToAnyInput() throws IOException {
        openYard(level -> level);
        int sunny = light(-16, -2);
        int shaded = light(16, -2);
        assertThat(shaded).isLessThan(sunny * 3 / 4);

        fire("#true-light");
        await(
                "the full picture",
                () -> world().trueLight().drawn().get().equals(Optional.of(ViewPicture.Quality.FULL)));
        assertThat(light(16, -2)).isCloseTo(shaded, within(12));
        assertThat(light(-16, -2)).isCloseTo(sunny, within(12));
        assertThat(onFx(() -> {
                    world().fireEvent(new KeyEvent(
                            KeyEvent.KEY_PRESSED, "", "", KeyCode.SHIFT, true, false, false, false));
                    return lookup("#true-light-picture").query().isVisible();
                }))
                .isFalse();
        await(
                "the picture to come back",
                () -> lookup("#true-light-picture").query().isVisible());
        fire("#true-light");

        look(onFx(world()::viewpoint).position(), 50, 15);
        assertThat(light(16, -2)).isCloseTo(sunny, within(12));
        assertThat(light(-16, -2)).isCloseTo(shaded, within(12));
        interact(() -> views.editing()
                .edit(
                        "Delete",
                        things -> things.remove(
                                things.all(ThingKind.OBJECT).map(Thing::id).toList())));
        assertThat(light(-16, -2)).isCloseTo(sunny, within(12));

        look(onFx(world()::viewpoint).position(), 50, 0);
        assertThat(light(16, -2)).as("at midnight").isGreaterThan(sunny * 2 / 5);
    }

    @Test
    void aWallHidesALabelAndAPhotoHasThePresetsLightAtTheSizeAskedFor() throws IOException {
        Vec3 node = Village.at(0, 60);
        openYard(level -> new Things(level, catalogue)
                .add(List.of(NewThings.of(ItemType.LOCATION).movedTo(node)))
                .level());
        Callable<Boolean> labelled = () -> {
            Point2D at = world().project(node.withY(Village.GROUND + 6));
            SnapshotParameters clear = new SnapshotParameters();
            clear.setFill(Color.TRANSPARENT);
            return world().getChildren().stream()
                            .filter(Canvas.class::isInstance)
                            .findFirst()
                            .orElseThrow()
                            .snapshot(clear, null)
                            .getPixelReader()
                            .getArgb((int) at.getX(), (int) at.getY() - 16)
                    != 0;
        };
        look(Village.at(0, -30).withY(Village.GROUND + 40), 20, 9);
        await("the label", labelled);
        look(Village.at(6, -30).withY(Village.GROUND + 3), 0, 9);
        await("the view", world()::isLit);
        assertThat(onFx(labelled)).isFalse();

        clickWhenShown("#tab-lighting");
        pick("#edit-start-from", "overc");
        await(
                "the preset",
                () -> shell.currentMap()
                        .level()
                        .get(LevelFile.LIGHTING)
                        .slots()
                        .equals(LightingPreset.OVERCAST.lighting().slots()));
        assertThat(steps()).containsExactly("Take the lighting of Overcast");

        Path file = temp.resolve("Photo.png");
        await("the view", world()::isSettled);
        interact(() -> shell.dialogs().presetFile(file));
        perform("Take a photo…");
        fill("#photo-width", "300");
        fill("#photo-height", "400");
        answer("Save…");
        awaitText("Wrote " + file);
        BufferedImage photo = ImageIO.read(file.toFile());
        assertThat(List.of(photo.getWidth(), photo.getHeight())).containsExactly(300, 400);
        assertThat((photo.getRGB(150, 2) & 255) - (photo.getRGB(150, 2) >> 16 & 255))
                .as("a grey sky")
                .isLessThan(30);
    }

    @Test
    void whatLiesOnTheGroundShowsThroughAVolumeAndTheBorderRisesOnlyFromNear() throws IOException {
        Thing zone = NewThings.of(ItemType.SAFEZONE)
                .withPose(Pose.at(Village.at(0, -20)).withScale(Vec3.all(16)));
        openYard(level -> new Things(level, catalogue)
                .add(List.of(zone))
                .level()
                .update(LevelFile.CONFIG, config -> config.set("Use_Legacy_Clip_Borders", Json.of(true))));
        interact(() -> views.settings().shadows().set(false));
        Vec3 inside = Village.at(3, -20);
        int without = pixel(inside, 0);
        interact(() -> {
            javafx.scene.shape.Box sheet = new javafx.scene.shape.Box(4, 0.2, 4);
            sheet.setMaterial(new PhongMaterial(WorldView.translucent(0xFF0000, 0.5)));
            sheet.getTransforms().add(WorldView.affine(Pose.at(inside).matrix()));
            world().onGround().getChildren().add(sheet);
        });
        assertThat(pixel(inside, 0) >> 16 & 255).isGreaterThan((without >> 16 & 255) + 40);

        float edge = level().info().size().playableHalf();
        Vec3 wall = Village.at(0, edge).withY(Village.GROUND + 8);
        look(Village.at(0, edge - 200).withY(Village.GROUND + 60), 15, 12);
        int far = pixel(wall, 0);
        assertThat(far >> 8 & 255).isGreaterThan((far >> 16 & 255) + 20);
        look(Village.at(0, edge - 30).withY(Village.GROUND + 30), 30, 12);
        assertThat(pixel(wall, 0) >> 16 & 255).isGreaterThan((far >> 16 & 255) + 30);
    }
}
