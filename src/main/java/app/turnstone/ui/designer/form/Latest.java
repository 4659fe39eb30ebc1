package app.turnstone.ui.designer.form;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Computes something off the JavaFX thread, and shows only the result of the newest request. */
public final class Latest<T> {
    private final Consumer<T> show;
    private final AtomicInteger newest = new AtomicInteger();
    private List<?> inputs = List.of();

    public Latest(Consumer<T> show) {
        this.show = show;
    }

    /** Does nothing if the inputs, which are all that the work depends on, equal those of the last request. */
    public void request(List<?> nextInputs, Supplier<T> work) {
        if (nextInputs.equals(inputs)) {
            return;
        }
        inputs = nextInputs;
        int ticket = newest.incrementAndGet();
        Thread thread = new Thread(
                () -> {
                    T result = work.get();
                    Platform.runLater(() -> {
                        if (newest.get() == ticket) {
                            show.accept(result);
                        }
                    });
                },
                "designer");
        thread.setDaemon(true);
        thread.start();
    }
}
