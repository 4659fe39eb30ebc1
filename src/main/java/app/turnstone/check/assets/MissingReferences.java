package app.turnstone.check.assets;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Guid;
import app.turnstone.base.Words;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.spawn.Spawns;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.value.ShortText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Assets that tables, roads, tiles and the config name, and that are not installed. */
public final class MissingReferences extends Rule {
    private static final String ERASED = ", which a save in the game's editor would erase";

    private static final List<String> SLOTS = List.of("shirt", "pants", "hat", "gear");

    public MissingReferences() {
        super(
                RuleId.ASSETS_MISSING_REFERENCE,
                "Tables and settings that name missing assets",
                LevelFile.Kind.ITEM_TABLES,
                LevelFile.Kind.VEHICLES,
                LevelFile.Kind.ANIMALS,
                LevelFile.Kind.ZOMBIE_TABLES,
                LevelFile.Kind.ROADS,
                LevelFile.Kind.HIERARCHY,
                LevelFile.Kind.CONFIG);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        Catalogue known = subject.catalogue();
        if (!known.hasGame()) {
            return;
        }
        for (SpawnKind kind : List.of(SpawnKind.ITEM, SpawnKind.VEHICLE, SpawnKind.ANIMAL)) {
            LevelFile<Spawns> file = kind.tablesFile().orElseThrow();
            IdSpace space = IdSpace.valueOf(kind.name());
            List<SpawnTable> tables = level.get(file).tables();
            Predicate<Integer> unknown = id -> known.find(space, id).isEmpty();
            counted(tables.stream()
                            .filter(table -> table.spawnAssetId() == 0)
                            .flatMap(table -> table.tiers().stream()
                                    .flatMap(tier -> tier.ids().stream())
                                    .filter(unknown)
                                    .map(id -> in(id, table.name()))))
                    .ifPresent(ids -> found.add(warning(
                                    file,
                                    kind.label() + " tables name missing ids" + (kind == SpawnKind.ITEM ? ERASED : "")
                                            + ": " + ids,
                                    "They never spawn")
                            .about("ids")
                            .at(new Place.SpawnTables(kind))
                            .offer(
                                    "Take them out of the tables",
                                    next -> next.update(
                                            file,
                                            spawns -> spawns.withTables(spawns.tables().stream()
                                                    .map(table -> without(table, unknown))
                                                    .toList())))));
            counted(tables.stream()
                            .filter(table -> isMissingTable(known, table.spawnAssetId()))
                            .map(table -> in(table.spawnAssetId(), table.name())))
                    .ifPresent(ids -> found.add(warning(
                                    file,
                                    kind.label() + " tables draw from missing spawn assets: " + ids,
                                    "Their points spawn nothing")
                            .about("spawn assets")
                            .at(new Place.SpawnTables(kind))));
        }
        List<ZombieTable> zombies = level.get(LevelFile.ZOMBIE_TABLES).tables();
        counted(zombies.stream()
                        .flatMap(table -> IntStream.range(0, ZombieTable.SLOTS)
                                .boxed()
                                .flatMap(slot -> table.slots().get(slot).ids().stream()
                                        .filter(id ->
                                                known.find(IdSpace.ITEM, id).isEmpty())
                                        .map(id -> SLOTS.get(slot) + " " + in(id, table.name())))))
                .ifPresent(ids -> found.add(warning(
                                LevelFile.ZOMBIE_TABLES,
                                "Zombies wear missing items" + ERASED + ": " + ids,
                                "Zombies go without them")
                        .about("ids")
                        .at(new Place.SpawnTables(SpawnKind.ZOMBIE))));
        counted(zombies.stream()
                        .filter(table -> isMissingTable(known, table.lootId()))
                        .map(table -> in(table.lootId(), table.name())))
                .ifPresent(ids -> found.add(warning(
                                LevelFile.ZOMBIE_TABLES,
                                "Zombies drop from missing spawn assets: " + ids,
                                "They drop nothing")
                        .about("spawn assets")
                        .at(new Place.SpawnTables(SpawnKind.ZOMBIE))));
        Predicate<Guid> missing = guid -> !guid.isNone() && known.find(guid).isEmpty();
        counted(level.get(LevelFile.ROADS).rows().stream()
                        .filter(road ->
                                missing.test(road.asset()) && !road.joints().isEmpty())
                        .map(road -> road.asset() + " "
                                + where(1, road.joints().get(0).position())))
                .ifPresent(guids -> found.add(warning(
                        LevelFile.ROADS,
                        "Roads name missing assets: " + guids,
                        "They fall back on their legacy material, or are invisible")));
        counted(level.hierarchy().tiles().stream()
                        .flatMap(tile -> IntStream.range(0, tile.materials().size())
                                .filter(layer -> missing.test(tile.materials().get(layer)))
                                .mapToObj(layer -> tile.materials().get(layer) + " in layer " + layer)))
                .ifPresent(guids -> found.add(warning(
                        LevelFile.HIERARCHY,
                        "Tiles name missing materials: " + guids,
                        "Ground painted with them has no texture")));
        Guid asset = level.config().levelAsset();
        if (missing.test(asset)) {
            found.add(warning(
                            LevelFile.CONFIG,
                            "The level asset " + asset + " is missing",
                            "The game logs a warning and uses its default level asset")
                    .at(new Place.Setting("Asset"))
                    .offer("Remove the setting", configure(config -> config.unset("Asset"))));
        }
    }

    private static boolean isMissingTable(Catalogue known, int id) {
        return id != 0 && known.spawnTables().table(id).isEmpty();
    }

    private static String in(int id, ShortText table) {
        return id + " in \"" + table + "\"";
    }

    /** Such as "12, 40 (3 times)". */
    private static Optional<String> counted(Stream<?> uses) {
        List<String> each = uses
                .collect(Collectors.groupingBy(String::valueOf, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(use -> use.getKey() + (use.getValue() > 1 ? " (" + use.getValue() + " times)" : ""))
                .toList();
        return each.isEmpty() ? Optional.empty() : Optional.of(Words.some(each, 8));
    }

    private static SpawnTable without(SpawnTable table, Predicate<Integer> unknown) {
        return table.spawnAssetId() != 0
                ? table
                : table.withTiers(table.tiers().stream()
                        .map(tier -> new SpawnTable.Tier(
                                tier.name(),
                                tier.chance(),
                                tier.ids().stream().filter(unknown.negate()).toList()))
                        .toList());
    }
}
