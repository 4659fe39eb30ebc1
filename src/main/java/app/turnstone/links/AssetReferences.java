package app.turnstone.links;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.NamedValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The references of every text asset in a catalogue, by their holder and by what they name. Immutable. */
final class AssetReferences {
    static final AssetReferences EMPTY = new AssetReferences(new IdentityHashMap<>(), Map.of());

    private final IdentityHashMap<Asset, List<Reference>> byOwner;
    private final Map<String, List<Reference>> byName;

    private AssetReferences(IdentityHashMap<Asset, List<Reference>> byOwner, Map<String, List<Reference>> byName) {
        this.byOwner = byOwner;
        this.byName = byName;
    }

    /** Reads only the assets that this one has not seen. */
    AssetReferences updated(Catalogue catalogue) {
        IdentityHashMap<Asset, List<Reference>> owners =
                new IdentityHashMap<>(catalogue.assets().size());
        Map<String, List<Reference>> added = new HashMap<>();
        List<Asset> unseen = new ArrayList<>();
        for (Asset asset : catalogue.assets()) {
            List<Reference> held = byOwner.get(asset);
            if (held == null) {
                unseen.add(asset);
            } else {
                owners.put(asset, held);
            }
        }
        List<List<Reference>> read = unseen.parallelStream()
                .map(asset -> NamedValue.in(AssetEntry.of(asset)).stream()
                        .map(named -> Reference.of(asset, named))
                        .toList())
                .toList();
        for (int i = 0; i < read.size(); i++) {
            owners.put(unseen.get(i), read.get(i));
            read.get(i)
                    .forEach(reference -> added.computeIfAbsent(reference.name(), unused -> new ArrayList<>())
                            .add(reference));
        }
        Set<String> touched = new HashSet<>(added.keySet());
        byOwner.forEach((asset, held) -> {
            if (!owners.containsKey(asset)) {
                held.forEach(reference -> touched.add(reference.name()));
            }
        });
        Map<String, List<Reference>> names = new HashMap<>(byName);
        for (String name : touched) {
            List<Reference> now = new ArrayList<>(naming(name));
            now.removeIf(reference -> !owners.containsKey(reference.owner().orElseThrow()));
            now.addAll(added.getOrDefault(name, List.of()));
            names.put(name, now);
        }
        return new AssetReferences(owners, names);
    }

    List<Reference> from(Asset asset) {
        return byOwner.getOrDefault(asset, List.of());
    }

    List<Reference> naming(String name) {
        return byName.getOrDefault(name, List.of());
    }
}
