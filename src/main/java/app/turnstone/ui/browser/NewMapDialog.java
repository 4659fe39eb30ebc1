package app.turnstone.ui.browser;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.config.TypedInput;
import app.turnstone.edit.terrain.Heightmaps;
import app.turnstone.generate.land.Landform;
import app.turnstone.generate.land.NewLand;
import app.turnstone.level.Level;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.render.Frame;
import app.turnstone.render.Satellite;
import app.turnstone.store.LevelTemplate;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.FileField;
import app.turnstone.ui.form.Preview;
import app.turnstone.ui.form.TargetField;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.terrain.HeightmapFields;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.apache.commons.io.function.IOBiFunction;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** Asks for a new map's name, size, type and ground, and shows the ground. */
final class NewMapDialog {
    private static final int SIDE = 340;

    record Request(Path folder, Level level) {}

    private final GameData game;
    private final Dialogs dialogs;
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

    private final TextField seed = Controls.withId(new TextField("1"), "new-seed");
    private final FileField file;
    private final HeightmapFields heights;
    private final Preview<Level> preview;

    NewMapDialog(GameData game, Tasks tasks, Dialogs dialogs, Path usualParent) {
        this.game = game;
        this.dialogs = dialogs;
        preview = new Preview<>(tasks, SIDE);
        target = new TargetField(dialogs, form, usualParent, "New map");
        seed.setPrefColumnCount(6);
        HBox seeding = Controls.row(
                Controls.rigid(new Label("Seed")),
                seed,
                Controls.iconButton(
                        MaterialDesignD.DICE_MULTIPLE_OUTLINE,
                        "Another seed",
                        () -> seed.setText(Integer.toString(new Random().nextInt(100_000)))));
        Controls.field(form, "Size", Controls.withId(size, "new-size"));
        Controls.field(form, "Type", Controls.withId(type, "new-type"));
        Controls.field(
                form,
                "Ground",
                Controls.row(
                        Controls.grow(Controls.withId(ground, "new-ground")),
                        Controls.shownWhen(
                                seeding,
                                ground.valueProperty()
                                        .map(it -> it.filter(land -> land != Landform.FLAT)
                                                .isPresent()))));
        file = HeightmapFields.file(dialogs, this::update);
        Controls.field(heightmapForm, "File", file.node());
        heights = new HeightmapFields(heightmapForm, new Heightmaps.Range(0, 256), this::update);
        heightmapForm.visibleProperty().bind(ground.valueProperty().map(Optional::isEmpty));
        Stream.<ObservableValue<?>>of(
                        size.valueProperty(), type.valueProperty(), ground.valueProperty(), seed.textProperty())
                .forEach(choice -> choice.addListener((property, before, after) -> update()));
    }

    Optional<Request> show() {
        update();
        return preview.ask(dialogs, "New map", "Create", new VBox(8, form, heightmapForm), target.invalid())
                .map(level -> new Request(target.folder(), level));
    }

    private void update() {
        preview.update(() -> {
            LevelSize chosenSize = size.getValue();
            LevelType chosenType = type.getValue();
            Optional<Path> gameFolder = game.installation().game();
            IOBiFunction<Level, Progress, Level> shape = shape();
            return progress -> {
                Level level = shape.apply(LevelTemplate.create(chosenSize, chosenType, gameFolder), progress);
                return new Preview.Shown<>(
                        level,
                        new Satellite(level, Catalogue.EMPTY).terrain(Frame.mapped(level, SIDE), progress),
                        LevelTemplate.lacks(level).stream().toList(),
                        true);
            };
        });
    }

    private IOBiFunction<Level, Progress, Level> shape() {
        if (ground.getValue().isPresent()) {
            Landform land = ground.getValue().get();
            long chosenSeed =
                    land == Landform.FLAT ? 0 : TypedInput.whole(seed.getText(), Long.MIN_VALUE, Long.MAX_VALUE);
            return (blank, progress) -> land.on(blank, chosenSeed, progress);
        }
        Path path = file.value();
        Heightmaps.Range range = heights.range();
        ByteOrder order = heights.order();
        return (blank, progress) -> NewLand.fromHeightmap(
                blank, Heightmaps.read(DiskFile.at(path), path.toString(), order, blank.ground()), range, progress);
    }
}
