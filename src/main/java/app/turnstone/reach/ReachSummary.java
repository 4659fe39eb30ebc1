package app.turnstone.reach;

import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.MapFiles;
import app.turnstone.level.value.Vec3;
import java.util.ArrayList;
import java.util.List;

/** What an analysis found in one state of a level, small enough to keep. Problems lists it for as long as it is current. */
public record ReachSummary(Level level, List<Entry> entries) {
    /** {@code kind} is a {@link PlayFault.Kind}'s key, or {@link #UNREACHED}. */
    public record Entry(String kind, String message, Vec3 position, int count) {}

    public static final String UNREACHED = "unreached";

    /** Only what is certain, and one entry for each kind. */
    public static ReachSummary of(Reach reach) {
        List<Entry> entries = new ArrayList<>();
        for (PlayFault.Kind kind : PlayFault.Kind.values()) {
            List<PlayFault> faults =
                    reach.faults(kind).stream().filter(PlayFault::certain).toList();
            faults.stream()
                    .findFirst()
                    .ifPresent(first ->
                            entries.add(new Entry(kind.key(), first.message(), first.position(), faults.size())));
        }
        for (Target.Kind kind : Target.Kind.values()) {
            List<Target> missed = reach.targets().stream()
                    .filter(target -> target.kind() == kind && target.access() == Access.UNREACHED)
                    .toList();
            missed.stream()
                    .findFirst()
                    .ifPresent(first -> entries.add(new Entry(
                            UNREACHED,
                            "Players cannot get at this " + kind.noun + ", " + first.why(),
                            first.position(),
                            missed.size())));
        }
        return new ReachSummary(reach.level(), entries);
    }

    public boolean isCurrent(Level now) {
        return now.changedSince(level).stream().noneMatch(file -> matters(file.path()));
    }

    public static boolean matters(String path) {
        return MapFiles.affectsEdits(path) || path.equalsIgnoreCase(LevelFile.TEAM.path());
    }
}
