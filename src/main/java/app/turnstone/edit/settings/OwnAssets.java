package app.turnstone.edit.settings;

import app.turnstone.assets.Asset;
import app.turnstone.assets.BundleLookup;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.DatFile;
import app.turnstone.assets.DatTree;
import app.turnstone.assets.LevelAsset;
import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.config.LevelConfig;
import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.PortableName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The map's own level asset, and the assets that go with it. None of them needs a Unity bundle. */
public final class OwnAssets {
    public static final List<String> SKILLS = List.of(
            "Overkill",
            "Sharpshooter",
            "Dexterity",
            "Cardio",
            "Exercise",
            "Diving",
            "Parkour",
            "Sneakybeaky",
            "Vitality",
            "Immunity",
            "Toughness",
            "Strength",
            "Warmblooded",
            "Survival",
            "Healing",
            "Crafting",
            "Outdoors",
            "Cooking",
            "Fishing",
            "Agriculture",
            "Mechanic",
            "Engineer");

    private static final List<String> BUNDLE_REFERENCES =
            List.of("Loop", "Outro", "Death_Music", "Dropship", "CloudOverride_Prefab");

    private OwnAssets() {}

    /** The file of an asset that the open map holds, and can change. */
    public static Optional<LevelFile<Blob>> fileOf(Guid guid, Catalogue catalogue) {
        return catalogue
                .find(guid)
                .filter(catalogue::isInOpenMap)
                .map(asset -> LevelFile.carried("Bundles/" + asset.path()));
    }

    /** The game never merges level assets, so the new one starts as a copy of the one in force, and nothing changes yet. */
    public static Level createLevelAsset(Level level, Catalogue catalogue, String mapName) {
        Optional<Asset> source =
                LevelAsset.resolve(level.config().levelAsset(), catalogue).asset();
        Json copied = source.map(asset -> DatTree.toJson(asset.body())).orElse(Json.NULL);
        Map<String, Json> body = new LinkedHashMap<>(source.flatMap(new BundleLookup(catalogue)::ownBundle)
                .map(bundle -> withBundleNames(copied, "", bundle))
                .orElse(copied)
                .members());
        body.keySet().removeIf(key -> Stream.of("ID", "GUID", "Type").anyMatch(key::equalsIgnoreCase));
        Guid guid = Guid.random();
        return ConfigEdits.update(
                add(level, mapName + " Level", guid, "LevelAsset", Json.object(body)),
                config -> config.set("Asset", LevelConfig.assetReference(guid)));
    }

    /** A path without a bundle's name means the bundle that owns the asset's file, which for a copy is another one. */
    private static Json withBundleNames(Json value, String key, String bundle) {
        boolean reference = BUNDLE_REFERENCES.stream().anyMatch(key::equalsIgnoreCase);
        if (value instanceof Json.Arr) {
            return Json.list(value.items().stream()
                    .map(item -> withBundleNames(item, key, bundle))
                    .toList());
        }
        if (!(value instanceof Json.Obj)) {
            return reference && !value.text().isBlank() && !value.text().contains(":")
                    ? Json.of(bundle + ":" + value.text())
                    : value;
        }
        Map<String, Json> members = new LinkedHashMap<>(value.members());
        members.replaceAll((name, member) -> withBundleNames(member, name, bundle));
        if (reference && gives(value, "AssetPath") && !gives(value, "MasterBundle")) {
            members.keySet().removeIf("MasterBundle"::equalsIgnoreCase);
            members.put("MasterBundle", Json.of(bundle));
        }
        return Json.object(members);
    }

    private static boolean gives(Json object, String key) {
        return object.members().entrySet().stream()
                .anyMatch(member -> member.getKey().equalsIgnoreCase(key)
                        && !member.getValue().text().isBlank());
    }

    /** Adds an asset of a class in SDG.Unturned. It gets a folder of its own, and a tag also the name that players see. */
    public static Level add(Level level, String name, Guid guid, String type, Json body) {
        if (name.isBlank()) {
            throw new Refusal("An asset needs a name");
        }
        String folder = PortableName.unused(level, "Bundles/Assets/" + PortableName.of(name), "/");
        Level next = level.with(
                LevelFile.carried(folder + "/" + FilenameUtils.getName(folder) + ".asset"),
                DatTree.create(guid, type, body).bytes());
        return type.equals("TagAsset")
                ? next.with(
                        LevelFile.carried(folder + "/English.dat"),
                        DatFile.EMPTY.set("Name", name.strip()).bytes())
                : next;
    }

    /** See {@link DatTree#with}. */
    public static Level with(Level level, LevelFile<Blob> file, List<?> path, Json value) {
        if (!level.has(file)) {
            throw new Refusal(file + " is no longer part of the map");
        }
        DatFile text = DatFile.read(level.get(file));
        Bytes next = DatTree.with(text, path, value).bytes();
        return next.equals(text.bytes()) ? level : level.with(file, next);
    }
}
