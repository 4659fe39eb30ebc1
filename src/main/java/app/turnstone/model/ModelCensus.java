package app.turnstone.model;

import app.turnstone.level.Level;
import app.turnstone.model.shape.Model;
import app.turnstone.things.AssetRef;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How many of a level's things have their real model. Its components are the keys of the JSON.
 *
 * @param withoutModel the most used first
 */
public record ModelCensus(Count objects, Count trees, Count buildables, List<Absent> withoutModel) {
    /** Placeholders are not counted. The triangles are those of the real models, at their finest. */
    public record Count(int placed, int modelled, long triangles) {}

    /** An asset that is drawn as a stand-in; {@code key} is its GUID, or else its id. */
    public record Absent(String name, String key, String kind, int placed, String reason) {}

    public static ModelCensus of(Level level, ModelSource models) {
        Things things = new Things(level, models.catalogue());
        List<Absent> absent = new ArrayList<>();
        Count objects = count(things, models, absent, ThingKind.OBJECT, ThingKind.OLD_OBJECT);
        Count trees = count(things, models, absent, ThingKind.TREE);
        Count buildables = count(things, models, absent, ThingKind.BUILDABLE);
        absent.sort(Comparator.comparingInt(Absent::placed).reversed().thenComparing(Absent::name));
        return new ModelCensus(objects, trees, buildables, absent);
    }

    private static Count count(Things things, ModelSource models, List<Absent> absent, ThingKind... kinds) {
        int placed = 0;
        int modelled = 0;
        long triangles = 0;
        for (List<AssetRef> uses : Stream.of(kinds)
                .flatMap(things::all)
                .flatMap(thing -> thing.asset().stream())
                .collect(Collectors.groupingBy(AssetRef::key, TreeMap::new, Collectors.toList()))
                .values()) {
            AssetRef ref = uses.get(0);
            Optional<Model> model = Optional.ofNullable(ref.asset()).flatMap(models::model);
            placed += uses.size();
            modelled += model.isPresent() ? uses.size() : 0;
            triangles += (long) uses.size() * model.map(Model::triangles).orElse(0);
            models.whyNoModel(ref)
                    .ifPresent(why ->
                            absent.add(new Absent(ref.label(), ref.key(), kinds[0].counted(1), uses.size(), why)));
        }
        return new Count(placed, modelled, triangles);
    }
}
