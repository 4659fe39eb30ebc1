package app.turnstone.ui.shaping;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.LastInputs;
import app.turnstone.generate.nature.NatureRule;
import app.turnstone.generate.nature.NatureRules;
import app.turnstone.generate.nature.NatureStage;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.operation.shaping.NatureOperation;
import app.turnstone.render.Frame;
import app.turnstone.render.Satellite;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.form.Form;
import app.turnstone.ui.form.Preview;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.shell.Tasks;
import atlantafx.base.theme.Styles;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Edits the map's rules for its ground and plants, beside a picture of what they make of it. */
final class NatureDialog {
    private static final int SIDE = 400;

    private final OperationRunner runner;
    private final Pickers pickers;
    private final Optional<Box> area;
    private final ListView<NatureRule> list =
            Controls.styled(Controls.withId(new ListView<>(), "nature-rules"), Styles.DENSE);
    private final ScrollPane detail = Controls.scrolling(new Region());
    private final BooleanProperty paints = new SimpleBooleanProperty(true);
    private final BooleanProperty overAll = new SimpleBooleanProperty();
    private final BooleanProperty plants = new SimpleBooleanProperty(true);
    private final Preview<OperationRunner.Planned> preview;
    private final LastInputs formInputs = new LastInputs();
    private Form<NatureRule> form = new Form<>(0);
    private long seed;

    NatureDialog(OperationRunner runner, Pickers pickers, Optional<Box> area) {
        this.runner = runner;
        this.pickers = pickers;
        this.area = area;
        preview = new Preview<>(runner.tasks(), SIDE);
        NatureRules rules = NatureRules.of(runner.currentMap().level());
        seed = rules.seed();
        list.getItems().setAll(rules.rules());
        Lists.cells(list, (cell, rule) -> {
            cell.setPrefWidth(0);
            cell.setGraphic(Controls.row(
                    new FontIcon(rule.paints() ? MaterialDesignB.BRUSH : MaterialDesignF.FOREST),
                    new Label(rule.name())));
        });
        list.getSelectionModel().selectedItemProperty().addListener((property, before, rule) -> showRule());
        list.getSelectionModel().selectFirst();
        list.getItems().addListener((InvalidationListener) items -> update());
        Stream.of(paints, overAll, plants).forEach(choice -> choice.addListener((property, before, now) -> update()));
    }

    void show(Dialogs dialogs) {
        RefusalLabel notice = new RefusalLabel();
        Button plant = pickers.attach(
                Controls.smallButton("rule-new-plant", "Plants", MaterialDesignP.PLUS),
                "A tree's or a rock's name",
                RuleForm::plantChoices,
                notice,
                guid -> add(new NatureRule(
                        runner.game().catalogue().find(guid).map(Asset::name).orElse("Plants"),
                        List.of(guid),
                        Map.of(),
                        0.3,
                        150,
                        20,
                        1)));
        Button paint = Controls.smallButton(
                "Paint",
                MaterialDesignP.PLUS,
                () -> add(new NatureRule(
                        "Paint", List.of(TerrainMaterials.named("PEI_Dirt_01")), Map.of(), 0.2, 150, 0, 1)));
        HBox order = new HBox(
                Controls.iconButton(MaterialDesignA.ARROW_UP, "Earlier, under the others", () -> move(-1)),
                Controls.iconButton(MaterialDesignA.ARROW_DOWN, "Later, over the others", () -> move(1)),
                Controls.iconButton(
                        MaterialDesignD.DELETE_OUTLINE,
                        "Remove this rule",
                        () -> list.getItems().remove(list.getSelectionModel().getSelectedItem())));
        VBox side = new VBox(6, Controls.grow(list), Controls.row(paint, plant), order, notice);
        side.setPrefWidth(190);
        detail.setPrefWidth(400);
        Button dice = Controls.smallButton("Other patches", MaterialDesignD.DICE_MULTIPLE_OUTLINE, () -> {
            seed = new Random().nextInt(100_000);
            update();
        });
        VBox left = new VBox(
                8,
                Controls.grow(new HBox(12, side, detail)),
                Controls.row(
                        OptionRows.check("Plant", plants),
                        OptionRows.check("Paint", paints),
                        OptionRows.check("Also over what was painted by hand", overAll),
                        Controls.spacer(),
                        dice));
        ScrollPane remarks = Controls.scrolling(preview.remarks());
        remarks.setPrefSize(SIDE, 64);
        HBox content =
                Controls.styled(new HBox(16, left, new VBox(6, preview.picture(), remarks)), "editor", "form-panel");
        update();
        preview.ask(
                        dialogs.form(
                                "Paint and plant " + (area.isPresent() ? "the marked area" : "the map") + " by rule",
                                content,
                                "Apply"),
                        new SimpleBooleanProperty())
                .ifPresent(runner::accept);
    }

    private void add(NatureRule rule) {
        list.getItems().add(rule);
        list.getSelectionModel().selectLast();
        list.scrollTo(rule);
    }

    private void move(int by) {
        int from = list.getSelectionModel().getSelectedIndex();
        if (from >= 0 && from + by >= 0 && from + by < list.getItems().size()) {
            Collections.swap(list.getItems(), from, from + by);
            list.getSelectionModel().select(from + by);
        }
    }

    private void showRule() {
        NatureRule rule = list.getSelectionModel().getSelectedItem();
        int index = list.getSelectionModel().getSelectedIndex();
        detail.setVisible(rule != null);
        if (rule != null) {
            if (formInputs.changed(index, rule.paints())) {
                form = RuleForm.of(
                        rule.paints(),
                        pickers,
                        runner.game().catalogue(),
                        change -> list.getItems()
                                .set(index, change.apply(list.getItems().get(index))));
                detail.setContent(form);
            }
            form.show(rule);
        }
    }

    private void update() {
        preview.update(() -> {
            Tasks.Job<OperationRunner.Planned> job = runner.job(new NatureOperation(new NatureStage(
                    new NatureRules(seed, List.copyOf(list.getItems())),
                    area,
                    paints.get(),
                    overAll.get(),
                    plants.get())));
            Catalogue catalogue = runner.game().catalogue();
            return progress -> {
                OperationRunner.Planned planned = job.run(progress);
                Level after = planned.proposal().accept();
                return new Preview.Shown<>(
                        planned,
                        new Satellite(after, catalogue)
                                .render(
                                        area.map(box -> Frame.fitting(box, SIDE))
                                                .orElseGet(() -> Frame.mapped(after, SIDE)),
                                        progress),
                        planned.proposal().notices(),
                        true);
            };
        });
    }
}
