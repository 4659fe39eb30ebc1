package app.turnstone.level.world;

import app.turnstone.base.IdentityCache;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.value.Limit;
import java.util.List;
import java.util.stream.Stream;

/** Environment/Nodes.dat. Its version says which records the game still turns into hierarchy items at every load. */
public record LegacyNodes(int version, List<LegacyNode> nodes) {
    private static final int INERT = 9;
    private static final IdentityCache<LegacyNodes, List<HierarchyItem>> PENDING = new IdentityCache<>();

    public static final LegacyNodes EMPTY = new LegacyNodes(INERT, List.of());

    public LegacyNodes {
        nodes = Limit.byteCounted(nodes, "legacy nodes");
    }

    /** The items that the game adds at load, in its order, without instance ids. */
    public List<HierarchyItem> pending() {
        return version >= INERT ? List.of() : PENDING.get(this, LegacyNodes::converted);
    }

    private List<HierarchyItem> converted() {
        List<LegacyNode> current = retired().nodes;
        Stream<LegacyNode> volumes = current.stream().filter(node -> node.isVolume() && version < 8);
        Stream<LegacyNode> others = current.stream().filter(node -> !node.isVolume() && version < INERT);
        return Stream.concat(volumes, others)
                .flatMap(node -> node.detail().convert(node.position()).stream())
                .toList();
    }

    /** This file once {@link #pending} has been added to the hierarchy: the same records, now without effect. */
    public LegacyNodes retired() {
        if (version >= INERT) {
            return this;
        }
        return new LegacyNodes(
                INERT,
                nodes.stream()
                        .map(node -> version < 6 && node.detail() instanceof LegacyNode.Arena arena
                                ? new LegacyNode(node.position(), new LegacyNode.Arena(arena.radius() / 2))
                                : node)
                        .toList());
    }
}
