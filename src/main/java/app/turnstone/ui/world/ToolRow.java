package app.turnstone.ui.world;

import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.ToolGroup;
import app.turnstone.ui.viewport.Toolbox;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Separator;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToolBar;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** The groups of tools, and beside them the tools and commands of the chosen group, each by name. */
final class ToolRow {
    private final Toolbox tools;
    private final Actions actions;
    private final Map<ToolGroup, ToggleButton> groups = new EnumMap<>(ToolGroup.class);
    private final Map<ToolGroup, Tool> lastUsed = new EnumMap<>(ToolGroup.class);
    private final Map<Tool, ToggleButton> buttons = new HashMap<>();
    private final ToolBar bar = Controls.grow(new ToolBar());
    private final HBox row = Controls.styled(new HBox(), "tool-row", "editor");
    private @Nullable ToolGroup shown;

    ToolRow(Toolbox tools, Actions actions) {
        this.tools = tools;
        this.actions = actions;
        for (ToolGroup group : ToolGroup.values()) {
            ToggleButton button = toggle(
                    group.label(),
                    "group-",
                    () -> lastUsed.getOrDefault(group, tools.toolsOf(group).get(0)));
            button.getStyleClass().setAll("tool-group");
            groups.put(group, button);
            row.getChildren().add(button);
        }
        bar.setMinWidth(0);
        row.getChildren().add(bar);
        tools.current().addListener((property, before, now) -> follow());
        follow();
    }

    Node node() {
        return row;
    }

    private void follow() {
        Tool now = tools.current().get();
        tools.groupOf(now).ifPresent(group -> {
            lastUsed.put(group, now);
            if (group != shown) {
                fill(group);
            }
        });
        groups.forEach((group, button) -> button.setSelected(group == shown));
        buttons.forEach((tool, button) -> button.setSelected(tool == now));
    }

    private void fill(ToolGroup group) {
        shown = group;
        bar.getItems()
                .setAll(tools.toolsOf(group).stream()
                        .map(tool -> buttons.computeIfAbsent(tool, this::button))
                        .toList());
        if (!tools.commandsOf(group).isEmpty()) {
            bar.getItems().add(new Separator());
        }
        tools.commandsOf(group).forEach(command -> bar.getItems().add(button(command)));
    }

    private ToggleButton button(Tool tool) {
        ToggleButton button = Controls.styled(toggle(tool.name(), "tool-", () -> tool), "tool-button");
        button.setGraphic(new FontIcon(tool.icon()));
        button.setTooltip(
                new Tooltip(tool.key().map(key -> key.getName() + ": ").orElse("") + tool.hint()));
        return button;
    }

    private Button button(Toolbox.Command command) {
        Action action = actions.get(command.action());
        Button button = Controls.styled(new Button(command.label()), "tool-button");
        button.setTooltip(new Tooltip(action.label()));
        button.setFocusTraversable(false);
        button.setOnAction(event -> actions.perform(action));
        button.disableProperty().bind(action.enabled().map(enabled -> !enabled));
        return button;
    }

    private ToggleButton toggle(String name, String idPrefix, Supplier<Tool> tool) {
        ToggleButton button = Controls.rigid(new ToggleButton(name));
        button.setId(idPrefix + name.toLowerCase(Locale.ROOT).replace(' ', '-'));
        button.setFocusTraversable(false);
        button.setOnAction(event -> {
            tools.use(tool.get());
            follow();
        });
        return button;
    }
}
