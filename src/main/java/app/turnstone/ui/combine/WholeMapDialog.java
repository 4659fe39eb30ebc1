package app.turnstone.ui.combine;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.config.TypedInput;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.Turn;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.MapState;
import app.turnstone.operation.Operation;
import app.turnstone.operation.Proposal;
import app.turnstone.operation.combine.Combination;
import app.turnstone.operation.combine.CombineOperation;
import app.turnstone.operation.combine.ResizeOperation;
import app.turnstone.operation.combine.ShiftOperation;
import app.turnstone.render.Footprints;
import app.turnstone.render.Frame;
import app.turnstone.render.Satellite;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.form.Preview;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Tasks;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** Shifting, resizing or combining: the choices, beside a picture of the result and all that there is to say about it. */
public final class WholeMapDialog {
    private static final int SIDE = 420;

    private final CurrentMap currentMap;
    private final MapEdits edits;
    private final Dialogs dialogs;
    private final Level level;
    private final Catalogue catalogue;
    private final MapState map;
    private final GridPane form = Controls.form();
    private final Preview<Level> preview;
    private Runnable update = () -> {};

    public WholeMapDialog(CurrentMap currentMap, MapEdits edits, GameData game, Tasks tasks, Dialogs dialogs) {
        this.currentMap = currentMap;
        this.edits = edits;
        this.dialogs = dialogs;
        level = currentMap.level();
        catalogue = game.catalogue();
        map = new MapState(currentMap.map().orElseThrow().stored(), level, () -> catalogue);
        preview = new Preview<>(tasks, SIDE);
    }

    public void shift() {
        ComboBox<Turn> turn = turn("shift");
        OffsetFields by = offset("shift", "Move by", Vec3.ZERO);
        ask("Shift", () -> new ShiftOperation(by.value().after(turn.getValue())));
    }

    public void resize() {
        ComboBox<LevelSize> size = choice(
                "New size",
                Controls.withId(
                        Controls.choice(
                                List.of(LevelSize.values()),
                                level.info().size(),
                                it -> it.label() + " (" + it.side() + " m)"),
                        "resize-size"));
        CheckBox addGround = new CheckBox("Add the tiles that the new size lacks");
        addGround.setOnAction(event -> update.run());
        Controls.field(form, "", addGround);
        ask("Resize", () -> new ResizeOperation(size.getValue(), addGround.isSelected()));
    }

    /** Says whether they were combined. */
    public boolean combine(String otherName, Level other, Vec3 offset) {
        String name = currentMap.map().orElseThrow().name();
        ComboBox<Turn> turn = turn("merge");
        OffsetFields at = offset("merge", "At", offset);
        ComboBox<Boolean> baseWins = choice(
                "Where both have ground",
                Controls.choice(List.of(false, true), false, base -> "Use that of " + (base ? name : otherName)));
        TextField blend =
                Controls.withId(new TextField(Integer.toString(Combination.Choices.USUAL_BLEND)), "merge-blend");
        blend.textProperty().addListener((property, before, after) -> update.run());
        Controls.field(form, "Blend the seam over (m)", blend);
        return ask(
                "Combine",
                () -> new CombineOperation(
                        otherName,
                        other,
                        new Combination.Choices(
                                at.value().after(turn.getValue()),
                                baseWins.getValue(),
                                TypedInput.number(blend.getText()))));
    }

    private ComboBox<Turn> turn(String id) {
        return choice(
                "Turn",
                Controls.withId(
                        Controls.choice(
                                List.of(Turn.values()),
                                Turn.NONE,
                                turn -> turn == Turn.NONE ? "Not at all" : turn.degrees() + "° clockwise"),
                        id + "-turn"));
    }

    private OffsetFields offset(String id, String label, Vec3 initial) {
        OffsetFields fields = new OffsetFields(id);
        fields.show(initial);
        fields.onChange(() -> update.run());
        Controls.field(form, label, fields.node());
        return fields;
    }

    private <T> ComboBox<T> choice(String label, ComboBox<T> box) {
        box.valueProperty().addListener((property, before, after) -> update.run());
        Controls.field(form, label, box);
        return box;
    }

    private boolean ask(String accept, Supplier<Operation> choices) {
        String title = choices.get().title();
        update = () -> preview.update(() -> {
            Operation operation = choices.get();
            return progress -> {
                Proposal proposal = operation.propose(map, progress);
                boolean possible = proposal.obstacles().isEmpty();
                return new Preview.Shown<>(
                        proposal.level(),
                        draw(proposal, progress),
                        possible ? proposal.notices() : proposal.obstacles(),
                        possible);
            };
        });
        update.run();
        Optional<Level> result = preview.ask(
                dialogs,
                title,
                accept,
                new VBox(
                        10,
                        form,
                        Controls.hint(
                                "The white square is the level's border, and red marks what falls outside. One undo takes it all back.")),
                new SimpleBooleanProperty());
        result.ifPresent(after -> edits.accept(title, level, after));
        return result.isPresent();
    }

    private BufferedImage draw(Proposal proposal, Progress progress) {
        Level result = proposal.level();
        int half = result.info().size().playableHalf();
        Box area = Frame.around(result.ground(), 1)
                .area()
                .union(Box.column(-half, -half, half, half))
                .union(Box.of(proposal.outside().stream().filter(Vec3::isFinite)));
        Frame frame = Frame.fitting(area.grown(64), SIDE);
        BufferedImage image = new Satellite(result, catalogue).render(frame, progress);
        Graphics2D canvas = Footprints.graphics(image, frame.toPixels());
        double pixel = frame.metresPerPixel();
        canvas.setColor(new Color(0xFF5D4D));
        proposal.outside()
                .forEach(at -> canvas.fill(new Ellipse2D.Double(at.x() - pixel, at.z() - pixel, 2 * pixel, 2 * pixel)));
        canvas.setColor(Color.WHITE);
        canvas.setStroke(new BasicStroke((float) pixel));
        canvas.drawRect(-half, -half, 2 * half, 2 * half);
        canvas.dispose();
        return image;
    }
}
