package app.turnstone.edit.team;

import app.turnstone.config.json.Json;
import app.turnstone.edit.mapinfo.Bookmark;
import app.turnstone.level.Level;
import app.turnstone.level.TeamFile;
import app.turnstone.level.TeamSection;
import java.util.Map;

final class BookmarkUpkeep implements SectionUpkeep {
    @Override
    public Level moved(Level level, MapMove move) {
        Level next = level;
        for (Bookmark mark : Bookmark.all(level)) {
            next = new Bookmark(
                            mark.name(),
                            move.point().apply(mark.camera()),
                            (mark.yaw() + move.degrees()) % 360,
                            mark.pitch(),
                            move.point().apply(mark.centre()),
                            mark.radius())
                    .addTo(next);
        }
        return next;
    }

    @Override
    public Level combined(Level level, Level other, String otherName) {
        Level next = level;
        for (Map.Entry<String, Json> mark :
                TeamFile.section(other, TeamSection.BOOKMARKS).members().entrySet()) {
            next = TeamFile.withEntry(
                    next,
                    TeamSection.BOOKMARKS,
                    SectionUpkeep.freeName(next, TeamSection.BOOKMARKS, mark.getKey(), otherName),
                    mark.getValue());
        }
        return next;
    }
}
