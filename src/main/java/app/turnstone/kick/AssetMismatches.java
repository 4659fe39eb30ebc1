package app.turnstone.kick;

import app.turnstone.assets.Asset;
import app.turnstone.assets.BundleHashes;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.DatFile;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Blob;
import app.turnstone.base.Digest;
import app.turnstone.base.EncodedText;
import app.turnstone.store.MapAssets;
import app.turnstone.store.StoredMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/**
 * Compares what a server checks of a map's own assets: an asset's text, its place in its master bundle, and that
 * bundle's bytes if it has a hash file. The second side is taken for the server.
 */
final class AssetMismatches {
    private static final String ENTRY = "(asset)";
    private static final String MASTER = "MasterBundle.dat";

    /** One copy's Bundles folder. Its checked assets go by GUID, or by path where they have none. */
    private record Side(String name, Map<String, Blob> files, Map<String, Asset> assets) {
        static Side of(String name, StoredMap map) {
            Map<String, Asset> assets = new LinkedHashMap<>();
            MapAssets.overlay(Catalogue.EMPTY, map.name(), map.level()).assets().stream()
                    .filter(asset -> checked(asset).isPresent())
                    .forEach(asset -> assets.put(
                            asset.guid().isNone() ? asset.path() : asset.guid().toString(), asset));
            return new Side(name, map.level().carriedUnder("Bundles/"), assets);
        }

        Optional<Digest> digest(String path) {
            return Optional.ofNullable(files.get(path)).map(AssetMismatches::digest);
        }

        /** The folder of the nearest MasterBundle.dat, if the asset takes its model from there. */
        Optional<String> master(Asset asset) {
            return Stream.iterate(
                            FilenameUtils.getPath(file(asset)),
                            folder -> !folder.isEmpty(),
                            folder -> FilenameUtils.getPath(StringUtils.chop(folder)))
                    .filter(folder ->
                            files.containsKey(folder + MASTER) && !asset.body().has("Exclude_From_Master_Bundle"))
                    .findFirst();
        }

        /** Where in its master bundle the game looks for it, as far as that is not in its text. */
        String place(Asset asset) {
            return master(asset)
                    .map(folder -> (asset.body().has("Bundle_Override_Path")
                                    ? ""
                                    : FilenameUtils.getPath(file(asset).substring(folder.length())))
                            + asset.internalName())
                    .orElse("")
                    .toLowerCase(Locale.ROOT);
        }

        Optional<String> hashPath(Asset asset) {
            return master(asset)
                    .flatMap(folder -> DatFile.read(Objects.requireNonNull(files.get(folder + MASTER)))
                            .text("Asset_Bundle_Name")
                            .map(bundle -> folder + bundle.strip() + ".hash"));
        }
    }

    private AssetMismatches() {}

    static List<KickReport.Mismatch> between(
            String playerName, StoredMap playerMap, String serverName, StoredMap serverMap) {
        Side player = Side.of(playerName, playerMap);
        Side server = Side.of(serverName, serverMap);
        List<KickReport.Mismatch> found = new ArrayList<>();
        Map<String, String> hashFiles = new TreeMap<>();
        for (String key : Stream.concat(player.assets.keySet().stream(), server.assets.keySet().stream())
                .distinct()
                .toList()) {
            Asset ours = player.assets.get(key);
            Asset theirs = server.assets.get(key);
            Asset any = Objects.requireNonNullElse(theirs, ours);
            Consumer<String> add = why -> found.add(new KickReport.Mismatch(
                    ENTRY,
                    file(any),
                    why + ". The server checks it " + checked(any).orElseThrow()));
            if (ours == null) {
                add.accept("The asset is missing from " + player.name);
            } else if (theirs == null) {
                add.accept("The asset is missing from " + server.name
                        + (checked(any).equals(Optional.of("on joining"))
                                ? ", which a server overlooks only where the map itself places it"
                                : ""));
            } else if (!isExempt(theirs)) {
                if (!player.digest(file(ours)).equals(server.digest(file(theirs)))) {
                    add.accept(
                            letters(player, ours).equals(letters(server, theirs))
                                    ? "Only line ends, spaces or a byte order mark differ, but they count"
                                    : "The asset's text differs, and even a comment counts");
                } else if (!player.place(ours).equals(server.place(theirs))) {
                    add.accept("The asset has another folder or name within its master bundle");
                }
                player.hashPath(ours)
                        .ifPresent(mine -> server.hashPath(theirs).ifPresent(other -> hashFiles.put(other, mine)));
            }
        }
        hashFiles.forEach((other, mine) -> bundleFault(player, mine, server, other)
                .ifPresent(why -> found.add(new KickReport.Mismatch(
                        "(bundle)", other, why + ", so any asset of that bundle gets a player kicked"))));
        return found;
    }

    private static Optional<String> bundleFault(Side player, String mine, Side server, String other) {
        if (player.files.containsKey(mine) != server.files.containsKey(other)) {
            return Optional.of(
                    "Only " + (player.files.containsKey(mine) ? player.name : server.name) + " has the hash file");
        }
        if (!BundleHashes.stale(server.files, other, AssetMismatches::digest).isEmpty()) {
            return Optional.of("The hash file of " + server.name + " is stale: it was made for another bundle");
        }
        // A player's bundle is held against the server's list.
        Map<String, Blob> listed = new HashMap<>(player.files);
        Optional.ofNullable(server.files.get(other)).ifPresent(hash -> listed.put(mine, hash));
        return BundleHashes.stale(listed, mine, AssetMismatches::digest).stream()
                .findFirst()
                .map(bundle -> "The " + bundle + " of " + player.name + " is not the one that the server expects");
    }

    /** When a server checks this kind of asset. It never checks tables, level assets, animals, or what is only carried. */
    private static Optional<String> checked(Asset asset) {
        if (asset.space() == IdSpace.OBJECT || asset.space() == IdSpace.RESOURCE || asset.is("LandscapeMaterial")) {
            return Optional.of("on joining");
        } else if (asset.space() == IdSpace.VEHICLE
                || asset.space() == IdSpace.EFFECT
                || Strings.CS.startsWithAny(asset.type(), "Foliage", "Weather")) {
            return Optional.of("when it first reaches the player");
        }
        boolean used = asset.space() == IdSpace.ITEM
                ? !asset.is("Supply") || asset.body().has("Useable")
                : asset.is("Dialogue") || asset.is("Vendor");
        return Optional.of("when it is first used or met, which can be long after joining")
                .filter(when -> used);
    }

    private static boolean isExempt(Asset asset) {
        return (asset.space() == IdSpace.ITEM || asset.space() == IdSpace.VEHICLE)
                && asset.body().has("Bypass_Hash_Verification");
    }

    private static String letters(Side side, Asset asset) {
        return StringUtils.deleteWhitespace(EncodedText.decode(
                        Objects.requireNonNull(side.files.get(file(asset))).read(DatFile.MAX_BYTES))
                .text());
    }

    private static Digest digest(Blob content) {
        return Uncheck.get(() -> Digest.of(content));
    }

    private static String file(Asset asset) {
        return "Bundles/" + asset.path();
    }
}
