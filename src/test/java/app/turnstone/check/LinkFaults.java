package app.turnstone.check;

import static app.turnstone.check.Faults.error;
import static app.turnstone.check.Faults.notice;
import static app.turnstone.check.Faults.warning;

import app.turnstone.assets.TestGame;
import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.check.Faults.Fault;
import app.turnstone.config.Loadout;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import app.turnstone.story.StoryMaps;
import app.turnstone.things.indexed.TableLists;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Faults in what a map and its assets name. */
final class LinkFaults {
    private static final LevelFile<Blob> FILE = LevelFile.carried("Bundles/Mine/Mine.dat");
    private static final String GUID = "GUID " + new Guid(5, 5) + "\n";
    private static final String LIST = GUID + "Type RewardsList\n";

    private LinkFaults() {}

    static List<Fault> all() {
        UnaryOperator<Level> without = level -> level.without(FILE);
        return List.of(
                warning(
                        "config.overfull-loadout",
                        "25 items find no room",
                        level -> level.update(
                                LevelFile.CONFIG,
                                config -> config.withLoadouts(
                                        Loadout.SPAWN, List.of(new Loadout(70, 40), new Loadout(75, 1))))),
                warning(
                                "story.loose-quest",
                                "nobody takes this quest back",
                                level -> StoryMaps.own(
                                        trading(
                                                level,
                                                "Selling 1; Selling_0_ID 4; Selling_0_Rewards 1; Selling_0_Reward_0_Type Quest; Selling_0_Reward_0_ID 5003"),
                                        "Job",
                                        "Type Quest; ID 5003"))
                        .curedBy(level -> level.without(LevelFile.carried("Bundles/Job/Job.dat"))),
                warning(
                        "story.hidden-message",
                        "message 1 is hidden by message 0",
                        asset(
                                GUID
                                        + "Type Dialogue\nID 50000\nMessages 2\nMessage_1_Conditions 1\nMessage_1_Condition_0_Type Is_Full_Moon\n")),
                warning(
                                "story.unset-flag",
                                "flag 9 is tested here",
                                level -> trading(
                                        level,
                                        "Selling 1; Selling_0_Conditions 1; Selling_0_Condition_0_Type Flag_Bool; Selling_0_Condition_0_ID 9"))
                        .curedBy(level -> StoryMaps.own(
                                level, "Gift", "Type RewardsList; Rewards 1; Reward_0_Type Flag_Bool; Reward_0_ID 9")),
                warning(
                        "story.vendor-profit",
                        "pays 12 for Rifle (4), which it sells for 10",
                        level -> trading(
                                level,
                                "Selling 1; Selling_0_ID 4; Selling_0_Cost 10; Buying 1; Buying_0_ID 4; Buying_0_Cost 12")),
                error("assets.no-guid", "no GUID", asset("Type Supply\nID 50000\n")),
                warning("assets.not-loaded", "Spaces at the end", asset("Type Dialogue \nID 51002\n"))
                        .curedBy(without),
                warning("assets.not-loaded", "Reward_0_Type is missing", asset(LIST + "Rewards 1\nReward_0_Value 1\n"))
                        .curedBy(without),
                warning(
                                "assets.not-loaded",
                                "Mine/Mine.dat of map Isle) and Rifle (",
                                asset("GUID " + TestGame.guid(4) + "\nType Gun\nID 4\nBypass_ID_Limit\n"))
                        .curedBy(without),
                warning(
                                "link.dangling",
                                "Rewards[0].ID names the item 999",
                                asset(LIST + "Rewards\n[\n{\nType Item\nID 999\n}\n]\n"))
                        .curedBy(without),
                warning(
                        "link.dangling",
                        "spawnpoint \"Isle\"",
                        level -> asset(LIST + "Rewards 1\nReward_0_Type Teleport\nReward_0_Spawnpoint Isle\n")
                                .apply(named(level, ItemType.SPAWNPOINT, "ID", "Island", 0))),
                warning("link.dangling", "the effect 999", level -> named(level, ItemType.EFFECT, "ID", "999", 0))
                        .curedBy(level -> withoutAll(level, ItemType.EFFECT)),
                warning(
                        "link.beyond-count",
                        "Reward_1 lies beyond",
                        asset(LIST + "Rewards 1\nReward_0_Type Experience\nReward_1_Type Reputation\n")),
                warning(
                        "link.no-logic",
                        "without Logic",
                        asset(LIST + "Conditions 1\nCondition_0_Type Flag_Bool\nCondition_0_ID 5\n")),
                warning(
                                "link.missing-text",
                                "page 0 has no text",
                                asset(GUID + "Type Dialogue\nID 50000\nMessages 1\nMessage_0_Pages 1\n"))
                        .curedBy(level -> level.with(
                                LevelFile.carried("Bundles/Mine/English.dat"), Bytes.utf8("Message_0_Page_0 Halt."))),
                notice(
                                "link.same-name",
                                "2 locations are called",
                                level -> named(
                                        named(level, ItemType.LOCATION, "LocationName", "Town", 0),
                                        ItemType.LOCATION,
                                        "LocationName",
                                        "town",
                                        50))
                        .curedBy(level -> withoutAll(level, ItemType.LOCATION)),
                warning(
                        "teleport.no-exit",
                        "\"Cave\" has no exit",
                        level -> named(
                                named(level, ItemType.TELEPORTER_ENTRANCE, "Pair_Id", "Cave", 0),
                                ItemType.TELEPORTER_EXIT,
                                "Id",
                                "cave",
                                50)),
                warning(
                                "teleport.bad-arrival",
                                "in a teleporter entrance",
                                level -> named(
                                        named(level, ItemType.TELEPORTER_ENTRANCE, "Pair_Id", "Cave", 0),
                                        ItemType.TELEPORTER_EXIT,
                                        "Id",
                                        "Cave",
                                        0))
                        .curedBy(level -> withoutAll(level, ItemType.TELEPORTER_ENTRANCE)),
                notice(
                        "zombie.ignored-setting",
                        "has a difficulty asset",
                        level -> TableLists.add(
                                level,
                                ZombieTable.named(0, ShortText.of("Mega"))
                                        .withStrength(true, 1, 1, 1)
                                        .withDifficulty(ShortText.of(Faults.UNKNOWN.toString())))),
                warning(
                        "spawn.in-kill-volume",
                        "1 player spawn",
                        level -> Faults.item(
                                Faults.player(level, Faults.at(77, 77), false), ItemType.KILL, Faults.at(77, 77), 4)),
                error(
                                "spawn.in-kill-volume",
                                "in a kill volume",
                                level -> Faults.item(level, ItemType.KILL, Faults.at(0, 0), 2000))
                        .curedBy(level -> withoutAll(level, ItemType.KILL)),
                error(
                        "assets.missing",
                        "A mod seems to be absent, and the map does not say which: 6 assets",
                        level -> IntStream.range(0, 6)
                                .boxed()
                                .reduce(level, (next, i) -> Faults.tree(next, new Guid(8, i)), (one, other) -> other)));
    }

    private static UnaryOperator<Level> asset(String text) {
        return level -> level.with(FILE, Bytes.utf8(text));
    }

    /** With a placed character who opens a vendor of these lines. */
    private static Level trading(Level level, String vendor) {
        Level talking = StoryMaps.own(
                StoryMaps.own(StoryMaps.placed(level, "Ann"), "Ann", "Type NPC; Dialogue 5001"),
                "Talk",
                "Type Dialogue; ID 5001; Responses 1; Response_0_Vendor 5002");
        return StoryMaps.own(talking, "Shop", "Type Vendor; ID 5002; " + vendor);
    }

    private static Level named(Level level, ItemType type, String key, String name, double x) {
        return level.update(
                LevelFile.HIERARCHY,
                all -> all.plus(List.of(HierarchyItem.create(type, Faults.at(x, 0))
                        .withScale(Vec3.all(4))
                        .with(key, name))));
    }

    private static Level withoutAll(Level level, ItemType type) {
        return level.update(
                LevelFile.HIERARCHY, all -> all.withItems(all.items().removeIf(item -> item.type() == type)));
    }
}
