package app.turnstone.edit.placing;

import app.turnstone.assets.Asset;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Narrows the list of placed things.
 *
 * @param words each must occur in the thing's name, type, or asset's file name, id or GUID
 * @param kinds all of them where empty
 * @param source the label of the asset's source; any where empty
 */
public record ThingFilter(String words, Set<ThingKind> kinds, String source, Condition condition) {
    /** Trees and foundations sink in a little by design. */
    private static final double BURIED = 1;

    /** What may be wrong with a thing. */
    public enum Condition {
        ANY("Any state"),
        MISSING_ASSET("Missing asset"),
        UNDER_GROUND("Under ground"),
        UNDER_WATER("Under water");

        private final String label;

        Condition(String label) {
            this.label = label;
        }

        @Override
        public String toString() {
            return label;
        }
    }

    public static ThingFilter named(String words) {
        return new ThingFilter(words, Set.of(), "", Condition.ANY);
    }

    /** Such as "the game" or "Workshop item 123"; empty for what has no installed asset. */
    public static String source(Thing thing) {
        return thing.asset()
                .map(AssetRef::asset)
                .map(asset -> asset.source().label())
                .orElse("");
    }

    public Stream<Thing> apply(Things things) {
        String[] wanted = StringUtils.split(words.toLowerCase(Locale.ROOT));
        Ground ground = things.level().ground();
        Water water = Water.of(things.level());
        Predicate<Thing> state = switch (condition) {
            case ANY -> thing -> true;
            case MISSING_ASSET ->
                thing -> thing.asset().filter(ref -> ref.asset() == null).isPresent();
            case UNDER_GROUND -> thing -> isBuried(thing.position(), ground);
            case UNDER_WATER ->
                thing -> water.contains(
                        thing.position().x(),
                        thing.position().y(),
                        thing.position().z());
        };
        return Stream.of(ThingKind.values())
                .filter(kind -> kinds.isEmpty() || kinds.contains(kind))
                .flatMap(things::all)
                .filter(thing -> source.isEmpty() || source.equals(source(thing)))
                .filter(thing -> wanted.length == 0 || matches(thing, wanted))
                .filter(state);
    }

    private static boolean isBuried(Vec3 at, Ground ground) {
        return ground.tileAt(at.x(), at.z()) != null && at.y() < ground.heightAt(at.x(), at.z()) - BURIED;
    }

    /** An id must match whole, and a GUID from its start, or any short word would be found in some GUID. */
    private static boolean matches(Thing thing, String[] words) {
        String text = text(thing);
        return Stream.of(words)
                .allMatch(word -> text.contains(word)
                        || thing.asset()
                                .filter(ref -> word.equals(Integer.toString(ref.id()))
                                        || (word.length() >= 8 && ref.key().startsWith(word)))
                                .isPresent());
    }

    private static String text(Thing thing) {
        String asset =
                thing.asset().map(AssetRef::asset).map(Asset::internalName).orElse("");
        String type = thing.item().map(HierarchyItem::type).map(ItemType::label).orElse("");
        return String.join(" ", thing.label(), thing.kind().label(), type, asset)
                .toLowerCase(Locale.ROOT);
    }
}
