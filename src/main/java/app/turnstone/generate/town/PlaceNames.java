package app.turnstone.generate.town;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Tables;
import app.turnstone.level.Level;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** Makes up names for places, from the parts in a table. */
public final class PlaceNames {
    private PlaceNames() {}

    /** One that starts and ends unlike any of those taken, for as long as there is such a one. */
    public static String next(TownKind kind, Collection<String> taken, RandomGenerator random) {
        Map<String, List<String>> parts = Tables.rows("place-names.tsv").stream()
                .collect(Collectors.toMap(
                        row -> row.get(0), row -> List.of(row.get(1).split(","))));
        Function<String, String> any = key -> {
            List<String> all = Objects.requireNonNull(parts.get(key));
            return all.get(random.nextInt(all.size()));
        };
        for (int attempt = 0; ; attempt++) {
            String start = any.apply("start");
            String end = any.apply(kind.name().toLowerCase(Locale.ROOT));
            boolean ownEnd = attempt >= 60 || taken.stream().noneMatch(other -> other.endsWith(end));
            String name = start + end + (attempt < 400 ? "" : " " + attempt);
            if (attempt < 200
                    ? ownEnd && taken.stream().noneMatch(other -> other.startsWith(start))
                    : !taken.contains(name)) {
                return name;
            }
        }
    }

    public static List<String> of(Level level) {
        return new Things(level, Catalogue.EMPTY)
                .all(ThingKind.NODE)
                .filter(Thing::isNamedPlace)
                .map(Thing::label)
                .toList();
    }
}
