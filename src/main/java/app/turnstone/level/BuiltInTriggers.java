package app.turnstone.level;

import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The game gives a map of certain names triggers of its own, at fixed places. They are in no file of the map. */
public record BuiltInTriggers(String name, String what, List<Vec3> places) {
    private static final List<BuiltInTriggers> ALL = List.of(
            new BuiltInTriggers("PEI", "a trigger at the bridge", List.of(new Vec3(-950, 38, 418))),
            new BuiltInTriggers(
                    "Germany", "a pair of teleporters", List.of(new Vec3(-60, 43, 151), new Vec3(-3016, 500, 3010))),
            new BuiltInTriggers("Russia", "quest triggers and teleporters", List.of()),
            new BuiltInTriggers("Tutorial", "the tutorial's prompts", List.of()));

    /** By the name of a map's folder. */
    public static Optional<BuiltInTriggers> of(String mapName) {
        return ALL.stream()
                .filter(known -> known.name.equalsIgnoreCase(mapName))
                .findFirst();
    }

    /** What to know before a map's content is moved. */
    public static Optional<String> onMoving(String mapName) {
        return of(mapName).map(known -> known.describe() + ". That is in no file of the map, and stays where it is");
    }

    /** What a map loses or gains when its content goes into a folder of another name. */
    public static List<String> onRenaming(String from, String to) {
        return from.equalsIgnoreCase(to)
                ? List.of()
                : Stream.concat(
                                of(from)
                                        .map(known -> known.describe() + ". Under the name " + to + " that is lost")
                                        .stream(),
                                of(to).map(known -> known.describe() + ", so this one gets that too").stream())
                        .toList();
    }

    public String describe() {
        return "The game gives a map named " + name + " built-in triggers (" + what + ")";
    }
}
