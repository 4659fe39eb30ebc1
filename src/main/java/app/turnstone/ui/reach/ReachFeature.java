package app.turnstone.ui.reach;

import app.turnstone.assets.Asset;
import app.turnstone.base.Bytes;
import app.turnstone.config.Host;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.report.ReachReport;
import app.turnstone.reach.ReachPictures;
import app.turnstone.reach.Travel;
import app.turnstone.store.maps.SaveOutlook;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.form.Banner;
import app.turnstone.ui.form.HostChoice;
import app.turnstone.ui.problems.ProblemWatch;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.ToolGroup;
import app.turnstone.ui.viewport.ViewMode;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import app.turnstone.ui.walk.WalkMode;
import app.turnstone.workspace.OpenMap;
import atlantafx.base.theme.Styles;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Adds walking, and the Reach and Frame cost pages. */
public final class ReachFeature {
    public final WalkMode walking;
    public final ReachModel model;

    public ReachFeature(
            Shell shell,
            Views views,
            HostChoice hosts,
            ProblemWatch problems,
            Consumer<Vec3> pinNote,
            Consumer<Asset> talk) {
        walking = new WalkMode(shell.currentMap(), shell.game(), shell.tasks(), views, pinNote, talk);
        model = new ReachModel(
                shell.currentMap(),
                shell.game(),
                shell.tasks(),
                shell.userData(),
                walking.fullSkills(),
                problems::include);
        shell.actions()
                .add(Action.of(ActionId.WALK, "Walk here", walking::startHere)
                        .icon(MaterialDesignW.WALK)
                        .keys("Shortcut+P")
                        .when(shell.currentMap().hasMap()));
        views.tools().addCommand(ToolGroup.SELECT, "Walk", ActionId.WALK);
        shell.docks()
                .add(
                        Dock.REACH,
                        () -> Banner.overPage(
                                shell.game(),
                                "its buildings and objects are not solid here, and no trap or wall among them is found",
                                reachPage(shell, views, hosts)));
        shell.docks()
                .add(
                        Dock.FRAME_COST,
                        () -> Banner.overPage(
                                shell.game(), "the triangles of its models are not counted", costPage(shell, views)));
    }

    private Node reachPage(Shell shell, Views views, HostChoice hosts) {
        ObservableValue<Boolean> onShow = shell.docks().onShow(Dock.REACH);
        ObjectProperty<ViewMode> mode = new SimpleObjectProperty<>(ViewMode.MAP);
        RouteTool tool = new RouteTool(views, shell.tasks(), model, walking);
        ReachPage page = new ReachPage(
                model, views, tool, walking, () -> mode.set(ViewMode.WORLD), () -> exportReport(shell, hosts.get()));
        Latest<Optional<Travel>> travel = shell.tasks().latest(page::show);
        Runnable updateTravel = () -> {
            Optional<ReachModel.Analysis> analysis = model.analysis.get();
            String name = analysis.map(unused -> shell.currentMap().name()).orElse("");
            Host host = hosts.get();
            travel.request(() -> analysis.map(
                    now -> Travel.of(now.reach(), name, now.models().catalogue(), host)));
        };
        model.addListener(updateTravel);
        hosts.property().addListener((property, before, after) -> updateTravel.run());
        updateTravel.run();
        onShow.addListener((property, before, shown) -> {
            if (shown) {
                views.tools().current().set(tool);
            } else if (views.tools().current().get() == tool) {
                views.tools().putDown();
            }
        });
        model.neededWhile(onShow);
        return withView(page.node(), views, mode, onShow);
    }

    private void exportReport(Shell shell, Host host) {
        OpenMap open = shell.currentMap().map().orElseThrow();
        ReachModel.Analysis analysis = model.analysis.get().orElseThrow();
        shell.dialogs()
                .chooseNewFile("Export where players can get to", open.name() + " reach.html", "HTML", "*.html")
                .ifPresent(file -> shell.exports().write(file, progress -> {
                    ReachReport report = ReachReport.of(
                            open.name(), analysis.reach(), analysis.models(), host, ReachReport.NO_LIMIT);
                    return Bytes.utf8(report.html(
                            report.satellite(progress),
                            SaveOutlook.of(open.stored(), analysis.reach().level())
                                    .describeHashAfter(),
                            LocalDate.now(ZoneId.systemDefault())));
                }));
    }

    private Node costPage(Shell shell, Views views) {
        ObservableValue<Boolean> onShow = shell.docks().onShow(Dock.FRAME_COST);
        FrameCostPage page = new FrameCostPage(model, views, shell.tasks(), onShow);
        views.addPainter(page);
        model.neededWhile(onShow);
        return new BorderPane(
                views.host(new SimpleObjectProperty<>(ViewMode.MAP), onShow), null, page.node(), null, null);
    }

    private static Node withView(
            Node side, Views views, ObjectProperty<ViewMode> mode, ObservableValue<Boolean> onShow) {
        ComboBox<ViewMode> choice = Controls.withId(
                Controls.choice(List.of(ViewMode.MAP, ViewMode.WORLD), ViewMode.MAP, ViewMode::label), "reach-view");
        choice.valueProperty().bindBidirectional(mode);
        Node legend = Controls.styled(
                Controls.row(
                        Controls.styled(choice, Styles.SMALL),
                        key("On foot", ReachPictures.REACHED),
                        key("Swimming", ReachPictures.SWUM),
                        key("Trap or fault", ReachPictures.TRAPPED),
                        key("Not reached", ReachPictures.UNREACHED),
                        key("Loot out of reach", 0xFFA500)),
                "tools");
        return new BorderPane(
                new BorderPane(views.host(mode, onShow), null, null, legend, null), null, side, null, null);
    }

    private static Node key(String text, int colour) {
        return new Label(text, new Rectangle(10, 10, WorldCanvas.colour(colour)));
    }
}
