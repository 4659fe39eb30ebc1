package app.turnstone.check.spawn;

import app.turnstone.assets.Asset;
import app.turnstone.assets.AssetSource;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.SpawnTables;
import app.turnstone.base.Words;
import app.turnstone.check.rule.LinkRule;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.edit.spawns.TableOdds;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.links.LevelReferences;
import app.turnstone.loot.Rolls;
import app.turnstone.things.indexed.TableSet;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tables that are in use and yield nothing, always or through a broken link at any depth. */
public final class BarrenTables extends LinkRule {
    private static final double ALWAYS = 0.9999;

    public BarrenTables() {
        super(RuleId.SPAWN_YIELDS_NOTHING, "Tables that yield nothing");
    }

    @Override
    protected void checkLinks(Subject subject, List<Problem> found) {
        Level level = subject.level();
        for (SpawnKind kind : List.of(SpawnKind.ITEM, SpawnKind.VEHICLE, SpawnKind.ANIMAL, SpawnKind.ZOMBIE)) {
            TableSet tables = TableSet.of(level, kind);
            int[] uses = TableEdits.uses(level, kind);
            for (int index = 0; index < uses.length; index++) {
                boolean zombies = kind == SpawnKind.ZOMBIE;
                // A zombie without a loot asset may well be meant to drop nothing.
                Optional<String> fault = uses[index] == 0
                        ? Optional.empty()
                        : zombies
                                ? ofAsset(tables.zombies().get(index).lootId(), kind, subject.catalogue())
                                : fault(tables.plain().get(index), kind, subject.catalogue());
                if (fault.isPresent()
                        && !(subject.links().lacksMod() && fault.get().matches(".*(the missing|no installed).*"))) {
                    found.add(describe(kind, index, tables.name(index), uses[index], fault.get()));
                }
            }
        }
        LevelReferences.airdrops(level).stream()
                .flatMap(cargo -> cargo.target(subject.catalogue()).stream())
                .distinct()
                .forEach(table -> ofAsset(table, SpawnKind.ITEM, subject.catalogue())
                        .ifPresent(fault -> found.add(warning(
                                        LevelFile.HIERARCHY,
                                        "Airdrop table " + (table.id() == 0 ? table.name() : table.id()) + " " + fault,
                                        "The first roll that gives nothing ends the filling of a crate")
                                .about(table.id() == 0 ? table.guid() : table.id()))));
    }

    private Problem describe(SpawnKind kind, int index, String name, int points, String fault) {
        boolean zombies = kind == SpawnKind.ZOMBIE;
        Problem problem = warning(
                        zombies ? LevelFile.ZOMBIE_TABLES : kind.tablesFile().orElseThrow(),
                        (zombies ? "The loot of zombie" : kind.label()) + " table \"" + name + "\", with "
                                + Words.count(points, "point") + ", " + fault,
                        zombies
                                ? "Those zombies then drop nothing, and the game does not say why"
                                : "Such a point then stays empty, and the game does not say why")
                .about(index + " " + name)
                .at(new Place.SpawnTables(kind));
        return zombies
                ? problem
                : problem.offer(
                        "Remove its points",
                        level -> level.update(
                                kind.pointsFile(),
                                file -> file.withPoints(file.points().removeIf(point -> point.table() == index))));
    }

    private static Optional<String> fault(SpawnTable table, SpawnKind kind, Catalogue catalogue) {
        if (table.spawnAssetId() != 0) {
            return ofAsset(table.spawnAssetId(), kind, catalogue);
        }
        List<Integer> ids = table.tiers().stream()
                .flatMap(tier -> tier.ids().stream())
                .distinct()
                .toList();
        return TableOdds.of(table, kind, catalogue).nothing() < ALWAYS
                ? Optional.empty()
                : Optional.of("yields nothing: "
                        + (table.tiers().isEmpty()
                                ? "it has no tiers"
                                : ids.isEmpty()
                                        ? "its tiers are empty"
                                        : "it names no installed "
                                                + TableOdds.space(kind).label() + ", only " + Words.some(ids, 4)));
    }

    /** An asset that is itself missing is another rule's, and a chance of nothing that was put in on purpose is fine. */
    private static Optional<String> ofAsset(int id, SpawnKind kind, Catalogue catalogue) {
        return catalogue.spawnTables().table(id).flatMap(top -> ofAsset(top, kind, catalogue));
    }

    private static Optional<String> ofAsset(Asset top, SpawnKind kind, Catalogue catalogue) {
        if (!catalogue.hasGame()) {
            return Optional.empty();
        }
        double nothing = 1
                - new Rolls(catalogue)
                        .of(Optional.of(top), TableOdds.space(kind))
                        .anything();
        List<String> causes =
                nothing == 0 ? List.of() : brokenLinks(top, TableOdds.space(kind), catalogue, nothing >= ALWAYS);
        if (nothing >= ALWAYS) {
            return Optional.of("yields nothing: "
                    + (causes.isEmpty() ? "no entry of " + top.label() + " leads to anything" : first(causes)));
        }
        return causes.isEmpty()
                ? Optional.empty()
                : Optional.of(Words.format(
                        "yields nothing on %.1f%% of its rolls: %s", Math.max(0.1, 100 * nothing), first(causes)));
    }

    /** The game's own tables have dead entries that no map can mend. They count only with {@code stockToo}. */
    private static List<String> brokenLinks(Asset top, IdSpace space, Catalogue catalogue, boolean stockToo) {
        Set<String> causes = new LinkedHashSet<>();
        Set<Asset> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Deque<Asset> open = new ArrayDeque<>(List.of(top)); !open.isEmpty(); ) {
            Asset table = open.pop();
            List<SpawnTables.Branch> branches = catalogue.spawnTables().branches(table);
            boolean counts = stockToo || table.source().kind() != AssetSource.Kind.GAME;
            if (counts && branches.isEmpty()) {
                causes.add(table.label() + " is empty");
            }
            for (SpawnTables.Branch branch : branches) {
                if (branch.chance() > 0 && branch.target() instanceof SpawnTables.Target.Table next) {
                    if (seen.add(next.table())) {
                        open.add(next.table());
                    }
                } else if (branch.chance() > 0 && counts) {
                    deadEnd(branch.entry(), space, catalogue)
                            .ifPresent(what -> causes.add(table.label() + " names " + what));
                }
            }
        }
        return List.copyOf(causes);
    }

    private static Optional<String> deadEnd(SpawnEntry entry, IdSpace space, Catalogue catalogue) {
        if (entry.tableId() != 0) {
            return Optional.of("the missing spawn table " + entry.tableId());
        }
        Optional<Asset> named = entry.assetId() != 0
                ? catalogue.find(space, entry.assetId()).or(() -> catalogue.find(IdSpace.ITEM, entry.assetId()))
                : catalogue.find(entry.guid());
        if (named.isPresent()) {
            return named.filter(asset -> asset.space() != space)
                    .map(asset ->
                            "the " + asset.space().label() + " " + asset.label() + ", which is no " + space.label());
        }
        return entry.hasTarget()
                ? Optional.of("the missing " + space.label() + " "
                        + (entry.assetId() != 0
                                ? Integer.toString(entry.assetId())
                                : entry.guid().toString()))
                : Optional.empty();
    }

    private static String first(List<String> causes) {
        return causes.get(0) + (causes.size() > 1 ? " (" + Words.count(causes.size(), "such link") + " in all)" : "");
    }
}
