package app.turnstone.check.arena;

import app.turnstone.arena.Arena;
import app.turnstone.assets.Catalogue;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.Difficulty;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Airdrop markers to which no plane ever comes. A missing table matters on survival maps too. */
public final class IdleAirdrops extends ArenaRule {
    public IdleAirdrops() {
        super(RuleId.ARENA_IDLE_AIRDROP, "Airdrop markers that get no drop");
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        List<Arena.Marker> missing = Arena.markers(subject.level(), subject.catalogue()).stream()
                .filter(Arena.Marker::tableMissing)
                .toList();
        if (!missing.isEmpty()
                && !subject.links().lacksMod()
                && subject.level().info().type() != LevelType.HORDE) {
            found.add(markers(
                    subject,
                    Severity.WARNING,
                    missing,
                    "without an installed cargo table",
                    "The game can pick such a marker, and then no plane comes"));
        }
        List<Vec3> withTable = Arena.markers(subject.level(), subject.catalogue()).stream()
                .map(Arena.Marker::position)
                .toList();
        List<Arena.Marker> bare = subject.level().items(ItemType.AIRDROP).stream()
                .map(HierarchyItem::position)
                .filter(at -> !withTable.contains(at))
                .map(at -> new Arena.Marker(at, true))
                .toList();
        if (!bare.isEmpty() && subject.level().info().type() != LevelType.HORDE) {
            found.add(markers(
                    subject,
                    Severity.WARNING,
                    bare,
                    "set to no cargo table",
                    "The game ignores such a marker, so no crate ever lands there"));
        }
        super.check(subject, found);
    }

    @Override
    void check(Subject subject, Arena arena, Difficulty difficulty, List<Problem> found) {
        List<Arena.Marker> idle = new ArrayList<>(arena.markers());
        arena.circles().forEach(start -> idle.removeAll(arena.reachableMarkers(start)));
        if (!idle.isEmpty() && arena.rules().airdrops()) {
            found.add(
                    arena.rules().staged()
                            ? markers(
                                    subject,
                                    Severity.WARNING,
                                    idle,
                                    "out of reach of every first target",
                                    "The game drops only inside the first target, and counts a marker's height as distance")
                            : markers(
                                    subject,
                                    Severity.WARNING,
                                    idle,
                                    "of no use while Arena_Use_Compactor_Pause is off",
                                    "The first target is then half a metre wide, and the game drops only inside it"));
        }
    }

    private Problem markers(Subject subject, Severity severity, List<Arena.Marker> markers, String why, String effect) {
        Set<Vec3> places = markers.stream().map(Arena.Marker::position).collect(Collectors.toSet());
        List<ThingId> ids = new Things(subject.level(), Catalogue.EMPTY)
                .all(ThingKind.NODE)
                .filter(thing -> places.contains(thing.position())
                        && thing.item()
                                .filter(item -> item.type() == ItemType.AIRDROP)
                                .isPresent())
                .map(Thing::id)
                .toList();
        return problem(
                        severity,
                        subject.level().hierarchy().items(ItemType.AIRDROP).isEmpty()
                                ? LevelFile.NODES
                                : LevelFile.HIERARCHY,
                        are(markers.size(), "airdrop marker") + " " + why,
                        effect)
                .about(why)
                .at(new Place.Placed(ids))
                .offerRemoval("Remove them");
    }
}
