package app.turnstone.store.maps;

import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.store.LevelHash;
import app.turnstone.store.LevelHasher;
import app.turnstone.store.SavePlan;
import app.turnstone.store.StoredMap;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What saving would do just now.
 *
 * @param changes the files that would be written, in save order
 * @param hash the level hash of the map on disk; absent where it cannot be hashed
 * @param hashAfter the hash once saved
 * @param problem why the map cannot be saved or hashed
 */
public record SaveOutlook(
        List<SavePlan.Change> changes,
        Optional<LevelHash> hash,
        Optional<LevelHash> hashAfter,
        Optional<String> problem) {
    public static SaveOutlook of(StoredMap stored, Level level) {
        try {
            return of(SavePlan.of(stored, level));
        } catch (Refusal | UncheckedIOException e) {
            Optional<LevelHash> hash = attempt(() -> LevelHasher.of(stored), new ArrayList<>());
            return new SaveOutlook(List.of(), hash, hash, Optional.of(Refusal.describe(e)));
        }
    }

    public static SaveOutlook of(SavePlan plan) {
        List<String> problems = new ArrayList<>();
        Optional<LevelHash> hash = attempt(() -> LevelHasher.of(plan.base()), problems);
        Optional<LevelHash> after = plan.changes().isEmpty() ? hash : attempt(() -> LevelHasher.after(plan), problems);
        return new SaveOutlook(plan.changes(), hash, after, problems.stream().findFirst());
    }

    /** The hash of the level with its edits, or why it has none. */
    public String describeHashAfter() {
        return hashAfter.map(it -> it.combined().toString()).or(() -> problem).orElse("");
    }

    /** Whether players with the present copy would be refused after a save. */
    public boolean changesHash() {
        return !changes.isEmpty() && !hash.equals(hashAfter);
    }

    private static <T> Optional<T> attempt(Supplier<T> work, List<String> problems) {
        try {
            return Optional.of(work.get());
        } catch (Refusal | UncheckedIOException e) {
            problems.add(Refusal.describe(e));
            return Optional.empty();
        }
    }
}
