package app.turnstone.level.hierarchy;

import app.turnstone.base.Guid;
import app.turnstone.level.hierarchy.TextNode.Table;
import java.util.List;
import java.util.stream.Stream;

/** A tile as the Landscape item lists it, with a material for each of its eight layers. */
public record ListedTile(TileCoord coord, List<Guid> materials) {
    public static final int LAYERS = 8;

    /** Unused layers are filled in with no GUID. */
    public ListedTile {
        materials = Stream.concat(materials.stream(), Stream.generate(() -> Guid.NONE))
                .limit(LAYERS)
                .toList();
    }

    static ListedTile of(Table tile) {
        return new ListedTile(
                TileCoord.of(tile),
                tile.list("Materials").stream()
                        .map(node -> Scalars.reference(node).orElse(Guid.NONE))
                        .toList());
    }

    Table into(Table tile) {
        return coord.into(tile)
                .with(
                        "Materials",
                        TextNode.Sequence.of(
                                materials.stream().map(Scalars::reference).toList()));
    }
}
