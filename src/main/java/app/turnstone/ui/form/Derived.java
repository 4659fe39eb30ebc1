package app.turnstone.ui.form;

import app.turnstone.ui.shell.Latest;
import java.util.List;
import org.apache.commons.io.function.IOSupplier;

/** Something worked out off the JavaFX thread, and again only when its inputs change. */
public final class Derived<T> {
    private final Latest<T> latest;
    private List<?> inputs = List.of();

    public Derived(Latest<T> latest) {
        this.latest = latest;
    }

    /** The inputs are all that the work depends on. */
    public void request(List<?> nextInputs, IOSupplier<T> work) {
        if (!nextInputs.equals(inputs)) {
            inputs = nextInputs;
            latest.drop();
            latest.request(work);
        }
    }
}
