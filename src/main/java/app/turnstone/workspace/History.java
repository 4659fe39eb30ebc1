package app.turnstone.workspace;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.format.foliage.FoliageBlob;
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
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Every state that the level has been in, as named steps. Old steps are dropped to bound the memory that they hold. */
public record History(List<Step> steps, int position) {
    public static final int MAX_STEPS = 1000;

    /** A rough figure for one record, with its vectors and its share of a copied chunk. */
    private static final int RECORD_BYTES = 300;

    /** What a step did. */
    public record Edit(Level before, Level after) {}

    /**
     * The level after an edit.
     *
     * @param level the edit's own result, unless other people have edited the map since
     * @param cost about how many bytes it holds that the step before does not
     * @param saved whether the map was saved at this step
     */
    public record Step(String name, Level level, Edit edit, long cost, boolean saved) {
        private Step with(Level next, Edit nextEdit) {
            return new Step(name, next, nextEdit, cost, saved);
        }
    }

    static History start(String name, Level level) {
        return new History(List.of(new Step(name, level, new Edit(level, level), 0, false)), 0);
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
                new Edit(level(), next),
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

    /** Undoes or redoes each step on the way. What other people have done meanwhile stays, even where it is in the way. */
    History at(int index) {
        int target = Math.max(0, Math.min(steps.size() - 1, index));
        Level level = level();
        for (int i = position; i != target; i += Integer.signum(target - i)) {
            Edit edit = steps.get(target < i ? i : i + 1).edit;
            level = Reconciliation.ofEdit(
                            target < i ? edit.after : edit.before,
                            target < i ? edit.before : edit.after,
                            level,
                            Catalogue.EMPTY,
                            Side.OURS)
                    .level();
        }
        return new History(steps, target).withLevel(level);
    }

    /** Takes in other people's edits without making a step of them. */
    History withLevel(Level now) {
        if (now == level()) {
            return this;
        }
        List<Step> next = new ArrayList<>(steps);
        next.set(position, steps.get(position).with(now, steps.get(position).edit));
        return new History(List.copyOf(next), position);
    }

    /** Notes what edits came to, where other people's got in before them. */
    History restated(Map<Edit, Edit> outcomes) {
        return outcomes.isEmpty()
                ? this
                : new History(
                        steps.stream()
                                .map(step -> step.with(step.level, outcomes.getOrDefault(step.edit, step.edit)))
                                .toList(),
                        position);
    }

    /** Changes every step alike, for what stays outside undo. */
    History everywhere(UnaryOperator<Level> change) {
        IdentityHashMap<Level, Level> changed = new IdentityHashMap<>();
        UnaryOperator<Level> once = level -> changed.computeIfAbsent(level, change);
        return new History(
                steps.stream()
                        .map(step -> step.with(
                                once.apply(step.level),
                                new Edit(once.apply(step.edit.before), once.apply(step.edit.after))))
                        .toList(),
                position);
    }

    History savedAt(Level level) {
        return new History(
                steps.stream()
                        .map(step ->
                                step.level == level ? new Step(step.name, level, step.edit, step.cost, true) : step)
                        .toList(),
                position);
    }

    /**
     * The same steps on top of another program's work. {@code now} takes the place of the current level, and each step
     * is undone or redone from there. Where that would touch what the other program changed, its change stays.
     */
    History rebased(Level oldDisk, Level disk, Level now, Catalogue catalogue) {
        if (IntStream.range(0, steps.size())
                .anyMatch(i -> steps.get(i).level != steps.get(i).edit.after
                        || (i > 0 && steps.get(i - 1).level != steps.get(i).edit.before))) {
            return withLevel(now);
        }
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
                        .mapToObj(i -> steps.get(i).with(levels[i], new Edit(levels[Math.max(0, i - 1)], levels[i])))
                        .toList(),
                position);
    }

    private static long cost(Object before, Object after) {
        if (after instanceof HeightTile) {
            return HeightTile.LENGTH;
        } else if (after instanceof SplatTile) {
            return SplatTile.LENGTH;
        } else if (after instanceof FoliageBlob foliage) {
            return foliage.bytesHeldSince(before);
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
