package app.turnstone.ui.populate;

import app.turnstone.base.Words;
import app.turnstone.config.TypedInput;
import app.turnstone.generate.town.PlaceNames;
import app.turnstone.generate.town.TownKind;
import app.turnstone.generate.town.TownPlan;
import app.turnstone.generate.world.SitePlanner;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.operation.populate.ExampleChoice;
import app.turnstone.operation.populate.NewWorld;
import app.turnstone.render.Frame;
import app.turnstone.render.Satellite;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.controls.NumberSlider;
import app.turnstone.ui.form.Preview;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Tasks;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.random.RandomGenerator;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** Shows where the places of a map would go, and lets the user move, add, change and remove them before they are built. */
public final class PlanDialog {
    private static final int SIDE = 520;

    /** {@code untouched} are the places that the user has left as they were proposed. */
    public record Plan(
            Level land, List<TownPlan> places, List<TownPlan> untouched, ExampleChoice examples, long seed) {}

    private record Proposed(Plan plan, Frame frame) {}

    private final GameData game;
    private final Tasks.Job<Level> land;
    private final ModelSource models;
    private final Preview<Proposed> preview;
    private final PlanCanvas sites = new PlanCanvas(SIDE, this::add);
    private final TextField count = Controls.withId(new TextField(), "plan-count");
    private final AtomicReference<@Nullable Level> madeLand = new AtomicReference<>();
    private long seed;

    /** The land is made once. */
    public PlanDialog(GameData game, Tasks tasks, ModelSource models, Tasks.Job<Level> land, long seed) {
        this.game = game;
        this.models = models;
        this.land = land;
        this.seed = seed;
        preview = new Preview<>(tasks, SIDE);
        preview.cover(sites.canvas);
        preview.onResult(proposed -> sites.show(proposed.frame, proposed.plan.places));
    }

    public Optional<Plan> ask(Dialogs dialogs) {
        count.setPromptText("As many as fit");
        count.textProperty().addListener((property, before, now) -> update());
        GridPane form = Controls.form();
        Controls.field(
                form,
                "How many",
                Controls.row(
                        Controls.grow(count),
                        Controls.withId(
                                Controls.iconButton(MaterialDesignD.DICE_MULTIPLE_OUTLINE, "Another plan", () -> {
                                    seed++;
                                    update();
                                }),
                                "plan-again")));
        InvalidationListener examples = changed -> update();
        List<Observable> choices = List.of(game.examples().like, game.examples().requiresMods);
        choices.forEach(choice -> choice.addListener(examples));
        update();
        VBox left = new VBox(
                10,
                form,
                ExampleFields.of(game),
                Controls.hint(
                        "Drag a place to move it, and double-click to add one. The lines show what roads will join; each finds its own way."),
                placeList(),
                chosenPlace(),
                preview.remarks());
        left.setPrefWidth(290);
        Optional<Proposed> answer = preview.ask(
                dialogs.form("Plan the map", new HBox(18, left, preview.picture()), "Build"),
                Bindings.isEmpty(sites.plans));
        choices.forEach(choice -> choice.removeListener(examples));
        return answer.map(Proposed::plan)
                .map(plan -> new Plan(plan.land, List.copyOf(sites.plans), plan.untouched, plan.examples, plan.seed));
    }

    private Node chosenPlace() {
        TextField name = Controls.withId(new TextField(), "plan-name");
        ComboBox<TownKind> kind = Controls.withId(
                Controls.choice(List.of(TownKind.values()), TownKind.VILLAGE, TownKind::label), "plan-kind");
        NumberSlider radius = new NumberSlider(
                "Radius (m)",
                TownPlan.LEAST_RADIUS,
                TownPlan.MOST_RADIUS,
                metres -> sites.change(plan -> plan.withRadius(metres)),
                metres -> sites.change(plan -> plan.withRadius(metres)));
        Runnable show = () -> sites.chosenPlan().ifPresent(plan -> {
            name.setText(plan.name());
            kind.setValue(plan.kind());
            radius.show(plan.radius());
        });
        sites.chosen.addListener((property, before, now) -> show.run());
        name.textProperty()
                .addListener((property, before, now) ->
                        sites.change(plan -> now.isBlank() ? plan : plan.named(now.strip())));
        kind.valueProperty().addListener((property, before, now) -> {
            sites.change(plan -> plan.kind() == now ? plan : TownPlan.of(now, plan.name(), plan.centre(), plan.seed()));
            sites.chosenPlan().ifPresent(plan -> radius.show(plan.radius()));
        });
        GridPane form = Controls.form();
        Controls.field(form, "Name", name);
        Controls.field(form, "Kind", kind);
        VBox all = new VBox(
                8,
                form,
                radius,
                Controls.withId(
                        Controls.smallButton("Remove", MaterialDesignD.DELETE_OUTLINE, () -> {
                            int index = sites.chosen.get();
                            sites.chosen.set(-1);
                            sites.plans.remove(index);
                        }),
                        "plan-remove"));
        return Controls.shownWhen(all, sites.chosen.greaterThanOrEqualTo(0));
    }

    private void add(Vec3 at) {
        RandomGenerator random = new SplittableRandom(seed + at.hashCode());
        sites.plans.add(TownPlan.of(
                TownKind.VILLAGE,
                PlaceNames.next(
                        TownKind.VILLAGE,
                        sites.plans.stream().map(TownPlan::name).toList(),
                        random),
                at,
                random.nextLong()));
        sites.chosen.set(sites.plans.size() - 1);
    }

    private void update() {
        sites.chosen.set(-1);
        sites.plans.clear();
        preview.update(() -> {
            ExampleChoice examples = game.exampleChoice();
            OptionalInt wanted = count.getText().isBlank()
                    ? OptionalInt.empty()
                    : OptionalInt.of((int) TypedInput.whole(count.getText(), 1, SitePlanner.MOST));
            long chosenSeed = seed;
            return progress -> {
                Level known = madeLand.get();
                Level level = known != null ? known : land.run(progress);
                madeLand.set(level);
                ModelSource waiting = models.waiting(progress);
                List<TownPlan> places =
                        NewWorld.plan(level, waiting, examples.read(waiting, progress), wanted, chosenSeed);
                Frame frame = Frame.mapped(level, SIDE);
                return new Preview.Shown<>(
                        new Proposed(new Plan(level, places, places, examples, chosenSeed), frame),
                        new Satellite(level, models.catalogue()).render(frame, progress),
                        places.size() < wanted.orElse(1)
                                ? List.of("There is open, level ground for " + Words.count(places.size(), "place"))
                                : List.of(),
                        true);
            };
        });
    }

    private Node placeList() {
        ListView<TownPlan> list = Controls.withId(new ListView<>(sites.plans), "plan-list");
        list.setPrefHeight(120);
        list.getStyleClass().add(Styles.DENSE);
        list.setPlaceholder(new Label());
        Lists.cells(
                list,
                (cell, plan) -> cell.setGraphic(Controls.row(
                        new Label(plan.name()),
                        Controls.spacer(),
                        Controls.label(plan.kind().label(), Styles.TEXT_MUTED))));
        list.getSelectionModel().selectedIndexProperty().addListener((property, before, now) -> {
            if (now.intValue() >= 0) {
                sites.chosen.set(now.intValue());
            }
        });
        Runnable follow =
                () -> list.getSelectionModel().select(sites.chosenPlan().orElse(null));
        sites.chosen.addListener((property, before, now) -> follow.run());
        sites.plans.addListener((ListChangeListener<TownPlan>) change -> follow.run());
        return Controls.grow(list);
    }
}
