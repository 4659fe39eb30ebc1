package app.turnstone.check.assets;

import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Words;
import app.turnstone.check.rule.LinkRule;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.edit.spawns.TableOdds;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.spawn.Spawns;
import app.turnstone.links.Holder;
import app.turnstone.links.LevelReferences;
import app.turnstone.links.LinkIndex;
import app.turnstone.links.Reference;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Assets that tables, roads, tiles and the config name, and that are not installed. */
public final class MissingReferences extends LinkRule {
    private static final String ERASED = ", which a save in the game's editor would erase";

    public MissingReferences() {
        super(RuleId.ASSETS_MISSING_REFERENCE, "Tables and settings that name missing assets");
    }

    @Override
    protected void checkLinks(Subject subject, List<Problem> found) {
        LinkIndex links = subject.links();
        if (links.lacksMod()) {
            return;
        }
        List<Reference> missing = links.ofLevel().stream()
                .filter(reference -> reference.kind().isAsset() && links.dangles(reference))
                .toList();
        BiFunction<LevelFile<?>, Predicate<Reference>, Optional<String>> in = (file, wanted) -> counted(missing.stream()
                .filter(reference -> reference.file().equals(file.path()) && wanted.test(reference))
                .map(MissingReferences::describe));
        Predicate<Reference> table = reference -> reference.kind() == ReferenceKind.SPAWN_TABLE;
        for (SpawnKind kind : List.of(SpawnKind.ITEM, SpawnKind.VEHICLE, SpawnKind.ANIMAL)) {
            LevelFile<Spawns> file = kind.tablesFile().orElseThrow();
            Predicate<Integer> unknown =
                    id -> subject.catalogue().find(TableOdds.space(kind), id).isEmpty();
            in.apply(file, table.negate())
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
                                                    .map(each -> without(each, unknown))
                                                    .toList())))));
            in.apply(file, table)
                    .ifPresent(ids -> found.add(warning(
                                    file,
                                    kind.label() + " tables draw from missing spawn assets: " + ids,
                                    "Their points spawn nothing")
                            .about("spawn assets")
                            .at(new Place.SpawnTables(kind))));
        }
        Place zombies = new Place.SpawnTables(SpawnKind.ZOMBIE);
        in.apply(LevelFile.ZOMBIE_TABLES, reference -> reference.kind() == ReferenceKind.ITEM)
                .ifPresent(ids -> found.add(warning(
                                LevelFile.ZOMBIE_TABLES,
                                "Zombies wear missing items" + ERASED + ": " + ids,
                                "Zombies go without them")
                        .about("ids")
                        .at(zombies)));
        in.apply(LevelFile.ZOMBIE_TABLES, table)
                .ifPresent(ids -> found.add(warning(
                                LevelFile.ZOMBIE_TABLES,
                                "Zombies drop from missing spawn assets: " + ids,
                                "They drop nothing")
                        .about("spawn assets")
                        .at(zombies)));
        in.apply(LevelFile.ROADS, any -> true)
                .ifPresent(guids -> found.add(warning(
                        LevelFile.ROADS,
                        "Roads name missing assets: " + guids,
                        "They fall back on their legacy material, or are invisible")));
        in.apply(LevelFile.HIERARCHY, reference -> reference.holder() instanceof Holder.InGround)
                .ifPresent(guids -> found.add(warning(
                        LevelFile.HIERARCHY,
                        "Tiles name missing materials: " + guids,
                        "Ground painted with them has no texture")));
        in.apply(LevelFile.CONFIG, reference -> reference.key().equals("Asset"))
                .ifPresent(guid -> found.add(warning(
                                LevelFile.CONFIG,
                                "The level asset " + guid + " is missing",
                                "The game logs a warning and uses its default level asset")
                        .at(new Place.Setting("Asset"))
                        .offer("Remove the setting", configure(config -> config.unset("Asset")))));
    }

    private static String describe(Reference reference) {
        if (reference.holder() instanceof Holder.InTable table) {
            return (LevelReferences.SLOTS.contains(reference.key()) ? reference.key() + " " : "id ") + reference.value()
                    + " in \"" + table.name() + "\"";
        }
        return reference.value()
                + (reference.holder() instanceof Holder.InGround ground
                        ? " in layer " + ground.layer()
                        : reference.position().map(at -> " " + where(1, at)).orElse(""));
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
