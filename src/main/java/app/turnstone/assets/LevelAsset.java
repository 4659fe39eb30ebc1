package app.turnstone.assets;

import app.turnstone.base.Guid;
import app.turnstone.config.Host;
import app.turnstone.config.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The level asset in force on a map, with its references put into words.
 *
 * @param asset empty where not even the game's default is installed
 * @param note why it is not the one that Config.json names, or empty
 */
public record LevelAsset(Catalogue catalogue, Optional<Asset> asset, String note) {
    public static final Guid DEFAULT = Guid.of("12dc9fdbe9974022afd21158ad54b76a");

    public static LevelAsset resolve(Guid wanted, Catalogue catalogue) {
        Optional<Asset> named = catalogue.find(wanted);
        if (named.filter(asset -> asset.is("Level")).isPresent()) {
            return new LevelAsset(catalogue, named, "");
        }
        String note = wanted.isNone()
                ? ""
                : named.map(asset -> asset.name() + " is not a level asset, so the game uses its default.")
                        .orElse(
                                catalogue.hasGame()
                                        ? wanted + " is not installed, so the game uses its default."
                                        : wanted + " cannot be looked up without the game's assets.");
        return new LevelAsset(catalogue, catalogue.find(DEFAULT), note);
    }

    /** Its own tags, then the context tags that the game adds for this kind of host. */
    public List<String> tags(Host host) {
        List<String> tags = new ArrayList<>(names(body().get("Tags")));
        tags.add(host.singleplayer() ? "Singleplayer" : "Not singleplayer");
        if (host.singleplayer() && body().bool("Allow_Building_In_Safezone_In_Singleplayer", false)) {
            tags.add("Building in safezones");
        }
        return tags;
    }

    /** A line for each crafting blacklist, saying what it bans. */
    public List<String> blacklists() {
        return body().get("Crafting_Blacklists").items().stream()
                .map(reference -> name(reference)
                        + catalogue
                                .find(reference.guid())
                                .map(list -> ": " + bans(list.body()))
                                .orElse(""))
                .toList();
    }

    private String bans(Dat blacklist) {
        List<String> bans = new ArrayList<>();
        if (!blacklist.bool("Allow_Core_Blueprints", true)) {
            bans.add("every recipe of the base game");
        }
        ban(bans, "recipes that use ", names(blacklist.get("Input_Items")));
        ban(bans, "recipes that make ", names(blacklist.get("Output_Items")));
        ban(
                bans,
                "single recipes of ",
                blacklist.get("Blueprints").items().stream()
                        .map(entry -> name(entry.get("Item")))
                        .toList());
        return "bans " + (bans.isEmpty() ? "nothing" : String.join("; ", bans));
    }

    private static void ban(List<String> bans, String what, List<String> names) {
        int shown = Math.min(names.size(), 6);
        if (shown > 0) {
            bans.add(what
                    + String.join(", ", names.subList(0, shown))
                    + (shown < names.size() ? " and " + (names.size() - shown) + " more" : ""));
        }
    }

    /** The perpetual weather if there is one, then each that comes and goes. */
    public List<String> weather() {
        List<String> lines = new ArrayList<>();
        if (!body().guid("Perpetual_Weather_Asset").isNone()) {
            lines.add(name(body().get("Perpetual_Weather_Asset")) + ", always");
        }
        for (Dat type : body().get("Weather_Types").items()) {
            lines.add(name(type.get("Asset")) + ": every " + range(type, "Frequency") + " days, for "
                    + range(type, "Duration") + " days");
        }
        return lines;
    }

    private static String range(Dat type, String key) {
        return Json.of(type.number("Min_" + key, 0)) + " to " + Json.of(type.number("Max_" + key, 0));
    }

    /** The loading screen's tunes and the death music, by their paths in the bundles. */
    public List<String> music() {
        List<String> lines = new ArrayList<>();
        for (Dat tune : body().get("Loading_Screen_Music").items()) {
            lines.add("Loading: " + bundlePath(tune.get("Loop"))
                    + (tune.has("Outro") ? ", then " + bundlePath(tune.get("Outro")) : ""));
        }
        if (body().has("Death_Music")) {
            lines.add("Death: " + bundlePath(body().get("Death_Music")));
        }
        return lines;
    }

    private static String bundlePath(Dat reference) {
        return reference.text().or(() -> reference.text("AssetPath")).orElse("none");
    }

    private List<String> names(Dat references) {
        return references.items().stream().map(this::name).toList();
    }

    private String name(Dat reference) {
        return catalogue.find(reference.guid()).map(Asset::name).orElse(reference.guid() + " (not installed)");
    }

    private Dat body() {
        return asset.map(Asset::body).orElse(Dat.FLAG);
    }
}
