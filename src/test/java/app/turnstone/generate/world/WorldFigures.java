package app.turnstone.generate.world;

import app.turnstone.generate.furnish.Furnishing;
import app.turnstone.generate.town.PlaceNames;
import app.turnstone.level.Level;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import app.turnstone.things.ThingKind;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** What a map holds, counted as the design's table of a finished map is. The shares are of its buildings. */
public record WorldFigures(
        long places,
        int buildings,
        long kinds,
        double bare,
        double withoutLoot,
        long objects,
        long trees,
        long items,
        long zombies,
        long vehicles,
        long animals,
        long players,
        long areas,
        double road,
        long streets) {
    public static WorldFigures of(Level level, ModelSource models) {
        Site site = Site.of(level, models);
        List<Body> all = Stream.of(ThingKind.OBJECT, ThingKind.OLD_OBJECT)
                .flatMap(site.things()::all)
                .flatMap(thing -> site.body(thing.id()).stream())
                .toList();
        List<Body> houses = all.stream()
                .filter(body -> body.real() && Furnishing.isBuilding(body))
                .toList();
        ToLongFunction<ThingKind> count = kind -> site.things().all(kind).count();
        return new WorldFigures(
                PlaceNames.of(level).size(),
                houses.size(),
                houses.stream()
                        .map(body -> body.thing().asset().orElseThrow().key())
                        .distinct()
                        .count(),
                houses.stream().filter(body -> Furnishing.isBare(site, body)).count() / (double) houses.size(),
                houses.stream().filter(body -> !Furnishing.hasLoot(site, body)).count() / (double) houses.size(),
                all.size(),
                count.applyAsLong(ThingKind.TREE),
                count.applyAsLong(ThingKind.ITEM_SPAWN),
                count.applyAsLong(ThingKind.ZOMBIE_SPAWN),
                count.applyAsLong(ThingKind.VEHICLE_SPAWN),
                count.applyAsLong(ThingKind.ANIMAL_SPAWN),
                count.applyAsLong(ThingKind.PLAYER_SPAWN),
                count.applyAsLong(ThingKind.NAV_FLAG),
                Countryside.length(site),
                all.stream().filter(Occupancy::isStreet).count());
    }

    /** The figures in which it is less than a finished Medium map. */
    public List<String> shortfalls() {
        return Map.ofEntries(
                        Map.entry("places", places >= 10),
                        Map.entry("buildings", buildings >= 80),
                        Map.entry("kinds", kinds >= 30),
                        Map.entry("bare", bare <= 0.12),
                        Map.entry("without loot", withoutLoot <= 0.05),
                        Map.entry("objects", objects >= 3000),
                        Map.entry("trees", trees >= 3000),
                        Map.entry("items", items >= 1500),
                        Map.entry("zombies", zombies >= 500),
                        Map.entry("vehicles", vehicles >= 40),
                        Map.entry("animals", animals >= 20),
                        Map.entry("players", players >= 16),
                        Map.entry("areas", areas >= 8),
                        Map.entry("road", road >= 4000),
                        Map.entry("streets", streets >= 40))
                .entrySet()
                .stream()
                .filter(figure -> !figure.getValue())
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }
}
