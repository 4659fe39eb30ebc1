package app.turnstone.level.world;

import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.Optional;

/** A record of Environment/Nodes.dat. Radii are stored from 0 to 1, each type with a range of its own. */
public record LegacyNode(Vec3 position, Detail detail) {
    /** The fields of one type of node. */
    public sealed interface Detail {
        /** The stored number of the type. */
        int type();

        /** The hierarchy item that the game makes of it, if any. */
        Optional<HierarchyItem> convert(Vec3 position);
    }

    public record Location(ShortText name) implements Detail {
        @Override
        public int type() {
            return 0;
        }

        @Override
        public Optional<HierarchyItem> convert(Vec3 position) {
            String storable = name.toString().replace('"', '\'').replace("\\", "");
            return Optional.of(HierarchyItem.create(ItemType.LOCATION, position).with("LocationName", storable));
        }
    }

    public record Safezone(float radius, boolean isHeight, boolean noWeapons, boolean noBuildables) implements Detail {
        @Override
        public int type() {
            return 1;
        }

        @Override
        public Optional<HierarchyItem> convert(Vec3 position) {
            HierarchyItem volume = isHeight
                    ? box(ItemType.SAFEZONE, position.plus(new Vec3(0, 1000, 0)), new Vec3(10_000, 2000, 10_000))
                    : sphere(ItemType.SAFEZONE, position, radius, 16, 496);
            return Optional.of(volume.with("No_Weapons", noWeapons)
                    .with("No_Buildables", noBuildables)
                    .with("No_Incoming_Damage", noWeapons));
        }
    }

    public record Purchase(float radius, int itemId, long cost) implements Detail {
        @Override
        public int type() {
            return 2;
        }

        /** The game loses the item and the cost. */
        @Override
        public Optional<HierarchyItem> convert(Vec3 position) {
            return Optional.of(sphere(ItemType.HORDE_PURCHASE, position, radius, 1, 7));
        }
    }

    /** Files before version 6 store twice the radius. */
    public record Arena(float radius) implements Detail {
        @Override
        public int type() {
            return 3;
        }

        @Override
        public Optional<HierarchyItem> convert(Vec3 position) {
            return Optional.of(sphere(ItemType.ARENA_COMPACTOR, position, radius, 64, 4032));
        }
    }

    public record Deadzone(float radius, int kind) implements Detail {
        @Override
        public int type() {
            return 4;
        }

        @Override
        public Optional<HierarchyItem> convert(Vec3 position) {
            return Optional.of(sphere(ItemType.DEADZONE, position, radius, 16, 496)
                    .with("Deadzone_Type", kind == 1 ? "FullSuitRadiation" : "DefaultRadiation"));
        }
    }

    public record Airdrop(int tableId) implements Detail {
        @Override
        public int type() {
            return 5;
        }

        @Override
        public Optional<HierarchyItem> convert(Vec3 position) {
            return Optional.of(
                    HierarchyItem.create(ItemType.AIRDROP, position).with("SpawnTable_ID", Integer.toString(tableId)));
        }
    }

    public record Effect(int shape, float radius, Vec3 halfExtents, int effectId, boolean noWater, boolean noLighting)
            implements Detail {
        @Override
        public int type() {
            return 6;
        }

        @Override
        public Optional<HierarchyItem> convert(Vec3 position) {
            HierarchyItem volume = shape == 1
                    ? box(ItemType.AMBIANCE, position, halfExtents.times(2))
                    : sphere(ItemType.AMBIANCE, position, radius, 4, 124);
            return Optional.of(volume.with("Ambiance_ID", Integer.toString(effectId))
                    .with("No_Water", noWater)
                    .with("No_Lighting", noLighting));
        }
    }

    /** A type that the game does not know, and skips. */
    public record Unknown(int type) implements Detail {
        @Override
        public Optional<HierarchyItem> convert(Vec3 position) {
            return Optional.empty();
        }
    }

    /** The game's name for the type. */
    public String typeName() {
        List<String> names = List.of("LOCATION", "SAFEZONE", "PURCHASE", "ARENA", "DEADZONE", "AIRDROP", "EFFECT");
        return detail.type() < names.size() ? names.get(detail.type()) : "UNKNOWN";
    }

    /** Whether it becomes a volume, as against a plain node. */
    boolean isVolume() {
        return !(detail instanceof Location || detail instanceof Airdrop);
    }

    private static HierarchyItem sphere(ItemType type, Vec3 position, float stored, float least, float range) {
        float radius = least + range * Math.max(0, Math.min(1, stored));
        return HierarchyItem.create(type, position)
                .withShape(Volume.Form.SPHERE)
                .withScale(Vec3.all(2 * radius));
    }

    private static HierarchyItem box(ItemType type, Vec3 position, Vec3 size) {
        return HierarchyItem.create(type, position).withShape(Volume.Form.BOX).withScale(size);
    }
}
