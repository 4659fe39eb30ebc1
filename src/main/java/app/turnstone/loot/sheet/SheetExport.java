package app.turnstone.loot.sheet;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.SpawnTableFile;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.edit.spawns.TableOdds;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.links.LevelReferences;
import app.turnstone.links.LinkIndex;
import app.turnstone.loot.Spawnable;
import app.turnstone.things.indexed.TableSet;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** Writes every table of the level and of the map's own assets, a row for each entry. */
public final class SheetExport {
    static final List<SpawnKind> KINDS = List.of(SpawnKind.ITEM, SpawnKind.VEHICLE, SpawnKind.ANIMAL, SpawnKind.ZOMBIE);
    static final String ASSETS = "assets";

    private final Level level;
    private final Catalogue catalogue;
    private final List<List<Object>> rows = new ArrayList<>();
    private List<Object> table = List.of();

    private SheetExport(Level level, Catalogue catalogue) {
        this.level = level;
        this.catalogue = catalogue;
    }

    /** The catalogue must include the level's present files. */
    public static Bytes csv(Level level, Catalogue catalogue) throws IOException {
        SheetExport sheet = new SheetExport(level, catalogue);
        KINDS.forEach(sheet::ofLevel);
        ownTables(catalogue).forEach(sheet::ofAsset);
        return SheetText.write(sheet.rows);
    }

    /** What the sheet calls one of the level's lists of tables. */
    static String list(SpawnKind kind) {
        return kind.label().toLowerCase(Locale.ROOT) + "s";
    }

    static List<Asset> ownTables(Catalogue catalogue) {
        return catalogue.spawnTables().all().stream()
                .filter(catalogue::isInOpenMap)
                .sorted(Comparator.comparing(Asset::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** Its id, unless another table has taken that. */
    static String idOf(Asset table, Catalogue catalogue) {
        return catalogue.spawnTables().table(table.id()).orElse(null) == table
                ? Integer.toString(table.id())
                : idOf(table.guid());
    }

    /** With dashes, so that no spreadsheet takes it for a number. */
    static String idOf(Guid guid) {
        return new UUID(guid.high(), guid.low()).toString();
    }

    private void ofLevel(SpawnKind kind) {
        TableSet tables = TableSet.of(level, kind);
        for (int index = 0; index < tables.size(); index++) {
            table = List.of(list(kind), index, tables.name(index));
            if (kind == SpawnKind.ZOMBIE) {
                ofZombies(tables, tables.zombies().get(index));
                continue;
            }
            SpawnTable plain = tables.plain().get(index);
            if (plain.spawnAssetId() != 0) {
                add("", "table", plain.spawnAssetId(), name(IdSpace.SPAWN, plain.spawnAssetId()), "", "100%");
            } else if (plain.tiers().isEmpty()) {
                add("", "empty", "", "", "", "");
            }
            for (int tier = 0; plain.spawnAssetId() == 0 && tier < plain.tiers().size(); tier++) {
                SpawnTable.Tier each = plain.tiers().get(tier);
                group(tier + 1, each.name().toString(), each.chance(), TableOdds.space(kind), each.ids());
            }
        }
    }

    private void ofZombies(TableSet tables, ZombieTable zombies) {
        if (zombies.lootId() != 0) {
            add("", "table", zombies.lootId(), name(IdSpace.SPAWN, zombies.lootId()), "", "");
        } else {
            tables.loot(zombies)
                    .ifPresentOrElse(
                            loot -> add(
                                    "",
                                    "item table",
                                    zombies.lootIndex(),
                                    loot.name().toString(),
                                    "",
                                    ""),
                            () -> add("", "nothing", "", "", "", ""));
        }
        for (int slot = 0; slot < zombies.slots().size(); slot++) {
            group(
                    slot + 1,
                    LevelReferences.SLOTS.get(slot),
                    zombies.slots().get(slot).chance(),
                    IdSpace.ITEM,
                    zombies.slots().get(slot).ids());
        }
    }

    private void group(int tier, String name, float chance, IdSpace space, List<Integer> ids) {
        add(tier, "tier", "", name, Float.isFinite(chance) ? percent(chance) : "", "");
        ids.forEach(id -> add(
                tier,
                space.label(),
                id,
                name(space, id),
                "",
                Float.isFinite(chance) ? percent(chance / ids.size()) + "%" : ""));
    }

    private void ofAsset(Asset asset) {
        table = List.of(ASSETS, idOf(asset, catalogue), asset.name());
        List<SpawnEntry> entries = SpawnTableFile.children(asset.body());
        IdSpace space =
                LinkIndex.of(level, catalogue).inUse().spaces(asset).iterator().next();
        double total = Math.max(
                1,
                entries.stream()
                        .mapToDouble(entry -> Math.max(0, entry.weight()))
                        .sum());
        for (SpawnEntry entry : entries) {
            String share = percent(Math.max(0, entry.weight()) / total) + "%";
            Optional<Asset> byGuid = catalogue.find(entry.guid());
            if (entry.tableId() != 0) {
                add("", "table", entry.tableId(), name(IdSpace.SPAWN, entry.tableId()), entry.weight(), share);
            } else if (entry.assetId() != 0) {
                add("", space.label(), entry.assetId(), name(space, entry.assetId()), entry.weight(), share);
            } else if (entry.hasTarget()) {
                add(
                        "",
                        byGuid.map(Asset::space)
                                .map(found -> found == IdSpace.SPAWN
                                        ? "table"
                                        : Spawnable.SPACES.contains(found) ? found.label() : "asset")
                                .orElse("asset"),
                        idOf(entry.guid()),
                        byGuid.map(Asset::name).orElse(""),
                        entry.weight(),
                        share);
            } else {
                add("", "nothing", "", "", entry.weight(), share);
            }
        }
        if (entries.isEmpty()) {
            add("", "empty", "", "", "", "");
        }
    }

    /** To two decimals, so that no one can take it for thousands. */
    static BigDecimal percent(double share) {
        BigDecimal rounded = BigDecimal.valueOf(100 * share)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros();
        return rounded.setScale(Math.max(0, rounded.scale()), RoundingMode.UNNECESSARY);
    }

    private String name(IdSpace space, int id) {
        return catalogue.find(space, id).map(Asset::name).orElse("");
    }

    private void add(Object... cells) {
        rows.add(Stream.concat(table.stream(), Stream.of(cells)).toList());
    }
}
