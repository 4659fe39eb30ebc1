package app.turnstone.ui.form;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Guid;
import app.turnstone.base.Query;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.things.AssetRef;
import app.turnstone.things.NewThings;
import app.turnstone.ui.shell.Picker;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.math.NumberUtils;

/** Assets by name, for a {@link Picker}. Each choice's value is the asset's GUID or id as text. */
public final class AssetChoices {
    private AssetChoices() {}

    /** What a stored GUID or id is called. */
    public static String name(Catalogue catalogue, IdSpace space, String key) {
        return key.isEmpty()
                ? "None"
                : Guid.parse(key)
                        .map(catalogue::find)
                        .orElseGet(() -> catalogue.find(space, NumberUtils.toInt(key)))
                        .map(Asset::name)
                        .orElse(key);
    }

    /** Objects, resources, or the items that can be built. */
    public static Stream<Picker.Choice<String>> models(Catalogue catalogue, IdSpace space, String query) {
        return search(catalogue, space, query, asset -> asset.space() == space && NewThings.isPlaceable(asset));
    }

    /** Starts with "None". With no id space, it offers the assets whose type has all the words of {@code type} in it. */
    public static Stream<Picker.Choice<String>> references(
            Catalogue catalogue, IdSpace space, String type, String query) {
        List<String> words = List.of(StringUtils.split(type));
        Predicate<Asset> fits = asset -> space != IdSpace.NONE
                ? asset.space() == space
                : words.stream().allMatch(asset.type().toLowerCase(Locale.ROOT)::contains);
        return Stream.concat(
                query.isEmpty() ? Stream.of(new Picker.Choice<>("None", "", "")) : Stream.empty(),
                search(catalogue, space, query, fits));
    }

    /** A typed GUID or id that nothing installed has comes first, so that assets of absent mods can be named too. */
    private static Stream<Picker.Choice<String>> search(
            Catalogue catalogue, IdSpace space, String query, Predicate<Asset> fits) {
        boolean typed = Guid.parse(query).isPresent() || (space != IdSpace.NONE && NumberUtils.isDigits(query));
        return Stream.concat(
                typed && name(catalogue, space, query).equals(query)
                        ? Stream.of(new Picker.Choice<>(query, "not installed", query))
                        : Stream.empty(),
                catalogue.search(query).stream()
                        .filter(fits.and(catalogue::isReachable))
                        .map(asset -> new Picker.Choice<>(
                                asset.label(),
                                asset.type() + ", " + asset.source().label(),
                                AssetRef.of(asset).key())));
    }

    /** What a ground material is called. */
    public static String material(Guid material, Catalogue catalogue) {
        return material.isNone()
                ? "Unused"
                : TerrainMaterials.stock(material)
                        .map(TerrainMaterials.Stock::name)
                        .or(() -> catalogue
                                .find(material)
                                .map(asset -> Strings.CS.removeEnd(asset.internalName(), "_Material")))
                        .orElse(material.toString())
                        .replace('_', ' ');
    }

    /** The ground materials, stock or installed, that have these words in their name. */
    public static Stream<Guid> materials(Catalogue catalogue, String query) {
        return Query.of(query)
                .rank(
                        Stream.concat(
                                        TerrainMaterials.STOCK.stream().map(TerrainMaterials.Stock::guid),
                                        catalogue.assets().stream()
                                                .filter(asset -> asset.is("LandscapeMaterialAsset"))
                                                .map(Asset::guid))
                                .distinct(),
                        guid -> material(guid, catalogue),
                        guid -> "");
    }
}
