package app.turnstone.ui.viewport.world;

import app.turnstone.assets.Catalogue;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.GroundChanges;
import app.turnstone.level.Level;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.Tile;
import app.turnstone.model.ModelSource;
import app.turnstone.render.GroundColours;
import app.turnstone.render.GroundSampler;
import app.turnstone.render.MeshData;
import app.turnstone.render.TerrainPatch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import org.jspecify.annotations.Nullable;

/** The ground of one level: for each tile a texture, and a quadtree of patches that get finer towards the camera. */
final class TerrainNode {
    /** A patch gives way to its quarters within this many of its own widths. */
    private static final double DETAIL = 1.15;

    private final Group group = new Group();
    private final Map<TileCoord, TileNode> tiles = new HashMap<>();
    private final Materials materials;
    private final GroundShading shading;
    private GroundColours colours = new GroundColours(Level.EMPTY, ModelSource.standIns(Catalogue.EMPTY));
    private Ground ground = Level.EMPTY.ground();
    private List<Volume> water = List.of();

    TerrainNode(Materials materials, GroundShading shading) {
        this.shading = shading;
        this.materials = materials;
    }

    Node node() {
        return group;
    }

    /** Around all the ground. */
    Box box() {
        return tiles.values().stream().map(tile -> tile.root.box()).reduce(Box.NONE, Box::union);
    }

    Ground ground() {
        return ground;
    }

    /** Marks as stale only what these changes touch, and the textures whose water or palette differs. */
    void show(Level level, ModelSource models, List<GroundChanges.Patch> changes) {
        List<Volume> nextWater = GroundColours.visibleWater(level);
        List<Box> flooded = Stream.concat(water.stream(), nextWater.stream())
                .filter(body -> water.contains(body) != nextWater.contains(body))
                .map(body -> Box.around(body.position(), body.halfBounds()))
                .toList();
        water = nextWater;
        colours = new GroundColours(level, models);
        ground = level.ground();
        tiles.keySet().removeIf(coord -> ground.tile(coord) == null);
        for (Tile tile : ground.tiles()) {
            TileNode node = tiles.computeIfAbsent(tile.coord(), coord -> new TileNode(tile));
            GroundChanges.Patch whole = new GroundChanges.Patch(tile.coord(), 0, 0, HeightTile.CELLS, false);
            GroundColours.Layers layers = colours.layers(tile);
            if (!layers.equals(node.layers) || flooded.stream().anyMatch(whole.area()::intersects)) {
                node.layers = layers;
                node.invalidate(whole);
            }
            node.tile = tile;
        }
        changes.forEach(
                change -> Optional.ofNullable(tiles.get(change.tile())).ifPresent(node -> node.invalidate(change)));
    }

    void refresh(FrameBudget pass) {
        List<MeshView> shown = new ArrayList<>();
        tiles.values().stream()
                .filter(tile -> pass.sees(tile.root.box()))
                .sorted(Comparator.comparingDouble(tile -> pass.distance(tile.root.box())))
                .forEach(tile -> {
                    boolean painted = tile.paint(pass);
                    if (tile.root.build(pass) && painted) {
                        tile.root.collect(pass, shown);
                    } else {
                        tile.root.buildAhead(pass);
                    }
                });
        Meshes.show(group, shown);
    }

    private final class TileNode {
        private static final int SIDE = HeightTile.CELLS + 2 * MeshData.MARGIN;

        private final WritableImage texture = new WritableImage(SIDE, SIDE);
        private final PhongMaterial material = materials.of(texture);
        private final Set<GroundChanges.Patch> unpainted = new LinkedHashSet<>();
        private final PatchNode root = new PatchNode(this, TerrainPatch.WHOLE);
        private GroundColours.Layers layers = new GroundColours.Layers(List.of(), List.of());
        private boolean painted;
        private boolean wholeStale;
        private MeshWorker.@Nullable Job<int[]> whole;
        private Tile tile;

        TileNode(Tile tile) {
            this.tile = tile;
        }

        /** Heights colour the ground only under water. */
        void invalidate(GroundChanges.Patch change) {
            if (change.cells() < HeightTile.CELLS) {
                unpainted.add(change);
            } else {
                wholeStale = true;
                whole = null;
                unpainted.clear();
            }
            root.invalidate(change);
        }

        /** Says whether there is a texture to show. */
        boolean paint(FrameBudget pass) {
            if (wholeStale) {
                paintWhole(pass);
                return painted;
            }
            if (!unpainted.isEmpty()) {
                paintParts(pass);
            }
            return painted;
        }

        private void paintParts(FrameBudget pass) {
            int[] old = new int[HeightTile.CELLS * HeightTile.CELLS];
            texture.getPixelReader()
                    .getPixels(
                            MeshData.MARGIN,
                            MeshData.MARGIN,
                            HeightTile.CELLS,
                            HeightTile.CELLS,
                            PixelFormat.getIntArgbPreInstance(),
                            old,
                            0,
                            HeightTile.CELLS);
            int[] all = old.clone();
            for (Iterator<GroundChanges.Patch> parts = unpainted.iterator();
                    parts.hasNext() && pass.mayBuild();
                    parts.remove()) {
                GroundChanges.Patch part = parts.next();
                int[] pixels = colours.texture(tile, part.row(), part.column(), part.cells());
                for (int row = 0; row < part.cells(); row++) {
                    System.arraycopy(
                            pixels,
                            row * part.cells(),
                            all,
                            (part.row() + row) * HeightTile.CELLS + part.column(),
                            part.cells());
                }
            }
            // Any write sends the whole texture to the graphics card again.
            if (!Arrays.equals(old, all)) {
                write(all);
            }
        }

        private void write(int[] pixels) {
            texture.getPixelWriter()
                    .setPixels(0, 0, SIDE, SIDE, PixelFormat.getIntArgbPreInstance(), MeshData.framed(pixels), 0, SIDE);
        }

        private void paintWhole(FrameBudget pass) {
            GroundColours palette = colours;
            Tile now = tile;
            whole = whole != null ? whole : pass.start(() -> palette.texture(now, 0, 0, HeightTile.CELLS));
            pass.take(whole, pixels -> 0).ifPresent(pixels -> {
                write(pixels);
                whole = null;
                wholeStale = false;
                painted = true;
                paint(pass);
            });
        }
    }

    private final class PatchNode {
        private final TileNode owner;
        private final TerrainPatch patch;
        private List<PatchNode> quarters = List.of();
        private @Nullable Box box;
        private @Nullable MeshView view;
        private boolean stale = true;
        private boolean ready;

        private final PatchSkin skin;
        private MeshWorker.@Nullable Job<TriangleMesh> first;

        PatchNode(TileNode owner, TerrainPatch patch) {
            this.owner = owner;
            this.patch = patch;
            skin = new PatchSkin(patch, materials);
        }

        /** With room for the peaks and pits between its vertices. */
        Box box() {
            if (box == null) {
                box = patch.box(owner.tile).grown(4.0 * patch.step());
            }
            return box;
        }

        void invalidate(GroundChanges.Patch change) {
            if (patch.overlaps(change)) {
                stale |= change.shape();
                skin.invalidate();
                box = change.shape() ? null : box;
                quarters.forEach(quarter -> quarter.invalidate(change));
            }
        }

        /** Says whether there is a mesh to show, which may still be stale. */
        boolean build(FrameBudget pass) {
            if (view == null) {
                Tile now = owner.tile;
                if (first == null) {
                    GroundSampler sampler = colours.sampler();
                    first = pass.start(() -> {
                        MeshData data = patch.mesh(now);
                        return Meshes.mesh(data, patch.normals(data, sampler));
                    });
                    stale = false;
                }
                pass.take(first, Meshes::triangles).ifPresent(mesh -> {
                    view = Meshes.view(mesh, owner.material);
                    first = null;
                });
            }
            return view != null;
        }

        private void renew(FrameBudget pass) {
            if (stale && pass.mayBuild()) {
                MeshData data = pass.spend(patch.mesh(owner.tile));
                float[] normals = patch.normals(data, colours.sampler());
                if (view == null || !Meshes.reshape((TriangleMesh) view.getMesh(), data, normals)) {
                    view = Meshes.view(Meshes.mesh(data, normals), owner.material);
                }
                stale = false;
            }
        }

        /** It stays on show until all its quarters in sight can take over, so the ground never has a gap. */
        void collect(FrameBudget pass, List<MeshView> shown) {
            Optional<List<PatchNode>> finer = quartersInSight(pass);
            // Every quarter is asked, since asking starts its work.
            if (finer.isPresent()
                    && finer.get().stream()
                                    .filter(quarter -> quarter.isReady(pass))
                                    .count()
                            == finer.get().size()) {
                finer.get().forEach(quarter -> quarter.collect(pass, shown));
                return;
            }
            renew(pass);
            dress(pass);
            shading.want(owner.tile, patch, skin.side(), pass.distance(box()));
            shown.add(skin.view().orElse(Objects.requireNonNull(view)));
        }

        /** Starts on all the finer patches that are wanted under it, which would otherwise take a frame for each step. */
        void buildAhead(FrameBudget pass) {
            for (PatchNode quarter : quartersInSight(pass).orElse(List.of())) {
                quarter.build(pass);
                quarter.buildAhead(pass);
            }
        }

        /** Nothing where it is fine enough itself. */
        private Optional<List<PatchNode>> quartersInSight(FrameBudget pass) {
            double widths = pass.distance(box()) / (patch.span() * HeightTile.SPACING);
            if (widths > 2 * DETAIL) {
                quarters = List.of();
            }
            if (widths >= DETAIL || patch.step() == 1) {
                return Optional.empty();
            }
            if (quarters.isEmpty()) {
                quarters = patch.quarters().stream()
                        .map(quarter -> new PatchNode(owner, quarter))
                        .toList();
            }
            return Optional.of(quarters.stream()
                    .filter(quarter -> pass.sees(quarter.box()))
                    .toList());
        }

        /** Whether it can take over from its parent without the shadows blinking. One that has done so stays. */
        private boolean isReady(FrameBudget pass) {
            ready = ready || (build(pass) && dress(pass));
            return ready;
        }

        private boolean dress(FrameBudget pass) {
            return skin.refresh(pass, pass.distance(box()), owner.tile, colours, shading.of(owner.tile, patch));
        }
    }
}
