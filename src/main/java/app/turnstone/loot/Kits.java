package app.turnstone.loot;

import app.turnstone.assets.Dat;
import app.turnstone.assets.IdSpace;
import app.turnstone.config.Loadout;
import app.turnstone.level.value.LevelType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** What players are handed: the map's loadouts, and the kits of the level asset or of horde mode. */
final class Kits {
    private static final List<String> PROFESSIONS =
            List.of("None", "Fire", "Police", "Army", "Farm", "Fish", "Camp", "Work", "Chef", "Thief", "Medic");

    private Kits() {}

    static List<Yield> of(HostedMap map, Rolls rolls) {
        List<Yield> yields = new ArrayList<>();
        BiConsumer<Source, Loadout> add = (source, entry) -> yields.add(
                new Yield(source, source.label(), rolls.of(entry.tableId(), IdSpace.ITEM), List.of(), entry.amount()));
        if (map.is(LevelType.ARENA)) {
            map.level().config().arenaLoadouts().forEach(entry -> add.accept(Source.ARENA_LOADOUT, entry));
        }
        map.level().config().spawnLoadouts().forEach(entry -> add.accept(Source.SPAWN_LOADOUT, entry));
        Optional<Dat> kits =
                map.levelAsset().map(body -> body.get("Skillset_Loadouts")).filter(Dat::isDictionary);
        for (String profession : PROFESSIONS) {
            for (Dat entry : kits.map(all -> all.get(profession).items()).orElse(List.of())) {
                yields.add(new Yield(
                        Source.KITS,
                        "Kit of profession " + profession,
                        rolls.ofReference(entry.get("Asset")),
                        List.of(),
                        entry.integer("Amount", 1) / (double) PROFESSIONS.size()));
            }
        }
        if (kits.isEmpty() && map.is(LevelType.HORDE)) {
            yields.add(new Yield(Source.KITS, "Horde kit", rolls.ofItem(97), List.of(), 1));
            yields.add(new Yield(Source.KITS, "Horde kit", rolls.ofItem(98), List.of(), 3));
        }
        return yields;
    }
}
