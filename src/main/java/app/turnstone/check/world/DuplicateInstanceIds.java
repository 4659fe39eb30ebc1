package app.turnstone.check.world;

import app.turnstone.base.Words;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RowFindings;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.value.Rows;
import app.turnstone.level.world.LevelObject;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Two things under one identity. */
public final class DuplicateInstanceIds extends Rule {
    private final RowFindings<LevelObject, Long> objects = new RowFindings<>();
    private final RowFindings<HierarchyItem, Long> items = new RowFindings<>();

    public DuplicateInstanceIds() {
        super(
                RuleId.RECORD_DUPLICATE_ID,
                "Instance ids that are used twice",
                LevelFile.Kind.OBJECTS,
                LevelFile.Kind.HIERARCHY);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Rows<HierarchyItem> rows = subject.level().hierarchy().items();
        Collection<Problem> amongObjects = objects.update(
                subject.level().get(LevelFile.OBJECTS).rows(),
                "",
                it -> it.isPlaceholder() || it.instanceId() == 0 ? null : it.instanceId(),
                (id, same) -> same.size() < 2
                        ? Optional.empty()
                        : Optional.of(
                                warning(LevelFile.OBJECTS, "", "").about(id).at(Place.of(ThingKind.OBJECT, same))));
        Collection<Problem> amongItems = items.update(
                rows,
                "",
                it -> it.instanceId() == 0 ? null : it.instanceId(),
                (id, same) -> same.size() < 2
                        ? Optional.empty()
                        : Optional.of(
                                warning(LevelFile.HIERARCHY, "", "").about(id).at(Place.ofItems(rows, same))));
        joined(
                        amongObjects,
                        LevelFile.OBJECTS,
                        "object",
                        "Saved games mix up their state, such as which door is open or which rubble is broken",
                        DuplicateInstanceIds::renumberObjects)
                .ifPresent(found::add);
        joined(
                        amongItems,
                        LevelFile.HIERARCHY,
                        "hierarchy item",
                        "They get the same identity on the network, so one is taken for the other",
                        DuplicateInstanceIds::renumberItems)
                .ifPresent(found::add);
    }

    private Optional<Problem> joined(
            Collection<Problem> each, LevelFile<?> file, String noun, String effect, UnaryOperator<Level> fix) {
        if (each.isEmpty()) {
            return Optional.empty();
        }
        List<ThingId> things = each.stream()
                .flatMap(one -> ((Place.Placed) one.place()).ids().stream())
                .sorted(Comparator.comparingInt(ThingId::row))
                .toList();
        List<Long> ids =
                each.stream().map(one -> Long.valueOf(one.subject())).sorted().toList();
        return Optional.of(warning(
                        file,
                        Words.count(things.size(), noun) + " share " + Words.count(ids.size(), "instance id") + ": "
                                + Words.some(ids, 4),
                        effect)
                .at(new Place.Placed(things))
                .cure("Give the later ones new ids", fix));
    }

    private static Level renumberObjects(Level level) {
        Set<Long> seen = new HashSet<>();
        long[] next = {LowInstanceCounter.freeId(level)};
        return level.update(LevelFile.OBJECTS, file -> {
            Rows<LevelObject> rows = file.rows()
                    .map(it -> it.isPlaceholder() || it.instanceId() == 0 || seen.add(it.instanceId())
                            ? it
                            : it.withInstanceId(next[0]++));
            return file.withRows(rows, next[0]);
        });
    }

    private static Level renumberItems(Level level) {
        Set<Long> seen = new HashSet<>();
        return level.update(LevelFile.HIERARCHY, hierarchy -> {
            Rows<HierarchyItem> rows = hierarchy.items();
            int[] repeats = rows.ids()
                    .filter(id -> rows.get(id).instanceId() != 0
                            && !seen.add(rows.get(id).instanceId()))
                    .toArray();
            // Copies draw the new ids and move the counter. The originals take those over, since their order is hashed.
            Hierarchy drawn =
                    hierarchy.plus(IntStream.of(repeats).mapToObj(rows::get).toList());
            Rows.Editor<HierarchyItem> editor = rows.edit();
            for (int i = 0; i < repeats.length; i++) {
                editor.set(
                        repeats[i],
                        rows.get(repeats[i])
                                .withInstanceId(
                                        drawn.items().get(rows.nextId() + i).instanceId()));
            }
            return drawn.withItems(editor.done());
        });
    }
}
