package app.turnstone.ui.things.palette;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.model.StandIn;
import app.turnstone.things.AssetRef;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * What the palette is narrowed to besides its search and section.
 *
 * @param size an object's size class, or {@link #ANY_SIZE}
 * @param source an asset source's label, or {@link #ANY_SOURCE}
 */
record PaletteFilter(String size, String category, String source) {
    static final String ANY_CATEGORY = "Any category";
    static final String ANY_SIZE = "Any size";
    static final String ANY_SOURCE = "Any source";
    static final List<String> SIZES = List.of(ANY_SIZE, "Small", "Medium", "Large", "Decal", "NPC");

    static List<String> sources(Catalogue catalogue) {
        return Stream.concat(
                        Stream.of(ANY_SOURCE),
                        catalogue.assets().stream().map(PaletteFilter::label).distinct())
                .toList();
    }

    static List<String> categories(Catalogue catalogue) {
        return Stream.concat(
                        Stream.of(ANY_CATEGORY),
                        catalogue.assets().stream()
                                .map(Asset::category)
                                .filter(name -> !name.isEmpty())
                                .distinct()
                                .sorted())
                .toList();
    }

    boolean admits(PaletteEntry entry) {
        Optional<Asset> asset = entry.asset().map(AssetRef::asset);
        return (size.equals(ANY_SIZE)
                        || asset.filter(it -> it.space() == IdSpace.OBJECT
                                        && StandIn.sizeClass(it).equals(size))
                                .isPresent())
                && (category.equals(ANY_CATEGORY)
                        || asset.filter(it -> it.category().equals(category)).isPresent())
                && (source.equals(ANY_SOURCE)
                        || asset.filter(it -> label(it).equals(source)).isPresent());
    }

    private static String label(Asset asset) {
        return StringUtils.capitalize(asset.source().label());
    }
}
