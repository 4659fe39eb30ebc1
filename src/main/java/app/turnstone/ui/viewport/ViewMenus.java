package app.turnstone.ui.viewport;

import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.render.figure.FigureOptions;
import app.turnstone.render.figure.Layer;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.viewport.map.Backdrop;
import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** The tool bar's menus of layers and of ways to view the level. */
final class ViewMenus {
    private ViewMenus() {}

    static MenuButton layers(ViewSettings settings) {
        MenuButton menu = button("layers-menu", "Layers", MaterialDesignL.LAYERS_OUTLINE);
        for (Layer layer : Layer.values()) {
            String key = layer.stored()
                    .map(stored -> "  (F" + (stored.ordinal() + 1) + ")")
                    .orElse("");
            menu.getItems()
                    .add(check(
                            layer.label() + key,
                            settings.layers().map(layers -> layers.shows(layer)),
                            shown -> settings.show(layer, shown)));
            if (layer == Layer.ANIMALS) {
                menu.getItems().add(new SeparatorMenuItem());
            }
        }
        Menu types = new Menu("Volume types");
        Stream.of(ItemType.values())
                .filter(ItemType::isVolume)
                .sorted(Comparator.comparing(ItemType::label))
                .forEach(type -> types.getItems()
                        .add(check(
                                type.label(),
                                settings.layers()
                                        .map(layers -> !layers.hiddenVolumes().contains(type)),
                                shown -> settings.show(type, shown))));
        menu.getItems().add(types);
        return menu;
    }

    static MenuButton figureOptions(ViewSettings settings, EditableThings editing) {
        MenuButton menu = button("looks-menu", "Display", MaterialDesignE.EYE_OUTLINE);
        menu.textProperty()
                .bind(settings.figureOptions()
                        .map(figureOptions -> figureOptions.side() != FigureOptions.Side.EDITOR
                                ? "As " + figureOptions.side().name().toLowerCase(Locale.ROOT)
                                : figureOptions.holiday() != FigureOptions.Holiday.NONE
                                        ? figureOptions.holiday().label()
                                        : "Display"));
        for (FigureOptions.Side side : FigureOptions.Side.values()) {
            menu.getItems()
                    .add(check(
                            "View as " + side.label().toLowerCase(Locale.ROOT),
                            settings.figureOptions().map(figureOptions -> figureOptions.side() == side),
                            chosen -> settings.viewAs(side)));
        }
        menu.getItems().add(new SeparatorMenuItem());
        for (FigureOptions.Holiday holiday : FigureOptions.Holiday.values()) {
            menu.getItems()
                    .add(check(
                            holiday.label(),
                            settings.figureOptions().map(figureOptions -> figureOptions.holiday() == holiday),
                            chosen -> settings.preview(holiday)));
        }
        menu.getItems().add(new SeparatorMenuItem());
        for (Backdrop backdrop : Backdrop.values()) {
            MenuItem item = check(
                    "Backdrop: " + backdrop.label(),
                    settings.backdrop().map(chosen -> chosen == backdrop),
                    chosen -> settings.backdrop().set(backdrop));
            item.disableProperty()
                    .bind(editing.thingsProperty()
                            .map(things -> backdrop != Backdrop.TERRAIN
                                    && backdrop.picture(things.level()).isEmpty()));
            menu.getItems().add(item);
        }
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        check(
                                "Height slice",
                                settings.concealment().sliced(),
                                settings.concealment().sliced()::set),
                        check(
                                "Markers through walls",
                                settings.concealment().throughWalls(),
                                settings.concealment().throughWalls()::set),
                        check("Show the game's models", settings.realModels(), settings.realModels()::set),
                        check("Shadows and sky in 3D", settings.shadows(), settings.shadows()::set),
                        check("Fog and haze in 3D", settings.haze(), settings.haze()::set),
                        check("Smooth edges in 3D", settings.smooth(), settings.smooth()::set));
        return menu;
    }

    private static MenuButton button(String id, String text, Ikon icon) {
        return Controls.rigid(Controls.styled(
                Controls.withId(new MenuButton(text, new FontIcon(icon)), id), Styles.FLAT, Styles.SMALL));
    }

    /** Its tick follows the state, whatever a click did to it. */
    private static MenuItem check(String text, ObservableValue<Boolean> state, Consumer<Boolean> set) {
        CheckMenuItem item = new CheckMenuItem(text);
        item.setSelected(state.getValue());
        state.addListener((property, before, after) -> item.setSelected(after));
        item.setOnAction(event -> {
            set.accept(item.isSelected());
            item.setSelected(state.getValue());
        });
        return item;
    }
}
