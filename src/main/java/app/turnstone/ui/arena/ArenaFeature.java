package app.turnstone.ui.arena;

import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import atlantafx.base.theme.Styles;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;

/** Adds the Arena tab. On a survival map it previews airdrops, and on a horde map it lists the waves. */
public final class ArenaFeature {
    private ArenaFeature() {}

    public static void install(Shell shell, Views views) {
        ArenaModel model = new ArenaModel(shell.currentMap(), shell.game(), shell.tasks());
        BorderPane root = Controls.styled(new BorderPane(), "form-panel", "arena");
        Tab tab = shell.docks().add(Dock.ARENA, root);
        model.onShow.bind(shell.currentMap().hasMap().and(tab.selectedProperty()));
        ObservableValue<Boolean> isArena =
                model.setup.map(setup -> setup.type() == LevelType.ARENA).orElse(true);
        ObjectProperty<Views.Mode> mode = new SimpleObjectProperty<>(Views.Mode.MAP);
        FindingsPane findings =
                new FindingsPane(shell.currentMap(), shell.game(), shell.dialogs(), shell.exports(), views, model);
        ScrollPane figures = Controls.scrolling(findings.node());
        figures.setFitToHeight(true);
        Tab statistics = new Tab("Statistics", figures);
        TabPane details = Controls.styled(
                new TabPane(
                        new Tab("Round", Controls.scrolling(new RoundPane(model).node())),
                        statistics,
                        new Tab(
                                "Settings",
                                Controls.scrolling(
                                        new RulesPane(shell.currentMap(), shell.edits(), shell.notices(), model)
                                                .node()))),
                Styles.DENSE,
                "dock",
                "arena-details");
        details.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        statistics.setId("arena-statistics");
        details.getTabs().get(2).setId("arena-settings");
        statistics.selectedProperty().addListener((property, before, after) -> model.showsHeat.set(after));
        model.showsHeat.addListener((property, before, after) -> {
            if (!after && statistics.isSelected()) {
                details.getSelectionModel().selectFirst();
            }
        });
        root.setLeft(Controls.styled(
                new VBox(
                        new ChoicesPane(model, mode, isArena).node(),
                        Controls.shownWhen(
                                Controls.grow(
                                        new CirclesPane(shell.currentMap(), shell.notices(), views, model).node()),
                                isArena),
                        Controls.shownWhen(
                                Controls.grow(new OtherModesPane(model).node()), isArena.map(arena -> !arena))),
                "arena-side"));
        root.setCenter(
                new BorderPane(views.host(mode, model.onShow), null, null, new TimelinePane(model).node(), null));
        root.setRight(Controls.shownWhen(details, isArena));
        ArenaPainter painter = new ArenaPainter(model);
        views.addPainter(painter);
        views.world().ifPresent(world -> world.extras().getChildren().add(new WallNode(model).node()));
        Stream.of(model.setup, model.findings, model.time, model.probe, model.showsHeat, model.onShow)
                .forEach(input -> input.addListener((property, before, after) -> views.repaint()));
        model.setup.addListener((property, before, after) -> {
            if (before == null && after != null) {
                views.map().flyTo(Vec3.ZERO, after.arena().rules().size().playableHalf() * 0.85);
            }
        });
        ObservableValue<Boolean> onArenaMap = shell.currentMap()
                .levelProperty()
                .map(level -> level.info().type() == LevelType.ARENA)
                .orElse(false);
        model.editsCircles.bind(model.onShow.and(BooleanExpression.booleanExpression(onArenaMap)));
        useWhileShown(shell, views, new CircleTool(views, model), model);
        shell.actions()
                .add(Action.of(ActionId.EXPORT_ARENA_REPORT, "Export the arena report…", () -> {
                            shell.docks().show(Dock.ARENA);
                            findings.exportReport();
                        })
                        .when(onArenaMap));
    }

    private static void useWhileShown(Shell shell, Views views, Tool tool, ArenaModel model) {
        AtomicReference<Tool> before = new AtomicReference<>(tool);
        model.editsCircles.addListener((property, was, shown) -> {
            if (shown) {
                before.set(views.tool().get());
                views.tool().set(tool);
            } else if (views.tool().get() == tool) {
                views.tool().set(before.get());
            }
        });
        // Choosing a circle takes the tool up again after another was used, and so does a switch of map.
        Runnable resume = () -> {
            if (model.editsCircles.get()) {
                views.tool().set(tool);
            }
        };
        model.circle.addListener((property, was, chosen) -> resume.run());
        shell.currentMap().onSwitch(resume);
    }
}
