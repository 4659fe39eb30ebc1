package app.turnstone.links;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.SpawnTables;
import app.turnstone.level.SpawnKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** The assets that a map leads to, directly or through others. Recipes lead nowhere, since every installed one applies to every map. */
public final class AssetsInUse {
    private final Catalogue catalogue;
    private final Set<Asset> reached = identitySet();
    private final Set<Asset> rolledByLevel = identitySet();
    private final IdentityHashMap<Asset, Set<IdSpace>> spaces = new IdentityHashMap<>();
    private final List<Asset> inOrder = new ArrayList<>();

    AssetsInUse(LinkIndex index) {
        catalogue = index.catalogue();
        for (Reference reference : index.ofLevel()) {
            IdSpace space = reference.holder() instanceof Holder.InTable table && table.kind() != SpawnKind.ZOMBIE
                    ? IdSpace.valueOf(table.kind().name())
                    : IdSpace.ITEM;
            reference.target(catalogue).ifPresent(asset -> reach(asset, space));
        }
        rolledByLevel.addAll(spaces.keySet());
        for (int next = 0; next < inOrder.size(); next++) {
            Asset asset = inOrder.get(next);
            for (Reference reference : asset.is("Spawn") ? List.<Reference>of() : index.from(asset)) {
                if (!reference.entry().orElseThrow().isWithin("Blueprint")) {
                    reference.target(catalogue).ifPresent(target -> reach(target, IdSpace.ITEM));
                }
            }
        }
    }

    public boolean contains(Asset asset) {
        return reached.contains(asset);
    }

    /** The nearest to the level first. */
    public List<Asset> all() {
        return Collections.unmodifiableList(inOrder);
    }

    /** Whether a spawn table is rolled by the level's tables, markers or loadouts, as against only by other assets. */
    public boolean isRolledByLevel(Asset table) {
        return rolledByLevel.contains(table);
    }

    /** What a spawn table is rolled for. One that the map does not use counts as a table of items. */
    public Set<IdSpace> spaces(Asset table) {
        return spaces.getOrDefault(table, Set.of(IdSpace.ITEM));
    }

    private void reach(Asset start, IdSpace space) {
        for (Deque<Asset> open = new ArrayDeque<>(List.of(start)); !open.isEmpty(); ) {
            Asset asset = open.pop();
            if (reached.add(asset)) {
                inOrder.add(asset);
            }
            if (asset.is("Spawn")
                    && spaces.computeIfAbsent(asset, unused -> EnumSet.noneOf(IdSpace.class))
                            .add(space)) {
                for (SpawnTables.Branch branch : catalogue.spawnTables().branches(asset)) {
                    SpawnEntry entry = branch.entry();
                    (entry.tableId() != 0
                                    ? catalogue.spawnTables().table(entry.tableId())
                                    : entry.assetId() != 0
                                            ? catalogue.find(space, entry.assetId())
                                            : catalogue.find(entry.guid()))
                            .ifPresent(open::add);
                }
            }
        }
    }

    private static Set<Asset> identitySet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }
}
