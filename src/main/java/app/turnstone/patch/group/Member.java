package app.turnstone.patch.group;

import app.turnstone.base.Guid;
import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObjects;
import app.turnstone.patch.match.PlacedLikeness;
import app.turnstone.patch.match.SaveNoise;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.EnumUtils;

/**
 * How the team's file names one thing: an object by its instance id, and anything else by kind, asset and place.
 *
 * @param instanceId 0 for one that goes by its place
 * @param asset a GUID, a legacy id or the type of a volume or node; "-" for a kind that has none
 */
record Member(ThingKind kind, long instanceId, String asset, Vec3 place) {
    private static final String NO_ASSET = "-";
    private static final String NUMBER = "(-?\\d{1,9}(?:\\.\\d+)?)";
    private static final Pattern BY_ID = Pattern.compile("object #(\\d{1,10})");
    private static final Pattern BY_PLACE =
            Pattern.compile("([a-z-]+) (\\S+) at " + NUMBER + ", " + NUMBER + ", " + NUMBER);

    static Member of(Thing thing, Level level) {
        long id = instanceId(thing, level);
        String asset = thing.asset()
                .map(ref -> ref.guid().isNone()
                        ? Integer.toString(ref.id())
                        : ref.guid().toString())
                .or(() -> thing.item()
                        .map(HierarchyItem::type)
                        .map(type -> type.name().toLowerCase(Locale.ROOT)))
                .orElse(NO_ASSET);
        return id != 0
                ? new Member(ThingKind.OBJECT, id, NO_ASSET, Vec3.ZERO)
                : new Member(kindOf(thing), 0, asset, thing.position());
    }

    /** The game moves an old-style object among the others, under its id. */
    static ThingKind kindOf(Thing thing) {
        return thing.kind() == ThingKind.OLD_OBJECT ? ThingKind.OBJECT : thing.kind();
    }

    /** 0 for what is no object, or has no id that its file stores. */
    static long instanceId(Thing thing, Level level) {
        LevelObjects objects = level.get(LevelFile.OBJECTS);
        return switch (thing.kind()) {
            case OBJECT ->
                new PlacedLikeness.OfObjects(objects.storesIds())
                        .instanceId(objects.rows().get(thing.id().row()));
            case OLD_OBJECT -> thing.item().orElseThrow().instanceId();
            default -> 0;
        };
    }

    /** Reads a {@link #key}. */
    static Optional<Member> parse(String key) {
        Matcher byId = BY_ID.matcher(key);
        Matcher byPlace = BY_PLACE.matcher(key);
        if (byId.matches()) {
            return Optional.of(new Member(ThingKind.OBJECT, Long.parseLong(byId.group(1)), NO_ASSET, Vec3.ZERO));
        }
        return Optional.ofNullable(
                        byPlace.matches()
                                ? EnumUtils.getEnumIgnoreCase(
                                        ThingKind.class, byPlace.group(1).replace('-', '_'))
                                : null)
                .map(kind -> new Member(
                        kind,
                        0,
                        byPlace.group(2),
                        new Vec3(
                                Float.parseFloat(byPlace.group(3)),
                                Float.parseFloat(byPlace.group(4)),
                                Float.parseFloat(byPlace.group(5)))));
    }

    /** Such as "object #12" or "tree 5 at 1.5, 30, -7.25". */
    String key() {
        return instanceId != 0
                ? "object #" + instanceId
                : kind.name().toLowerCase(Locale.ROOT).replace('_', '-') + " " + asset + " at " + Json.of(place.x())
                        + ", " + Json.of(place.y()) + ", " + Json.of(place.z());
    }

    /** For one that goes by its place. The game puts most road joints back on the ground when it saves. */
    boolean isAt(Thing thing) {
        return kindOf(thing) == kind
                && SaveNoise.samePlace(
                        thing.clingsToGround() ? place.withY(thing.position().y()) : place, thing.position())
                && hasAssetOf(thing);
    }

    /** The oldest files have only ids and the newest only GUIDs, which leaves the place to go by. */
    private boolean hasAssetOf(Thing thing) {
        return thing.asset()
                .map(ref -> Guid.parse(asset)
                        .map(guid -> ref.guid().isNone() || ref.guid().equals(guid))
                        .orElseGet(() -> ref.id() == 0 || asset.equals(Integer.toString(ref.id()))))
                .orElseGet(() -> thing.item()
                        .map(HierarchyItem::type)
                        .map(type -> type.name().equalsIgnoreCase(asset))
                        .orElse(true));
    }
}
