package app.turnstone.ui.terrain;

import app.turnstone.base.Images;
import app.turnstone.base.Words;
import app.turnstone.config.TypedInput;
import app.turnstone.edit.terrain.GreyImage;
import app.turnstone.level.Level;
import app.turnstone.model.ModelSource;
import app.turnstone.render.Daylight;
import app.turnstone.render.Frame;
import app.turnstone.render.Viewpoint;
import app.turnstone.render.export.MapPicture;
import app.turnstone.render.export.ViewPicture;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.form.Preview;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Exports;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.world.WorldView;
import java.awt.image.BufferedImage;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import org.apache.commons.io.function.Uncheck;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** Draws the map's satellite picture, chart and preview beside those that it has, and replaces the ones that are ticked. */
final class PictureDialog {
    private static final int SIDE = 200;

    /** One of the pictures, with its choices. */
    private record Column(MapPicture picture, CheckBox use, TextField size, Preview<Integer> drawn) {
        int side() {
            return (int) TypedInput.whole(size.getText(), 16, Frame.MAX_SIDE);
        }
    }

    private final MapEdits edits;
    private final Tasks tasks;
    private final Notices notices;
    private final Dialogs dialogs;
    private final Exports exports;
    private final Level level;
    private final ModelSource models;
    private final Optional<Viewpoint> camera;
    private final Daylight day;
    private final BooleanProperty fromCamera = new SimpleBooleanProperty();

    PictureDialog(MapEdits edits, Tasks tasks, Notices notices, Dialogs dialogs, Exports exports, Views views) {
        this.edits = edits;
        this.tasks = tasks;
        this.notices = notices;
        this.dialogs = dialogs;
        this.exports = exports;
        level = views.editing().level();
        models = views.models();
        camera = views.world().map(WorldView::viewpoint);
        day = Daylight.of(level, views.settings().time().get());
    }

    void show() {
        GridPane grid = new GridPane(16, 6);
        grid.addColumn(0, new Region(), new Label("Now"), new Label("Ours"), new Label("Pixels"));
        List<Column> columns = Stream.of(MapPicture.values())
                .map(picture -> column(grid, picture))
                .toList();
        grid.add(
                Controls.hint(
                        "Close to what the game draws where the models are installed; anything else is a stand-in."),
                1,
                4,
                2,
                1);
        camera.ifPresent(any -> grid.add(
                Controls.withId(OptionRows.check("As the 3D view shows it", fromCamera), "picture-from-view"), 3, 4));
        Dialog<ButtonType> dialog = dialogs.form("Draw the map's pictures", grid, "Use ours in the map");
        Dialogs.acceptButton(dialog)
                .disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> columns.stream().noneMatch(column -> column.use.isSelected()),
                        columns.stream()
                                .map(column -> column.use.selectedProperty())
                                .toArray(BooleanProperty[]::new)));
        if (Dialogs.confirmed(dialog)) {
            use(columns.stream().filter(column -> column.use.isSelected()).toList());
        }
    }

    private Column column(GridPane grid, MapPicture picture) {
        String name = picture.file().name();
        String id = "picture-" + picture.name().toLowerCase(Locale.ROOT);
        Column column = new Column(
                picture,
                Controls.withId(new CheckBox((level.has(picture.file()) ? "Replace " : "Add ") + name), id),
                Controls.withId(new TextField(Integer.toString(picture.usualSide(level))), id + "-size"),
                new Preview<>(tasks, SIDE));
        column.use.setSelected(!level.has(picture.file()));
        column.size.setPrefColumnCount(4);
        Preview<Boolean> current = new Preview<>(tasks, SIDE);
        current.update(() -> progress -> new Preview.Shown<>(
                true,
                level.has(picture.file())
                        ? Images.shrunk(Images.decode(level.get(picture.file()), GreyImage.MAX_SIDE), 2 * SIDE)
                        : new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB),
                List.of(),
                true));
        Runnable redraw = () -> column.drawn.update(() -> {
            Tasks.Job<BufferedImage> job = render(picture, 2 * SIDE);
            return progress -> new Preview.Shown<>(SIDE, job.run(progress), List.of(), true);
        });
        redraw.run();
        if (picture == MapPicture.PREVIEW) {
            fromCamera.addListener((property, was, is) -> {
                column.use.setSelected(true);
                redraw.run();
            });
        }
        Button export = Controls.smallButton(
                "To a file…",
                MaterialDesignE.EXPORT,
                () -> notices.attempt(() -> {
                    Tasks.Job<BufferedImage> job = render(picture, column.side());
                    dialogs.chooseNewFile("Save the picture", name, "PNG", "*.png")
                            .ifPresent(file ->
                                    exports.write(file, progress -> Images.encode(job.run(progress), file.toString())));
                }));
        grid.addColumn(
                1 + picture.ordinal(),
                column.use,
                current.picture(),
                column.drawn.picture(),
                Controls.row(column.size, export));
        return column;
    }

    private void use(List<Column> columns) {
        Map<MapPicture, Tasks.Job<BufferedImage>> jobs = new EnumMap<>(MapPicture.class);
        columns.forEach(column -> jobs.put(column.picture, render(column.picture, column.side())));
        edits.editInBackground(
                "Draw "
                        + Words.some(
                                jobs.keySet().stream().map(MapPicture::file).toList(), 3),
                (before, progress) -> {
                    Level after = before;
                    for (Map.Entry<MapPicture, Tasks.Job<BufferedImage>> job : jobs.entrySet()) {
                        after = after.with(
                                job.getKey().file(),
                                Uncheck.get(() -> Images.png(job.getValue().run(progress))));
                    }
                    return after;
                });
    }

    private Tasks.Job<BufferedImage> render(MapPicture picture, int side) {
        Optional<Viewpoint> from = camera.filter(any -> picture == MapPicture.PREVIEW && fromCamera.get());
        return progress -> from.map(viewpoint -> ViewPicture.of(level, models.waiting(progress))
                        .render(ViewPicture.wide(viewpoint, side), day, ViewPicture.Quality.FULL, progress))
                .orElseGet(() -> picture.render(level, models.waiting(progress), side, progress));
    }
}
