package app.turnstone.edit.team;

import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.Note;
import app.turnstone.level.TeamFile;
import app.turnstone.level.TeamSection;
import app.turnstone.level.value.Vec3;
import java.util.LinkedHashMap;
import java.util.Map;

final class NoteUpkeep implements SectionUpkeep {
    /** Only the place is rewritten, so that keys of a later release stay. */
    @Override
    public Level moved(Level level, MapMove move) {
        Map<String, Json> notes =
                new LinkedHashMap<>(TeamFile.section(level, TeamSection.NOTES).members());
        for (Note note : Note.all(level)) {
            Vec3 place = move.point().apply(note.place());
            notes.computeIfPresent(note.id(), (id, old) -> {
                Map<String, Json> members = new LinkedHashMap<>(old.members());
                members.keySet().removeIf(key -> key.matches("[XYZ]"));
                members.putAll(Map.of("x", Json.of(place.x()), "y", Json.of(place.y()), "z", Json.of(place.z())));
                return old instanceof Json.Obj ? Json.object(members) : old;
            });
        }
        return notes.isEmpty() ? level : TeamFile.withSection(level, TeamSection.NOTES, Json.object(notes));
    }

    @Override
    public Level combined(Level level, Level other, String otherName) {
        Map<String, Json> incoming = TeamFile.section(other, TeamSection.NOTES).members();
        Map<String, Json> notes =
                new LinkedHashMap<>(TeamFile.section(level, TeamSection.NOTES).members());
        incoming.forEach(
                (id, note) -> notes.put(SectionUpkeep.freeName(level, TeamSection.NOTES, id, otherName), note));
        return incoming.isEmpty() ? level : TeamFile.withSection(level, TeamSection.NOTES, Json.object(notes));
    }
}
