package app.turnstone.ui.bake;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.bake.foliage.FoliageAsset;
import app.turnstone.bake.foliage.FoliageStroke;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Surface;
import app.turnstone.model.site.Surfaces;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.NumberSlider;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Picker;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.viewport.Brush;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Paints, places and erases grass, pebbles, and the trees and objects of foliage assets. A stroke is one step. */
final class FoliageTool implements Tool {
    /** At full strength a dab has its whole effect in this many seconds. */
    private static final double DAB_SECONDS = 0.1;

    /** A wider brush would touch too many tiles in a frame. */
    private static final double MAX_RADIUS = 96;

    private enum Mode {
        PAINT("Paint"),
        PLACE("Place one"),
        ERASE("Erase");

        final String label;

        Mode(String label) {
            this.label = label;
        }
    }

    private final Views views;
    private final GameData game;
    private final Brush brush = new Brush(8, true, MAX_RADIUS);
    private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.PAINT);
    private final ObjectProperty<Optional<Asset>> chosen = new SimpleObjectProperty<>(Optional.empty());
    private final DoubleProperty thickness = new SimpleDoubleProperty(1);
    private final BooleanProperty painted = new SimpleBooleanProperty(true);
    private final BooleanProperty baked = new SimpleBooleanProperty(true);
    private final BooleanProperty onlyChosen = new SimpleBooleanProperty();
    private final Node options;
    private @Nullable FoliageStroke stroke;
    private Mode stroking = Mode.PAINT;

    FoliageTool(Views views, GameData game, Pickers pickers, Runnable bake) {
        this.views = views;
        this.game = game;
        RefusalLabel refusal = new RefusalLabel();
        Button asset = pickers.attach(
                Controls.smallButton("foliage-asset", "", MaterialDesignG.GRASS),
                "Grass, pebbles, trees or a collection",
                FoliageTool::search,
                refusal,
                picked -> chosen.set(Optional.of(picked)));
        asset.textProperty()
                .bind(chosen.map(picked -> picked.map(FoliageTool::title).orElse("Choose what to paint…")));
        asset.setMnemonicParsing(false);
        asset.setMaxWidth(Double.MAX_VALUE);
        options = OptionRows.of(
                OptionRows.choice("foliage-mode", List.of(Mode.values()), mode, it -> it.label),
                asset,
                refusal,
                OptionRows.when(
                        mode.isNotEqualTo(Mode.PLACE),
                        brush.dials().get(0),
                        brush.dials().get(2)),
                OptionRows.when(
                        mode.isEqualTo(Mode.PAINT),
                        brush.dials().get(1),
                        NumberSlider.of("Density", thickness, 0.1, 4)),
                OptionRows.when(
                        mode.isEqualTo(Mode.ERASE),
                        OptionRows.check("Painted", painted),
                        OptionRows.check("Baked", baked),
                        OptionRows.check("Only the chosen asset", onlyChosen)),
                Controls.smallButton("Bake…", MaterialDesignS.SPROUT_OUTLINE, bake));
    }

    @Override
    public String name() {
        return "Foliage";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignG.GRASS;
    }

    @Override
    public String hint() {
        return "Drag to paint · Shift erases · B, F, V set the brush";
    }

    @Override
    public Optional<Node> options() {
        return Optional.of(options);
    }

    @Override
    public Optional<Brush> brush() {
        return Optional.of(brush).filter(it -> mode.get() != Mode.PLACE);
    }

    @Override
    public void press(Pointer pointer) {
        Level level = views.editing().level();
        stroking = pointer.shift() ? Mode.ERASE : mode.get();
        stroke = new FoliageStroke(level, game.catalogue(), chosen.get(), surface(level), System.nanoTime());
        dab(pointer, DAB_SECONDS);
    }

    @Override
    public void hold(Pointer pointer, double seconds) {
        if (stroking != Mode.PLACE) {
            dab(pointer, seconds);
        }
    }

    @Override
    public void release(Pointer pointer) {
        if (stroke != null) {
            stroke = null;
            views.editing().commit(stroking == Mode.ERASE ? "Erase foliage" : "Paint foliage");
        }
    }

    @Override
    public boolean cancel() {
        boolean busy = stroke != null;
        stroke = null;
        if (busy) {
            views.editing().cancel();
        }
        return busy;
    }

    private void dab(Pointer pointer, double seconds) {
        FoliageStroke current = stroke;
        Optional<Vec3> at = surfaces().floorAlong(pointer.ray()).map(Surface::point);
        if (current != null && at.isPresent()) {
            double share = Math.min(1, seconds / DAB_SECONDS) * brush.strength().get();
            views.editing().preview(start -> {
                switch (stroking) {
                    case PAINT ->
                        current.paint(
                                at.get(), brush.radius().get(), brush.falloff().get(), share, thickness.get());
                    case PLACE -> current.place(at.get());
                    case ERASE ->
                        current.erase(
                                at.get(),
                                brush.radius().get(),
                                Math.min(1, 2 * share),
                                new FoliageStroke.Erasing(painted.get(), baked.get(), onlyChosen.get()));
                }
                return current.level();
            });
        }
    }

    private Surfaces surfaces() {
        return views.picking().surfaces();
    }

    /** Roads and objects as they are shown, and the ground as the game holds it. */
    private FoliageStroke.Surface surface(Level level) {
        FoliageStroke.Surface ground = FoliageStroke.Surface.of(level.ground());
        return (point, depth, normal) -> surfaces()
                        .beneath(new Vec3(point.x, point.y, point.z))
                        .filter(found -> found.kind() != Surface.Kind.GROUND
                                && point.y - found.point().y() <= depth)
                        .map(found -> {
                            normal.set(found.normal()).normalize();
                            return point.set(found.point().toVector());
                        })
                        .isPresent()
                || ground.drop(point, depth, normal);
    }

    private static Stream<Picker.Choice<Asset>> search(Catalogue catalogue, String query) {
        return (query.isBlank() ? catalogue.assets() : catalogue.search(query))
                .stream()
                        .filter(FoliageAsset::isFoliage)
                        .filter(catalogue::isReachable)
                        .map(asset -> new Picker.Choice<>(
                                title(asset),
                                FoliageAsset.of(asset, catalogue)
                                        .map(one -> switch (one.kind()) {
                                            case MESHES -> "mesh";
                                            case TREES -> "tree";
                                            case OBJECTS -> "object";
                                        })
                                        .orElse("collection"),
                                asset));
    }

    private static String title(Asset asset) {
        return asset.name().replaceFirst("_(Foliage|Collection)$", "").replace('_', ' ');
    }
}
