package app.turnstone.links;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.NamedValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The references of every text asset in a catalogue, by their holder and by what they name. Immutable. */
final class AssetReferences {
    static final AssetReferences EMPTY = new AssetReferences(List.of(), new IdentityHashMap<>(), Map.of());

    private final List<Asset> assets;
    private final IdentityHashMap<Asset, List<Reference>> byOwner;
    private final Map<String, List<Reference>> byName;

    private AssetReferences(
            List<Asset> assets, IdentityHashMap<Asset, List<Reference>> byOwner, Map<String, List<Reference>> byName) {
        this.assets = assets;
        this.byOwner = byOwner;
        this.byName = byName;
    }

    /** Reads only the assets that this one has not seen. */
    AssetReferences updated(Catalogue catalogue) {
        List<Asset> now = catalogue.assets();
        // An edit leaves both ends of the load order as they were.
        int shorter = Math.min(assets.size(), now.size());
        int head = 0;
        while (head < shorter && assets.get(head) == now.get(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter && assets.get(assets.size() - 1 - tail) == now.get(now.size() - 1 - tail)) {
            tail++;
        }
        List<Asset> between = now.subList(head, now.size() - tail);
        Set<Asset> gone = Collections.newSetFromMap(new IdentityHashMap<>());
        gone.addAll(assets.subList(head, assets.size() - tail));
        List<Asset> unseen =
                between.stream().filter(asset -> !gone.contains(asset)).toList();
        between.forEach(gone::remove);

        @SuppressWarnings("unchecked")
        IdentityHashMap<Asset, List<Reference>> owners = (IdentityHashMap<Asset, List<Reference>>) byOwner.clone();
        Map<String, List<Reference>> touched = new HashMap<>();
        Function<String, List<Reference>> others = name -> new ArrayList<>(naming(name).stream()
                .filter(reference -> !gone.contains(reference.owner().orElseThrow()))
                .toList());
        gone.forEach(asset -> {
            from(asset).forEach(reference -> touched.computeIfAbsent(reference.name(), others));
            owners.remove(asset);
        });

        for (Asset asset : unseen) {
            List<Reference> held = NamedValue.in(AssetEntry.of(asset)).stream()
                    .map(named -> Reference.of(asset, named))
                    .toList();
            owners.put(asset, held);
            held.forEach(reference ->
                    touched.computeIfAbsent(reference.name(), others).add(reference));
        }
        Map<String, List<Reference>> names = new HashMap<>(byName);
        names.putAll(touched);
        return new AssetReferences(now, owners, names);
    }

    List<Reference> from(Asset asset) {
        return byOwner.getOrDefault(asset, List.of());
    }

    List<Reference> naming(String name) {
        return byName.getOrDefault(name, List.of());
    }
}
