package app.turnstone.bench;

import app.turnstone.RealMaps;
import app.turnstone.base.Guid;
import app.turnstone.edit.terrain.Dab;
import app.turnstone.edit.terrain.PaintRule;
import app.turnstone.edit.terrain.Stroke;
import app.turnstone.level.value.Vec3;
import app.turnstone.store.find.Installation;
import app.turnstone.ui.Driver;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Shell;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.application.Platform;
import org.testfx.util.WaitForAsyncUtils;

/** How long the JavaFX thread is ever held, whether the idle window draws, and whether closed maps are freed. */
public final class WindowBench {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private WindowBench() {}

    public static void main(String[] args) throws IOException {
        try (Driver window =
                new Driver(Installation.find(Optional.of(RealMaps.steam()), Optional.empty()), 1280, 720)) {
            Shell shell = window.shell();
            Path map = RealMaps.copy("Mozitaur", window.scratch());
            window.await(() -> !shell.game().isLoading());
            // As long as it takes to choose a map.
            WaitForAsyncUtils.sleep(2, TimeUnit.SECONDS);
            stall(window, "opening Mozitaur, the first map", () -> window.open(map));
            window.run(() -> shell.docks().show(Dock.PROBLEMS));
            window.settle();
            window.run(shell.workspace()::closeMap);
            stall(window, "opening it again, and checking it", () -> window.open(map));
            stall(window, "sculpting it", () -> sculpt(window));
            stall(window, "saving it", () -> {
                window.run(() -> shell.actions().perform(ActionId.SAVE));
                window.await(
                        () -> shell.currentMap().map().orElseThrow().edited().isEmpty());
            });

            AtomicInteger pulses = new AtomicInteger();
            window.run(() -> shell.stage().getScene().addPostLayoutPulseListener(pulses::incrementAndGet));
            WaitForAsyncUtils.sleep(10, TimeUnit.SECONDS);
            pulses.set(0);
            WaitForAsyncUtils.sleep(10, TimeUnit.SECONDS);
            Bench.report("Frames of the idle window in 10 s / those of an animation", 0, pulses.get(), 600, "");
            List<Path> maps = List.of(
                    map,
                    RealMaps.copy("Washington", window.scratch()),
                    RealMaps.copy("Devons City", window.scratch()),
                    RealMaps.copy("RogueRP", window.scratch()));
            double before = heapAfter(window, maps, 3 * maps.size());
            Bench.report(
                    "Heap after opening and closing 20 more maps / before",
                    1.1,
                    heapAfter(window, maps, 20),
                    before,
                    "MB");
        }
    }

    private static void sculpt(Driver window) {
        Shell shell = window.shell();
        window.run(() -> window.views()
                .flyTo(Vec3.of(0, shell.currentMap().level().ground().heightAt(0, 0), 0), 150));
        window.settle();
        Stroke stroke = Driver.onFx(() -> new Stroke(
                shell.currentMap().level(),
                Stroke.Mode.RAISE,
                new Dab(64, 0.5, 0.5),
                false,
                PaintRule.anywhere(Guid.NONE),
                Vec3.ZERO));
        for (int i = 0; i < 40; i++) {
            double x = 3 * i;
            window.run(() -> shell.workspace().preview(level -> stroke.dab(x, 0)));
            WaitForAsyncUtils.sleep(30, TimeUnit.MILLISECONDS);
        }
        window.run(() -> shell.workspace().commitPreview(stroke.name()));
    }

    /** The most processor time that the JavaFX thread spent while a request waited. Waiting for the renderer is not counted. */
    static void stall(Driver window, String what, Runnable work) {
        double longest = longestHold(() -> {
            work.run();
            window.settle();
        });
        Bench.report("Longest hold of the JavaFX thread while " + what + " / 100 ms", 1, longest, 100, "ms");
    }

    static double longestHold(Runnable work) {
        long thread = Driver.onFx(() -> Thread.currentThread().getId());
        CompletableFuture<Void> done = CompletableFuture.runAsync(work, task -> new Thread(task).start());
        long longest = 0;
        while (!done.isDone()) {
            long asked = THREADS.getThreadCpuTime(thread);
            longest = Math.max(
                    longest,
                    CompletableFuture.supplyAsync(THREADS::getCurrentThreadCpuTime, Platform::runLater)
                                    .join()
                            - asked);
            WaitForAsyncUtils.sleep(2, TimeUnit.MILLISECONDS);
        }
        done.join();
        return longest / 1e6;
    }

    private static double heapAfter(Driver window, List<Path> maps, int count) {
        for (int i = 0; i < count; i++) {
            window.open(maps.get(i % maps.size()));
            window.run(window.shell().workspace()::closeMap);
        }
        // Models are kept for the next map for as long as there is room.
        window.run(window.shell().game().models()::clearCache);
        for (int i = 0; i < 3; i++) {
            WaitForAsyncUtils.sleep(700, TimeUnit.MILLISECONDS);
            System.gc();
        }
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
    }
}
