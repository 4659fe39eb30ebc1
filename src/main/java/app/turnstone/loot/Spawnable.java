package app.turnstone.loot;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Guid;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** An item, vehicle or animal. It goes by its legacy id, and by its GUID only where it has none. */
public record Spawnable(IdSpace space, int id, Guid guid) implements Comparable<Spawnable> {
    public static final List<IdSpace> SPACES = List.of(IdSpace.ITEM, IdSpace.VEHICLE, IdSpace.ANIMAL);
    private static final Comparator<Spawnable> ORDER = Comparator.comparing(Spawnable::space)
            .thenComparingInt(Spawnable::id)
            .thenComparing(
                    Spawnable::guid,
                    Comparator.comparing(Guid::high, Long::compareUnsigned)
                            .thenComparing(Guid::low, Long::compareUnsigned));

    public static Spawnable item(int id) {
        return new Spawnable(IdSpace.ITEM, id, Guid.NONE);
    }

    public static Spawnable of(Asset asset) {
        return new Spawnable(asset.space(), asset.id(), asset.id() == 0 ? asset.guid() : Guid.NONE);
    }

    /** Whether the game could hand this asset out: it is of such a kind, and nothing else has taken its id. */
    public static boolean is(Asset asset, Catalogue catalogue) {
        return SPACES.contains(asset.space())
                && !asset.is("VehicleRedirector")
                && of(asset).asset(catalogue).orElse(null) == asset;
    }

    public Optional<Asset> asset(Catalogue catalogue) {
        return catalogue.find(guid, space, id);
    }

    public String label(Catalogue catalogue) {
        return asset(catalogue).map(Asset::label).orElseGet(() -> StringUtils.capitalize(space.label()) + " " + key());
    }

    /** In JSON and CSV. */
    public String key() {
        return id == 0 ? guid.toString() : Integer.toString(id);
    }

    @Override
    public int compareTo(Spawnable other) {
        return ORDER.compare(this, other);
    }
}
