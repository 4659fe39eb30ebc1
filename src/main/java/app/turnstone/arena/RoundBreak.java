package app.turnstone.arena;

import app.turnstone.base.Words;
import app.turnstone.config.LevelConfig;
import app.turnstone.config.Loadout;
import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * Something that breaks a round outright, whatever chance decides.
 *
 * @param circle the starting circle at fault, if it is one
 */
public record RoundBreak(Cause cause, Optional<StartCircle> circle, String message) {
    public enum Cause {
        NO_ELIGIBLE_SPAWN,
        TOO_FEW_SPAWNS,
        NO_LOBBY_SPAWN,
        CENTRE_OUT_OF_BOUNDS,
        MIN_PLAYERS,
        NULL_LOADOUT,
        CONFIG_REJECTED,
        TOO_FEW_TEAMS;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** For a dedicated server with so many players in so many teams. {@code only} leaves out the other circles. */
    public static List<RoundBreak> find(Arena arena, int players, int teams, OptionalInt only) {
        Level level = arena.level();
        List<RoundBreak> found = new ArrayList<>();
        BiConsumer<Cause, String> add = (cause, message) -> found.add(new RoundBreak(cause, Optional.empty(), message));
        if (!level.part(LevelFile.CONFIG).isReadable()) {
            add.accept(
                    Cause.CONFIG_REJECTED,
                    "The game rejects Config.json, so loadouts and overrides vanish and the compactor is on");
        }
        if (hasNullLoadout(level.config())) {
            add.accept(
                    Cause.NULL_LOADOUT,
                    "Arena_Loadouts is null or holds a null, so placing the players fails and is retried for ever");
        }
        if (neverStarts(arena, players, teams)) {
            add.accept(
                    Cause.TOO_FEW_TEAMS,
                    "No round starts with " + Words.count(teams, "team") + ": Arena_Min_Players is "
                            + arena.rules().minTeams());
        }
        if (arena.rules().minTeams() < 2 && !arena.rules().singleplayer()) {
            add.accept(
                    Cause.MIN_PLAYERS,
                    arena.rules().minTeams() == 0
                            ? "Arena_Min_Players is 0, so no round ever ends"
                            : "Arena_Min_Players is 1, so nobody can win");
        }
        if (SpawnKind.PLAYER.points(level).stream().allMatch(SpawnPoint::alternate)) {
            add.accept(Cause.NO_LOBBY_SPAWN, "There is no lobby spawn, so players join in mid-air at (0, 256, 0)");
        }
        arena.circles().stream()
                .filter(start -> only.orElse(start.index()) == start.index())
                .forEach(start -> found.addAll(ofCircle(arena, start, players, teams)));
        return found;
    }

    private static List<RoundBreak> ofCircle(Arena arena, StartCircle start, int players, int teams) {
        List<RoundBreak> found = new ArrayList<>();
        String name = "Circle " + start.index();
        int seats = start.eligible().size();
        if (seats == 0) {
            String why = arena.starts().isEmpty()
                    ? "the map has no arena spawn"
                    : "no arena spawn lies 32 m or more inside it";
            found.add(new RoundBreak(
                    Cause.NO_ELIGIBLE_SPAWN,
                    Optional.of(start),
                    name + " seats nobody, as " + why + ". Its round never ends, and the server needs a restart"));
        } else if (seats < players) {
            // The smallest teams are the first that can have nobody placed.
            long strandable = IntStream.rangeClosed(1, teams)
                    .filter(count -> count * (players / teams) + Math.max(0, count - (teams - players % teams))
                            <= players - seats)
                    .count();
            String effect = strandable == 0
                    ? "The rest stay in the lobby, and miss the round"
                    : strandable < arena.rules().minTeams()
                            ? "Whoever is left in the lobby still counts, so the round runs on after it should have been won"
                            : teams - seats >= arena.rules().minTeams()
                                    ? "The rest stay in the lobby but still count, so the round never ends, and the server needs a restart"
                                    : "Whole teams can stay in the lobby but still count. Such a round never ends, and the server needs a restart";
            found.add(new RoundBreak(
                    Cause.TOO_FEW_SPAWNS,
                    Optional.of(start),
                    name + " seats " + seats + " of " + players + " players. " + effect));
        }
        if (Math.max(Math.abs(start.circle().x()), Math.abs(start.circle().z()))
                > arena.rules().size().playableHalf()) {
            found.add(new RoundBreak(
                    Cause.CENTRE_OUT_OF_BOUNDS,
                    Optional.of(start),
                    name + " is centred beyond the border, where a target closes to nothing in one sweep"));
        }
        return found;
    }

    /** Too few single players are only a quiet evening, unless the team signs the map off for that number. */
    static boolean neverStarts(Arena arena, int players, int teams) {
        return teams < arena.rules().minTeams()
                && (teams < players || arena.limits().areSet());
    }

    static boolean hasNullLoadout(LevelConfig config) {
        Json loadouts = config.get(Loadout.ARENA);
        return loadouts.isNull() || loadouts.items().stream().anyMatch(Json::isNull);
    }
}
