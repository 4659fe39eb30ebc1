package app.turnstone.assets;

import app.turnstone.base.Refusal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Follows the game's way from a text asset to the bundle that holds its models and textures. Safe on any thread. */
public final class BundleLookup {
    /**
     * A folder or an entry in a bundle.
     *
     * @param path in lower case; empty in an asset's own file, whose entries go by name alone
     */
    public record Place(BundleFile file, String path) {}

    private static final String CORE = "core.masterbundle";

    private final Catalogue catalogue;
    private final List<MasterBundle> masters;
    private final Map<MasterBundle, Optional<BundleFile>> files = new ConcurrentHashMap<>();

    public BundleLookup(Catalogue catalogue) {
        this.catalogue = catalogue;
        masters = catalogue.masterBundles();
    }

    /** Where the things are that an asset loads by name. Refuses, with the reason, where no bundle is installed. */
    public Place folderOf(Asset asset) {
        String folder = FilenameUtils.getPath(asset.path());
        Optional<MasterBundle> master =
                masterOf(asset).filter(found -> file(found).isPresent()).findFirst();
        if (master.isPresent()) {
            String below = master.get().source().equals(asset.source())
                    ? Strings.CS.removeStart(folder, master.get().folder())
                    : folder;
            String own = asset.body().bool("Bundle_Path_Include_Filename", false)
                    ? below + FilenameUtils.getBaseName(asset.path())
                    : below;
            String path = master.get()
                    .inside(asset.body()
                            .text("Bundle_Override_Path")
                            .orElse(own)
                            .strip());
            return new Place(file(master.get()).orElseThrow(), StringUtils.stripEnd(path, "/"));
        }
        String name = folder + asset.internalName();
        return first(asset.source(), List.of(name + ".unity3d", name + "_Linux.unity3d", name + "_Mac.unity3d"))
                .map(file -> new Place(file, ""))
                .orElseThrow(() -> new Refusal(masterOf(asset)
                                .findFirst()
                                .map(MasterBundle::name)
                                .or(() -> asset.body().text("Master_Bundle_Override"))
                                .orElse(asset.internalName() + ".unity3d")
                        + " is not installed"));
    }

    /** Where a reference in an asset leads: {@code bundle:path}, a bare path, or a dictionary of the two. */
    public Optional<Place> reference(Asset owner, Dat value) {
        String text = value.text().orElse("");
        int colon = text.indexOf(':');
        String bundle = value.text("Name")
                .or(() -> value.text("MasterBundle"))
                .orElse(text.substring(0, Math.max(0, colon)))
                .strip();
        String path = value.text("Path")
                .or(() -> value.text("AssetPath"))
                .orElse(text.substring(colon + 1))
                .strip();
        return (bundle.isEmpty() ? masterOf(owner) : named(bundle))
                .filter(master -> !path.isEmpty())
                .flatMap(master -> file(master).map(file -> new Place(file, master.inside(path))).stream())
                .findFirst();
    }

    /** The bundle that a bare path in this asset means, installed or not. */
    public Optional<String> ownBundle(Asset asset) {
        return asset.body()
                .text("Master_Bundle_Override")
                .map(String::strip)
                .or(() -> masterOf(asset).findFirst().map(MasterBundle::name))
                .or(() -> Optional.of(CORE).filter(core -> asset.source().kind() == AssetSource.Kind.GAME));
    }

    /** For each MasterBundle.dat of the open map whose bundle is absent: its path in the map, and the bundle's name. */
    public Map<String, String> absentInOpenMap() {
        return masters.stream()
                .filter(master ->
                        catalogue.isOpenMap(master.source()) && file(master).isEmpty())
                .collect(Collectors.toMap(
                        master -> MapBundles.PREFIX + master.folder() + MasterBundle.FILE,
                        MasterBundle::name,
                        (a, b) -> a,
                        TreeMap::new));
    }

    /** The candidates, the best first. One whose file is missing does not count. */
    private Stream<MasterBundle> masterOf(Asset asset) {
        return asset.body()
                .text("Master_Bundle_Override")
                .map(name -> named(name.strip()))
                .orElseGet(() -> masters.stream()
                        .filter(master -> !asset.body().has("Exclude_From_Master_Bundle")
                                && master.source().equals(asset.source())
                                && asset.path().startsWith(master.folder()))
                        .sorted(Comparator.comparingInt(
                                master -> -master.folder().length())));
    }

    /** The strongest source's first. */
    private Stream<MasterBundle> named(String name) {
        return IntStream.rangeClosed(1, masters.size())
                .mapToObj(i -> masters.get(masters.size() - i))
                .filter(master -> master.name().equalsIgnoreCase(name));
    }

    private Optional<BundleFile> file(MasterBundle master) {
        return files.computeIfAbsent(master, key -> first(key.source(), key.files()));
    }

    private Optional<BundleFile> first(AssetSource source, List<String> paths) {
        return paths.stream()
                .flatMap(path -> catalogue.bundle(source, path).stream())
                .findFirst();
    }
}
