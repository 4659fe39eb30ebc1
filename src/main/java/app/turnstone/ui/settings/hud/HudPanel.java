package app.turnstone.ui.settings.hud;

import app.turnstone.config.Field;
import app.turnstone.edit.settings.HudPart;
import app.turnstone.level.value.LevelType;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.form.Banner;
import app.turnstone.ui.form.Panel;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.MapEdits;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The seven HUD switches beside a live mock. */
public final class HudPanel implements Panel {
    private final CurrentMap currentMap;
    private final Banner rejected;
    private final Map<HudPart, CheckBox> switches = new EnumMap<>(HudPart.class);
    private final Label overruled = Controls.wrapped("", "caution");
    private final HudMock mock = new HudMock();
    private final VBox node;

    public HudPanel(CurrentMap currentMap, MapEdits edits, Actions actions) {
        this.currentMap = currentMap;
        rejected = Banner.rejected(currentMap, actions);
        RefusalLabel notice = new RefusalLabel();
        VBox side = Controls.styled(new VBox(10, Controls.heading("Shown to players")), "hud-switches");
        for (HudPart part : HudPart.values()) {
            Field field = part.field();
            CheckBox box = Controls.withId(new CheckBox(field.label()), "hud-" + part);
            box.setTooltip(new Tooltip(field.name()));
            box.setOnAction(event -> {
                boolean on = box.isSelected();
                notice.attempt(() -> edits.configure(
                        (on ? "Show " : "Hide ") + field.label(), config -> config.set(field.name(), on)));
                refresh();
            });
            switches.put(part, box);
            side.getChildren().add(box);
        }
        side.getChildren()
                .addAll(
                        notice,
                        overruled,
                        Controls.hint(
                                "A switch only hides the display. Players still starve, drown and run out of ammunition."));
        node = new VBox(
                rejected.node(), Controls.grow(Controls.styled(new HBox(16, side, Controls.grow(mock)), "page")));
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        rejected.refresh();
        LevelType type = currentMap.level().info().type();
        switches.forEach((part, box) -> {
            box.setSelected(currentMap.config().bool(part.field().name()));
            box.setDisable(currentMap.document().rejection().isPresent());
            Controls.mark(box, "overruled", part.isHiddenOn(type));
        });
        String hidden = Stream.of(HudPart.values())
                .filter(part -> part.isHiddenOn(type))
                .map(part -> part.name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(", "));
        overruled.setText(type.label() + " maps hide these whatever the switches say: " + hidden + "."
                + (type == LevelType.ARENA ? " They always show the compass." : ""));
        Controls.show(overruled, !hidden.isEmpty());
        mock.show(currentMap.level());
    }
}
