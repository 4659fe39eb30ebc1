package app.turnstone.ui.shell;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Words;
import app.turnstone.level.Level;
import app.turnstone.patch.match.Alignment;
import app.turnstone.patch.match.Parts;
import app.turnstone.patch.merge.Conflict;
import app.turnstone.patch.merge.Reconciliation;
import app.turnstone.patch.merge.Side;
import app.turnstone.patch.merge.ThreeVersions;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/**
 * The conflicts of the merges that are in the open map and not saved yet. Each starts with our side, and a choice is an
 * undo step like any other, so the list follows undo and redo.
 */
public final class OpenConflicts {
    /**
     * One merge.
     *
     * @param names what the list calls each side
     * @param whenSaved runs once its result is on disk
     */
    public record Merge(ThreeVersions<Level> levels, ThreeVersions<String> names, Runnable whenSaved) {}

    /** {@code choice} is empty until the user has made one. */
    public record Row(Merge merge, Conflict conflict, Optional<Side> choice) {}

    private record State(List<Merge> merges, List<Row> rows) {
        static final State NONE = new State(List.of(), List.of());
    }

    private final CurrentMap currentMap;
    private final MapEdits edits;
    private final GameData game;
    private final ObservableList<Row> rows = FXCollections.observableArrayList();
    private final IdentityHashMap<Level, State> byLevel = new IdentityHashMap<>();
    private State state = State.NONE;

    OpenConflicts(CurrentMap currentMap, MapEdits edits, GameData game) {
        this.currentMap = currentMap;
        this.edits = edits;
        this.game = game;
        currentMap.beforeSwitch(this::clear);
        currentMap.onChange((before, now) -> {
            if (!byLevel.isEmpty()) {
                show(byLevel.getOrDefault(now.history().level(), state));
            }
        });
    }

    public ObservableList<Row> rows() {
        return rows;
    }

    public long undecided() {
        return rows.stream().filter(row -> row.choice.isEmpty()).count();
    }

    /** Whether a merge is waiting to be saved. */
    public boolean isMerging() {
        return !state.merges.isEmpty();
    }

    /** Makes a merge's result an undo step, and lists its conflicts. */
    public void apply(String name, Level before, Merge merge, Reconciliation result) {
        State earlier = state;
        Level start = currentMap.committed();
        edits.accept(name, before, Alignment.of(result.level(), before, List.of()));
        byLevel.put(start, earlier);
        add(merge, result.conflicts());
    }

    /** For a merge whose result is already the open map. */
    public void add(Merge merge, List<Conflict> conflicts) {
        show(new State(
                Stream.concat(state.merges.stream(), Stream.of(merge)).toList(),
                Stream.concat(
                                state.rows.stream(),
                                conflicts.stream().map(conflict -> new Row(merge, conflict, Optional.empty())))
                        .toList()));
    }

    /** Settles conflicts for one side, with those that must be settled alike. Edits made since the merge stay. */
    public void choose(List<Row> chosen, Side side) {
        Set<List<Object>> keys = chosen.stream().map(this::key).collect(Collectors.toSet());
        UnaryOperator<List<Row>> settle = all -> all.stream()
                .map(row -> keys.contains(key(row)) ? new Row(row.merge, row.conflict, Optional.of(side)) : row)
                .toList();
        State before = state;
        List<Row> after = settle.apply(before.rows);
        Level start = currentMap.committed();
        Catalogue catalogue = game.catalogue();
        String name = "Take " + side.name().toLowerCase(Locale.ROOT) + " for "
                + (chosen.size() == 1 ? chosen.get(0).conflict.what() : Words.count(chosen.size(), "conflict"));
        edits.prepare(
                name,
                (level, progress) -> {
                    Level result = level;
                    for (Merge merge : before.merges) {
                        if (!sides(merge, before.rows).equals(sides(merge, after))) {
                            Level was = result(merge, before.rows, catalogue);
                            Level now = result(merge, after, catalogue);
                            Level current = result;
                            // Where nothing else was edited, the files are exactly those of the merge with these
                            // choices.
                            result = current.changedSince(was).stream().allMatch(file -> Parts.same(current, was, file))
                                    ? now
                                    : Reconciliation.ofEdit(was, now, current, catalogue, Side.THEIRS)
                                            .level();
                        }
                    }
                    return Alignment.of(result, level, List.of());
                },
                result -> {
                    edits.accept(name, start, result);
                    show(new State(state.merges, settle.apply(state.rows)));
                });
    }

    /** Ends the merges, once the map is saved. */
    public void saved() {
        List<Merge> done = state.merges;
        clear();
        done.forEach(merge -> merge.whenSaved.run());
    }

    private List<Object> key(Row row) {
        return List.of(
                IntStream.range(0, state.merges.size())
                        .filter(i -> state.merges.get(i) == row.merge)
                        .sum(),
                row.conflict.key());
    }

    /** The keys of the conflicts that are settled for theirs. */
    private static Set<String> sides(Merge merge, List<Row> rows) {
        return rows.stream()
                .filter(row -> row.merge == merge && row.choice.equals(Optional.of(Side.THEIRS)))
                .map(row -> row.conflict.key())
                .collect(Collectors.toSet());
    }

    private static Level result(Merge merge, List<Row> rows, Catalogue catalogue) {
        Set<String> theirs = sides(merge, rows);
        return Reconciliation.of(
                        merge.levels, catalogue, conflict -> theirs.contains(conflict.key()) ? Side.THEIRS : Side.OURS)
                .level();
    }

    private void show(State next) {
        byLevel.put(currentMap.committed(), next);
        if (next != state) {
            state = next;
            rows.setAll(next.rows);
        }
    }

    private void clear() {
        byLevel.clear();
        state = State.NONE;
        rows.clear();
    }
}
