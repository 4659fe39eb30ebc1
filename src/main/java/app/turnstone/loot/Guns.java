package app.turnstone.loot;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.Dat;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.LoadoutOdds;
import app.turnstone.base.Words;
import app.turnstone.config.Loadout;
import app.turnstone.level.Level;
import app.turnstone.level.value.Limit;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a gun comes with, and which magazines fit it. */
public final class Guns {
    private static final List<String> ATTACHMENTS = List.of("Sight", "Tactical", "Grip", "Barrel");

    private Guns() {}

    /** By a caliber that they share. A magazine without any fits every gun that does not forbid that. */
    public static boolean fits(Asset magazine, Asset gun) {
        List<Integer> has = numbered(magazine.body(), "Calibers", "Caliber_");
        List<Integer> takes = numbered(gun.body(), "Magazine_Calibers", "Magazine_Caliber_");
        return has.isEmpty()
                ? !gun.body().bool("Requires_NonZero_Attachment_Caliber", false)
                : !Collections.disjoint(
                        has, takes.isEmpty() ? List.of(gun.body().id("Caliber")) : takes);
    }

    /** A sentence for each magazine of a loadout that fits none of its guns, and each gun that none of its magazines fits. */
    public static List<String> misfits(Level level, Catalogue catalogue, String field) {
        List<Asset> own = given(level, catalogue, field);
        // Players bring what they spawned with into a round.
        List<Asset> held = field.equals(Loadout.ARENA)
                ? Stream.concat(own.stream(), given(level, catalogue, Loadout.SPAWN).stream())
                        .distinct()
                        .toList()
                : own;
        List<Asset> guns = held.stream().filter(item -> item.is("Gun")).toList();
        List<Asset> magazines =
                held.stream().filter(item -> item.is("Magazine")).toList();
        List<Asset> idle = own.stream()
                .filter(item ->
                        item.is("Magazine") && !guns.isEmpty() && guns.stream().noneMatch(gun -> fits(item, gun)))
                .toList();
        List<Asset> unfed = own.stream()
                .filter(item -> item.is("Gun")
                        && own.stream().anyMatch(other -> other.is("Magazine"))
                        && magazines.stream().noneMatch(magazine -> fits(magazine, item)))
                .toList();
        return idle.isEmpty()
                ? unfed.stream()
                        .map(gun -> "None of the loadout's magazines fits " + gun.label() + ".")
                        .toList()
                : idle.stream()
                        .map(magazine -> magazine.label() + " does not fit "
                                + Words.some(guns.stream().map(Asset::label).toList(), 3) + ".")
                        .toList();
    }

    /** The mean number of each part that a gun is found with. */
    public static Map<Spawnable, Double> parts(Asset gun, String mapName, Rolls rolls) {
        Dat body = gun.body();
        String magazine = IntStream.range(0, Math.min(Limit.BYTE, body.integer("Magazine_Replacements", 0)))
                .mapToObj(i -> "Magazine_Replacement_" + i)
                .filter(prefix ->
                        body.text(prefix + "_Map").filter(mapName::equals).isPresent())
                .map(prefix -> prefix + "_ID")
                .findFirst()
                .orElse("Magazine");
        Map<Spawnable, Double> parts = new TreeMap<>();
        Stream.concat(ATTACHMENTS.stream(), Stream.of(magazine))
                .forEach(key -> rolls.ofReference(body.get(key))
                        .odds()
                        .forEach((part, chance) -> parts.merge(part, chance, Double::sum)));
        return parts;
    }

    /** The items from which a magazine is refilled, by its own recipes in the numbered form. */
    static Stream<Spawnable> supplies(Asset magazine) {
        Dat body = magazine.body();
        return IntStream.range(0, Math.min(Limit.BYTE, body.integer("Blueprints", 0)))
                .filter(i -> body.text("Blueprint_" + i + "_Type")
                        .filter(type -> type.strip().equalsIgnoreCase("Ammo"))
                        .isPresent())
                .mapToObj(i -> Spawnable.item(body.id("Blueprint_" + i + "_Supply_0_ID")));
    }

    private static List<Asset> given(Level level, Catalogue catalogue, String field) {
        return LoadoutOdds.of(level.config().loadouts(field), catalogue.spawnTables()).items().stream()
                .flatMap(item -> catalogue.find(IdSpace.ITEM, item.id()).stream())
                .toList();
    }

    private static List<Integer> numbered(Dat body, String count, String prefix) {
        return IntStream.range(0, Math.min(Limit.BYTE, body.integer(count, 0)))
                .mapToObj(i -> body.id(prefix + i))
                .toList();
    }
}
