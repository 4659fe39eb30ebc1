package app.turnstone.render.figure;

import app.turnstone.assets.Asset;
import app.turnstone.base.Guid;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.AssetRef;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.Map;
import java.util.Optional;

/**
 * The user's choices that decide which things are drawn, and how.
 *
 * @param sizes width, height and depth in metres that the user gave assets, by {@link AssetRef#key}
 */
public record FigureOptions(Side side, Holiday holiday, Map<String, Vec3> sizes) {
    public static final FigureOptions PLAIN = new FigureOptions(Side.EDITOR, Holiday.NONE, Map.of());

    /** Who loads the level. */
    public enum Side {
        EDITOR("Editor"),
        CLIENT("Client"),
        SERVER("Dedicated server");

        private final String label;

        Side(String label) {
            this.label = label;
        }

        /** Play reads the bounds of navigation areas, never their flags. A client gets the rest from its server. */
        public boolean loads(ThingKind kind) {
            return switch (kind) {
                case NAV_FLAG -> this == EDITOR;
                case BUILDABLE, ITEM_SPAWN, ZOMBIE_SPAWN, VEHICLE_SPAWN, ANIMAL_SPAWN -> this != CLIENT;
                default -> true;
            };
        }

        public String label() {
            return label;
        }
    }

    /** The holidays for which assets can name a substitute. */
    public enum Holiday {
        NONE("No holiday"),
        CHRISTMAS("Christmas"),
        HALLOWEEN("Halloween");

        private final String label;

        Holiday(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    public FigureOptions {
        sizes = Map.copyOf(sizes);
    }

    /** What stands in a reference's place; nothing where it is absent at this time of year. */
    Optional<AssetRef> inSeason(AssetRef ref, ThingKind kind, Things in) {
        if (holiday == Holiday.NONE && side == Side.EDITOR) {
            return Optional.of(ref);
        }
        Asset asset = ref.asset();
        String only = asset == null
                ? "NONE"
                : asset.body().text("Holiday_Restriction").orElse("NONE").strip();
        if (!only.equalsIgnoreCase("NONE") && !only.equalsIgnoreCase(holiday.name())) {
            return Optional.empty();
        }
        if (holiday == Holiday.NONE || kind == ThingKind.BUILDABLE) {
            return Optional.of(ref);
        }
        // Where the level allows substitutes the game looks assets up by GUID alone, but for the oldest trees.
        boolean oldestTree =
                kind == ThingKind.TREE && in.level().get(LevelFile.TREES).version() <= 4;
        if (ref.guid().isNone() && !oldestTree && in.level().config().bool("Allow_Holiday_Redirects")) {
            return Optional.empty();
        }
        Guid substitute = asset == null ? Guid.NONE : asset.body().guid(holiday.label + "_Redirect");
        return Optional.of(substitute.isNone() ? ref : AssetRef.resolve(in.catalogue(), substitute, ref.space(), 0));
    }
}
