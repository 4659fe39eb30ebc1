package app.turnstone.assets;

import app.turnstone.base.Guid;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One text asset.
 *
 * @param name the English display name, or else the internal one
 * @param type a short type such as {@code Gun} or {@code Large}, or a class's simple name such as {@code LevelAsset}
 * @param id the legacy id within {@code space}, or 0
 * @param guid {@link Guid#NONE} where the file has none
 * @param path of the file, with forward slashes, from the source's folder
 */
public record Asset(
        String name,
        String internalName,
        String type,
        IdSpace space,
        int id,
        Guid guid,
        AssetSource source,
        String path,
        AssetText text) {
    /** Its own keys. */
    public Dat body() {
        return text.body();
    }

    /** Whether it has this type, under its short name or its class: {@code is("Level")} matches {@code LevelAsset}. */
    public boolean is(String shortType) {
        return type.regionMatches(true, 0, shortType, 0, shortType.length())
                && (type.length() == shortType.length()
                        || type.substring(shortType.length()).equalsIgnoreCase("Asset"));
    }

    /** Each reading of a file has a text of its own, which is quicker to hash than the path and the source. */
    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Asset asset && text == asset.text;
    }

    /** Such as "Items/Torch/Torch.dat of Workshop item 101". */
    public String location() {
        return path + " of " + source.label();
    }

    /** Such as "Eaglefire (4)". */
    public String label() {
        return id == 0 ? name : name + " (" + id + ")";
    }

    /** The folder under its size by which the game sorts an object, such as "Furniture"; empty where there is none. */
    public String category() {
        if (space != IdSpace.OBJECT) {
            return "";
        }
        List<String> folders = List.of(StringUtils.split(path, '/'));
        int size = folders.indexOf(type);
        // The last two are its own folder and its file.
        return size >= 0 && size + 3 < folders.size() ? folders.get(size + 1).replace('_', ' ') : "";
    }
}
