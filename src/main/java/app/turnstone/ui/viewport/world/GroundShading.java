package app.turnstone.ui.viewport.world;

import app.turnstone.base.LastInputs;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Tile;
import app.turnstone.render.Light;
import app.turnstone.render.MeshData;
import app.turnstone.render.TerrainPatch;
import app.turnstone.render.figure.Layer;
import app.turnstone.render.light.GroundShade;
import app.turnstone.render.light.Shadows;
import app.turnstone.render.light.Surround;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.Layers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a {@link GroundShade} for each patch of ground in sight. They are worked out in the background, the nearest first, and again
 * only where an edit or the light has touched them. Until then the old one serves, or that of a larger patch.
 */
final class GroundShading {
    /** Ground that is farther off has no shadows, in metres. */
    private static final double REACH = 3000;

    /** The pixels that are worked out between two frames. */
    private static final int BATCH = 10 * PatchSkin.FAR_SIDE * PatchSkin.FAR_SIDE;

    private static final int KEPT = 160;

    /** More edited boxes than these are taken as one. */
    private static final int MOST_TOUCHED = 64;

    private record Place(TileCoord tile, TerrainPatch patch) {}

    private record Want(Place place, Tile tile, int side, double distance) {}

    /** The shade of some pavement, which is drawn just over it. */
    private record Veil(Optional<RoadCurve> road, MeshView view) {}

    private record Shaded(GroundShade shade, List<Veil> veils) {}

    private static final class Slot {
        private @Nullable Shaded shaded;
        private Predicate<Box> reachedBy = box -> false;

        /** That of the shade which was ordered last; 0 once that is out of date. */
        private int side;
    }

    private final DrawnLevel drawnLevel;
    private final Tasks.Queue background;
    private final Runnable repaint;
    private final Group veils = new Group();
    private final Map<Place, Slot> slots = new LinkedHashMap<>(KEPT, 0.75f, true);
    private final List<Want> wanted = new ArrayList<>();
    private final List<Box> touched = new ArrayList<>();
    private final LastInputs inputs = new LastInputs();
    private boolean busy;

    GroundShading(DrawnLevel drawnLevel, Tasks.Queue background, Runnable repaint) {
        this.drawnLevel = drawnLevel;
        this.background = background;
        this.repaint = repaint;
    }

    Node node() {
        return veils;
    }

    boolean isBusy() {
        return busy;
    }

    void clear() {
        slots.clear();
        touched.clear();
        veils.getChildren().clear();
    }

    void touchAll() {
        inputs.forget();
    }

    /** Something in this box has come, gone or changed. */
    void touch(Box box) {
        touched.add(box);
        if (touched.size() > MOST_TOUCHED) {
            Box all = touched.stream().reduce(Box.NONE, Box::union);
            touched.clear();
            touched.add(all);
        }
    }

    /** The best that there is for a patch. */
    Optional<GroundShade> of(Tile tile, TerrainPatch patch) {
        return best(new Place(tile.coord(), patch)).map(Shaded::shade);
    }

    private Optional<Shaded> best(Place place) {
        return Optional.ofNullable(slots.get(place))
                .map(slot -> slot.shaded)
                .or(() -> place.patch.parent().flatMap(parent -> best(new Place(place.tile, parent))));
    }

    /** Notes that this frame shows a patch, on so many pixels a side. */
    void want(Tile tile, TerrainPatch patch, int side, double distance) {
        if (distance < REACH) {
            wanted.add(new Want(new Place(tile.coord(), patch), tile, side, distance));
        }
    }

    /**
     * Ends a frame: shows the shadows on the pavement, and orders some of the shades that are missing or out of date.
     *
     * @param light none for no shadows
     * @param mayWork false while other work is more urgent
     */
    void refresh(FrameBudget pass, Layers layers, Optional<Light> light, boolean mayWork) {
        if (light.isEmpty() || !layers.shows(Layer.TERRAIN)) {
            clear();
        } else {
            boolean all = inputs.changed(light, layers);
            slots.values().stream()
                    .filter(slot -> all || touched.stream().anyMatch(slot.reachedBy))
                    .forEach(slot -> slot.side = 0);
            touched.clear();
            showVeils(pass);
            if (mayWork && !busy) {
                order(layers, light.get());
            }
            slots.keySet().stream()
                    .limit(Math.max(0, slots.size() - Math.max(KEPT, 2 * wanted.size())))
                    .toList()
                    .forEach(slots::remove);
        }
        wanted.clear();
    }

    /** Where a patch still uses a larger one's shade, that covers its neighbours too. */
    private void showVeils(FrameBudget pass) {
        Set<Shaded> used = Collections.newSetFromMap(new IdentityHashMap<>());
        wanted.forEach(want ->
                best(want.place).filter(shaded -> !shaded.veils.isEmpty()).ifPresent(used::add));
        List<MeshView> shown = new ArrayList<>();
        for (Shaded shaded : used) {
            if (used.stream().noneMatch(other -> other.shade.isAround(shaded.shade))) {
                for (Veil veil : shaded.veils) {
                    veil.view.setTranslateY(0.02
                            + Math.rint(pass.distance(shaded.shade.area()) / 40) * 0.015
                            + veil.road.map(road -> LevelNode.lift(road, pass)).orElse(0.0));
                    shown.add(veil.view);
                }
            }
        }
        Meshes.show(veils, shown);
    }

    /** The larger patches around those on show come last. Their shades serve when the camera turns to ground that it has not seen. */
    private void order(Layers layers, Light light) {
        wanted.sort(Comparator.comparingDouble(Want::distance));
        List<Want> queue = new ArrayList<>(wanted);
        for (int i = 0; i < queue.size(); i++) {
            Want want = queue.get(i);
            want.place
                    .patch
                    .parent()
                    .ifPresent(parent -> queue.add(new Want(
                            new Place(want.place.tile, parent), want.tile, PatchSkin.FAR_SIDE, want.distance)));
        }
        Map<Slot, Supplier<Shaded>> batch = new LinkedHashMap<>();
        int pixels = 0;
        for (int i = 0; i < queue.size() && pixels < BATCH; i++) {
            Want want = queue.get(i);
            Slot slot = slots.computeIfAbsent(want.place, place -> new Slot());
            if (slot.side < want.side) {
                Box box = want.place.patch.box(want.tile);
                slot.side = want.side;
                slot.reachedBy = Shadows.reaching(box.grown(4), light);
                Supplier<Surround> around = Surrounds.gather(drawnLevel, layers, slot.reachedBy);
                batch.put(slot, () -> veiled(GroundShade.of(box, want.side, around.get(), light)));
                pixels += want.side * want.side;
            }
        }
        if (!batch.isEmpty()) {
            busy = true;
            background.run(
                    () -> batch.entrySet().stream()
                            .collect(Collectors.toMap(
                                    Map.Entry::getKey, job -> job.getValue().get())),
                    done -> {
                        done.forEach((slot, shaded) -> slot.shaded = shaded);
                        busy = false;
                        repaint.run();
                    },
                    () -> busy = false);
        }
    }

    private static Shaded veiled(GroundShade shade) {
        if (shade.sheets().isEmpty()) {
            return new Shaded(shade, List.of());
        }
        PhongMaterial material = new PhongMaterial();
        material.setDiffuseMap(Meshes.groundImage(shade.veil()));
        return new Shaded(
                shade,
                shade.sheets().stream()
                        .map(sheet -> new Veil(
                                sheet.road(),
                                Meshes.view(
                                        Meshes.mesh(MeshData.of(
                                                        sheet.shape().parts().get(0))
                                                .mappedOver(shade.area(), shade.side())),
                                        material)))
                        .toList());
    }
}
