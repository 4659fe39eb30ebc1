package app.turnstone.ui.terrain;

import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.edit.terrain.RoadGrading;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.model.site.Site;
import app.turnstone.things.Changes;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.form.AssetChoices;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.viewport.EditableThings;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Pos;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.Strings;

/** Asks how to shape the land to the selected roads, and shows the result in the view meanwhile. */
final class GradeDialog {
    private final Dialogs dialogs;
    private final GroundTool.Shared shared;
    private final EditableThings editing;
    private final Set<Integer> rows;
    private final BooleanProperty grades = new SimpleBooleanProperty(true);
    private final DoubleProperty steepest = new SimpleDoubleProperty(10);
    private final DoubleProperty shoulder = new SimpleDoubleProperty(4);
    private final BooleanProperty paints = new SimpleBooleanProperty(true);
    private final BooleanProperty clears = new SimpleBooleanProperty(true);
    private final MaterialButton material;
    private final Label result = Controls.withId(Controls.wrapped(""), "grade-result");
    private final BooleanProperty refused = new SimpleBooleanProperty();

    GradeDialog(
            CurrentMap currentMap,
            GameData game,
            Dialogs dialogs,
            Pickers pickers,
            GroundTool.Shared shared,
            Set<Integer> rows) {
        this.dialogs = dialogs;
        this.shared = shared;
        this.rows = rows;
        editing = shared.views().editing();
        List<Guid> used = editing.level().ground().tiles().stream()
                .flatMap(tile -> tile.materials().stream())
                .distinct()
                .toList();
        // One that the map has already, since a tile may have no room for another.
        Guid usual = Stream.of("gravel", "dirt")
                .flatMap(word -> used.stream()
                        .filter(guid -> Strings.CI.contains(AssetChoices.material(guid, game.catalogue()), word)))
                .findFirst()
                .orElse(TerrainMaterials.named("PEI_Dirt_01"));
        material = new MaterialButton(currentMap, game, pickers, "shoulder-material", usual);
        material.setOnPick(guid -> {
            material.show(guid, 0);
            preview();
        });
        Stream.of(grades, steepest, shoulder, paints, clears)
                .forEach(property -> property.addListener((observed, before, after) -> preview()));
    }

    void show() {
        // It gives up its room to a refusal under a field, since the dialog does not grow.
        result.setPrefHeight(90);
        result.setMinHeight(0);
        result.setAlignment(Pos.TOP_LEFT);
        VBox content = Controls.styled(
                new VBox(
                        8,
                        OptionRows.check("Cut and fill the ground", grades),
                        OptionRows.number("Steepest slope (%)", steepest, 1, 100),
                        OptionRows.number("Shoulder (m)", shoulder, 0, 32),
                        OptionRows.check("Paint the shoulders", paints),
                        material.node(),
                        OptionRows.check("Clear the trees", clears),
                        result),
                "editor");
        content.setPrefWidth(280);
        Dialog<ButtonType> dialog = dialogs.form("Grade the road", content, "Grade");
        Dialogs.acceptButton(dialog).disableProperty().bind(refused);
        // At the window's edge, so that the road can be seen.
        dialog.setX(dialog.getOwner().getX() + 8);
        dialog.setY(dialog.getOwner().getY() + 90);
        preview();
        if (Dialogs.confirmed(dialog)) {
            editing.commit("Grade " + (rows.size() == 1 ? "road" : Words.count(rows.size(), "road")));
        } else {
            editing.cancel();
        }
    }

    private void preview() {
        editing.cancel();
        Site site = shared.views().transformOptions().site();
        RoadGrading grading = new RoadGrading(
                grades.get() ? OptionalDouble.of(steepest.get()) : OptionalDouble.empty(),
                shoulder.get(),
                Optional.of(material.value()).filter(guid -> paints.get()),
                clears.get());
        Level before = site.things().level();
        try {
            Level after =
                    grading.apply(site, rows, shared.views().settings().layers().get()::isFree);
            editing.preview(things -> after);
            result.setText(Words.format(
                    "The steepest stretch goes from %.1f%% to %.1f%%. Trees cleared: %,d.",
                    steepest(before),
                    steepest(after),
                    Changes.between(before, after).removed().size()));
            refused.set(false);
        } catch (Refusal refusal) {
            result.setText(refusal.getMessage());
            refused.set(true);
        }
    }

    private double steepest(Level level) {
        return rows.stream()
                .mapToDouble(row -> RoadCurve.of(
                                level.get(LevelFile.ROADS).rows().get(row),
                                level,
                                editing.things().catalogue())
                        .steepest())
                .max()
                .orElse(0);
    }
}
