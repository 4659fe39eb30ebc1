package app.turnstone.sync;

import app.turnstone.assets.Catalogue;
import app.turnstone.level.Level;
import app.turnstone.patch.Patch;
import app.turnstone.patch.merge.Conflict;
import app.turnstone.patch.merge.Reconciliation;
import app.turnstone.patch.merge.Side;
import app.turnstone.sync.Replica.Revision;
import app.turnstone.sync.protocol.SyncLimits;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** The host's level, and the order of the edits made to it. */
final class Revisions {
    /** A proposal on an older revision than these is made again. */
    private static final int KEPT = 256;

    private static final int MOST_NAMED = 20;

    /** An edit as it was settled. */
    record Settled(Revision revision, Patch patch, boolean exact, List<String> lost) {}

    /** Refuses an edit that its author may not make. */
    @FunctionalInterface
    interface Rule {
        void require(Level before, Level after);
    }

    private final NavigableMap<Long, Level> levels = new TreeMap<>();

    Revisions(Level start) {
        levels.put(0L, start);
    }

    Revision latest() {
        return new Revision(levels.lastKey(), levels.lastEntry().getValue());
    }

    boolean has(long revision) {
        return levels.containsKey(revision);
    }

    /**
     * Puts an edit of a revision on top of the latest. Where both changed one thing, the earlier edit stays.
     *
     * @param made refuses by what the author did
     * @param result refuses by what it does to the latest level
     * @param wire gives a patch as guests will decode it
     */
    Settled settle(long revision, Patch patch, Rule made, Rule result, Catalogue catalogue, UnaryOperator<Patch> wire) {
        Revision latest = latest();
        Level base = Objects.requireNonNull(levels.get(revision));
        Level after = patch.applyTo(base);
        made.require(base, after);
        boolean exact = base == latest.level();
        Reconciliation merged = Reconciliation.ofEdit(base, after, latest.level(), catalogue, Side.OURS);
        Patch settled = exact ? patch : wire.apply(Patch.between(latest.level(), merged.level()));
        Level next = exact ? after : settled.applyTo(latest.level());
        result.require(latest.level(), next);
        if (!settled.isEmpty()) {
            levels.put(latest.number() + 1, next);
            levels.headMap(latest.number() - KEPT).clear();
        }
        return new Settled(latest(), settled, exact, describe(merged.conflicts()));
    }

    Settled refused(String why) {
        return new Settled(latest(), Patch.NONE, false, List.of(why));
    }

    /** For the one whose side of each was left out. */
    static List<String> describe(List<Conflict> conflicts) {
        return conflicts.stream()
                .limit(MOST_NAMED)
                .map(conflict -> SyncLimits.line(conflict.what() + " " + conflict.where(), 200)
                        + ", which someone else changed first")
                .toList();
    }
}
