package app.turnstone.check.links;

import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import app.turnstone.links.LinkIndex;
import app.turnstone.links.MapNames;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Two places of one name, where the game can use only one. */
public final class SameNames extends Rule {
    public SameNames() {
        super(
                RuleId.LINK_SAME_NAME,
                "Places of one name",
                LevelFile.Kind.HIERARCHY,
                LevelFile.Kind.NODES,
                LevelFile.Kind.OBJECTS);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        LinkIndex links = subject.links();
        links.names().of(ReferenceKind.RESPAWN).stream()
                .collect(Collectors.groupingBy(
                        named -> List.of(named.kind(), named.kind().normalise(named.value())),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .filter(same -> same.size() > 1)
                .forEach(same -> {
                    MapNames.Named first = same.get(0);
                    boolean points = first.kind() == ReferenceKind.SPAWNPOINT;
                    // Zombie rewards use every point of their name.
                    if (!points
                            || links.naming(first.kind(), first.value()).stream()
                                    .anyMatch(use -> use.entry()
                                            .filter(entry -> entry.is("Reward.Zombie"))
                                            .isEmpty())) {
                        found.add(problem(
                                        points ? Severity.WARNING : Severity.NOTICE,
                                        LevelFile.HIERARCHY,
                                        are(same.size(), points ? "spawnpoint" : "location") + " called \""
                                                + first.value() + "\", "
                                                + where(
                                                        same.size(),
                                                        first.thing()
                                                                .orElseThrow()
                                                                .position()),
                                        points
                                                ? "Teleports and vehicles always go to the first"
                                                : "Players cannot tell them apart, and a teleport or respawn by that name goes to the first")
                                .about(first.kind() + " " + first.value())
                                .at(new Place.Placed(same.stream()
                                        .map(named ->
                                                named.thing().orElseThrow().id())
                                        .toList())));
                    }
                });
    }
}
