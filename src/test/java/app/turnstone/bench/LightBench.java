package app.turnstone.bench;

import app.turnstone.RealMaps;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.export.ViewPicture;
import app.turnstone.store.find.Installation;
import app.turnstone.ui.Driver;
import app.turnstone.ui.viewport.ViewSettings;
import app.turnstone.ui.viewport.world.WorldView;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import javafx.animation.AnimationTimer;

/** What shadows, the sky and True light cost in the 3D view, on a flight down a street of Washington. */
public final class LightBench {
    private static final Vec3 START = new Vec3(-400, 46, 290);
    private static final int FRAMES = 50;

    /** In metres. It is 20 m/s at ten frames a second. */
    private static final double STEP = 2;

    private static final int RUNS = 5;

    private final Driver window;
    private final WorldView world;
    private final ViewSettings settings;

    private LightBench(Driver window) {
        this.window = window;
        world = window.views().world().orElseThrow();
        settings = window.views().settings();
    }

    public static void main(String[] args) throws IOException {
        try (Driver window =
                new Driver(Installation.find(Optional.of(RealMaps.steam()), Optional.empty()), 1280, 720)) {
            window.await(() -> !window.shell().game().isLoading());
            window.open(RealMaps.copy("Washington", window.scratch()));
            new LightBench(window).run();
        }
    }

    private void run() throws IOException {
        double[] plain = new double[RUNS];
        double[] shaded = new double[RUNS];
        double[] refined = new double[RUNS];
        for (int i = -1; i < RUNS; i++) {
            plain[Math.max(0, i)] = frame(false);
            shaded[Math.max(0, i)] = frame(true);
            refined[Math.max(0, i)] = firstRefinement();
        }
        Bench.report(
                "A moving frame / one with shadows and sky off", 1.2, Bench.median(shaded), Bench.median(plain), "ms");
        Bench.report(
                "From the camera's stop to True light's draft / a moving frame",
                10,
                Bench.median(refined),
                Bench.median(shaded),
                "ms");
        WindowBench.stall(window, "flying, changing the time, in True light", () -> {
            window.run(() -> settings.trueLight().set(true));
            animate(frame -> place(8 * frame));
            animate(frame -> settings.time().set(0.01 * frame));
            window.await(() -> world.trueLight().drawn().get().equals(Optional.of(ViewPicture.Quality.FULL)));
        });
    }

    private void place(double along) {
        world.place(START.minus(Vec3.of(0, 0, along)), 170, 8);
        world.repaint();
    }

    /** The mean over a flight, with the shadows of new ground being worked out meanwhile. */
    private double frame(boolean shadows) throws IOException {
        window.run(() -> {
            settings.shadows().set(shadows);
            place(0);
        });
        window.settle();
        return Bench.time(() -> animate(frame -> place(STEP * frame))) / FRAMES;
    }

    private double firstRefinement() throws IOException {
        window.run(() -> settings.trueLight().set(true));
        animate(frame -> place(STEP * (FRAMES - frame)));
        double millis = Bench.time(() -> {
            CompletableFuture<Boolean> drawn = new CompletableFuture<>();
            window.run(() -> world.trueLight()
                    .drawn()
                    .addListener((property, before, now) -> now.ifPresent(any -> drawn.complete(true))));
            drawn.join();
        });
        window.run(() -> settings.trueLight().set(false));
        return millis;
    }

    /** JavaFX starts a frame only once the renderer has finished the one before. */
    private void animate(IntConsumer step) {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        window.run(() -> new AnimationTimer() {
            private int frame;

            @Override
            public void handle(long now) {
                step.accept(++frame);
                if (frame == FRAMES) {
                    stop();
                    done.complete(true);
                }
            }
        }.start());
        done.join();
    }
}
