package app.turnstone.ui.viewport;

import app.turnstone.things.Thing;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The tools of the World tab by group, the one that is in use, and the keys that it leaves alone. */
public final class Toolbox {
    /** Where the keys of the views work, for the list in Help. */
    public static final String IN_VIEWS = "3D view and map";

    private final Actions actions;
    private final Docks docks;
    private final ObservableValue<Boolean> hasMap;
    private final Map<Tool, ToolGroup> groups = new LinkedHashMap<>();
    private final Map<ActionId, Command> commands = new LinkedHashMap<>();
    private final ObjectProperty<Tool> current = new SimpleObjectProperty<>();
    private final List<Predicate<KeyEvent>> otherKeys = new ArrayList<>();

    /** A button after the tools of a group, which does an action. */
    public record Command(ToolGroup group, String label, ActionId action) {}

    private Predicate<Thing> doubleClick = thing -> false;

    Toolbox(CurrentMap currentMap, Actions actions, Docks docks) {
        this.actions = actions;
        this.docks = docks;
        hasMap = currentMap.hasMap();
        currentMap.beforeSwitch(this::putDown);
        docks.onShow(Dock.WORLD).addListener((property, was, shown) -> {
            if (!shown && groups.containsKey(current.get())) {
                putDown();
            }
        });
    }

    /** Gives it a button, a menu item and its key. The first tool added is the one that Escape goes back to. */
    public void add(ToolGroup group, Tool tool) {
        groups.put(tool, group);
        actions.add(Action.of(ActionId.USE_TOOL, tool.name() + " tool", () -> use(tool))
                .icon(tool.icon())
                .when(hasMap));
        tool.key().ifPresent(key -> actions.addKeyHint(IN_VIEWS, key.getName(), tool.name() + " tool"));
        if (groups.size() == 1) {
            current.set(tool);
        }
    }

    public void addCommand(ToolGroup group, String label, ActionId action) {
        commands.put(action, new Command(group, label, action));
    }

    /** Takes keys that are pressed in a view and that no tool uses; it says whether it used one. */
    public void addKeys(Predicate<KeyEvent> handler) {
        otherKeys.add(handler);
    }

    /** Takes up a tool in the World tab. It need not be one that has a button. */
    public void use(Tool tool) {
        docks.show(Dock.WORLD);
        current.set(tool);
    }

    /** Takes double clicks on things while selecting; it says whether it used one. */
    public void onDoubleClick(Predicate<Thing> handler) {
        doubleClick = handler;
    }

    /** For the tool that selects. */
    public boolean doubleClicked(Thing thing) {
        return doubleClick.test(thing);
    }

    /** Goes back to selecting. */
    public void putDown() {
        current.set(first());
    }

    /** The tool in use. A page with a view of its own sets its tool here. */
    public ObjectProperty<Tool> current() {
        return current;
    }

    public List<Tool> toolsOf(ToolGroup group) {
        return groups.keySet().stream()
                .filter(tool -> groups.get(tool) == group)
                .toList();
    }

    public List<Command> commandsOf(ToolGroup group) {
        return commands.values().stream()
                .filter(command -> command.group == group)
                .toList();
    }

    public Optional<ToolGroup> groupOf(Tool tool) {
        return Optional.ofNullable(groups.get(tool));
    }

    boolean typed(KeyEvent key) {
        Optional<Tool> picked = docks.onShow(Dock.WORLD).get() ? pickedBy(key) : Optional.empty();
        picked.ifPresent(current::set);
        return picked.isPresent() || otherKeys.stream().anyMatch(handler -> handler.test(key));
    }

    private Optional<Tool> pickedBy(KeyEvent key) {
        if (key.getCode() == KeyCode.ESCAPE && current.get() != first()) {
            return Optional.of(first());
        }
        boolean plain = !key.isShortcutDown() && !key.isAltDown();
        return groups.keySet().stream()
                .filter(tool -> plain && tool.key().equals(Optional.of(key.getCode())))
                .findFirst();
    }

    private Tool first() {
        return groups.keySet().iterator().next();
    }
}
