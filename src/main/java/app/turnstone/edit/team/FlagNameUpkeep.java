package app.turnstone.edit.team;

import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.TeamFile;
import app.turnstone.level.TeamSection;
import java.util.LinkedHashMap;
import java.util.Map;

/** The other map's quests come along, and so do the names of their flags, unless the base has named them. */
final class FlagNameUpkeep implements SectionUpkeep {
    @Override
    public Level moved(Level level, MapMove move) {
        return level;
    }

    @Override
    public Level combined(Level level, Level other, String otherName) {
        Map<String, Json> names =
                new LinkedHashMap<>(TeamFile.section(other, TeamSection.FLAGS).members());
        if (names.isEmpty()) {
            return level;
        }
        names.putAll(TeamFile.section(level, TeamSection.FLAGS).members());
        return TeamFile.withSection(level, TeamSection.FLAGS, Json.object(names));
    }
}
