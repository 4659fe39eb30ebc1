package app.turnstone.things;

import app.turnstone.assets.IdSpace;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.config.TypedInput;
import app.turnstone.level.hierarchy.Scalars;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongFunction;

/**
 * One described property of a thing, as text, so that one editor serves every kind and many things at once.
 *
 * @param label unique within the thing
 * @param choices the texts that a {@link Type#CHOICE} can take
 * @param space where an {@link Type#ASSET} is picked from; {@link IdSpace#NONE} for assets that have only a GUID
 * @param setter gives the thing with this property set from typed text, or refuses the text with the reason
 */
public record Attribute(
        String label, Type type, String text, List<String> choices, IdSpace space, Function<String, Thing> setter) {
    /** The label of the asset that a thing is an instance of. */
    public static final String MODEL = "Asset";

    /** An asset's text is its GUID or id, and empty for none. A colour's is four channels from 0 to 255. */
    public enum Type {
        FACT,
        TEXT,
        BOOL,
        CHOICE,
        ASSET,
        COLOUR
    }

    static Attribute fact(String label, Object value) {
        return plain(label, Type.FACT, value.toString(), text -> {
            throw new Refusal(label + " cannot be changed");
        });
    }

    static Attribute plain(String label, Type type, String text, Function<String, Thing> setter) {
        return new Attribute(label, type, text, List.of(), IdSpace.NONE, setter);
    }

    static Attribute bool(String label, boolean value, Function<Boolean, Thing> setter) {
        return plain(label, Type.BOOL, Boolean.toString(value), text -> setter.apply(Boolean.parseBoolean(text)));
    }

    static Attribute whole(String label, long value, long min, long max, LongFunction<Thing> setter) {
        return plain(label, Type.TEXT, Long.toString(value), text -> setter.apply(TypedInput.whole(text, min, max)));
    }

    static Attribute number(String label, float value, Function<Float, Thing> setter) {
        return plain(label, Type.TEXT, Scalars.text(value), text -> setter.apply(TypedInput.number(text)));
    }

    /** A stored index that is out of range shows as its number. */
    static Attribute choice(String label, int index, List<String> choices, IntFunction<Thing> setter) {
        String shown = index >= 0 && index < choices.size() ? choices.get(index) : index + " (does not exist)";
        return new Attribute(label, Type.CHOICE, shown, choices, IdSpace.NONE, text -> {
            if (!choices.contains(text)) {
                throw new Refusal("\"" + text + "\" is not a choice for " + label);
            }
            return setter.apply(choices.indexOf(text));
        });
    }

    static Attribute model(Things in, Thing thing, AssetRef ref) {
        return new Attribute(
                MODEL,
                Type.ASSET,
                ref.key(),
                List.of(),
                ref.space(),
                text -> thing.withAsset(AssetRef.parse(in.catalogue(), ref.space(), text)));
    }

    static Attribute guid(String label, Guid value, Function<Guid, Thing> setter) {
        return plain(
                label,
                Type.ASSET,
                value.isNone() ? "" : value.toString(),
                text -> setter.apply(text.isBlank() ? Guid.NONE : Guid.of(text)));
    }
}
