package app.turnstone.check;

import static app.turnstone.check.Faults.at;
import static app.turnstone.check.Faults.error;
import static app.turnstone.check.Faults.item;
import static app.turnstone.check.Faults.json;
import static app.turnstone.check.Faults.marker;
import static app.turnstone.check.Faults.notice;
import static app.turnstone.check.Faults.player;
import static app.turnstone.check.Faults.players;
import static app.turnstone.check.Faults.warning;

import app.turnstone.arena.LimitKey;
import app.turnstone.arena.Limits;
import app.turnstone.base.Bytes;
import app.turnstone.check.Faults.Fault;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.spawn.SpawnPoint;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Faults that spoil an arena's rounds. */
final class ArenaFaults {
    private ArenaFaults() {}

    static List<Fault> arena() {
        return Stream.concat(
                        Stream.of(
                                        error(
                                                "arena.too-few-spawns",
                                                "the map has no arena spawn",
                                                players(SpawnPoint::alternate)),
                                        error("arena.too-few-spawns", "seats nobody", level -> circle(level, 0, 80)),
                                        error(
                                                "arena.too-few-spawns",
                                                "seats 1 of 8",
                                                level -> player(circle(level, 0, 80), at(5, 5), true)),
                                        error(
                                                "arena.centre-out-of-bounds",
                                                "beyond the border",
                                                level -> circle(level, 300, 100)),
                                        error("arena.min-players", "is 0", override("Arena_Min_Players\": 0")),
                                        error(
                                                "arena.min-players",
                                                "On Hard: Arena_Min_Players is 1",
                                                json(
                                                        "{\"HardDifficulty_Config_Overrides\": {\"Events.Arena_Min_Players\": 1}}")),
                                        warning("arena.min-players", "is 4", override("Arena_Min_Players\": 4")),
                                        warning(
                                                "arena.unsafe-spawn",
                                                "out of bounds",
                                                level -> player(circle(level, 0, 400), at(250, 0), true)),
                                        warning(
                                                "arena.unsafe-spawn",
                                                "under the terrain",
                                                level -> player(level, at(5, 5).withY(10), true)),
                                        warning(
                                                "arena.unsafe-spawn",
                                                "kill volume",
                                                level -> item(level, ItemType.KILL, at(0, 100), 10)),
                                        warning("arena.unsafe-spawn", "so small", level -> circle(level, 120, 10)),
                                        warning(
                                                "arena.lobby-in-play",
                                                "lobby spawn",
                                                level -> Faults.player(level, Faults.at(9, 9), false)),
                                        warning(
                                                "arena.never-closes",
                                                "speed is 0",
                                                override("Arena_Compactor_Speed_Tiny\": 0")),
                                        warning(
                                                "arena.never-closes",
                                                "factor is 1",
                                                override("Arena_Compactor_Shrink_Factor\": 1")),
                                        warning(
                                                "arena.never-closes",
                                                "factor is 0",
                                                override("Arena_Compactor_Shrink_Factor\": 0")),
                                        warning(
                                                "arena.never-closes",
                                                "damage",
                                                override(
                                                        "Arena_Compactor_Damage\": 0, \"Events.Arena_Compactor_Extra_Damage_Per_Second\": 0")),
                                        warning(
                                                "arena.timer-wraps",
                                                "Arena_Restart_Timer is 300",
                                                override("Arena_Restart_Timer\": 300")),
                                        warning(
                                                "arena.timer-wraps",
                                                "plus Arena_Clear_Timer is 257",
                                                override("Arena_Compactor_Delay_Timer\": 252")),
                                        notice("arena.limits", "end out of bounds", level -> circle(level, 150, 200))
                                                .curedBy(level -> Limits.with(
                                                        level, LimitKey.named("max_out_of_bounds"), "100%")),
                                        error(
                                                        "arena.limits",
                                                        "over the limit of 0:30",
                                                        level -> Limits.with(level, LimitKey.LONGEST, "30"))
                                                .curedBy(level -> Limits.with(level, LimitKey.LONGEST, "")),
                                        error(
                                                        "team.unusable",
                                                        "the limit players",
                                                        level -> level.with(
                                                                LevelFile.TEAM,
                                                                Bytes.utf8("{limits: {players: 'many'}}")))
                                                .curedBy(level -> Limits.with(level, LimitKey.PLAYERS, "8")),
                                        notice("arena.collapse", "circle 0", level -> circle(level, 150, 200)),
                                        warning(
                                                "arena.idle-airdrop",
                                                "cargo table",
                                                level -> marker(level, at(0, 0), 999)),
                                        warning(
                                                "arena.idle-airdrop",
                                                "out of reach",
                                                level -> marker(level, at(0, 0).withY(200), 70)),
                                        warning(
                                                "arena.idle-airdrop",
                                                "Pause is off",
                                                level -> override("Arena_Use_Compactor_Pause\": false")
                                                        .apply(marker(level, at(0, 0), 70))),
                                        warning(
                                                "arena.unused",
                                                "Use_Arena_Compactor is off",
                                                level -> json("{\"Use_Arena_Compactor\": false}")
                                                        .apply(circle(level, 0, 200))),
                                        warning(
                                                "arena.unused",
                                                "Trains is set",
                                                json("{\"Trains\": [{\"VehicleID\": 186}]}")))
                                .map(Fault::onArena),
                        Stream.of(
                                warning(
                                        "arena.unused",
                                        "Arena_Loadouts is set",
                                        json("{\"Arena_Loadouts\": [{\"Table_ID\": 70, \"Amount\": 1}]}")),
                                warning("arena.unused", "1 arena circle", level -> circle(level, 0, 200))))
                .toList();
    }

    private static UnaryOperator<Level> override(String entry) {
        return json("{\"Mode_Config_Overrides\": {\"Events." + entry + "}}");
    }

    private static Level circle(Level level, double z, double radius) {
        return item(level, ItemType.ARENA_COMPACTOR, at(0, z), 2 * radius);
    }
}
