package app.turnstone.ui.shaping;

import app.turnstone.generate.land.LandPlan;
import app.turnstone.generate.land.LandStage;
import app.turnstone.generate.land.Landform;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.operation.shaping.LandOperation;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.form.Preview;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Tasks;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** Asks for new land on the open map, beside a picture of it. */
final class LandDialog {
    private static final int SIDE = 380;

    private final Level level;
    private final Optional<Box> area;
    private final Box frame;
    private final Preview<LandPlan> preview;
    private final LandForm land;
    private final ComboBox<Landform> form = Controls.withId(
            Controls.choice(
                    Stream.of(Landform.values())
                            .filter(each -> each != Landform.FLAT)
                            .toList(),
                    Landform.ISLAND,
                    Landform::label),
            "new-ground");

    LandDialog(Tasks tasks, Level level, Optional<Box> area) {
        this.level = level;
        this.area = area;
        frame = LandStage.frame(level, area);
        double scale = SIDE / Math.max(frame.size().x(), frame.size().z());
        preview = new Preview<>(tasks, SIDE);
        land = new LandForm(scale * frame.size().x(), scale * frame.size().z(), "Paint and plant it", this::update);
        preview.cover(land.sketch());
        form.setValue(area.isPresent() ? Landform.HILLS : Landform.ISLAND);
        form.valueProperty().addListener((property, before, now) -> update());
    }

    Optional<LandOperation> ask(Dialogs dialogs) {
        GridPane grid = Controls.form();
        Controls.field(grid, "Landform", form);
        update();
        return preview.ask(
                        dialogs, "Make new land", "Make", new VBox(8, grid, land.node()), new SimpleBooleanProperty())
                .map(plan -> new LandOperation(plan, area, land.plants()));
    }

    private void update() {
        preview.update(() -> {
            LandPlan plan = land.plan(form.getValue(), frame);
            return progress -> new Preview.Shown<>(
                    plan,
                    LandStage.preview(level, plan, area, SIDE, progress),
                    List.of("It replaces the ground of " + (area.isPresent() ? "the marked area" : "the whole map")
                            + ". Roads and buildings keep theirs, and what else stands on it follows"),
                    true);
        });
    }
}
