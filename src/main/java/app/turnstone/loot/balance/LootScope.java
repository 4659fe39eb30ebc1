package app.turnstone.loot.balance;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.Rows;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/**
 * Some of a map's spawn points: those of one named place, or of one of the level's tables.
 *
 * @param rows the points' ids
 */
public record LootScope(String name, Set<Integer> rows) {
    /** The places that have such points, then the tables, whose names start with "Table ". */
    public static List<LootScope> all(Level level, SpawnKind kind) {
        Rows<SpawnPoint> points = kind.points(level);
        NamedPlaces places = new NamedPlaces(level);
        List<String> tables = kind.tableNames(level);
        return Stream.<Function<SpawnPoint, String>>of(
                        point -> places.at(point.position()),
                        point -> "Table " + (point.table() < tables.size() ? tables.get(point.table()) : "?"))
                .flatMap(name -> points
                        .ids()
                        .boxed()
                        .collect(Collectors.groupingBy(
                                id -> name.apply(points.get(id)), TreeMap::new, Collectors.toSet()))
                        .entrySet()
                        .stream())
                .map(scope -> new LootScope(scope.getKey(), scope.getValue()))
                .toList();
    }

    /** For each name the place or table that is called so, or else all that have it in their names. */
    public static List<LootScope> named(Level level, SpawnKind kind, List<String> names) {
        List<LootScope> all = all(level, kind);
        return names.stream()
                .map(String::strip)
                .flatMap(name -> Stream.<Predicate<LootScope>>of(
                        scope -> scope.name.equalsIgnoreCase(name), scope -> Strings.CI.contains(scope.name, name))
                        .map(test -> all.stream().filter(test).toList())
                        .filter(found -> !found.isEmpty())
                        .findFirst()
                        .orElseThrow(() -> new Refusal("No place or table with "
                                + kind.label().toLowerCase(Locale.ROOT) + " points is called " + name + ". There are "
                                + Words.some(all.stream().map(LootScope::name).toList(), 30)))
                        .stream())
                .distinct()
                .toList();
    }
}
