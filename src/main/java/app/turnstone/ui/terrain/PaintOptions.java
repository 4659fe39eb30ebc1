package app.turnstone.ui.terrain;

import app.turnstone.edit.terrain.PaintRule;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.NumberSlider;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Pickers;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** The material to paint, and the slopes and heights to paint it on. */
final class PaintOptions {
    private final MaterialButton material;
    private final BooleanProperty limited = new SimpleBooleanProperty();
    private final DoubleProperty minSlope = new SimpleDoubleProperty(30);
    private final DoubleProperty maxSlope = new SimpleDoubleProperty(90);
    private final DoubleProperty minHeight = new SimpleDoubleProperty(-1024);
    private final DoubleProperty maxHeight = new SimpleDoubleProperty(1024);
    private final VBox limits;

    PaintOptions(CurrentMap currentMap, MapEdits edits, GameData game, Pickers pickers) {
        material =
                new MaterialButton(currentMap, game, pickers, "paint-material", TerrainMaterials.named("PEI_Dirt_01"));
        Button everywhere = Controls.smallButton("Paint the whole map", MaterialDesignF.FORMAT_COLOR_FILL, () -> {
            List<PaintRule> rules = List.of(rule());
            edits.editInBackground(
                    "Paint by slope and height", (level, progress) -> PaintRule.paintAll(level, rules, progress));
        });
        VBox dials = new VBox(
                4,
                NumberSlider.of("Least slope (°)", minSlope, 0, 90),
                NumberSlider.of("Most slope (°)", maxSlope, 0, 90),
                NumberSlider.of("Lowest (m)", minHeight, -1024, 1024),
                NumberSlider.of("Highest (m)", maxHeight, -1024, 1024),
                everywhere);
        limits = new VBox(4, OptionRows.check("By slope and height", limited), Controls.shownWhen(dials, limited));
    }

    Node material() {
        return material.node();
    }

    Node limits() {
        return limits;
    }

    PaintRule rule() {
        return limited.get()
                ? new PaintRule(material.value(), minSlope.get(), maxSlope.get(), minHeight.get(), maxHeight.get())
                : PaintRule.anywhere(material.value());
    }
}
