package app.turnstone.ui.arena;

import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Widgets;
import app.turnstone.ui.shell.Action;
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
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Adds the Arena tab. On a survival map it previews airdrops, and on a horde map it lists the waves. */
public final class ArenaFeature {
    private ArenaFeature() {}

    public static void install(Shell shell, Views views) {
        ArenaModel lab = new ArenaModel(shell);
        BorderPane root = Widgets.styled(new BorderPane(), "designer", "arena");
        Tab tab = shell.docks().addWide(70, "Arena", MaterialDesignT.TARGET, root);
        lab.onShow.bind(shell.hasMap().and(tab.selectedProperty()));
        ObservableValue<Boolean> isArena =
                lab.setup.map(setup -> setup.type() == LevelType.ARENA).orElse(true);
        ObjectProperty<Views.Mode> mode = new SimpleObjectProperty<>(Views.Mode.MAP);
        FindingsPane findings = new FindingsPane(shell, views, lab);
        ScrollPane figures = Widgets.scrolling(findings.node());
        figures.setFitToHeight(true);
        Tab statistics = new Tab("Statistics", figures);
        TabPane details = Widgets.styled(
                new TabPane(
                        new Tab("Round", Widgets.scrolling(new RoundPane(lab).node())),
                        statistics,
                        new Tab("Settings", Widgets.scrolling(new RulesPane(shell, lab).node()))),
                Styles.DENSE,
                "dock",
                "arena-details");
        details.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        statistics.setId("arena-statistics");
        details.getTabs().get(2).setId("arena-settings");
        statistics.selectedProperty().addListener((property, before, after) -> lab.showsHeat.set(after));
        lab.showsHeat.addListener((property, before, after) -> {
            if (!after && statistics.isSelected()) {
                details.getSelectionModel().selectFirst();
            }
        });
        root.setLeft(Widgets.styled(
                new VBox(
                        new ChoicesPane(lab, mode, isArena).node(),
                        Controls.shownWhen(Widgets.grow(new CirclesPane(shell, views, lab).node()), isArena),
                        Controls.shownWhen(Widgets.grow(new OtherModesPane(lab).node()), isArena.map(arena -> !arena))),
                "arena-side"));
        root.setCenter(new BorderPane(views.host(mode, lab.onShow), null, null, new TimelinePane(lab).node(), null));
        root.setRight(Controls.shownWhen(details, isArena));
        ArenaPainter painter = new ArenaPainter(lab);
        views.addPainter(painter);
        views.world().ifPresent(world -> world.extras().getChildren().add(new WallNode(lab).node()));
        Stream.of(lab.setup, lab.findings, lab.time, lab.probe, lab.showsHeat, lab.onShow)
                .forEach(input -> input.addListener((property, before, after) -> views.repaint()));
        lab.setup.addListener((property, before, after) -> {
            if (before == null && after != null) {
                views.map().flyTo(Vec3.ZERO, after.arena().rules().size().playableHalf() * 0.85);
            }
        });
        ObservableValue<Boolean> onArenaMap = shell.levelProperty()
                .map(level -> level.info().type() == LevelType.ARENA)
                .orElse(false);
        lab.editsCircles.bind(lab.onShow.and(BooleanExpression.booleanExpression(onArenaMap)));
        useWhileShown(views, new CircleTool(views, lab), lab);
        shell.actions()
                .add(Action.of(Action.Menu.TOOLS, "Arena", "Export the arena report…", () -> {
                            shell.docks().show("Arena");
                            findings.exportReport();
                        })
                        .when(onArenaMap));
    }

    private static void useWhileShown(Views views, Tool tool, ArenaModel lab) {
        AtomicReference<Tool> before = new AtomicReference<>(tool);
        lab.editsCircles.addListener((property, was, shown) -> {
            if (shown) {
                before.set(views.tool().get());
                views.tool().set(tool);
            } else if (views.tool().get() == tool) {
                views.tool().set(before.get());
            }
        });
        // Choosing a circle takes the tool up again after another was used.
        lab.circle.addListener((property, was, chosen) -> {
            if (lab.editsCircles.get()) {
                views.tool().set(tool);
            }
        });
    }
}
