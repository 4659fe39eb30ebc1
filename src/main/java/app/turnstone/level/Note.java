package app.turnstone.level;

import app.turnstone.base.Blob;
import app.turnstone.base.Refusal;
import app.turnstone.config.json.Json;
import app.turnstone.level.value.Vec3;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** A remark pinned to a place, kept in the team's file. */
public record Note(String id, Vec3 place, String author, String date, String text) {
    public static final int MAX_LENGTH = 2000;

    private static final TeamSection SECTION = TeamSection.NOTES;

    /** The id starts with the time, so that the file lists notes in the order in which they were made. */
    public static Note of(Vec3 place, String author, String text, ZonedDateTime now) {
        if (text.isBlank() || text.length() > MAX_LENGTH) {
            throw new Refusal(
                    text.isBlank()
                            ? "Write something in the note"
                            : "A note can have at most " + MAX_LENGTH + " characters");
        }
        return new Note(
                now.toInstant().toEpochMilli() + "-"
                        + UUID.randomUUID().toString().substring(0, 4),
                place,
                author,
                now.toLocalDate().toString(),
                text.strip());
    }

    /** One whose place cannot be read stands at the origin. */
    public static List<Note> all(Level level) {
        return entries(level).entrySet().stream()
                .map(entry -> {
                    Json note = entry.getValue();
                    ToDoubleFunction<String> axis = name -> NumberUtils.toFloat(
                            TeamFile.member(note, name).text().replace(',', '.'));
                    Vec3 place = Vec3.of(axis.applyAsDouble("x"), axis.applyAsDouble("y"), axis.applyAsDouble("z"));
                    return new Note(
                            entry.getKey(),
                            place.isFinite() ? place : Vec3.ZERO,
                            TeamFile.member(note, "author").text(),
                            TeamFile.member(note, "date").text(),
                            StringUtils.abbreviate(TeamFile.member(note, "text").text(), MAX_LENGTH));
                })
                .toList();
    }

    public Level pinIn(Level level) {
        return TeamFile.withEntry(
                level,
                SECTION,
                id,
                Json.object(Map.of(
                        "x",
                        Json.of(place.x()),
                        "y",
                        Json.of(place.y()),
                        "z",
                        Json.of(place.z()),
                        "author",
                        Json.of(author),
                        "date",
                        Json.of(date),
                        "text",
                        Json.of(text))));
    }

    public Level removeFrom(Level level) {
        return TeamFile.withEntry(level, SECTION, id, Json.NULL);
    }

    /** The ids of the notes that were added, changed or removed; empty if anything besides notes differs. */
    public static Optional<Set<String>> onlyChanges(Level before, Level after) {
        LevelFile<Blob> file = TeamFile.file(before);
        if (!after.changedSince(before).stream().allMatch(file::equals)
                || TeamFile.problem(before).isPresent()
                || TeamFile.problem(after).isPresent()
                || !TeamFile.besides(before, SECTION).equals(TeamFile.besides(after, SECTION))) {
            return Optional.empty();
        }
        Map<String, Json> old = entries(before);
        Map<String, Json> now = entries(after);
        return Optional.of(Stream.concat(old.keySet().stream(), now.keySet().stream())
                .filter(id -> !Objects.equals(old.get(id), now.get(id)))
                .collect(Collectors.toSet()));
    }

    public static Set<String> ids(Level level) {
        return entries(level).keySet();
    }

    private static Map<String, Json> entries(Level level) {
        return TeamFile.section(level, SECTION).members();
    }
}
