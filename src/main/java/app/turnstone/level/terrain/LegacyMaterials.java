package app.turnstone.level.terrain;

import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.Guid;
import app.turnstone.base.Tables;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.hierarchy.TileCoord;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Works out which materials the game gives the layers of legacy terrain, from the map's Materials.unity3d. */
public final class LegacyMaterials {
    private static final List<String> WORDS =
            List.of("farm", "road", "grass", "gravel", "sand", "snow", "stone", "dirt", "leaves", "dead");
    private static final List<String> BY_WORD = List.of(
            "PEI_Farm_Wheat_00",
            "Russia_Road_00",
            "PEI_Grass_00",
            "Yukon_Gravel_00",
            "Russia_Gravel_Shore_00",
            "Yukon_Snow_00",
            "Russia_Stone_00",
            "Yukon_Dirt_00",
            "Russia_Leaves_00",
            "Russia_Grass_Dead_00");
    private static final List<String> FALLBACKS =
            List.of("Red", "Blue", "Yellow", "Purple", "Orange", "Green", "Black", "White");

    /** A bundle lists what it holds by path. Its data is not compressed, so the paths can be seen in its bytes. */
    private static final Pattern TEXTURE_PATH = Pattern.compile(
            "assets/[ -~]{0,200}?([^/\\x00-\\x1F]{1,80})\\.(?:png|tga|psd|jpg|jpeg|tif|tiff|bmp)",
            Pattern.CASE_INSENSITIVE);

    /** Assumed for the oldest bundles, which list no paths. */
    private static final List<String> USUAL_TEXTURES =
            List.of("dirt", "farm", "grass", "gravel", "road", "sand", "snow", "stone");

    private LegacyMaterials() {}

    /** All eight are unset without a bundle. */
    public static List<Guid> of(Bytes bundle) {
        String digest = Digest.of(bundle).toString();
        List<Guid> materials = Tables.rows("legacy-materials.tsv").stream()
                .filter(row -> row.get(0).equals(digest))
                .findFirst()
                .map(row -> row.stream()
                        .skip(1)
                        .map(name -> Guid.parse(name).orElseGet(() -> TerrainMaterials.named(name)))
                        .toList())
                .orElseGet(() -> bundle.length() == 0 ? List.of() : byName(textureNames(bundle)));
        return new ListedTile(new TileCoord(0, 0), materials).materials();
    }

    private static List<String> textureNames(Bytes bundle) {
        List<String> names = TEXTURE_PATH
                .matcher(new String(bundle.array(), StandardCharsets.ISO_8859_1))
                .results()
                .map(match -> match.group(1).toLowerCase(Locale.ROOT))
                .filter(name -> !name.contains("_mask"))
                .distinct()
                .sorted()
                .toList();
        return names.isEmpty() ? USUAL_TEXTURES : names;
    }

    private static List<Guid> byName(List<String> textures) {
        Iterator<String> fallbacks = FALLBACKS.iterator();
        List<Guid> materials = new ArrayList<>();
        for (int layer = 0; layer < ListedTile.LAYERS; layer++) {
            String texture = layer < textures.size() ? textures.get(layer) : "";
            materials.add(TerrainMaterials.named(WORDS.stream()
                    .filter(texture::contains)
                    .findFirst()
                    .map(word -> BY_WORD.get(WORDS.indexOf(word)))
                    .orElseGet(() -> "Fallback_" + fallbacks.next())));
        }
        return materials;
    }
}
