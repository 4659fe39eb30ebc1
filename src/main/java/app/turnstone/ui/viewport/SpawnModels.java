package app.turnstone.ui.viewport;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.LastInputs;
import app.turnstone.edit.spawns.TableOdds;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.indexed.TableSet;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** For a selected vehicle, item or animal spawn, the model of the likeliest thing that its table gives. */
final class SpawnModels {
    private static final int MOST = 24;

    /** How many of a table's likeliest things are tried for one that has a model. */
    private static final int TRIED = 12;

    private final DrawnLevel drawnLevel;
    private final Selection selection;
    private final LastInputs inputs = new LastInputs();
    private List<PlacedModel> models = List.of();

    SpawnModels(DrawnLevel drawnLevel, Selection selection) {
        this.drawnLevel = drawnLevel;
        this.selection = selection;
    }

    List<PlacedModel> models() {
        if (inputs.changed(
                drawnLevel.things(),
                drawnLevel.models().arrivals(),
                selection.ids().size() > MOST ? Set.of() : selection.ids())) {
            models = selection.ids().size() > MOST
                    ? List.of()
                    : Stream.of(SpawnKind.VEHICLE, SpawnKind.ITEM, SpawnKind.ANIMAL)
                            .flatMap(kind -> drawnLevel.things().find(selection.ids()).stream()
                                    .filter(thing -> thing.kind() == ThingKind.of(kind)
                                            && thing.pose().isFinite())
                                    .flatMap(thing -> at(thing, kind).stream()))
                            .toList();
        }
        return models;
    }

    private Optional<PlacedModel> at(Thing spawn, SpawnKind kind) {
        Level level = drawnLevel.level();
        Catalogue catalogue = drawnLevel.things().catalogue();
        TableSet tables = TableSet.of(level, kind);
        return Optional.ofNullable(kind.points(level).find(spawn.id().row()))
                .map(SpawnPoint::table)
                .filter(tables::has)
                .stream()
                .flatMap(table -> TableOdds.of(tables.plain().get(table), kind, catalogue).assets().entrySet().stream())
                .sorted(Map.Entry.<Integer, Double>comparingByValue()
                        .reversed()
                        .thenComparing(Map.Entry.comparingByKey()))
                .limit(TRIED)
                .flatMap(odds ->
                        catalogue
                                .find(TableOdds.space(kind), odds.getKey())
                                .flatMap(drawnLevel.models()::model)
                                .stream())
                .findFirst()
                .map(model -> PlacedModel.at(
                        model, spawn.pose().withScale(Vec3.ONE), -model.box().minY()));
    }
}
