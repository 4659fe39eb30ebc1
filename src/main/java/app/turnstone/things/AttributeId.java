package app.turnstone.things;

import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.ItemField;
import org.jspecify.annotations.Nullable;

/** Names one property of a thing. The label is only for showing, so rewording it changes no behaviour. */
public sealed interface AttributeId {
    String label();

    /** The properties that Turnstone knows by name. */
    enum Known implements AttributeId {
        /** The asset that a thing is an instance of. */
        MODEL("Asset"),
        INSTANCE_ID("Instance id"),
        ORIGIN("Origin"),
        MATERIAL_PALETTE("Material palette"),
        MATERIAL_INDEX("Material index"),
        OWN_CULLING("Own culling"),
        GENERATED("Foliage bake may remove"),
        ITEM_TYPE("Type"),
        SHAPE("Shape"),
        ARENA_START("Arena start"),
        TANGENT_MODE("Tangents"),
        HEIGHT_OFFSET("Height offset (m)"),
        IGNORES_TERRAIN("Ignores terrain"),
        ROAD_MATERIAL("Road material"),
        ROAD_ASSET("Road asset"),
        ROAD_LOOP("Road is a loop"),
        ROAD_INDEX("Road index"),
        SPAWNS_ZOMBIES("Spawns zombies"),
        MOST_ZOMBIES("Most zombies"),
        MOST_BOSSES("Most bosses (-1: any)"),
        HYPER_AGRO("Chase at any range"),
        ZOMBIE_DIFFICULTY("Zombie difficulty"),
        BAKED_MESH("Baked mesh"),
        /** Only compared, never edited: the table that a spawn point draws from, by name. */
        TABLE_NAME("Spawns"),
        /** Only compared, never edited. */
        TANGENT_LENGTHS("Tangent lengths");

        private final String label;

        Known(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** The table that a spawn point of this kind draws from. */
    record Table(SpawnKind kind) implements AttributeId {
        @Override
        public String label() {
            return kind.label() + " table";
        }
    }

    /** A key of a hierarchy item. Item types share it where the key and its type are the same. */
    record ItemKey(ItemField field) implements AttributeId {
        @Override
        public String label() {
            return field.label();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof ItemKey that
                    && field.key().equals(that.field.key())
                    && field.type() == that.field.type();
        }

        @Override
        public int hashCode() {
            return field.key().hashCode();
        }
    }
}
