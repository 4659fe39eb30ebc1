package app.turnstone.ui.viewport.world;

import app.turnstone.geometry.Box;
import app.turnstone.model.shape.Model.Detail;
import app.turnstone.model.shape.Shape;
import app.turnstone.render.MeshData;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.TreeCards;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.shape.MeshView;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The leafy trees of one cell: those near the camera as models, and the rest as cards, which turn to it as it moves. */
final class Wood {
    /** The remoteness up to which a tree is a model. Beyond, its thin leaves would fade to next to nothing. */
    private static final double MODELLED = 0.4;

    /** The cards are built again once the camera has moved by this share of its distance, and by at least so many metres. */
    private static final double STRAY = 0.18;

    private static final double LEAST_STRAY = 10;

    private record Cards(Vector3dc eye, boolean withModels, List<Figure> near, TreeCards.Facing far) {}

    private final TreeCards painter;
    private final Materials materials;
    private List<Figure> trees = List.of();
    private boolean stale;
    private @Nullable Cards shown;
    private List<MeshView> views = List.of();
    private MeshWorker.@Nullable Job<Cards> job;

    /** The painter is used on the thread that builds meshes. */
    Wood(TreeCards painter, Materials materials) {
        this.painter = painter;
        this.materials = materials;
    }

    void setTrees(List<Figure> next) {
        stale |= !(next.isEmpty() && trees.isEmpty());
        trees = next;
        job = null;
    }

    int triangles(Detail detail) {
        return detail == Detail.FINE
                ? trees.stream()
                        .mapToInt(tree -> tree.shape(detail).triangles())
                        .sum()
                : 2 * trees.size();
    }

    /** Until the wanted cards are built, whatever it showed last stays. */
    void draw(boolean mayHaveModels, Box box, FrameBudget pass, SeparateModels instances, DrawList out) {
        if (job == null && (stale || hasStrayed(mayHaveModels, box, pass))) {
            List<Figure> members = trees;
            Vector3dc eye = pass.eye();
            job = pass.start(() -> build(members, eye, mayHaveModels));
        }
        // A frame is whole even while its cards are only being turned.
        if (job != null && (stale || job.result().isPresent())) {
            pass.take(job, cards -> cards.far.small().triangles()).ifPresent(cards -> {
                show(cards);
                pass.askAgainIf(hasStrayed(mayHaveModels, box, pass));
            });
        }
        if (shown != null) {
            shown.near.stream()
                    .filter(tree -> pass.sees(tree.box()))
                    .forEach(tree -> instances.add(tree.placed(), Detail.FINE, pass.distance(tree.box()), out));
            shown.far.large().stream()
                    .filter(card -> pass.sees(card.box()))
                    .forEach(card -> instances.add(
                            card, Detail.FINE, card.box().centre().toVector().distance(pass.eye()), out.cards()));
            Shape small = shown.far.small();
            for (int i = 0; i < views.size(); i++) {
                out.cards()
                        .add(
                                small.parts().get(i),
                                views.get(i),
                                pass.distance(small.box()) + small.box().radius());
            }
        }
    }

    private boolean hasStrayed(boolean mayHaveModels, Box box, FrameBudget pass) {
        return shown != null
                && !trees.isEmpty()
                && (shown.withModels != mayHaveModels
                        || shown.eye.distance(pass.eye()) > Math.max(LEAST_STRAY, STRAY * pass.distance(box)));
    }

    private Cards build(List<Figure> members, Vector3dc eye, boolean withModels) {
        Map<Boolean, List<Figure>> near = members.stream()
                .collect(Collectors.partitioningBy(tree ->
                        withModels && tree.reach().remoteness(tree.box().distanceTo(eye) - LEAST_STRAY) < MODELLED));
        return new Cards(
                eye,
                withModels,
                near.getOrDefault(true, List.of()),
                painter.facing(near.getOrDefault(false, List.of()), eye));
    }

    private void show(Cards cards) {
        job = null;
        stale = false;
        shown = cards;
        views = cards.far.small().parts().stream()
                .map(part -> materials.view(part, Meshes.mesh(MeshData.of(part))))
                .toList();
    }
}
