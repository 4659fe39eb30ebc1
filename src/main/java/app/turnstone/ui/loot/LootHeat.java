package app.turnstone.ui.loot;

import app.turnstone.base.Words;
import app.turnstone.level.Level;
import app.turnstone.loot.LootChoice;
import app.turnstone.loot.Stock;
import app.turnstone.loot.Yield;
import app.turnstone.operation.report.LootReport;
import app.turnstone.render.export.HeatMap;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.form.Preview;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.scene.Painter;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.image.Image;

/** Where the chosen things are, from one of their sources, as a glow over the map. */
final class LootHeat implements Painter {
    private static final int MOST_DOTS = 3000;

    private record Heat(Image glow, List<Yield.Spot> spots, double half, String scale) {}

    private final LootModel model;
    private final ObservableValue<Boolean> visible;
    private final ComboBox<Stock.Channel> channel =
            Controls.withId(Controls.choice(List.of(), Stock.Channel.ALL.get(0), Stock.Channel::label), "loot-channel");
    private final Label scale = Controls.withId(Controls.grow(Controls.hint("")), "loot-scale");
    private final Latest<Optional<Heat>> work;
    private Optional<Heat> heat = Optional.empty();
    private boolean listing;

    LootHeat(Tasks tasks, LootModel model, ObservableValue<Boolean> visible, Runnable repaint) {
        this.model = model;
        this.visible = visible;
        work = tasks.latest(found -> {
            heat = found;
            scale.setText(
                    found.map(Heat::scale).orElse(model.choice.get().isPresent() ? "It has no place on the map." : ""));
            repaint.run();
        });
        Stream.of(model.stocks, model.choice, model.difficulty, channel.valueProperty())
                .forEach(input -> input.addListener((property, before, after) -> update()));
        update();
    }

    /** The choice of source, and what the glow means. */
    Node legend() {
        return Controls.styled(Controls.row(Controls.rigid(Controls.styled(channel, Styles.SMALL)), scale), "tools");
    }

    @Override
    public void paint(WorldCanvas sketch) {
        heat.filter(shown -> visible.getValue()).ifPresent(shown -> {
            sketch.picture(shown.glow, shown.half);
            shown.spots.stream()
                    .limit(MOST_DOTS)
                    .filter(spot -> sketch.view().metresPerPixel(spot.at()) < 1)
                    .forEach(spot -> sketch.dot(spot.at(), 3, WorldCanvas.colour(HeatMap.RAMP.get(4))));
        });
    }

    private void update() {
        if (listing) {
            return;
        }
        Optional<Stock> stock =
                Optional.ofNullable(model.stocks.get()).map(stocks -> stocks.now(model.difficulty.get()));
        Optional<LootChoice> thing = model.choice.get();
        List<Stock.Channel> placed = Stock.Channel.ALL.stream()
                .filter(each -> stock.isPresent()
                        && thing.isPresent()
                        && stock.get().yields(each).stream()
                                .anyMatch(from -> !from.spots().isEmpty()
                                        && thing.get().in(from.roll().odds()) > 0))
                .toList();
        Optional<Stock.Channel> chosen = Optional.ofNullable(channel.getValue())
                .filter(placed::contains)
                .or(() -> placed.stream().findFirst());
        listing = true;
        if (!placed.equals(channel.getItems())) {
            channel.getItems().setAll(placed);
        }
        channel.setValue(chosen.orElse(null));
        Controls.show(channel, chosen.isPresent());
        listing = false;
        work.request(() -> chosen.map(source -> draw(stock.orElseThrow(), source, thing.orElseThrow())));
    }

    private static Heat draw(Stock stock, Stock.Channel source, LootChoice thing) {
        Level level = stock.map().level();
        List<Yield.Spot> spots = stock.spots(source, thing);
        return new Heat(
                Preview.toFx(LootReport.glow(level, spots)),
                spots,
                level.info().size().side() / 2.0,
                Words.count(spots.size(), "place") + ". Brightest: "
                        + Words.amount(HeatMap.peakPerHectare(level.info().size(), LootReport.samples(spots)))
                        + " in a hectare.");
    }
}
