package app.turnstone.loot;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.Dat;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Finds items, vehicles and animals by id, name, type or description. For any thread. */
public final class LootSearch {
    /** Descriptions are read from disk at the first search that needs them. */
    private static final Map<Dat, String> DESCRIPTIONS = Collections.synchronizedMap(new WeakHashMap<>());

    private LootSearch() {}

    /** What a search by description looks through. */
    public static String text(Asset asset, Catalogue catalogue) {
        return asset.name() + " " + asset.type() + " " + asset.space().label() + " " + asset.id() + " "
                + description(asset, catalogue);
    }

    /** The English description, without its markup. */
    public static String description(Asset asset, Catalogue catalogue) {
        return DESCRIPTIONS.computeIfAbsent(
                asset.body(),
                unused -> catalogue
                        .language(asset, "English")
                        .text("Description")
                        .map(text -> StringUtils.normalizeSpace(text.replaceAll("<[^<>]*>", " ")))
                        .orElse(""));
    }

    /** Those that the map's players have, the best matches first: by id or name, by type, then by description. */
    public static Stream<Asset> find(Catalogue catalogue, String query) {
        String[] words = StringUtils.split(query);
        return Stream.concat(
                        catalogue.search(query).stream(),
                        catalogue.assets().stream()
                                .filter(asset -> Spawnable.is(asset, catalogue)
                                        && Stream.of(words)
                                                .allMatch(word -> Strings.CI.contains(text(asset, catalogue), word))))
                .filter(asset -> Spawnable.is(asset, catalogue))
                .distinct()
                .sorted(Comparator.comparing(asset -> !catalogue.reachesPlayers(asset)));
    }

    /** The one thing that was meant by an item's id, by "vehicle:ID" or "animal:ID", by a GUID, or by a name. */
    public static Spawnable named(Stock stock, String query) {
        Catalogue catalogue = stock.map().catalogue();
        Matcher byId =
                Pattern.compile("(?i)(?:(item|vehicle|animal)[: ])?(\\d{1,5})").matcher(query.strip());
        if (byId.matches()) {
            IdSpace space = EnumUtils.getEnumIgnoreCase(IdSpace.class, byId.group(1), IdSpace.ITEM);
            return stock.rolls()
                    .find(space, Integer.parseInt(byId.group(2)))
                    .orElseThrow(() -> new Refusal("There is no " + space.label() + " " + byId.group(2)
                            + ". Look for it with: turnstone assets NAME"));
        }
        List<Asset> found = find(catalogue, query).toList();
        List<Predicate<Asset>> preferences = List.of(
                asset -> asset.name().equalsIgnoreCase(query.strip())
                        || asset.internalName().equalsIgnoreCase(query.strip()),
                asset -> Strings.CI.contains(asset.name(), query.strip()),
                catalogue::reachesPlayers,
                asset -> asset.name().equalsIgnoreCase(query.strip()) && stock.spawns(Spawnable.of(asset)));
        for (Predicate<Asset> better : preferences) {
            found = found.stream().anyMatch(better)
                    ? found.stream().filter(better).toList()
                    : found;
        }
        if (found.size() != 1) {
            throw new Refusal(
                    found.isEmpty()
                            ? "No item, vehicle or animal is called " + query
                                    + (catalogue.hasGame()
                                            ? ""
                                            : ". The game was not found: name its folder with --game")
                            : query + " could be "
                                    + Words.some(
                                            found.stream()
                                                    .map(asset -> asset.name() + " ("
                                                            + (asset.space() == IdSpace.ITEM || asset.id() == 0
                                                                    ? ""
                                                                    : asset.space()
                                                                                    .label() + ":")
                                                            + Spawnable.of(asset)
                                                                    .key() + ")")
                                                    .toList(),
                                            8)
                                    + ". Give the id");
        }
        return Spawnable.of(found.get(0));
    }
}
