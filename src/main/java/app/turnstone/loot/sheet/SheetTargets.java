package app.turnstone.loot.sheet;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.base.Guid;
import app.turnstone.base.Words;
import app.turnstone.level.value.Limit;
import app.turnstone.loot.sheet.SheetRow.Column;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;

/** Finds what a row gives, by its id or else by its name. */
record SheetTargets(Catalogue catalogue) {
    /** What the row's "gives" says that it is. */
    static IdSpace space(SheetRow row) {
        return switch (row.word(Column.GIVES)) {
            case "table" -> IdSpace.SPAWN;
            case "item" -> IdSpace.ITEM;
            case "vehicle" -> IdSpace.VEHICLE;
            case "animal" -> IdSpace.ANIMAL;
            case "asset" -> IdSpace.NONE;
            default ->
                throw row.refusal(
                        Column.GIVES,
                        "\"" + row.text(Column.GIVES)
                                + "\" is none of item, vehicle, animal, table, tier, nothing and empty");
        };
    }

    /** With a weight of 0. What is not installed is refused, unless the table has it already. */
    SpawnEntry of(SheetRow row, Predicate<SpawnEntry> known) {
        IdSpace space = space(row);
        String name = row.text(Column.NAME);
        if (row.text(Column.ID).isEmpty()) {
            List<Asset> named = named(space, name);
            if (named.size() != 1) {
                throw row.refusal(
                        Column.ID,
                        named.isEmpty()
                                ? "it is empty, and no " + space.label() + " is called \"" + name + "\""
                                : name + " could be "
                                        + Words.some(
                                                named.stream().map(Asset::label).toList(), 5) + ". Give the id");
            }
            return entry(space, named.get(0).id(), named.get(0).guid());
        }
        Guid guid = Guid.parse(row.text(Column.ID)).orElse(Guid.NONE);
        int id = guid.isNone()
                ? row.whole(Column.ID, 0, Limit.SHORT, number -> known.test(entry(space, number, guid)))
                : 0;
        SpawnEntry entry = entry(space, id, guid);
        Optional<Asset> asset = catalogue.find(guid, space, id);
        if (asset.isEmpty() && !known.test(entry) && (catalogue.hasGame() || !entry.hasTarget())) {
            throw row.refusal(Column.ID, "no " + space.label() + " has the id " + row.text(Column.ID));
        }
        if (asset.isPresent()
                && !isCalled(asset.get(), name)
                && !named(space, name).isEmpty()) {
            throw row.refusal(
                    Column.NAME,
                    "it says " + name + ", but the id is that of " + asset.get().name()
                            + ". Empty the one that is wrong");
        }
        return entry;
    }

    /** For one of the level's tables, which know only legacy ids. */
    int id(SheetRow row, Collection<Integer> known) {
        SpawnEntry entry = of(
                row,
                candidate -> candidate.guid().isNone() && known.contains(candidate.tableId() + candidate.assetId()));
        return entry.guid().isNone()
                ? entry.tableId() + entry.assetId()
                : catalogue
                        .find(entry.guid())
                        .map(Asset::id)
                        .filter(id -> id != 0)
                        .orElseThrow(
                                () -> row.refusal(Column.ID, "the level's tables can only name what has a legacy id"));
    }

    static boolean isSameName(String one, String other) {
        return StringUtils.normalizeSpace(one.replace('_', ' '))
                .equalsIgnoreCase(StringUtils.normalizeSpace(other.replace('_', ' ')));
    }

    private static SpawnEntry entry(IdSpace space, int id, Guid guid) {
        return id == 0
                ? new SpawnEntry(0, 0, guid, 0, false)
                : space == IdSpace.SPAWN ? SpawnEntry.table(id, 0) : SpawnEntry.item(id, 0);
    }

    private static boolean isCalled(Asset asset, String name) {
        return name.isEmpty() || isSameName(asset.name(), name) || isSameName(asset.internalName(), name);
    }

    /** The map's own, if it has any of that name. */
    private List<Asset> named(IdSpace space, String name) {
        List<Asset> all = catalogue.assets().stream()
                .filter(asset -> !name.isEmpty()
                        && asset.space() == space
                        && catalogue.reachesPlayers(asset)
                        && catalogue.isReachable(asset)
                        && isCalled(asset, name))
                .toList();
        return all.stream().anyMatch(catalogue::isInOpenMap)
                ? all.stream().filter(catalogue::isInOpenMap).toList()
                : all;
    }
}
