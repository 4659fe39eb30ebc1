package app.turnstone.ui.overlays;

import app.turnstone.ui.combine.OffsetFields;
import app.turnstone.ui.combine.WholeMapDialog;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.NumberSlider;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.Views;
import atlantafx.base.theme.Styles;
import javafx.beans.InvalidationListener;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Each overlay with its offset and opacity, and what can be done with it. */
final class OverlaysPanel {
    static final String ADD = "Overlay or combine other maps…";
    static final String UNLOAD = "Unload all overlays";
    static final String SAVE_SET = "Save the overlays as a set…";

    private final CurrentMap currentMap;
    private final MapEdits edits;
    private final GameData game;
    private final Tasks tasks;
    private final Notices notices;
    private final Dialogs dialogs;
    private final Views views;
    private final Overlays overlays;
    private final Node root;

    OverlaysPanel(
            CurrentMap currentMap,
            MapEdits edits,
            GameData game,
            Tasks tasks,
            Notices notices,
            Dialogs dialogs,
            Actions actions,
            Views views,
            Overlays overlays) {
        this.currentMap = currentMap;
        this.edits = edits;
        this.game = game;
        this.tasks = tasks;
        this.notices = notices;
        this.dialogs = dialogs;
        this.views = views;
        this.overlays = overlays;

        VBox cards = new VBox(14);
        InvalidationListener list = all -> cards.getChildren()
                .setAll(overlays.all().stream().map(this::card).toList());
        overlays.all().addListener(list);
        list.invalidated(overlays.all());
        HBox head = Controls.row(
                Controls.withId(
                        Controls.smallButton(
                                "Add…", MaterialDesignL.LAYERS_PLUS, () -> actions.perform(ActionId.ADD_OVERLAYS)),
                        "overlay-add"),
                Controls.spacer(),
                Controls.iconButton(
                        MaterialDesignC.CONTENT_SAVE_OUTLINE, SAVE_SET, () -> actions.perform(ActionId.SAVE_SET)),
                Controls.iconButton(MaterialDesignL.LAYERS_OFF_OUTLINE, UNLOAD, overlays::unloadAll));
        VBox content = new VBox(12, head, cards);

        content.setPadding(new Insets(10));
        root = Controls.styled(Controls.scrolling(content), "form-panel", "editor");
    }

    Node node() {
        return root;
    }

    private Node card(Overlay overlay) {
        RefusalLabel notice = new RefusalLabel();
        OffsetFields offset = new OffsetFields("overlay");
        offset.show(overlay.offset());
        offset.onChange(() -> notice.attempt(
                () -> overlay.seeThrough().offset().set(offset.value().toVec3())));
        HBox title = Controls.row(
                Controls.label(overlay.label(), Styles.TEXT_BOLD),
                Controls.spacer(),
                Controls.iconButton(
                        MaterialDesignC.CROSSHAIRS_GPS,
                        "Fly to it",
                        () -> views.flyTo(
                                overlay.offset(),
                                overlay.things().level().info().size().side() / 2.0)),
                Controls.withId(
                        Controls.iconButton(MaterialDesignC.CLOSE, "Unload", () -> overlays.unload(overlay)),
                        "overlay-unload"));
        HBox actions = Controls.row(
                Controls.withId(
                        Controls.smallButton("Copy things", MaterialDesignC.CONTENT_COPY, () -> {
                            views.tools().use(new CopyTool(views, overlays.all()));
                        }),
                        "overlay-copy"),
                Controls.withId(
                        Controls.smallButton(
                                "Combine…",
                                MaterialDesignM.MERGE,
                                () -> notices.attempt(() -> {
                                    if (new WholeMapDialog(currentMap, edits, game, tasks, dialogs)
                                            .combine(
                                                    overlay.label(),
                                                    overlay.things().level(),
                                                    overlay.offset())) {
                                        overlays.unload(overlay);
                                    }
                                })),
                        "overlay-merge"));
        return new VBox(
                6,
                new Separator(),
                title,
                offset.node(),
                notice,
                NumberSlider.of("Opacity", overlay.seeThrough().opacity(), 0, 1),
                actions);
    }
}
