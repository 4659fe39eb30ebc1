package app.turnstone.ui.walk;

import app.turnstone.assets.Asset;
import app.turnstone.level.value.Vec3;
import app.turnstone.loot.Source;
import app.turnstone.loot.Spawnable;
import app.turnstone.loot.Stock;
import app.turnstone.loot.Yield;
import app.turnstone.model.ModelSource;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.things.Pose;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** The items that one start of the map might leave lying about. */
record LootSample(List<Lying> items) {
    record Lying(String name, Vec3 at, Optional<PlacedModel> model) {}

    static LootSample of(Stock stock, ModelSource models, RandomGenerator random) {

        List<Lying> items = new ArrayList<>();
        for (Yield table : stock.yields(new Stock.Channel(Source.ITEM_POINTS, false))) {
            for (Yield.Spot spot : table.spots()) {
                Optional<Spawnable> item = random.nextDouble() < spot.rolls()
                        ? pick(table.roll().odds(), random.nextDouble())
                        : Optional.empty();
                item.ifPresent(thing -> items.add(new Lying(
                        thing.asset(models.catalogue()).map(Asset::name).orElse(thing.key()),
                        spot.at(),
                        thing.asset(models.catalogue())
                                .flatMap(models::model)
                                .map(model -> PlacedModel.at(
                                        model, Pose.at(spot.at()), -model.box().minY())))));
            }
        }
        return new LootSample(items);
    }

    private static Optional<Spawnable> pick(Map<Spawnable, Double> odds, double draw) {
        double left = draw;
        for (Map.Entry<Spawnable, Double> thing : odds.entrySet()) {
            left -= thing.getValue();
            if (left < 0) {
                return Optional.of(thing.getKey());
            }
        }
        return Optional.empty();
    }

    Stream<Lying> near(Vec3 place, double metres) {
        return items.stream().filter(item -> item.at.minus(place).length() < metres);
    }
}
