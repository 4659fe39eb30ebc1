package app.turnstone.ui.viewport;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The keys that a tool has left alone: those that choose a tool, and then those that features have added. */
final class ToolKeys {
    private final List<Tool> tools;
    private final ObjectProperty<Tool> tool;
    private final List<Predicate<KeyEvent>> others = new ArrayList<>();

    /** Escape goes back to the first of the tools. */
    ToolKeys(List<Tool> tools, ObjectProperty<Tool> tool) {
        this.tools = tools;
        this.tool = tool;
    }

    void add(Predicate<KeyEvent> handler) {
        others.add(handler);
    }

    boolean typed(KeyEvent key) {
        Optional<Tool> picked = key.getCode() == KeyCode.ESCAPE && tool.get() != tools.get(0)
                ? Optional.of(tools.get(0))
                : tools.stream()
                        .filter(candidate -> !key.isShortcutDown()
                                && !key.isAltDown()
                                && candidate.key().filter(key.getCode()::equals).isPresent())
                        .findFirst();
        picked.ifPresent(tool::set);
        return picked.isPresent() || others.stream().anyMatch(handler -> handler.test(key));
    }
}
