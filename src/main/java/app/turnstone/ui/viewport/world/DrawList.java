package app.turnstone.ui.viewport.world;

import app.turnstone.model.shape.ModelPart;
import app.turnstone.unity.StoredMaterial.Blend;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.scene.shape.MeshView;
import org.jspecify.annotations.Nullable;

/** The meshes of one frame, sorted by how they use alpha, since what is seen through has to be drawn last. */
final class DrawList {
    private record Entry(Blend blend, MeshView view, double distance) {}

    private final List<Entry> entries = new ArrayList<>();
    private @Nullable DrawList cards;
    private int triangles;

    void add(ModelPart part, MeshView view, double distance) {
        entries.add(new Entry(part.blend(), view, distance));
        triangles += part.triangles();
    }

    /** For pictures of trees, which have their shading in them. */
    DrawList cards() {
        if (cards == null) {
            cards = new DrawList();
        }
        return cards;
    }

    /** The farthest first. */
    List<MeshView> of(Blend blend) {
        return entries.stream()
                .filter(entry -> entry.blend == blend)
                .sorted(Comparator.comparingDouble(entry -> -entry.distance))
                .map(Entry::view)
                .toList();
    }

    int triangles() {
        return triangles + (cards == null ? 0 : cards.triangles);
    }
}
