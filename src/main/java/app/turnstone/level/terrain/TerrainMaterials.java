package app.turnstone.level.terrain;

import app.turnstone.base.Guid;
import app.turnstone.base.Tables;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Rgb;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The game's stock landscape materials, and a colour to draw any material in, since its texture is out of reach. */
public final class TerrainMaterials {
    /** A material by its asset's file name, without the suffix {@code _Material}. */
    public record Stock(Guid guid, String name, Rgb colour) {}

    public static final List<Stock> STOCK = Tables.rows("terrain-materials.tsv").stream()
            .map(row -> new Stock(Guid.of(row.get(0)), row.get(1), Rgb.of(HexFormat.fromHexDigits(row.get(2)))))
            .toList();

    /** The layers of a tile that the game's editor has just added. */
    public static final List<Guid> FRESH =
            new ListedTile(new TileCoord(0, 0), List.of(named("Fallback_Green"))).materials();

    /** Words of a material's name, most telling first, each with a colour. */
    private static final List<List<String>> WORDS = Tables.rows("terrain-words.tsv");

    /** By layer, for materials of which nothing is known: the look of the layers of most old maps. */
    private static final List<Integer> BY_LAYER =
            List.of(0x895B46, 0xB0A067, 0x397139, 0x7E503F, 0x4A4B4A, 0xA49A77, 0xB6B6B6, 0x656565);

    private TerrainMaterials() {}

    public static Guid named(String name) {
        return STOCK.stream()
                .filter(stock -> stock.name().equals(name))
                .findFirst()
                .orElseThrow()
                .guid();
    }

    public static Optional<Stock> stock(Guid guid) {
        return STOCK.stream().filter(stock -> stock.guid().equals(guid)).findFirst();
    }

    /** By GUID, else by a word in the asset's name (which may be empty), else by the layer that it is in. */
    public static Rgb colour(Guid guid, String assetName, int layer) {
        String name = assetName.toLowerCase(Locale.ROOT);
        return stock(guid)
                .map(Stock::colour)
                .or(() -> WORDS.stream()
                        .filter(row -> name.contains(row.get(0)))
                        .findFirst()
                        .map(row -> Rgb.of(HexFormat.fromHexDigits(row.get(1)))))
                .orElseGet(() -> Rgb.of(BY_LAYER.get(layer)));
    }
}
