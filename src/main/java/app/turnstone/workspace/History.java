package app.turnstone.workspace;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.level.Level;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.spawn.Spawns;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.SplatTile;
import app.turnstone.level.value.Rows;
import app.turnstone.level.world.LevelObjects;
import app.turnstone.level.world.Trees;
import app.turnstone.patch.merge.Reconciliation;
import app.turnstone.patch.merge.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Every state that the level has been in, as named steps. Old steps are dropped to bound the memory that they hold. */
public record History(List<Step> steps, int position) {
    public static final int MAX_STEPS = 1000;

    /** A rough figure for one record, with its vectors and its share of a copied chunk. */
    private static final int RECORD_BYTES = 300;

    /**
     * The level after an edit.
     *
     * @param cost about how many bytes it holds that the step before does not
     * @param saved whether the map was saved at this step
     */
    public record Step(String name, Level level, long cost, boolean saved) {}

    static History start(String name, Level level) {
        return new History(List.of(new Step(name, level, 0, false)), 0);
    }

    public Level level() {
        return steps.get(position).level;
    }

    public boolean canUndo() {
        return position > 0;
    }

    public boolean canRedo() {
        return position < steps.size() - 1;
    }

    /** Whether this is the other with one new step on top. */
    public boolean follows(History other) {
        return position > 0 && steps != other.steps && steps.get(position - 1) == other.steps.get(other.position);
    }

    /** Adds a step after the current one, in place of any that were undone. */
    History then(String name, Level next, long budget) {
        List<Step> kept = new ArrayList<>(steps.subList(0, position + 1));
        kept.add(new Step(
                name,
                next,
                next.changedSince(level()).stream()
                        .mapToLong(file -> cost(level().get(file), next.get(file)))
                        .sum(),
                false));
        long total = kept.stream().skip(1).mapToLong(Step::cost).sum();
        int first = 0;
        while (kept.size() - first > MAX_STEPS + 1 || (total > budget && kept.size() - first > 2)) {
            total -= kept.get(++first).cost;
        }
        return new History(List.copyOf(kept.subList(first, kept.size())), kept.size() - first - 1);
    }

    History at(int index) {
        return new History(steps, Math.max(0, Math.min(steps.size() - 1, index)));
    }

    /** Changes every step alike, for what stays outside undo. */
    History everywhere(UnaryOperator<Level> change) {
        return new History(
                steps.stream()
                        .map(step -> new Step(step.name, change.apply(step.level), step.cost, step.saved))
                        .toList(),
                position);
    }

    History savedAt(Level level) {
        return new History(
                steps.stream()
                        .map(step -> step.level == level ? new Step(step.name, level, step.cost, true) : step)
                        .toList(),
                position);
    }

    /**
     * The same steps on top of another program's work. {@code now} takes the place of the current level, and each step
     * is undone or redone from there. Where that would touch what the other program changed, its change stays.
     */
    History rebased(Level oldDisk, Level disk, Level now, Catalogue catalogue) {
        Level[] levels = new Level[steps.size()];
        levels[position] = now;
        for (int direction : new int[] {-1, 1}) {
            for (int i = position + direction; i >= 0 && i < levels.length; i += direction) {
                Level old = steps.get(i).level;
                levels[i] = old.changedSince(oldDisk).isEmpty()
                        ? disk
                        : Reconciliation.ofEdit(
                                        steps.get(i - direction).level,
                                        old,
                                        levels[i - direction],
                                        catalogue,
                                        Side.OURS)
                                .level();
            }
        }
        return new History(
                IntStream.range(0, levels.length)
                        .mapToObj(i -> new Step(steps.get(i).name, levels[i], steps.get(i).cost, steps.get(i).saved))
                        .toList(),
                position);
    }

    private static long cost(Object before, Object after) {
        if (after instanceof HeightTile) {
            return HeightTile.LENGTH;
        } else if (after instanceof SplatTile) {
            return SplatTile.LENGTH;
        } else if (after instanceof Bytes bytes) {
            return bytes.length();
        } else if (before instanceof LevelObjects old && after instanceof LevelObjects objects) {
            return cost(old.rows(), objects.rows());
        } else if (before instanceof Trees old && after instanceof Trees trees) {
            return cost(old.rows(), trees.rows());
        } else if (before instanceof Spawns old && after instanceof Spawns spawns) {
            return cost(old.points(), spawns.points());
        } else if (before instanceof Hierarchy old && after instanceof Hierarchy hierarchy) {
            return 4 * cost(old.items(), hierarchy.items());
        }
        return 16 << 10;
    }

    private static <T> long cost(Rows<T> before, Rows<T> after) {
        return 4096 + RECORD_BYTES * Rows.changedIds(before, after).count();
    }
}
