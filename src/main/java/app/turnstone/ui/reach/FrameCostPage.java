package app.turnstone.ui.reach;

import app.turnstone.base.Words;
import app.turnstone.level.value.LevelSize;
import app.turnstone.reach.FrameCost;
import app.turnstone.reach.ReachPictures;
import app.turnstone.render.export.HeatMap;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.form.Preview;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.Painter;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.image.Image;
import javafx.scene.layout.Background;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;

/** The worst places to draw, beside a map of what is in range of every place. */
final class FrameCostPage implements Painter {
    private static final int LISTED = 12;

    private record Shown(Image picture, double half, String summary, long most, List<Row> rows) {}

    private record Row(FrameCost.View view, String causes) {}

    private final ObservableValue<Boolean> onShow;
    private final Label summary = Controls.withId(Controls.wrapped(""), "cost-summary");
    private final Label most = Controls.label("", Styles.TEXT_SMALL);
    private final ListView<Row> worst = Controls.withId(new ListView<>(), "cost-worst");
    private final VBox side;
    private Optional<Shown> shown = Optional.empty();

    FrameCostPage(ReachModel model, Views views, Tasks tasks, ObservableValue<Boolean> onShow) {
        this.onShow = onShow;
        Lists.cells(worst, (cell, row) -> {
            Label causes = Controls.wrapped(row.causes, Styles.TEXT_SMALL, Styles.TEXT_MUTED);
            causes.setMaxWidth(400);
            cell.setGraphic(new VBox(
                    new Label(Words.format(
                            "%,d triangles · %s · %s",
                            row.view.triangles(),
                            Words.count(row.view.objects(), "object"),
                            Words.count(row.view.lights(), "light"))),
                    causes));
        });
        worst.setFixedCellSize(46);
        worst.getSelectionModel()
                .selectedItemProperty()
                .addListener((property, before, row) ->
                        Optional.ofNullable(row).ifPresent(chosen -> views.flyTo(chosen.view.eyes(), 256)));
        Region ramp = new Region();
        ramp.setMinHeight(10);
        ramp.setBackground(Background.fill(new LinearGradient(
                0,
                0,
                1,
                0,
                true,
                CycleMethod.NO_CYCLE,
                IntStream.rangeClosed(0, 8)
                        .mapToObj(step -> new Stop(step / 8.0, WorldCanvas.colour(HeatMap.ramp(step / 8.0))))
                        .toList())));
        side = Controls.styled(
                new VBox(
                        Controls.styled(
                                new VBox(
                                        summary,
                                        ramp,
                                        Controls.row(Controls.label("0", Styles.TEXT_SMALL), Controls.spacer(), most),
                                        Controls.heading("The worst places")),
                                "arena-pane"),
                        Controls.grow(worst)),
                "reach-side");
        Latest<Optional<Shown>> work = tasks.latest(result -> {
            shown = result;
            summary.setText(result.map(Shown::summary).orElse(model.status.get()));
            most.setText(
                    result.map(cost -> Words.format("%,d triangles", cost.most)).orElse(""));
            worst.getItems().setAll(result.map(Shown::rows).orElse(List.of()));
            views.repaint();
        });
        Runnable update = () -> {
            Optional<ReachModel.Analysis> analysis = model.analysis.get();
            // Even out of sight, the figures of a map go when it does.
            if (onShow.getValue() || analysis.isEmpty()) {
                work.request(
                        List.of(analysis.<Object>map(ReachModel.Analysis::picture)
                                .orElse(model.status.get())),
                        () -> analysis.map(FrameCostPage::count));
            }
        };
        model.addListener(update);
        Stream.of(onShow, model.status).forEach(input -> input.addListener((property, before, after) -> update.run()));
    }

    Node node() {
        return side;
    }

    private static Shown count(ReachModel.Analysis analysis) {
        FrameCost cost = new FrameCost(analysis.reach(), analysis.models());
        LevelSize size = analysis.reach().level().info().size();
        return new Shown(
                Preview.toFx(ReachPictures.cost(cost, size, HeatMap::ramp)),
                size.side() / 2.0,
                cost.summary(),
                cost.mostTriangles(),
                cost.worst(LISTED).stream()
                        .map(view -> new Row(view, cost.causes(view)))
                        .toList());
    }

    @Override
    public void paint(WorldCanvas canvas) {
        shown.filter(unused -> onShow.getValue()).ifPresent(cost -> {
            canvas.picture(cost.picture, cost.half);
            cost.rows.forEach(row -> {
                canvas.dot(row.view.eyes(), 4, Color.WHITE);
                canvas.label(row.view.eyes(), Words.format("%,dk", row.view.triangles() / 1000), Color.WHITE);
            });
        });
    }
}
