package app.turnstone.ui.viewport.world;

import app.turnstone.model.shape.ModelPart;
import app.turnstone.unity.StoredMaterial.Blend;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.shape.MeshView;

/** The meshes of one frame, sorted by how they use alpha, since what is seen through has to be drawn last. */
final class DrawList {
    private record Entry(Blend blend, MeshView view, double distance) {}

    private final List<Entry> entries = new ArrayList<>();
    private final List<Entry> cards = new ArrayList<>();
    private int triangles;

    void add(ModelPart part, MeshView view, double distance) {
        entries.add(new Entry(part.blend(), view, distance));
        triangles += part.triangles();
    }

    /** For pictures of trees, which have their shading in them. */
    void addCards(ModelPart part, MeshView view, double distance) {
        cards.add(new Entry(part.blend(), view, distance));
        triangles += part.triangles();
    }

    List<MeshView> of(Blend blend) {
        return farthestFirst(entries.stream().filter(entry -> entry.blend == blend));
    }

    List<MeshView> cards() {
        return farthestFirst(cards.stream());
    }

    private static List<MeshView> farthestFirst(Stream<Entry> some) {
        return some.sorted(Comparator.comparingDouble(entry -> -entry.distance))
                .map(Entry::view)
                .toList();
    }

    int triangles() {
        return triangles;
    }
}
