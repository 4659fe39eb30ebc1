package app.turnstone.assets;

import app.turnstone.assets.AssetReader.Found;
import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Guid;
import app.turnstone.base.Lazy;
import app.turnstone.base.Progress;
import app.turnstone.base.Query;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.unity.file.FileBlob;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Every text asset that the game would load. Immutable. Where two claim an id or a GUID the later wins, as on a server:
 * other content, the game, the open map, then the Workshop items that the map requires.
 */
public final class Catalogue {
    public static final Catalogue EMPTY = new Catalogue(Map.of(), null, List.of());

    private static final int MAX_REDIRECTS = 32;

    /** Two assets that claim the same thing, such as "item id 4". In singleplayer either may win. */
    public record Clash(String claim, Asset winner, Asset loser) {
        public String describe() {
            return "%s belongs to both %s (%s) and %s (%s); a server uses the first, singleplayer may not"
                    .formatted(
                            StringUtils.capitalize(claim),
                            winner.name(),
                            winner.location(),
                            loser.name(),
                            loser.location());
        }
    }

    private final Map<AssetSource, Found> installed;
    private final @Nullable MapBundles map;
    private final List<Long> required;
    private final Found all;
    private final Map<Guid, Asset> byGuid = new HashMap<>();
    private final Map<Integer, Asset> byId = new HashMap<>();
    private final List<Clash> clashes = new ArrayList<>();
    private final Lazy<SpawnTables> spawnTables = new Lazy<>(() -> new SpawnTables(this));

    Catalogue(Map<AssetSource, Found> installed, @Nullable MapBundles map, List<Long> required) {
        this.installed = installed;
        this.map = map;
        this.required = required;
        List<Found> before = new ArrayList<>();
        List<Found> after = new ArrayList<>();
        installed.forEach((source, found) -> {
            // The open map's files as they are in the editor stand in for those on disk.
            if (map == null
                    || source.kind() != AssetSource.Kind.MAP
                    || !source.name().equals(map.source().name())) {
                (source.workshopId() != 0 && required.contains(source.workshopId()) ? after : before).add(found);
            }
        });
        if (map != null) {
            before.add(map.found());
        }
        before.addAll(after);
        all = Found.join(before);
        for (Asset asset : all.assets()) {
            Asset sameGuid = asset.guid().isNone() ? null : byGuid.put(asset.guid(), asset);
            Asset sameId = asset.id() == 0 ? null : byId.put(key(asset.space(), asset.id()), asset);
            if (sameId != null
                    && asset.space() == IdSpace.OBJECT
                    && sameId.source().equals(asset.source())) {
                // Of the objects that share an id on purpose, the game's editor keeps the first.
                byId.put(key(asset.space(), asset.id()), sameId);
            }
            if (sameGuid != null && matters(asset, sameGuid, false)) {
                clashes.add(new Clash(
                        "GUID " + asset.guid()
                                + (sameId == sameGuid
                                        ? ", with " + asset.space().label() + " id " + asset.id() + ","
                                        : ""),
                        asset,
                        sameGuid));
            }
            if (sameId != null && sameId != sameGuid && matters(asset, sameId, true)) {
                clashes.add(new Clash(asset.space().label() + " id " + asset.id(), asset, sameId));
            }
        }
    }

    /**
     * Nobody can act on a clash inside the game's own files. And objects stay reachable by GUID, so published maps give
     * a thousand of them one id on purpose.
     */
    private static boolean matters(Asset later, Asset earlier, boolean overId) {
        boolean harmless =
                later.source().kind() == AssetSource.Kind.GAME || (overId && later.space() == IdSpace.OBJECT);
        return !harmless || !later.source().equals(earlier.source());
    }

    /** Reads the sources, given weakest first. A file that cannot be read becomes one of the {@link #problems}. */
    public static Catalogue load(List<AssetSource> sources, Progress progress) {
        return AssetScan.NONE.again(sources, progress).catalogue();
    }

    /**
     * With the open map's own assets in place of any earlier map's. The first call reads them; calls on its result read
     * only the folders whose files changed, and give that same catalogue back if none did.
     *
     * @param name the name of the map's folder
     * @param files the map's files by path; those outside {@code Bundles/} are ignored
     */
    public Catalogue withMap(String name, Map<String, ? extends Blob> files, List<Long> requiredWorkshopIds) {
        MapBundles bundles =
                MapBundles.read(new AssetSource(AssetSource.Kind.MAP, name, 0, Path.of("Bundles")), files, map);
        if (bundles.equals(map) && requiredWorkshopIds.equals(required)) {
            return this;
        }
        return new Catalogue(installed, bundles, List.copyOf(requiredWorkshopIds));
    }

    /** With other files for the same open map. */
    public Catalogue withFiles(Map<String, ? extends Blob> files) {
        return withMap(map == null ? "" : map.source().name(), files, required);
    }

    /** Without the game's own assets, an id that is not found may still be a good one. */
    public boolean hasGame() {
        return installed.keySet().stream().anyMatch(source -> source.kind() == AssetSource.Kind.GAME);
    }

    /** Whether the asset is one of the open map's own, and so can be edited. */
    public boolean isInOpenMap(Asset asset) {
        return isOpenMap(asset.source());
    }

    boolean isOpenMap(AssetSource source) {
        return map != null && source.kind() == AssetSource.Kind.MAP && source.equals(map.source());
    }

    /** Whether everyone who plays the open map has the asset: it is the game's, the map's, or a required Workshop item's. */
    public boolean reachesPlayers(Asset asset) {
        long item = asset.source().workshopId();
        return asset.source().kind() == AssetSource.Kind.GAME
                || isInOpenMap(asset)
                || (item != 0 && required.contains(item));
    }

    /** In load order, redirectors and the losers of clashes included. */
    public List<Asset> assets() {
        return all.assets();
    }

    /** Follows redirectors. */
    public Optional<Asset> find(Guid guid) {
        return follow(byGuid.get(guid));
    }

    /** Follows redirectors. */
    public Optional<Asset> find(IdSpace space, int id) {
        return follow(byId.get(key(space, id)));
    }

    /** By GUID where there is one, else by id, which is how level files refer to assets. */
    public Optional<Asset> find(Guid guid, IdSpace space, int id) {
        return guid.isNone() ? find(space, id) : find(guid);
    }

    /**
     * What an object becomes when its GUID finds nothing. A mod that the map does not require and that happens to use the
     * same id is left out: the object is another mod's, and players would not see it.
     */
    public Optional<Asset> fallbackObject(int legacyId) {
        return find(IdSpace.OBJECT, legacyId).filter(this::reachesPlayers);
    }

    /** The first id from {@code from} on, wrapping round, that is neither reserved nor claimed by anything installed. */
    public int freeId(IdSpace space, int from, Set<Integer> alsoTaken) {
        return IntStream.concat(IntStream.rangeClosed(from, 65_535), IntStream.range(2000, from))
                .filter(id -> !byId.containsKey(key(space, id)) && !alsoTaken.contains(id))
                .findFirst()
                .orElseThrow(() -> new Refusal("Every " + space.label() + " id is taken"));
    }

    /** The assets with this id or GUID, or with every word in their names, type or category; the best matches first. */
    public List<Asset> search(String typed) {
        Query query = Query.of(typed);
        Optional<Guid> guid = Guid.parse(typed.strip());
        Predicate<Asset> named = asset -> (asset.id() != 0 && typed.strip().equals(String.valueOf(asset.id())))
                || guid.filter(asset.guid()::equals).isPresent();
        Function<Asset, Query.Fit> fit = asset -> named.test(asset)
                ? Query.Fit.EXACT
                : query.fit(
                        asset.name(),
                        asset.internalName() + " " + asset.type() + " " + asset.category() + " " + asset.id());
        return Query.rank(
                        assets().stream()
                                .filter(asset -> fit.apply(asset) != Query.Fit.NONE)
                                .sorted(Comparator.comparing(Asset::name, Words.BY_NAME)),
                        fit)
                .toList();
    }

    public List<Clash> clashes() {
        return Collections.unmodifiableList(clashes);
    }

    /** Why each file that the game would drop is left out. */
    public List<String> problems() {
        return all.problems();
    }

    /** Those of the problems that are in the open map's own files. */
    public List<String> problemsOfOpenMap() {
        return map == null ? List.of() : map.found().problems();
    }

    /** Those of the items from which no asset was loaded. The game's menus then refuse the map. */
    public List<Long> missingWorkshopItems(List<Long> ids) {
        return ids.stream()
                .filter(id -> installed.entrySet().stream()
                        .noneMatch(source -> id != 0
                                && source.getKey().workshopId() == id
                                && !source.getValue().assets().isEmpty()))
                .toList();
    }

    /** Linked on first use. */
    public SpawnTables spawnTables() {
        return spawnTables.get();
    }

    /** Whether its id or its GUID leads to it, and not to a later claimant. */
    public boolean isReachable(Asset asset) {
        return byGuid.get(asset.guid()) == asset || byId.get(key(asset.space(), asset.id())) == asset;
    }

    List<MasterBundle> masterBundles() {
        return all.masterBundles();
    }

    /** A text file in an asset's folder, such as its own or English.dat, as it is now. */
    public Optional<String> textBeside(Asset asset, String name) {
        String folder = FilenameUtils.getPath(asset.path());
        return (map != null && isInOpenMap(asset)
                        ? Optional.ofNullable(map.folders().get(folder))
                                .map(found -> found.files().get(name))
                        : bundle(asset.source(), folder + name).map(BundleFile::content))
                .map(file -> EncodedText.decode(file.read(DatFile.MAX_BYTES)).text());
    }

    /** An asset's own file, as it is now. */
    public DatFile file(Asset asset) {
        return DatFile.parse(Bytes.utf8(textBeside(asset, FilenameUtils.getName(asset.path()))
                .orElseThrow(() -> new Refusal(asset.location() + " is no longer there"))));
    }

    /** An asset's texts in one language; none where it has no such file, or that cannot be read. */
    public DatFile language(Asset asset, String language) {
        try {
            return textBeside(asset, language + ".dat")
                    .map(text -> DatFile.parse(Bytes.utf8(text)))
                    .orElse(DatFile.EMPTY);
        } catch (Refusal | UncheckedIOException unreadable) {
            return DatFile.EMPTY;
        }
    }

    /** The file at this path from a source's folder, if there is one. */
    Optional<BundleFile> bundle(AssetSource source, String path) {
        if (map != null && source.equals(map.source())) {
            return Optional.ofNullable(map.others().get(MapBundles.PREFIX + path))
                    .map(file -> new BundleFile(MapBundles.PREFIX + path, "", file));
        }
        try {
            Path file = source.folder().resolve(path).normalize();
            return file.startsWith(source.folder().normalize()) && Files.isRegularFile(file)
                    ? Optional.of(new BundleFile(path, source.label(), FileBlob.of(file)))
                    : Optional.empty();
        } catch (IOException | InvalidPathException e) {
            return Optional.empty();
        }
    }

    private Optional<Asset> follow(@Nullable Asset first) {
        Asset asset = first;
        for (int hops = 0; asset != null && asset.is("Redirector"); hops++) {
            asset = hops < MAX_REDIRECTS ? byGuid.get(asset.body().guid("TargetAsset")) : null;
        }
        return Optional.ofNullable(asset);
    }

    private static int key(IdSpace space, int id) {
        return id <= 0 || id > 65535 ? -1 : (space.ordinal() << 16) | id;
    }
}
