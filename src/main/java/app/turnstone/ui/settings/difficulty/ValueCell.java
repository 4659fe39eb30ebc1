package app.turnstone.ui.settings.difficulty;

import app.turnstone.config.Gameplay;
import app.turnstone.config.GameplayKey;
import app.turnstone.config.OutOfRange;
import app.turnstone.config.Scope;
import app.turnstone.config.Ticks;
import app.turnstone.config.TypedInput;
import app.turnstone.config.json.Json;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.TextBinding;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.MapEdits;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The value in force for one setting and one column, with where it comes from, edited in place. */
final class ValueCell extends TableCell<GridRow, GridRow> {
    private final CurrentMap currentMap;
    private final MapEdits edits;
    private final Scope scope;
    private final ObservableValue<Overrides> overrides;
    private final RefusalLabel notice;
    private final RefusalLabel refusal = new RefusalLabel();
    private final TextBinding number = new TextBinding(new TextField(), refusal, this::typed);
    private final CheckBox toggle = new CheckBox();
    private final Label source = Controls.styled(new Label(), "source");
    private final Button reset =
            Controls.styled(Controls.iconButton(MaterialDesignC.CLOSE, "Remove this override", this::reset), "reset");
    private final VBox box;
    private final InvalidationListener redraw = changed -> draw();
    private @Nullable GameplayKey key;

    /** Refusals are spelled out in the notice, since a cell has no room for them. */
    ValueCell(
            CurrentMap currentMap,
            MapEdits edits,
            Scope scope,
            ObservableValue<Overrides> overrides,
            RefusalLabel notice) {
        this.currentMap = currentMap;
        this.edits = edits;
        this.scope = scope;
        this.overrides = overrides;
        this.notice = notice;
        getStyleClass().add("value-cell");
        overrides.addListener(new WeakInvalidationListener(redraw));
        refusal.textProperty().addListener((property, old, text) -> {
            notice.setText(text.isEmpty() || key == null ? "" : key.label() + ", " + scope.label() + ": " + text);
            draw();
        });
        ((TextField) number.input()).setPromptText("varies");
        // As in a spreadsheet, typing after a click replaces the value.
        number.input().setOnMouseClicked(click -> {
            if (!number.isEdited() && number.input().getSelection().getLength() == 0) {
                number.input().selectAll();
            }
        });
        toggle.setOnAction(event -> {
            notice.attempt(() -> set(scope, Json.of(toggle.isSelected())));
            draw();
        });
        box = new VBox(
                Controls.styled(new HBox(Controls.grow(number.input()), Controls.grow(toggle), reset), "line"), source);
        box.setAlignment(Pos.CENTER_LEFT);
        addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, this::showMenu);
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
                number.commit();
                if (!number.isEdited()) {
                    focusNext(getTableView(), scope, getIndex(), event.getCode() == KeyCode.UP ? -1 : 1);
                }
                event.consume();
            }
        });
    }

    /** Goes to the next setting of a column that can be changed. */
    static void focusNext(TableView<GridRow> grid, Scope scope, int fromRow, int step) {
        for (int row = fromRow + step; row >= 0 && row < grid.getItems().size(); row += step) {
            GameplayKey next = grid.getItems().get(row).key();
            if (next != null && !next.isBarred() && grid.lookup(".virtual-flow") instanceof VirtualFlow<?> rows) {
                rows.scrollTo(row);
                grid.layout();
                if (rows.getCell(row).lookup("#" + id(next, scope)) instanceof ValueCell cell) {
                    (cell.toggle.isVisible() ? cell.toggle : cell.number.input()).requestFocus();
                }
                return;
            }
        }
    }

    private static String id(GameplayKey setting, Scope scope) {
        return "cell-" + setting.name().replace('.', '-') + "-" + scope;
    }

    @Override
    protected void updateItem(@Nullable GridRow row, boolean empty) {
        super.updateItem(row, empty);
        GameplayKey next = row == null ? null : row.key();
        if (next != key) {
            rescueTyping();
            key = next;
        }
        draw();
    }

    /** Scrolling hands this cell another row; what was typed belongs to the old one. */
    private void rescueTyping() {
        GameplayKey old = key;
        String typed = number.input().getText();
        if (old != null && number.isEdited() && refusal.getText().isEmpty()) {
            Platform.runLater(() -> notice.attempt(() -> type(old, typed)));
        }
        number.revert();
    }

    private void draw() {
        Overrides now = overrides.getValue();
        GameplayKey setting = key;
        setGraphic(setting == null ? null : box);
        setId(setting == null ? null : id(setting, scope));
        if (setting == null) {
            Controls.mark(this, "own", false);
            Controls.mark(this, "hosted", false);
            Controls.mark(this, "flagged", false);
            return;
        }
        Overrides.Cell cell = now.cell(setting, scope);
        boolean bool = setting.type() == GameplayKey.Type.BOOL;
        Controls.show(number.input(), !bool);
        Controls.show(toggle, bool);
        number.show(bool ? "" : cell.value().text());
        toggle.setIndeterminate(cell.value().isNull());
        toggle.setSelected(cell.value().equals(Json.of(true)));
        toggle.setText(cell.value().isNull() ? "varies" : toggle.isSelected() ? "On" : "Off");
        boolean locked = setting.isBarred() || currentMap.document().rejection().isPresent();
        toggle.setDisable(locked);
        number.input().setDisable(locked);
        Controls.show(reset, cell.isWritten());
        Optional<Json> hosted = now.hostValue(setting, scope);
        Optional<OutOfRange> outside = now.outOfRange(setting, scope);
        Optional<String> minutes = now.time(scope, settings -> Ticks.describe(setting, settings));
        String origin = hosted.map(value -> "host: " + (bool ? value.equals(Json.of(true)) ? "On" : "Off" : value))
                .orElse(
                        outside.isPresent()
                                ? "out of range"
                                : minutes.isPresent() && cell.flag().isEmpty() ? "" : origin(setting, cell));
        source.setText(
                refusal.getText().isEmpty()
                        ? StringUtils.strip(
                                origin + minutes.map(time -> " · " + time).orElse(""), " ·")
                        : "refused");
        String tip = Stream.of(
                        hosted.map(value -> "The host sets " + value + ", which is in force whatever the map says"),
                        cell.flag().map(flag -> StringUtils.capitalize(flag.reason())),
                        outside.map(OutOfRange::describe),
                        now.time(scope, settings -> Ticks.describe(setting, settings)))
                .flatMap(Optional::stream)
                .collect(Collectors.joining("\n"));
        source.setTooltip(tip.isEmpty() ? null : new Tooltip(tip));
        Controls.mark(this, "hosted", hosted.isPresent());
        Controls.mark(this, "own", cell.source().equals(Optional.of(scope)));
        Controls.mark(this, "inherited", cell.source().isPresent());
        Controls.mark(
                this,
                "flagged",
                cell.flag().isPresent()
                        || outside.isPresent()
                        || !refusal.getText().isEmpty());
    }

    private String origin(GameplayKey setting, Overrides.Cell cell) {
        if (cell.flag().isPresent()) {
            return switch (cell.flag().get().kind()) {
                case SKIPPED -> "entry skipped";
                case DROPPED -> "entry dropped";
                case DROPS_REST -> "drops the rest";
                case DOUBTFUL -> "set; doubtful";
            };
        }
        return setting.isBarred()
                ? "host only"
                : cell.source()
                        .map(from -> from == scope ? "set here" : "from all modes")
                        .orElse("default");
    }

    private void typed(String text) {
        type(Objects.requireNonNull(key), text);
    }

    private void type(GameplayKey setting, String text) {
        if (text.isBlank()) {
            unset(setting);
        } else {
            set(
                    setting,
                    scope,
                    TypedInput.gameplay(
                            setting,
                            text,
                            () -> Gameplay.resolve(
                                    currentMap.config(),
                                    scope.difficulties()
                                            .get(scope.difficulties().size() / 2),
                                    overrides.getValue().host())));
        }
    }

    private void set(Scope target, Json value) {
        set(Objects.requireNonNull(key), target, value);
    }

    private void set(GameplayKey setting, Scope target, Json value) {
        edits.configure(
                "Set " + setting.name() + " (" + target.label() + ")",
                config -> config.setOverride(target, setting.name(), value));
    }

    private void unset(GameplayKey setting) {
        edits.configure(
                "Reset " + setting.name() + " (" + scope.label() + ")",
                config -> config.unsetOverride(scope, setting.name()));
    }

    private void reset() {
        notice.attempt(() -> unset(Objects.requireNonNull(key)));
    }

    private void showMenu(ContextMenuEvent event) {
        GameplayKey setting = key;
        event.consume();
        if (setting == null) {
            return;
        }
        Json value = overrides.getValue().cell(setting, scope).value();
        ContextMenu menu = new ContextMenu();
        for (Scope target : Scope.values()) {
            MenuItem copy = new MenuItem(target == scope ? "Fix this value here" : "Copy to " + target.label());
            copy.setDisable(value.isNull());
            copy.setOnAction(chosen -> notice.attempt(() -> set(setting, target, value)));
            menu.getItems().add(copy);
        }
        menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
    }
}
