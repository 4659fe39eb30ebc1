package app.turnstone.base;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What something was last worked out from, so that it is worked out again only when that has changed. */
public final class LastInputs {
    private @Nullable List<Object> last;

    /** Whether they differ from the last ones, which they then replace. */
    public boolean changed(Object... inputs) {
        List<Object> next = List.of(inputs);
        boolean changed = !next.equals(last);
        last = next;
        return changed;
    }

    /** Whatever comes next counts as a change. */
    public void forget() {
        last = null;
    }
}
