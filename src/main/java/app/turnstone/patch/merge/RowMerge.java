package app.turnstone.patch.merge;

import app.turnstone.base.Words;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.patch.match.Likeness;
import app.turnstone.patch.match.Pairing;
import app.turnstone.patch.match.RowFile;
import app.turnstone.patch.match.SaveNoise;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges one list record by record. Each side is compared with the base, and the record that is taken keeps its bytes. */
final class RowMerge<R> {
    /** What sets one kind of record apart. */
    interface Rules<R> {
        Likeness<R> likeness(Side a, Side b);

        /** What a conflict calls it. */
        String name(R record);

        /** Where to look at it. */
        default Optional<Vec3> place(R record) {
            return Optional.of(likeness(Side.BASE, Side.BASE).position(record));
        }

        /** A record that both sides edited. Unless its parts can be merged, {@code choice} settles it as a whole. */
        default R editedByBoth(ThreeVersions<R> versions, Supplier<Side> choice) {
            return versions.get(choice.get());
        }

        /** Why a side cannot do without a record of the base, although it left the record itself alone. */
        default Optional<String> needed(Side side, int id) {
            return Optional.empty();
        }

        /** Whether their file's form is the better one, even for records that nobody edited. */
        default boolean prefersTheirForm() {
            return false;
        }
    }

    /** Names a record across all three lists and the result: by its id in the first of them that has it. */
    record Origin(Side side, int id) {}

    private final Merging merging;
    private final LevelFile<?> file;
    private final ThreeVersions<Rows<R>> rows;
    private final Rules<R> rules;
    private final ThreeVersions<Pairing<R>> pairings;
    private final ThreeVersions<Likeness<R>> likenesses;
    private final Pairing<R> twins;

    /** Whether a side edited the record that has an id in the base. */
    private final Map<Origin, Boolean> edits = new HashMap<>();

    /** The records that came from theirs: the id in the result, and the id there. */
    private final Map<Integer, Integer> arrivals = new LinkedHashMap<>();

    /** The side whose list the result was made from, and whose ids it has. */
    private final Side carrier;

    private final Rows<R> merged;

    RowMerge(Merging merging, LevelFile<?> file, ThreeVersions<Rows<R>> rows, Rules<R> rules) {
        this.merging = merging;
        this.file = file;
        this.rows = rows;
        this.rules = rules;
        likenesses = ThreeVersions.of(side -> rules.likeness(Side.BASE, side));
        pairings = ThreeVersions.of(side -> Pairing.of(rows.base(), rows.get(side), likenesses.get(side)));
        twins = Pairing.twins(
                rows.ours(),
                pairings.ours().added(),
                rows.theirs(),
                pairings.theirs().added(),
                rules.likeness(Side.OURS, Side.THEIRS));
        boolean onlyTheirs = !hasEdits(Side.OURS)
                && hasEdits(Side.THEIRS)
                && pairings.theirs().touched().stream()
                        .noneMatch(id -> version(Side.THEIRS, id) == null
                                && need(Side.OURS, id).isPresent());
        carrier = onlyTheirs ? Side.THEIRS : Side.OURS;
        merged = onlyTheirs ? rows.theirs() : merge();
    }

    Rows<R> rows() {
        return merged;
    }

    Side carrier() {
        return carrier;
    }

    /** The ids in the result of the records that theirs added. */
    Set<Integer> arrivals() {
        return arrivals.keySet();
    }

    /** For each record of the result that a side may have given a new instance id, what the base has for it. */
    Map<Integer, R> baseVersions() {
        Map<Integer, R> found = new LinkedHashMap<>();
        touched()
                .filter(id -> carrier == Side.OURS
                        && version(Side.OURS, id) != null
                        && merged.find(pairings.ours().after(id)) != null
                        && !arrivals.containsKey(pairings.ours().after(id)))
                .forEach(id -> found.put(pairings.ours().after(id), rows.base().get(id)));
        return found;
    }

    Origin origin(Side side, int id) {
        int inBase = pairings.get(side).before(id);
        if (inBase != Pairing.NONE) {
            return new Origin(Side.BASE, inBase);
        }
        return side == Side.THEIRS && twins.before(id) != Pairing.NONE
                ? new Origin(Side.OURS, twins.before(id))
                : new Origin(side, id);
    }

    /** The origin of each record of the result, in file order. */
    List<Origin> origins() {
        return merged.ids()
                .mapToObj(id -> arrivals.containsKey(id) ? origin(Side.THEIRS, arrivals.get(id)) : origin(carrier, id))
                .toList();
    }

    private Stream<Integer> touched() {
        return Stream.concat(pairings.theirs().touched().stream(), pairings.ours().touched().stream())
                .distinct();
    }

    private boolean hasEdits(Side side) {
        return !pairings.get(side).added().isEmpty()
                || pairings.get(side).touched().stream().anyMatch(id -> edited(side, id));
    }

    private @Nullable R version(Side side, int baseId) {
        return rows.get(side).find(pairings.get(side).after(baseId));
    }

    private Optional<String> need(Side side, int baseId) {
        return version(side, baseId) == null
                ? Optional.empty()
                : rules.needed(side, pairings.get(side).after(baseId));
    }

    private boolean edited(Side side, int baseId) {
        return edits.computeIfAbsent(new Origin(side, baseId), same -> differs(side, baseId));
    }

    private boolean differs(Side side, int baseId) {
        R base = rows.base().get(baseId);
        R now = version(side, baseId);
        if (now == null) {
            return !likenesses.base().isPlaceholder(base);
        }
        return (side == Side.THEIRS && merging.exact)
                ? !base.equals(now)
                : !likenesses.get(side).unchanged(base, now);
    }

    private Rows<R> merge() {
        Rows.Editor<R> editor = rows.ours().edit();
        List<Integer> incoming = new ArrayList<>();
        touched().forEach(id -> {
            R ours = version(Side.OURS, id);
            R theirs = version(Side.THEIRS, id);
            R result = settle(id, ours, theirs);
            if (result == null) {
                editor.remove(pairings.ours().after(id));
            } else if (ours == null) {
                incoming.add(pairings.theirs().after(id));
            } else {
                editor.set(pairings.ours().after(id), result);
            }
        });
        incoming.addAll(twins.added());

        // Keeping its id keeps a record's place in the file, and in the steps of the history.
        Predicate<Integer> keepsId =
                id -> rows.ours().sharesIdsWith(rows.theirs()) && rows.ours().find(id) == null;
        for (int id : incoming.stream().filter(keepsId).toList()) {
            editor.put(id, rows.theirs().get(id));
            arrivals.put(id, id);
        }
        incoming.stream()
                .filter(keepsId.negate())
                .forEach(id -> arrivals.put(editor.add(rows.theirs().get(id)), id));
        return editor.done();
    }

    private @Nullable R settle(int id, @Nullable R ours, @Nullable R theirs) {
        boolean byUs =
                edited(Side.OURS, id) || (theirs == null && need(Side.OURS, id).isPresent());
        boolean byThem = edited(Side.THEIRS, id)
                || (ours == null && need(Side.THEIRS, id).isPresent());
        if (!byUs && !byThem) {
            return ours != null && theirs != null && rules.prefersTheirForm() ? theirs : ours;
        } else if (!byUs || !byThem || (ours == null && theirs == null)) {
            return byUs ? ours : theirs;
        }
        R base = rows.base().get(id);
        Supplier<Side> choice = () -> merging.decide(
                Conflict.of(file, id, rules.name(base), describe(Side.OURS, id), describe(Side.THEIRS, id)));
        if (ours == null || theirs == null) {
            return choice.get() == Side.OURS ? ours : theirs;
        }
        return rules.likeness(Side.OURS, Side.THEIRS).unchanged(ours, theirs)
                ? ours
                : rules.editedByBoth(new ThreeVersions<>(base, ours, theirs), choice);
    }

    private Conflict.Version describe(Side side, int id) {
        R base = rows.base().get(id);
        R now = version(side, id);
        if (now == null) {
            return new Conflict.Version("deleted");
        }
        Likeness<R> likeness = likenesses.get(side);
        Vec3 from = likeness.position(base);
        Vec3 to = likeness.position(now);
        String text = !edited(side, id)
                ? need(side, id).orElse("kept")
                : !SaveNoise.samePlace(from, to)
                        ? Words.format("moved by %.2f m", to.minus(from).length())
                        : rules.name(now).equals(rules.name(base)) ? "changed" : "changed to " + rules.name(now);
        return new Conflict.Version(text, rules.place(now));
    }

    /** The rules of a file whose records are merged whole. */
    static class Plain<T, R> implements Rules<R> {
        private final ThreeVersions<Level> levels;
        private final RowFile<T, R> file;
        private final Function<R, String> name;

        Plain(ThreeVersions<Level> levels, RowFile<T, R> file, Function<R, String> name) {
            this.levels = levels;
            this.file = file;
            this.name = name;
        }

        @Override
        public Likeness<R> likeness(Side a, Side b) {
            return file.likenessOf(levels.get(a), levels.get(b));
        }

        @Override
        public String name(R record) {
            return name.apply(record);
        }
    }
}
