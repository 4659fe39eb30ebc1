package app.turnstone.level.hierarchy;

import app.turnstone.level.hierarchy.TextNode.Scalar;
import app.turnstone.level.hierarchy.TextNode.Table;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what in an item makes the game give up loading the level. */
public final class ItemFaults {
    private ItemFaults() {}

    public static Optional<String> of(HierarchyItem item) {
        ItemType type = item.type();
        if (type == null) {
            return Optional.empty();
        }
        if (type.family() == ItemType.Family.SYSTEM) {
            return item.table().first("Item").isEmpty()
                    ? Optional.of("the " + type.label() + " item has no \"Item\" table")
                    : tiles(item.body().list("Tiles"), type);
        }
        Table body = item.body();
        Stream<ItemField> shape =
                type.isVolume() ? Stream.of(ItemField.choice("Shape", "", "", "Box Sphere")) : Stream.empty();
        return Stream.concat(shape, type.fields().stream())
                .flatMap(field -> body.first(field.key()).flatMap(node -> value(field, node)).stream())
                .findFirst();
    }

    private static Optional<String> value(ItemField field, TextNode node) {
        String key = '"' + field.key() + '"';
        if (field.type() == ItemField.Type.REFERENCE) {
            return unless(Scalars.reference(node).isPresent(), key + " is not a GUID");
        }
        if (!(node instanceof Scalar scalar)) {
            return unless(field.type() == ItemField.Type.COLOUR, key + " holds a table or list in place of a value");
        }
        return switch (field.type()) {
            case ENUM ->
                unless(
                        Scalars.member(scalar.text(), field.members()).isPresent(),
                        key + " has the unknown value \"" + scalar.text() + '"');
            case GUID -> unless(Scalars.guid(scalar.text()).isPresent(), key + " is not a GUID");
            default -> Optional.empty();
        };
    }

    private static Optional<String> tiles(List<TextNode> tiles, ItemType type) {
        Set<TileCoord> seen = new HashSet<>();
        for (TextNode node : tiles) {
            if (!(node instanceof Table tile) || !(tile.first("Coord").orElse(null) instanceof Table)) {
                return Optional.of("a tile has no \"Coord\" table");
            }
            TileCoord coord = TileCoord.of(tile);
            if (type == ItemType.FOLIAGE_SYSTEM) {
                if (!seen.add(coord)) {
                    return Optional.of("foliage tile " + coord + " is listed twice");
                }
            } else if (tile.list("Materials").size() > ListedTile.LAYERS) {
                return Optional.of("tile " + coord + " has more than " + ListedTile.LAYERS + " materials");
            } else if (tile.list("Materials").stream()
                    .anyMatch(material -> Scalars.reference(material).isEmpty())) {
                return Optional.of("a material of tile " + coord + " is not a GUID");
            }
        }
        return Optional.empty();
    }

    private static Optional<String> unless(boolean fine, String fault) {
        return fine ? Optional.empty() : Optional.of(fault);
    }
}
