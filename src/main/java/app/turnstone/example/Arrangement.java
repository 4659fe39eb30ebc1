package app.turnstone.example;

import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.things.Thing;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Matrix4dc;

/** Objects and spawn points that stood together, in the space of what held them, with the name of their map. */
public record Arrangement(String source, List<Placement> objects, List<SpawnSpot> points) {
    public static final Arrangement NONE = new Arrangement("", List.of(), List.of());

    public Arrangement transformed(Matrix4dc by) {
        return new Arrangement(
                source,
                objects.stream()
                        .map(object ->
                                new Placement(object.asset(), object.pose().transformed(by), object.optional()))
                        .toList(),
                points.stream()
                        .map(point -> new SpawnSpot(point.table(), point.pose().transformed(by)))
                        .toList());
    }

    public Arrangement plus(Arrangement other) {
        return new Arrangement(
                source.isEmpty() ? other.source : source,
                Stream.concat(objects.stream(), other.objects.stream()).toList(),
                Stream.concat(points.stream(), other.points.stream()).toList());
    }

    public Arrangement withObjects(Predicate<Placement> kept) {
        return new Arrangement(source, objects.stream().filter(kept).toList(), points);
    }

    public Arrangement withPoints(Predicate<SpawnSpot> kept) {
        return new Arrangement(source, objects, points.stream().filter(kept).toList());
    }

    public long count(SpawnKind kind) {
        return points.stream().filter(point -> point.table().kind() == kind).count();
    }

    /** Whether it makes a building more than bare, and gives it loot. */
    public boolean isFull() {
        return objects.size() >= 2 && count(SpawnKind.ITEM) > 0;
    }

    public List<Thing> toThings(Level target) {
        return Stream.concat(
                        objects.stream().map(Placement::toThing),
                        points.stream().map(point -> point.toThing(target)))
                .toList();
    }
}
