package app.turnstone.ui.arena;

import app.turnstone.arena.Circle;
import app.turnstone.arena.StartCircle;
import app.turnstone.base.Lazy;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.form.HostChoice;
import app.turnstone.ui.problems.ProblemWatch;
import app.turnstone.ui.reach.ReachFeature;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.ViewMode;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.walk.WalkMode;
import atlantafx.base.theme.Styles;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;

/** Adds the Arena page. On a survival map it previews airdrops, and on a horde map it lists the waves. */
public final class ArenaFeature {
    private ArenaFeature() {}

    public static ArenaChoices install(
            Shell shell, Views views, HostChoice hosts, ProblemWatch problems, ReachFeature reach, Runnable showRules) {
        ArenaModel model =
                new ArenaModel(shell.currentMap(), shell.game(), shell.tasks(), hosts, problems.players(), reach.model);
        ObjectProperty<ViewMode> mode = new SimpleObjectProperty<>(ViewMode.MAP);
        Lazy<FindingsPane> findings =
                new Lazy<>(() -> new FindingsPane(shell.currentMap(), shell.dialogs(), shell.exports(), views, model));
        shell.docks()
                .add(
                        Dock.ARENA,
                        () -> page(
                                shell,
                                views,
                                model,
                                reach.walking,
                                mode,
                                details(
                                        shell,
                                        views,
                                        model,
                                        findings.get(),
                                        new ArenaFixes(problems, shell.edits(), shell.notices()).node(),
                                        new ArenaWalk(model, reach.walking, mode)::start,
                                        showRules)));
        model.onShow.bind(shell.docks().onShow(Dock.ARENA));
        ObservableValue<Boolean> onArenaMap = shell.currentMap()
                .levelProperty()
                .map(level -> level.info().type() == LevelType.ARENA)
                .orElse(false);
        shell.currentMap()
                .levelProperty()
                .addListener((property, before, now) -> shell.docks()
                        .setTitle(
                                Dock.ARENA,
                                title(shell.currentMap().level().info().type())));
        shell.currentMap().onSwitch(() -> shell.docks().setFirst(Dock.ARENA, onArenaMap.getValue()));
        model.editsCircles.bind(model.onShow.and(BooleanExpression.booleanExpression(onArenaMap)));
        reach.model.neededWhile(model.editsCircles);
        shell.actions()
                .add(Action.of(ActionId.EXPORT_ARENA_REPORT, "Export the arena report…", () -> {
                            shell.docks().show(Dock.ARENA);
                            findings.get().exportReport();
                        })
                        .when(onArenaMap));
        return new ArenaChoices(model, mode);
    }

    private static String title(LevelType type) {
        return switch (type) {
            case ARENA -> Dock.ARENA.title();
            case SURVIVAL -> "Airdrops";
            case HORDE -> "Waves";
        };
    }

    private static Node page(
            Shell shell, Views views, ArenaModel model, WalkMode walking, ObjectProperty<ViewMode> mode, Node details) {
        BorderPane root = Controls.styled(new BorderPane(), "form-panel", "arena");
        ObservableValue<Boolean> isArena =
                model.setup.map(setup -> setup.type() == LevelType.ARENA).orElse(true);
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
        ArenaPainter painter = new ArenaPainter(model, () -> walking.body().isPresent());
        views.addPainter(painter);
        views.world().ifPresent(world -> world.extras().getChildren().add(new WallNode(model).node()));
        Stream.of(
                        model.setup,
                        model.findings,
                        model.time,
                        model.probe,
                        model.showsHeat,
                        model.dragsCircle,
                        model.onShow)
                .forEach(input -> input.addListener((property, before, after) -> views.repaint()));
        fitOnce(shell.currentMap(), views, model);
        showBorderOnce(shell.currentMap(), views, model);
        useWhileShown(shell, views, new CircleTool(views, model), model);
        return root;
    }

    private static void useWhileShown(Shell shell, Views views, Tool tool, ArenaModel model) {

        model.editsCircles.addListener((property, was, shown) -> {
            if (shown) {

                views.tools().current().set(tool);
            } else if (views.tools().current().get() == tool) {
                views.tools().putDown();
            }
        });
        // Choosing a circle takes the tool up again after another was used, and so does a switch of map.
        Runnable resume = () -> {
            if (model.editsCircles.get()) {
                views.tools().current().set(tool);
            }
        };
        model.circle.addListener((property, was, chosen) -> resume.run());
        model.drawsArea.addListener((property, was, draws) -> resume.run());
        shell.currentMap().onSwitch(resume);
    }

    private static Node details(
            Shell shell,
            Views views,
            ArenaModel model,
            FindingsPane findings,
            Node fixes,
            Runnable walk,
            Runnable showRules) {
        TabPane pages = Controls.styled(Controls.grow(new TabPane()), Styles.DENSE, "dock");
        pages.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        Tab round = page(
                "Round",
                "arena-round-page",
                new RoundPane(shell.currentMap(), shell.notices(), views, model, walk).node());
        Tab statistics = page("Statistics", "arena-statistics", findings.node());
        ((ScrollPane) statistics.getContent()).setFitToHeight(true);
        Tab limits = page("Limits", "arena-limits", new LimitsPane(shell.edits(), model).node());
        VerdictPane verdict =
                new VerdictPane(model, () -> pages.getSelectionModel().select(limits), findings::exportReport);
        pages.getTabs()
                .addAll(
                        page("Verdict", "arena-verdict-page", new VBox(verdict.node(), fixes)),
                        round,
                        statistics,
                        limits);
        Hyperlink rules =
                Controls.withId(new Hyperlink("Change the wall and the timers, in Difficulty"), "arena-settings");
        rules.setOnAction(event -> showRules.run());
        statistics.selectedProperty().addListener((property, before, after) -> model.showsHeat.set(after));
        model.onReplay(() -> pages.getSelectionModel().select(round));
        model.probe.addListener((property, before, after) ->
                after.ifPresent(at -> pages.getSelectionModel().select(round)));
        return Controls.styled(new VBox(verdict.headline(), pages, rules), "arena-details");
    }

    private static Tab page(String title, String id, Node content) {
        Tab tab = new Tab(title, Controls.scrolling(content));
        tab.setId(id);
        return tab;
    }

    /** Takes in the whole border, the first time that the findings concern it. */
    private static void showBorderOnce(CurrentMap currentMap, Views views, ArenaModel model) {
        AtomicBoolean shown = new AtomicBoolean();
        currentMap.beforeSwitch(() -> shown.set(false));
        model.findings.addListener((property, before, found) -> {
            if (found != null && !shown.getAndSet(true) && found.verdict().concernsBorder()) {
                Platform.runLater(() -> views.map()
                        .flyTo(Vec3.ZERO, found.survey().arena().rules().size().playableHalf()));
            }
        });
    }

    /** Brings all circles into view the first time that a map is seen here, after the views have gone to their home. */
    private static void fitOnce(CurrentMap currentMap, Views views, ArenaModel model) {
        AtomicBoolean fitted = new AtomicBoolean();
        currentMap.beforeSwitch(() -> fitted.set(false));
        Runnable fit = () -> {
            ArenaModel.Setup setup = model.setup.get();
            if (setup != null && model.onShow.get() && currentMap.ready().get() && !fitted.getAndSet(true)) {
                double half = setup.arena().rules().size().playableHalf();
                List<Circle> circles = setup.arena().circles().stream()
                        .filter(start -> start.thing().isPresent() && setup.type() == LevelType.ARENA)
                        .map(StartCircle::circle)
                        .toList();
                DoubleSummaryStatistics x = circles.stream()
                        .flatMapToDouble(
                                circle -> DoubleStream.of(circle.x() - circle.radius(), circle.x() + circle.radius()))
                        .summaryStatistics();
                DoubleSummaryStatistics z = circles.stream()
                        .flatMapToDouble(
                                circle -> DoubleStream.of(circle.z() - circle.radius(), circle.z() + circle.radius()))
                        .summaryStatistics();
                // A view leaves a margin of its own.
                views.map()
                        .flyTo(
                                circles.isEmpty()
                                        ? Vec3.ZERO
                                        : Vec3.of((x.getMin() + x.getMax()) / 2, 0, (z.getMin() + z.getMax()) / 2),
                                0.85
                                        * (circles.isEmpty()
                                                ? half
                                                : Math.max(x.getMax() - x.getMin(), z.getMax() - z.getMin()) / 2));
            }
        };
        Stream.of(model.setup, currentMap.ready())
                .forEach(input -> input.addListener((property, before, after) -> Platform.runLater(fit)));
    }
}
