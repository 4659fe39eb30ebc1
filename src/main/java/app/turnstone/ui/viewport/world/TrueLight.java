package app.turnstone.ui.viewport.world;

import app.turnstone.base.LastInputs;
import app.turnstone.base.Lazy;
import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.model.ModelSource;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.model.shape.ShapeBuilder;
import app.turnstone.render.Daylight;
import app.turnstone.render.Scenery;
import app.turnstone.render.export.ViewPicture;
import app.turnstone.render.light.Surround;
import app.turnstone.ui.form.Preview;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.Layers;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.InputEvent;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Lays the rasteriser's own picture over the 3D view while nothing moves: first a draft, and then the full one. */
public final class TrueLight implements DrawnLevel.Listener {
    /** How long the view has to be left alone. */
    private static final Duration REST = Duration.millis(120);

    /** After an input that changed nothing, the picture that there is comes back more slowly, or it would flicker. */
    private static final Duration RETURN = Duration.millis(600);

    private static final int DRAFT_PIXELS = 450_000;

    /** Ends the work on a picture that is no longer wanted. */
    private static final class Attempt implements Progress {
        private volatile boolean dropped;

        @Override
        public void report(String what, long done, long total) {}

        @Override
        public boolean cancelled() {
            return dropped;
        }
    }

    /** A view as it was at one moment, which can be drawn at any size on any thread. */
    public record Still(ViewPicture.Shot shot, Daylight day, Supplier<ViewPicture> scene) {
        public BufferedImage draw(int width, int height, ViewPicture.Quality quality, Progress progress) {
            return scene.get()
                    .render(
                            new ViewPicture.Shot(shot.from(), shot.fieldOfView(), width, height),
                            day,
                            quality,
                            progress);
        }
    }

    private final DrawnLevel drawnLevel;
    private final Tasks.Queue background;
    private final Runnable repaint;
    private final ImageView picture = new ImageView();
    private final PauseTransition rest = new PauseTransition();
    private final ReadOnlyObjectWrapper<Optional<ViewPicture.Quality>> drawn =
            new ReadOnlyObjectWrapper<>(Optional.empty());
    private final LastInputs inputs = new LastInputs();
    private final LastInputs sceneryInputs = new LastInputs();
    private Supplier<Scenery> scenery = () -> new Scenery(List.of(), Stream.empty());
    private Optional<Supplier<Still>> view = Optional.empty();
    private @Nullable Attempt attempt;
    private Optional<ViewPicture.Quality> best = Optional.empty();
    private double sharpness = 1;
    private boolean on;
    private boolean resting;

    TrueLight(DrawnLevel drawnLevel, Tasks.Queue background, Runnable repaint) {
        this.drawnLevel = drawnLevel;
        this.background = background;
        this.repaint = repaint;
        picture.setId("true-light-picture");
        picture.setManaged(false);
        picture.setMouseTransparent(true);
        rest.setOnFinished(event -> settle());
    }

    Node node() {
        return picture;
    }

    /** The quality of the picture on show; none while the view is live. */
    public ReadOnlyObjectProperty<Optional<ViewPicture.Quality>> drawn() {
        return drawn.getReadOnlyProperty();
    }

    /** The view as it was in its last frame. */
    public Optional<Still> still() {
        return view.map(Supplier::get);
    }

    boolean isBusy() {
        return on && !best.equals(Optional.of(ViewPicture.Quality.FULL));
    }

    @Override
    public void changed(DrawnLevel.Change change) {
        replaced();
    }

    @Override
    public void retextured() {
        replaced();
    }

    @Override
    public void replaced() {
        inputs.forget();
        sceneryInputs.forget();
        scenery = () -> new Scenery(List.of(), Stream.empty());
        view = Optional.empty();
        drop();
    }

    /** Called for each frame. {@code pixels} is how many the screen has to one of the shot's. */
    void follow(
            boolean wanted,
            ViewPicture.Shot shot,
            double pixels,
            Daylight day,
            Layers layers,
            List<PlacedModel> loose) {
        if (inputs.changed(wanted, shot, pixels, day, layers, loose)) {
            on = wanted;
            view = Optional.of(() -> new Still(shot, day, scene(layers, loose)));
            picture.setFitWidth(shot.width());
            picture.setFitHeight(shot.height());
            sharpness = pixels;
            drop();
            pause(REST);
        }
    }

    private Supplier<ViewPicture> scene(Layers layers, List<PlacedModel> loose) {
        if (sceneryInputs.changed(layers)) {
            Supplier<Surround> all = Surrounds.gather(drawnLevel, layers, box -> true);
            scenery = new Lazy<>(() -> {
                Surround shown = all.get();
                return new Scenery(shown.ribbons(), shown.figures().stream());
            });
        }
        Supplier<Scenery> standing = scenery;
        Level level = drawnLevel.level();
        ModelSource models = drawnLevel.models();
        return new Lazy<>(() -> new ViewPicture(
                level,
                models,
                standing.get()
                        .with(loose.stream()
                                .map(model -> new ShapeBuilder()
                                        .add(model.model().shape(Model.Detail.FINE), model.matrix())
                                        .build())
                                .toList())));
    }

    /** Gives the live view back at once. While a button is held, it stays. */
    void interrupt(InputEvent event) {
        pause(picture.getImage() == null ? REST : RETURN);
        if (event instanceof MouseEvent mouse
                && (mouse.isPrimaryButtonDown() || mouse.isSecondaryButtonDown() || mouse.isMiddleButtonDown())) {
            rest.stop();
        }
    }

    private void drop() {
        Optional.ofNullable(attempt).ifPresent(old -> old.dropped = true);
        attempt = null;
        picture.setImage(null);
        best = Optional.empty();
        update();
    }

    private void pause(Duration time) {
        resting = false;
        update();
        rest.stop();
        if (on) {
            rest.setDuration(time);
            rest.playFromStart();
        }
    }

    private void settle() {
        resting = true;
        update();
        if (attempt == null) {
            Attempt started = new Attempt();
            attempt = started;
            still().ifPresent(still -> draw(still, ViewPicture.Quality.DRAFT, started));
        }
    }

    private void draw(Still still, ViewPicture.Quality quality, Attempt progress) {
        // A draft has as many pixels on any screen.
        double scale = quality == ViewPicture.Quality.FULL
                ? sharpness
                : Math.min(1, Math.sqrt(DRAFT_PIXELS / ((double) still.shot.width() * still.shot.height())));
        background.run(
                () -> {
                    try {
                        return Optional.of(Preview.toFx(still.draw(
                                (int) Math.ceil(scale * still.shot.width()),
                                (int) Math.ceil(scale * still.shot.height()),
                                quality,
                                progress)));
                    } catch (CancellationException dropped) {
                        return Optional.<Image>empty();
                    }
                },
                image -> image.filter(any -> !progress.dropped).ifPresent(done -> {
                    picture.setImage(done);
                    best = Optional.of(quality);
                    update();
                    if (quality == ViewPicture.Quality.DRAFT) {
                        draw(still, ViewPicture.Quality.FULL, progress);
                    } else {
                        repaint.run();
                    }
                }),
                () -> {});
    }

    private void update() {
        picture.setVisible(resting && best.isPresent());
        drawn.set(best.filter(any -> resting));
    }
}
