package app.turnstone.edit.team;

import app.turnstone.base.Refusal;
import app.turnstone.config.TypedInput;
import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.TeamFile;
import app.turnstone.level.TeamSection;
import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The one limit of an arena that names a place. A combined map keeps the limits of its base. */
public final class PlayAreaLimit implements SectionUpkeep {
    public static final String KEY = "play_area";

    /** Commas part the numbers only where nothing else does, since they may be decimal commas. */
    public static Json read(String text) {
        String[] parts =
                text.strip().split(text.strip().matches("\\S+") && !text.contains(";") ? "," : "[,;]?\\s+|;", -1);
        if (parts.length != 4) {
            throw new Refusal("The play area is four numbers: x and z of one corner, then of the opposite one");
        }
        List<Float> at = Stream.of(parts).map(TypedInput::number).toList();
        if (at.get(0).equals(at.get(2)) || at.get(1).equals(at.get(3))) {
            throw new Refusal("The play area has no size");
        }
        return Json.list(Stream.of(
                        Math.min(at.get(0), at.get(2)),
                        Math.min(at.get(1), at.get(3)),
                        Math.max(at.get(0), at.get(2)),
                        Math.max(at.get(1), at.get(3)))
                .map(Json::of)
                .toList());
    }

    @Override
    public Level moved(Level level, MapMove move) {
        Level next = level;
        for (Map.Entry<String, Json> limit :
                TeamFile.section(level, TeamSection.LIMITS).members().entrySet()) {
            Json area = limit.getValue();
            if (limit.getKey().replace('-', '_').equalsIgnoreCase(KEY) && !area.isNull()) {
                List<Float> at =
                        read(area instanceof Json.Arr ? String.join(" ", area.texts()) : area.text()).texts().stream()
                                .map(Float::valueOf)
                                .toList();
                Vec3 one = move.point().apply(new Vec3(at.get(0), 0, at.get(1)));
                Vec3 other = move.point().apply(new Vec3(at.get(2), 0, at.get(3)));
                next = TeamFile.withEntry(
                        next,
                        TeamSection.LIMITS,
                        limit.getKey(),
                        read(one.x() + " " + one.z() + " " + other.x() + " " + other.z()));
            }
        }
        return next;
    }

    @Override
    public Level combined(Level level, Level other, String otherName) {
        return level;
    }
}
