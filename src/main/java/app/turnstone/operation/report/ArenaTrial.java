package app.turnstone.operation.report;

import app.turnstone.arena.Arena;
import app.turnstone.arena.ArenaStarts;
import app.turnstone.arena.Survey;
import app.turnstone.arena.Verdict;
import app.turnstone.config.Difficulty;
import app.turnstone.loot.HostedMap;
import app.turnstone.loot.Rolls;
import app.turnstone.loot.Stock;
import app.turnstone.model.site.Floors;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;

/**
 * One sign-off of an arena: which map, under which host, and which rounds. The window and the command both fill it in.
 *
 * @param map with the difficulty whose figures are shown
 * @param judged the difficulties that the verdict covers
 * @param ground where players can walk, once that is known
 */
public record ArenaTrial(
        Path folder,
        HostedMap map,
        List<Difficulty> judged,
        Survey.Request request,
        Floors floors,
        Optional<ArenaStarts> ground) {
    public Map<Difficulty, Survey> play(Collection<Difficulty> difficulties) {
        return Survey.on(map.level(), map.catalogue(), floors, map.host(), difficulties, request);
    }

    /** On the difficulty whose figures are shown. */
    public Arena arena() {
        return Arena.of(map.level(), map.catalogue(), map.difficulty(), map.host())
                .with(floors);
    }

    /** Of those among the surveys that it covers. */
    public Verdict verdict(Map<Difficulty, Survey> surveys) {
        Map<Difficulty, Survey> covered = new EnumMap<>(surveys);
        covered.keySet().retainAll(judged);
        Verdict verdict = Verdict.of(covered, ground);
        return map.host().path().isEmpty()
                ? verdict
                : new Verdict(
                        verdict.grade(),
                        verdict.headline(),
                        "With the settings of " + map.host().label() + ". " + verdict.covers(),
                        verdict.findings());
    }

    public Stock stock() {
        return new Stock(map, new Rolls(map.catalogue()));
    }

    /** The command line that plays one of its rounds, for this system's shell. */
    public String command(Object round, boolean playersRun) {
        List<Object> words = new ArrayList<>(List.of(
                "turnstone",
                "arena",
                folder,
                "--difficulty",
                map.difficulty().name().toLowerCase(Locale.ROOT),
                "--players",
                request.players(),
                "--teams",
                request.teams(),
                "--seed",
                request.seed()));
        request.circle().ifPresent(circle -> words.addAll(List.of("--circle", circle)));
        map.host().path().ifPresent(path -> words.addAll(List.of("--host", path)));
        if (map.host().singleplayer()) {
            words.add("--singleplayer");
        }
        if (!playersRun) {
            words.add("--stand");
        }
        words.addAll(List.of("--replay", round));
        return words.stream()
                .map(word -> quoted(word.toString(), SystemUtils.IS_OS_WINDOWS))
                .collect(Collectors.joining(" "));
    }

    /** On Windows, double quotes suit both shells, but PowerShell needs single ones around what it would expand. */
    static String quoted(String word, boolean windows) {
        if (word.matches(windows ? "[\\w.:/\\\\-]+" : "[\\w.:/-]+")) {
            return word;
        }
        return windows && !StringUtils.containsAny(word, "$`%")
                ? '"' + word + '"'
                : "'" + word.replace("'", windows ? "''" : "'\\''") + "'";
    }
}
