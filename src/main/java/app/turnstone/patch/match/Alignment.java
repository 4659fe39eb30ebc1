package app.turnstone.patch.match;

import app.turnstone.level.Level;
import app.turnstone.level.Part;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.value.Rows;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Gives the records of a level that was just read the ids that they have in one that is already open. Its bytes stay as
 * they are. Selections, undo steps and patches then mean the same things in both.
 */
public final class Alignment {
    private Alignment() {}

    /** New records get ids that none of the {@code others}, which were made from {@code known}, has used. */
    public static Level of(Level fresh, Level known, Collection<Level> others) {
        Level aligned = fresh;
        for (RowFile<?, ?> file : RowFile.ALL) {
            aligned = align(file, aligned, known, others);
        }
        return aligned;
    }

    private static <T, R> Level align(RowFile<T, R> file, Level fresh, Level known, Collection<Level> others) {
        Rows<R> old = file.rowsOf(known);
        Rows<R> now = file.rowsOf(fresh);
        if (old.sharesIdsWith(now)
                || now.isEmpty()
                || (fresh.get(file.file()) instanceof Hierarchy hierarchy && !hierarchy.hasOneList())) {
            return fresh;
        }
        Pairing<R> pairing = Pairing.of(old, now, file.likenessOf(known, fresh));
        int next = Math.max(
                old.nextId(),
                others.stream()
                        .mapToInt(level -> file.rowsOf(level).nextId())
                        .max()
                        .orElse(0));
        Map<Integer, R> byId = new LinkedHashMap<>();
        for (int id : now.ids().toArray()) {
            byId.put(pairing.before(id) == Pairing.NONE ? next++ : pairing.before(id), now.get(id));
        }
        Part<T> part = fresh.part(file.file());
        return fresh.withPart(new Part<>(
                file.file(),
                file.withRows().apply(part.value(), old.arranged(byId)),
                part.exists(),
                part.damage(),
                part.kept()));
    }
}
