package app.turnstone.loot;

import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Guid;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.ShortText;
import app.turnstone.things.Village;
import app.turnstone.things.indexed.TableLists;
import app.turnstone.things.indexed.TableSet;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;

/** A small game, and levels that spawn its things. */
public final class LootMaps {
    public static final int RIFLE = 4;
    public static final int MAGAZINE = 6;
    public static final int BEANS = 10;
    public static final int TENT = 11;
    static final Guid BUSH = TestGame.guid(31);
    static final Guid BIN = TestGame.guid(32);

    private LootMaps() {}

    public static TestGame game(Path folder) {
        return new TestGame(folder)
                .asset(
                        "Rifle",
                        "Type Gun\nID 4\nCaliber 1\nMagazine 6\nSight 5\nSize_X 3\nMagazine_Replacements 1\nMagazine_Replacement_0_Map Other\nMagazine_Replacement_0_ID 7")
                .file("Bundles/Rifle/English.dat", "Name Rifle\nDescription A <b>Canadian</b> classic")
                .asset("Scope", "Type Sight\nID 5")
                .asset("Clip", "Type Magazine\nID 6\nCalibers 2\nCaliber_0 3\nCaliber_1 1")
                .asset("Drum", "Type Magazine\nID 7\nCalibers 1\nCaliber_0 9")
                .asset("Beans", "Type Food\nID 10")
                .asset("Tent", "Type Barricade\nID 11\nSize_X 2\nSize_Y 4")
                .asset("Crate", "Type Storage\nID 1374\nStorage_X 4\nStorage_Y 3")
                .asset(
                        "Van",
                        "Type Vehicle\nGUID " + TestGame.guid(20) + "\nDrops_Table_ID 70\nDrops_Min 2\nDrops_Max 5")
                .modern("Red_Van", 21, "VehicleRedirectorAsset", "ID 30\nTargetVehicle " + TestGame.guid(20))
                .asset("Deer", "Type Animal\nID 1\nMeat 10")
                .asset("Bear", "Type Animal\nID 2\nReward_ID 70")
                .asset("Bush", "Type Resource\nGUID " + BUSH + "\nReward_ID 70\nReward_Min 1\nReward_Max 3")
                .asset(
                        "Bin",
                        "Type Small\nGUID " + BIN
                                + "\nRubble Destroy\nRubble_Reward_ID 70\nRubble_Reward_Probability 0.5\nRubble_Rewards_Max 2\nInteractability Dropper\nInteractability_Drops 2\nInteractability_Drop_0 10\nInteractability_Drop_1 11")
                .table(70, "Food", SpawnEntry.item(BEANS, 1))
                .table(71, "Guns", SpawnEntry.item(RIFLE, 1), SpawnEntry.item(0, 1))
                .table(72, "Cargo", SpawnEntry.item(BEANS, 10), SpawnEntry.item(TENT, 5), SpawnEntry.table(71, 5))
                .table(73, "Vans", SpawnEntry.item(30, 3), SpawnEntry.item(0, 1))
                .table(74, "Wood", SpawnEntry.item(1, 2), SpawnEntry.item(2, 1), SpawnEntry.item(0, 1))
                .table(75, "Bears", SpawnEntry.item(2, 1));
    }

    /** Adds a table that draws from a spawn table asset, with a point at each of these x. */
    public static Level with(Level level, SpawnKind kind, int asset, double... places) {
        int index = TableSet.of(level, kind).size();
        Level next = kind == SpawnKind.ZOMBIE
                ? TableEdits.changeZombie(
                        TableEdits.create(level, kind, "T" + index), index, table -> table.withRewards(asset, 0))
                : TableLists.add(level, kind, new SpawnTable(Rgb.WHITE, ShortText.of("T" + index), asset, List.of()));
        return next.update(
                kind.pointsFile(),
                file -> file.withPoints(file.points()
                        .plusAll(DoubleStream.of(places)
                                .mapToObj(x -> SpawnPoint.of(index, Village.at(x, 5)))
                                .toList())));
    }
}
