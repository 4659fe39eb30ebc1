package app.turnstone.operation.shaping;

import app.turnstone.edit.terrain.GroundEffects;
import app.turnstone.geometry.GroundChanges;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Site;
import app.turnstone.operation.MapState;
import app.turnstone.operation.Proposal;
import app.turnstone.things.Changes;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Counts what an operation on the ground has removed, moved and buried. */
final class Consequences {
    private Consequences() {}

    static Site site(MapState map) {
        return Site.of(map.level(), map.models().get());
    }

    static Proposal of(Site before, Level after, List<String> notices) {
        Level level = before.things().level();
        Changes changes = Changes.between(level, after);
        Set<ThingId> gone = new HashSet<>(changes.removed());
        gone.addAll(changes.changed());
        // What stayed where it was while the ground rose over its middle.
        List<ThingId> buried = GroundChanges.between(level.ground(), after.ground()).stream()
                .filter(GroundChanges.Patch::shape)
                .flatMap(patch -> before.within(patch.area()).stream())
                .filter(body -> {
                    Vec3 middle = body.box().centre();
                    return !body.isMarker()
                            && !gone.contains(body.thing().id())
                            && middle.y() >= level.ground().heightAt(middle.x(), middle.z())
                            && middle.y() < after.ground().heightAt(middle.x(), middle.z());
                })
                .map(body -> body.thing().id())
                .distinct()
                .toList();
        return Proposal.of(after)
                .withNotices(Stream.of(
                                notices.stream(),
                                sentence(
                                        "Adds ",
                                        changes.added().stream()
                                                .filter(id -> id.owner().kind() != ThingKind.ROAD_JOINT)
                                                .toList()),
                                sentence("Removes ", changes.removed()),
                                sentence("Moves with the ground: ", changes.changed()),
                                sentence("Buries ", buried),
                                GroundEffects.notices(level, after).stream())
                        .flatMap(lines -> lines)
                        .toList());
    }

    private static Stream<String> sentence(String start, List<ThingId> ids) {
        return ids.isEmpty() ? Stream.empty() : Stream.of(start + ThingKind.describe(ids));
    }
}
