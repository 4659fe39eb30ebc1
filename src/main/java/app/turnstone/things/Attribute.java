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
 * @param id unique within the thing
 * @param choices the texts that a {@link Type#CHOICE} can take
 * @param space where an {@link Type#ASSET} is picked from; {@link IdSpace#NONE} for assets that have only a GUID
 * @param assetType for assets that have only a GUID, the words that their type has in it
 * @param setter gives the thing with this property set from typed text, or refuses the text with the reason
 */
public record Attribute(
        AttributeId id,
        Type type,
        String text,
        List<String> choices,
        IdSpace space,
        String assetType,
        Function<String, Thing> setter) {

    /** An asset's text is its GUID or id, and empty for none. A colour's is four channels from 0 to 255. */
    public enum Type {
        FACT,
        TEXT,
        BOOL,
        CHOICE,
        ASSET,
        COLOUR
    }

    public String label() {
        return id.label();
    }

    static Attribute fact(AttributeId id, Object value) {
        return plain(id, Type.FACT, value.toString(), text -> {
            throw new Refusal(id.label() + " cannot be changed");
        });
    }

    static Attribute plain(AttributeId id, Type type, String text, Function<String, Thing> setter) {
        return new Attribute(id, type, text, List.of(), IdSpace.NONE, "", setter);
    }

    static Attribute bool(AttributeId id, boolean value, Function<Boolean, Thing> setter) {
        return plain(id, Type.BOOL, Boolean.toString(value), text -> setter.apply(Boolean.parseBoolean(text)));
    }

    static Attribute whole(AttributeId id, long value, long min, long max, LongFunction<Thing> setter) {
        return plain(id, Type.TEXT, Long.toString(value), text -> setter.apply(TypedInput.whole(text, min, max)));
    }

    static Attribute number(AttributeId id, float value, Function<Float, Thing> setter) {
        return plain(id, Type.TEXT, Scalars.text(value), text -> setter.apply(TypedInput.number(text)));
    }

    /** A stored index that is out of range shows as its number. */
    static Attribute choice(AttributeId id, int index, List<String> choices, IntFunction<Thing> setter) {
        String shown = index >= 0 && index < choices.size() ? choices.get(index) : index + " (does not exist)";
        return new Attribute(id, Type.CHOICE, shown, choices, IdSpace.NONE, "", text -> {
            if (!choices.contains(text)) {
                throw new Refusal("\"" + text + "\" is not a choice for " + id.label());
            }
            return setter.apply(choices.indexOf(text));
        });
    }

    static Attribute model(Things in, Thing thing, AssetRef ref) {
        return new Attribute(
                AttributeId.Known.MODEL,
                Type.ASSET,
                ref.key(),
                List.of(),
                ref.space(),
                "",
                text -> thing.withAsset(AssetRef.parse(in.catalogue(), ref.space(), text)));
    }

    static Attribute guid(AttributeId id, String assetType, Guid value, Function<Guid, Thing> setter) {
        return new Attribute(
                id,
                Type.ASSET,
                value.isNone() ? "" : value.toString(),
                List.of(),
                IdSpace.NONE,
                assetType,
                text -> setter.apply(text.isBlank() ? Guid.NONE : Guid.of(text)));
    }
}
