package app.turnstone.check.links;

import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.links.MapNames;
import app.turnstone.links.Retargeting;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Teleporter entrances that lead nowhere. */
public final class EntrancesWithoutExit extends Rule {
    public EntrancesWithoutExit() {
        super(RuleId.TELEPORT_NO_EXIT, "Teleporters without an exit", LevelFile.Kind.HIERARCHY);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        if (!subject.canRead(LevelFile.HIERARCHY)) {
            return;
        }
        Hierarchy hierarchy = subject.level().hierarchy();
        MapNames names = subject.links().names();
        hierarchy.ids(ItemType.TELEPORTER_ENTRANCE).stream()
                .collect(Collectors.groupingBy(
                        row -> hierarchy.items().get(row).text("Pair_Id"), TreeMap::new, Collectors.toList()))
                .forEach((name, rows) -> {
                    if (names.find(ReferenceKind.EXIT, name).isEmpty()) {
                        Problem problem = warning(
                                        LevelFile.HIERARCHY,
                                        (name.isEmpty()
                                                        ? are(rows.size(), "teleporter entrance") + " set to no exit"
                                                        : "The teleporter entrance \"" + name + "\" has no exit")
                                                + ", "
                                                + where(
                                                        rows.size(),
                                                        hierarchy
                                                                .items()
                                                                .get(rows.get(0))
                                                                .position()),
                                        "Nothing happens to a player who enters")
                                .about(name)
                                .at(Place.ofItems(hierarchy.items(), rows));
                        found.add(names.nearest(ReferenceKind.EXIT, name)
                                .map(exit -> problem.offerForEach(
                                        "Lead them to \"" + exit + "\"",
                                        (level, ids) -> ids.stream()
                                                .reduce(
                                                        level,
                                                        (next, id) -> Retargeting.withKey(next, id, "Pair_Id", exit),
                                                        (one, other) -> other)))
                                .orElse(problem)
                                .offerRemoval("Remove them"));
                    }
                });
    }
}
