package app.turnstone.cli.reach;

import app.turnstone.config.Difficulty;
import app.turnstone.level.value.Vec3;
import app.turnstone.reach.Access;
import app.turnstone.reach.FrameCost;
import app.turnstone.reach.PlayFault;
import app.turnstone.reach.Reach;
import app.turnstone.reach.Target;
import app.turnstone.reach.Travel;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What the reach command prints with --json. */
final class ReachJson {
    private ReachJson() {}

    static ObjectNode of(Reach reach, Travel travel, FrameCost cost) {
        ObjectNode root = JsonNodeFactory.instance
                .objectNode()
                .put("passes", reach.passes())
                .put("assumes", reach.assumptions());
        for (Target.Kind kind : Target.Kind.values()) {
            root.putObject(key(kind) + "s")
                    .put("total", reach.count(kind, Access.values()))
                    .put("reached", reach.count(kind, Access.REACHED))
                    .put("unknown", reach.count(kind, Access.UNKNOWN));
        }
        for (Access access : List.of(Access.UNREACHED, Access.UNKNOWN)) {
            ArrayNode targets = root.putArray(key(access));
            reach.targets().stream()
                    .filter(target -> target.access() == access)
                    .forEach(target -> at(targets, target.position())
                            .put("kind", key(target.kind()))
                            .put("name", target.label())
                            .put("why", target.why()));
        }
        for (PlayFault.Kind kind : PlayFault.Kind.values()) {
            ArrayNode faults = root.putArray(kind.key() + "s");
            reach.faults(kind)
                    .forEach(fault -> at(faults, fault.position())
                            .put("message", fault.message())
                            .put("certain", fault.certain()));
        }
        ArrayNode spawns = root.putArray("travel");
        for (Travel.FromSpawn from : travel.spawns()) {
            ObjectNode spawn = at(spawns, from.spawn().position());
            for (Difficulty difficulty : Difficulty.values()) {
                ObjectNode seconds = spawn.putObject(key(difficulty));
                Stream.of(Travel.Need.values())
                        .forEach(need -> seconds.put(
                                need.key(),
                                from.to(need, difficulty).map(Math::round).orElse(null)));
            }
        }
        ArrayNode worst = root.putObject("frame_cost")
                .put("max_triangles", cost.mostTriangles())
                .put("share_without_model", cost.shareWithoutModel())
                .putArray("worst");
        cost.worst(10)
                .forEach(view -> at(worst, view.eyes())
                        .put("triangles", view.triangles())
                        .put("objects", view.objects())
                        .put("lights", view.lights())
                        .put("causes", cost.causes(view)));
        return root;
    }

    private static ObjectNode at(ArrayNode list, Vec3 position) {
        ObjectNode entry = list.addObject();
        entry.putArray("position").add(position.x()).add(position.y()).add(position.z());
        return entry;
    }

    private static String key(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
