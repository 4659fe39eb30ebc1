package app.turnstone.ui.terrain;

import app.turnstone.base.Guid;
import app.turnstone.edit.terrain.TileEdits;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.Vec3;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.InvalidationListener;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Picks a tile, or the place for one, to add or remove it and to choose its eight materials. */
final class TileTool implements Tool {
    private static final Color CHOSEN = Color.web("#58a6ff");

    private final CurrentMap currentMap;
    private final MapEdits edits;
    private final Notices notices;
    private final Views views;
    private final Label title = Controls.label("", Styles.TEXT_BOLD);
    private final Button toggle;
    private final BooleanProperty allTiles = new SimpleBooleanProperty();
    private final List<MaterialButton> materials = new ArrayList<>();
    private final VBox layers = new VBox(3);
    private final Node options;
    private TileCoord chosen = new TileCoord(0, 0);

    TileTool(CurrentMap currentMap, MapEdits edits, GameData game, Notices notices, Pickers pickers, Views views) {
        this.currentMap = currentMap;
        this.edits = edits;
        this.notices = notices;
        this.views = views;
        toggle = Controls.withId(
                Controls.smallButton("", MaterialDesignP.PLUS_MINUS_VARIANT, this::addOrRemove), "tile-toggle");
        for (int i = 0; i < ListedTile.LAYERS; i++) {
            int layer = i;
            MaterialButton button = new MaterialButton(currentMap, game, pickers, "tile-layer-" + layer, Guid.NONE);
            button.setOnPick(material -> notices.attempt(() -> edits.edit(
                    allTiles.get() ? "Set a material of all tiles" : "Set a material of tile " + chosen,
                    level ->
                            TileEdits.setMaterial(level, at -> allTiles.get() || at.equals(chosen), layer, material))));
            materials.add(button);
            layers.getChildren()
                    .add(Controls.row(Controls.rigid(new Label(Integer.toString(layer + 1))), button.node()));
        }
        layers.getChildren().add(OptionRows.check("Set for all tiles", allTiles));
        options = OptionRows.of(Controls.row(title, Controls.spacer(), toggle), layers);
        InvalidationListener follow = unused -> {
            if (views.tools().current().get() == this) {
                refresh();
            }
        };
        currentMap.levelProperty().addListener((property, before, after) -> follow.invalidated(property));
        views.tools().current().addListener((property, before, after) -> follow.invalidated(property));
    }

    @Override
    public String name() {
        return "Tiles";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignG.GRID_LARGE;
    }

    @Override
    public String hint() {
        return "Click a tile, or the place for one · double-click an empty place to add it";
    }

    @Override
    public Optional<Node> options() {
        return Optional.of(options);
    }

    @Override
    public void press(Pointer pointer) {
        pointer.floor().ifPresent(at -> chosen = TileCoord.at(at.x(), at.z()));
        if (pointer.clicks() == 2 && currentMap.level().ground().tile(chosen) == null) {
            addOrRemove();
        }
        refresh();
    }

    @Override
    public void paint(WorldCanvas canvas) {
        canvas.pen(Color.gray(1, 0.45), 1);
        currentMap.level().ground().tiles().forEach(tile -> canvas.path(outline(tile.coord())));
        canvas.pen(CHOSEN, 2.5).path(outline(chosen));
        canvas.label(onGround(chosen, 0.5, 0.5), "Tile " + chosen, CHOSEN);
    }

    private void addOrRemove() {
        boolean present = currentMap.level().ground().tile(chosen) != null;
        notices.attempt(() -> edits.edit(
                (present ? "Remove tile " : "Add tile ") + chosen,
                level -> present ? TileEdits.remove(level, chosen) : TileEdits.add(level, chosen)));
    }

    private void refresh() {
        Tile tile = currentMap.level().ground().tile(chosen);
        title.setText("Tile " + chosen);
        toggle.setText(tile == null ? "Add" : "Remove");
        Controls.show(layers, tile != null);
        for (int layer = 0; tile != null && layer < materials.size(); layer++) {
            materials.get(layer).show(tile.materials().get(layer), layer);
        }
        views.repaint();
    }

    private List<Vec3> outline(TileCoord at) {
        int steps = 16;
        return IntStream.rangeClosed(0, 4 * steps)
                .mapToObj(i -> {
                    double round = (double) i / steps;
                    return onGround(
                            at,
                            Math.min(1, round) - Math.max(0, Math.min(1, round - 2)),
                            Math.max(0, Math.min(1, round - 1)) - Math.max(0, round - 3));
                })
                .toList();
    }

    private Vec3 onGround(TileCoord at, double east, double north) {
        Tile tile = currentMap.level().ground().tile(at);
        double x = east * TileCoord.SIDE;
        double z = north * TileCoord.SIDE;
        return Vec3.of(at.minX() + x, tile == null ? 0 : tile.heights().heightAt(x, z), at.minZ() + z);
    }
}
