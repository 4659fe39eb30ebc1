package app.turnstone.ui.assets;

import app.turnstone.base.Refusal;
import app.turnstone.config.TypedInput;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.operation.SiteExport;
import app.turnstone.render.figure.Figure;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Exports;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.viewport.Views;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** Asks what to export as glTF, and where to. */
final class GltfDialog {
    private enum Extent {
        SELECTION,
        AREA,
        WHOLE
    }

    /** Half the side of the area that is offered, in metres. */
    private static final int OFFERED = 64;

    private final Dialogs dialogs;
    private final Exports exports;
    private final Notices notices;
    private final Views views;
    private final List<TextField> corners;
    private final ComboBox<Extent> extent;

    GltfDialog(Dialogs dialogs, Exports exports, Notices notices, Views views) {
        this.dialogs = dialogs;
        this.exports = exports;
        this.notices = notices;
        this.views = views;
        Set<ThingId> selected = views.editing().selection().ids();
        List<Extent> offered = Stream.of(Extent.values())
                .filter(choice -> choice != Extent.SELECTION || !selected.isEmpty())
                .toList();
        extent = Controls.withId(
                Controls.choice(offered, offered.get(0), choice -> switch (choice) {
                    case SELECTION -> "The selected " + ThingKind.describe(selected) + ", on the ground around";
                    case AREA -> "An area";
                    case WHOLE -> "The whole map";
                }),
                "export-extent");
        Vec3 middle = views.target().orElse(Vec3.ZERO);
        corners = IntStream.range(0, 4)
                .mapToObj(i -> {
                    TextField field = Controls.withId(
                            new TextField(Integer.toString(
                                    Math.round(i % 2 == 0 ? middle.x() : middle.z()) + (i < 2 ? -OFFERED : OFFERED))),
                            "export-corner-" + i);
                    field.setPrefColumnCount(6);
                    field.disableProperty().bind(extent.valueProperty().isNotEqualTo(Extent.AREA));
                    return field;
                })
                .toList();
    }

    void show() {
        GridPane form = Controls.form();
        Controls.field(form, "Export", extent);
        Controls.field(form, "From x, z (m)", Controls.row(corners.get(0), corners.get(1)));
        Controls.field(form, "To x, z (m)", Controls.row(corners.get(2), corners.get(3)));
        Label refusal = Controls.wrapped("", Styles.DANGER);
        VBox content = new VBox(
                12,
                form,
                Controls.hint(
                        "Ground, roads and models, in metres and at their place in the map. In Blender, north is +Y. The models belong to their makers: do not publish the file."),
                refusal);
        content.setPrefWidth(440);
        Dialog<ButtonType> dialog = dialogs.form("Export as glTF", content, "Export…");
        Dialogs.acceptButton(dialog).addEventFilter(ActionEvent.ACTION, event -> {
            try {
                export();
            } catch (Refusal e) {
                refusal.setText(e.getMessage());
                event.consume();
            }
        });
        if (Dialogs.confirmed(dialog)) {
            SiteExport export = export();
            Level level = views.editing().level();
            ModelSource models = views.models();
            dialogs.chooseNewFile("Export as glTF", "Site.glb", "Binary glTF", "*.glb")
                    .ifPresent(file -> exports.write(file, progress -> {
                        SiteExport.Result result = export.run(level, models.waiting(progress), progress);
                        Platform.runLater(() -> result.notices().forEach(notices::inform));
                        return result.file();
                    }));
        }
    }

    private SiteExport export() {
        Set<ThingId> selected = views.editing().selection().ids();
        ToDoubleFunction<Integer> typed = i -> TypedInput.number(corners.get(i).getText());
        return switch (extent.getValue()) {
            case SELECTION ->
                SiteExport.of(
                        selected,
                        selected.stream()
                                .flatMap(id -> views.drawnLevel().figures().find(id).stream())
                                .map(Figure::box)
                                .reduce(Box.NONE, Box::union));
            case AREA ->
                SiteExport.between(
                        typed.applyAsDouble(0), typed.applyAsDouble(1), typed.applyAsDouble(2), typed.applyAsDouble(3));
            case WHOLE -> SiteExport.everything();
        };
    }
}
