package app.turnstone.things;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.config.TypedInput;
import app.turnstone.level.value.Limit;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * A reference to an asset as a level stores it, with what it leads to. It survives every edit, installed or not.
 *
 * @param asset null where nothing installed answers to it
 * @param missing not found although the game's own assets were read; without those, nobody can tell
 */
public record AssetRef(
        Guid guid, IdSpace space, int id, @Nullable Asset asset, boolean missing) {
    public static AssetRef of(Asset asset) {
        return new AssetRef(asset.guid(), asset.space(), asset.id(), asset, false);
    }

    /** Only objects fall back on the id when the GUID finds nothing. */
    public static AssetRef resolve(Catalogue catalogue, Guid guid, IdSpace space, int id) {
        Asset found = catalogue
                .find(guid, space, id)
                .or(() -> space == IdSpace.OBJECT ? catalogue.fallbackObject(id) : Optional.empty())
                .orElse(null);
        return new AssetRef(guid, space, id, found, found == null && catalogue.hasGame());
    }

    /** Reads a typed GUID or legacy id. */
    public static AssetRef parse(Catalogue catalogue, IdSpace space, String text) {
        if (text.isBlank() || (Guid.parse(text).isEmpty() && !NumberUtils.isDigits(text.strip()))) {
            throw new Refusal("\"" + text.strip() + "\" is neither a GUID nor an id; pick an asset from the list");
        }
        AssetRef typed = Guid.parse(text)
                .map(guid -> resolve(catalogue, guid, space, 0))
                .orElseGet(() -> resolve(catalogue, Guid.NONE, space, (int) TypedInput.whole(text, 1, Limit.SHORT)));
        if (typed.id == 0 && typed.guid.isNone()) {
            throw new Refusal("A GUID of all zeros names no asset");
        }
        if (typed.asset != null && typed.asset.space() != space) {
            throw new Refusal(typed.asset.name() + " is not among the " + space.label() + " assets");
        }
        return typed.asset == null ? typed : of(typed.asset);
    }

    /** The same for every reference to one asset: its GUID, or else its id. {@link #parse} reads it back. */
    public String key() {
        Guid known = asset == null ? guid : asset.guid();
        return known.isNone() ? Integer.toString(id) : known.toString();
    }

    public String label() {
        if (asset != null) {
            return asset.name();
        }
        String noun = missing ? "Missing " + space.label() : StringUtils.capitalize(space.label());
        return noun + " " + (id != 0 ? Integer.toString(id) : guid.toString().substring(0, 8));
    }
}
