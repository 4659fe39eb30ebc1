package app.turnstone.ui.browser;

import app.turnstone.store.find.MapLocation;
import app.turnstone.store.find.MapSummary;
import app.turnstone.ui.controls.Controls;
import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** One map in the list: its picture, name, facts and marks. */
final class MapCard {
    private MapCard() {}

    static Node of(MapSummary map, Thumbnails thumbnails, List<MapSummary> all) {
        HBox title = Controls.row(Controls.label(map.title(), Styles.TEXT_BOLD));
        title.setSpacing(4);
        if (map.locked()) {
            title.getChildren()
                    .add(mark(
                            MaterialDesignL.LOCK_OUTLINE,
                            "The game's own editor opens it only for its creator. Turnstone can edit it",
                            Styles.TEXT_MUTED));
        }
        if (all.stream()
                        .filter(other -> other.location()
                                .name()
                                .equalsIgnoreCase(map.location().name()))
                        .count()
                > 1) {
            title.getChildren()
                    .add(mark(
                            MaterialDesignC.CONTENT_DUPLICATE,
                            "Another map has the same name; the game takes the first that it finds",
                            Styles.WARNING));
        }
        String source = StringUtils.capitalize(
                map.location().source() == MapLocation.Source.USER
                        ? "my folders"
                        : map.location().source().key());
        VBox text = new VBox(
                title,
                Controls.label(details(map), Styles.TEXT_MUTED, Styles.TEXT_SMALL),
                Controls.label(
                        source + " · " + (map.locked() ? "locked in the game" : map.version()),
                        Styles.TEXT_SUBTLE,
                        Styles.TEXT_SMALL));
        text.setAlignment(Pos.CENTER_LEFT);
        return Controls.row(thumbnails.of(map.picture()), text);
    }

    static String details(MapSummary map) {
        return map.info()
                .map(info -> info.size().label() + " · " + info.type().label())
                .orElse("Level.dat is damaged");
    }

    private static Label mark(Ikon icon, String meaning, String style) {
        Label mark = Controls.label("", style);
        mark.setGraphic(new FontIcon(icon));
        mark.setTooltip(new Tooltip(meaning));
        mark.setAccessibleText(meaning);
        mark.setMinWidth(Region.USE_PREF_SIZE);
        return mark;
    }
}
