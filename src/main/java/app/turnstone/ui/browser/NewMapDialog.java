package app.turnstone.ui.browser;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.edit.terrain.Heightmaps;
import app.turnstone.generate.land.LandPlan;
import app.turnstone.generate.land.LandStage;
import app.turnstone.generate.land.Landform;
import app.turnstone.generate.land.NewLand;
import app.turnstone.generate.world.Population;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.model.ModelSource;
import app.turnstone.operation.Proposal;
import app.turnstone.operation.populate.NewWorld;
import app.turnstone.render.Frame;
import app.turnstone.render.Satellite;
import app.turnstone.store.LevelTemplate;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.find.UserData;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.FileField;
import app.turnstone.ui.form.Preview;
import app.turnstone.ui.form.TargetField;
import app.turnstone.ui.populate.PlanDialog;
import app.turnstone.ui.shaping.LandForm;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.terrain.HeightmapFields;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.apache.commons.io.function.IOBiFunction;
import org.apache.commons.io.function.IOSupplier;

/** Asks for a new map's name, size, type and ground, and shows the ground. */
final class NewMapDialog {
    private static final int SIDE = 380;

    /** {@code level} is the work of making it, which takes a while, and fills {@code remarks}. */
    record Request(Path folder, Tasks.Job<Level> level, List<String> remarks) {}

    /** Reads the last choices on the JavaFX thread, and gives the work of making the level. */
    private interface Recipe {
        Tasks.Job<Level> make(boolean bare);
    }

    private final GameData game;
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final UserData data;
    private final CheckBox populate =
            Controls.withId(new CheckBox("Populate: towns, roads, loot and spawns"), "new-populate");
    private final GridPane form = Controls.form();
    private final GridPane heightmapForm = Controls.form();
    private final TargetField target;
    private final ComboBox<LevelSize> size =
            Controls.choice(List.of(LevelSize.values()), LevelSize.SMALL, it -> it.label() + " (" + it.side() + " m)");
    private final ComboBox<LevelType> type = Controls.choice(
            List.of(LevelType.SURVIVAL, LevelType.ARENA, LevelType.HORDE), LevelType.SURVIVAL, LevelType::label);

    /** No landform stands for a heightmap. */
    private final ComboBox<Optional<Landform>> ground = Controls.choice(
            Stream.concat(Stream.of(Landform.values()).map(Optional::of), Stream.of(Optional.<Landform>empty()))
                    .toList(),
            Optional.of(Landform.ISLAND),
            it -> it.map(Landform::label).orElse("From a heightmap"));

    private final LandForm land = new LandForm(SIDE, SIDE, "With trees and rocks", this::update);
    private final List<String> remarks = new CopyOnWriteArrayList<>();
    private final FileField file;
    private final HeightmapFields heights;
    private final Preview<Recipe> preview;

    NewMapDialog(GameData game, Tasks tasks, Dialogs dialogs, UserData data, Path usualParent) {
        this.tasks = tasks;
        this.data = data;
        this.game = game;
        this.dialogs = dialogs;
        preview = new Preview<>(tasks, SIDE);
        target = new TargetField(dialogs, form, usualParent, "New map");
        ObservableValue<Boolean> generated = ground.valueProperty()
                .map(it -> it.filter(shape -> shape != Landform.FLAT).isPresent());
        land.node().visibleProperty().bind(generated);
        land.sketch().visibleProperty().bind(generated);
        preview.cover(land.sketch());
        Controls.field(form, "Size", Controls.withId(size, "new-size"));
        Controls.field(form, "Type", Controls.withId(type, "new-type"));
        Controls.field(form, "Ground", Controls.withId(ground, "new-ground"));
        Controls.field(form, "", populate);
        if (!game.isLoading() && !game.catalogue().hasGame()) {
            populate.setDisable(true);
            Controls.field(form, "", Controls.hint("That needs the game: use File > Locate the game."));
        }
        land.plantsAlwaysWhen(populate.selectedProperty());
        populate.selectedProperty()
                .addListener((property, before, now) -> land.suggestLand(now ? NewWorld.LAND : LandPlan.USUAL));
        file = HeightmapFields.file(dialogs, this::update);
        Controls.field(heightmapForm, "File", file.node());
        heights = new HeightmapFields(heightmapForm, new Heightmaps.Range(0, 256), this::update);
        heightmapForm.visibleProperty().bind(ground.valueProperty().map(Optional::isEmpty));
        Stream.<ObservableValue<?>>of(size.valueProperty(), type.valueProperty(), ground.valueProperty())
                .forEach(choice -> choice.addListener((property, before, after) -> update()));
    }

    Optional<Request> show() {
        update();
        return preview.ask(
                        dialogs,
                        "New map",
                        "Create",
                        new VBox(8, form, new StackPane(land.node(), heightmapForm)),
                        target.invalid())
                .flatMap(recipe ->
                        populate.isSelected() ? populated(recipe.make(true)) : Optional.of(recipe.make(false)))
                .map(level -> new Request(target.folder(), level, remarks));
    }

    /** Asks for the plan first. */
    private Optional<Tasks.Job<Level>> populated(Tasks.Job<Level> bare) {
        ModelSource models = game.models().fresh(game.exampleChoice().installed());
        return new PlanDialog(game, tasks, models, progress -> Population.emptied(bare.run(progress)), land.seed())
                .ask(dialogs)
                .map(plan -> progress -> {
                    ModelSource waiting = models.waiting(progress);
                    Proposal built = new NewWorld(waiting, plan.examples().read(waiting, progress), plan.seed(), data)
                            .build(plan.land(), plan.places(), plan.untouched(), progress);
                    remarks.addAll(built.notices());
                    return built.level();
                });
    }

    private void update() {
        preview.update(() -> {
            LevelSize chosenSize = size.getValue();
            LevelType chosenType = type.getValue();
            Optional<Path> gameFolder = game.installation().game();
            IOSupplier<Level> template = () -> LevelTemplate.create(chosenSize, chosenType, gameFolder);
            return ground.getValue()
                    .filter(form -> form != Landform.FLAT)
                    .map(form -> generated(template, form))
                    .orElseGet(() -> plain(template));
        });
    }

    /** Only its outline is worked out for the picture. */
    private Tasks.Job<Preview.Shown<Recipe>> generated(IOSupplier<Level> template, Landform form) {
        int half = size.getValue().playableHalf();
        LandPlan plan = land.plan(form, Box.column(-half, -half, half, half));
        return drawing -> {
            Level blank = template.get();
            return new Preview.Shown<>(
                    bare -> {
                        boolean plants = land.plants() && !bare;
                        Catalogue catalogue = game.catalogue();
                        return progress -> NewLand.finished(blank, plan, plants, () -> catalogue, progress);
                    },
                    LandStage.preview(blank, plan, Optional.empty(), SIDE, drawing),
                    LevelTemplate.lacks(blank).stream().toList(),
                    true);
        };
    }

    private Tasks.Job<Preview.Shown<Recipe>> plain(IOSupplier<Level> template) {
        IOBiFunction<Level, Progress, Level> shape =
                ground.getValue().isPresent() ? (blank, progress) -> blank : fromHeightmap();
        return drawing -> {
            Level level = shape.apply(template.get(), drawing);
            return new Preview.Shown<>(
                    bare -> progress -> level,
                    new Satellite(level, Catalogue.EMPTY).terrain(Frame.mapped(level, SIDE), drawing),
                    LevelTemplate.lacks(level).stream().toList(),
                    true);
        };
    }

    private IOBiFunction<Level, Progress, Level> fromHeightmap() {
        Path path = file.value();
        Heightmaps.Range range = heights.range();
        ByteOrder order = heights.order();
        return (blank, progress) -> NewLand.fromHeightmap(
                blank, Heightmaps.read(DiskFile.at(path), path.toString(), order, blank.ground()), range, progress);
    }
}
