package app.turnstone.bench;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Guid;
import app.turnstone.base.Images;
import app.turnstone.base.Progress;
import app.turnstone.edit.terrain.Dab;
import app.turnstone.edit.terrain.PaintRule;
import app.turnstone.edit.terrain.Stroke;
import app.turnstone.geometry.GroundChanges;
import app.turnstone.level.Level;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelLibrary;
import app.turnstone.model.ModelSource;
import app.turnstone.render.GroundColours;
import app.turnstone.render.TerrainPatch;
import app.turnstone.render.export.MapPicture;
import app.turnstone.store.StoredMap;
import app.turnstone.store.find.Installation;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IORunnable;

/** A brush dab with the meshes and texture that it makes stale, and the satellite picture. */
public final class TerrainBench {
    private static final int DABS = 401;

    private TerrainBench() {}

    public static void main(String[] args) throws IOException {
        IORunnable large = dabbing(Levels.load(RealMaps.folder("Mozitaur")).level());
        Bench.compare(
                "A dab of 64 m radius with its mesh update: Mozitaur / a tiny map",
                1.5,
                DABS,
                large,
                dabbing(Levels.tiny()));
        double[] times = new double[DABS];
        for (int i = 0; i < DABS; i++) {
            times[i] = Bench.time(large);
        }
        Bench.report("The same dab on Mozitaur / a 60 Hz frame", 1, Bench.median(times), 1000 / 60.0, "ms");
        StoredMap washington = Levels.load(RealMaps.folder("Washington"));
        Catalogue catalogue = Installation.around(washington.folder()).catalogue(Progress.NONE);
        BufferedImage picture = satellite(washington.level(), ModelSource.standIns(catalogue));
        Bench.compare(
                "Draw Washington's 2048 x 2048 satellite picture / encode it as PNG",
                2,
                5,
                () -> satellite(washington.level(), ModelSource.standIns(catalogue)),
                () -> Images.png(picture));
        Path cache = Files.createTempDirectory("turnstone-bench");
        try (ModelLibrary library = ModelLibrary.in(cache)) {
            ModelSource models = ModelSource.of(library, catalogue, Progress.NONE);
            BufferedImage modelled = satellite(washington.level(), models);
            Bench.compare(
                    "The same with real models",
                    5,
                    5,
                    () -> satellite(washington.level(), models),
                    () -> Images.png(modelled));
        } finally {
            PathUtils.deleteDirectory(cache);
        }
    }

    private static BufferedImage satellite(Level level, ModelSource models) {
        return MapPicture.SATELLITE.render(level, models, 2048, Progress.NONE);
    }

    /** On a corner of four tiles, and with the patches of every level of detail, which is the most that a view rebuilds. */
    private static IORunnable dabbing(Level start) {
        Stroke stroke = new Stroke(
                start, Stroke.Mode.RAISE, new Dab(64, 0.5, 0.1), false, PaintRule.anywhere(Guid.NONE), Vec3.ZERO);
        return () -> {
            Ground before = stroke.level().ground();
            Level after = stroke.dab(0, 0);
            GroundColours colours = new GroundColours(after, ModelSource.standIns(Catalogue.EMPTY));
            for (GroundChanges.Patch change : GroundChanges.between(before, after.ground())) {
                Tile tile = after.ground().tile(change.tile());
                colours.texture(tile, change.row(), change.column(), change.cells());
                rebuild(TerrainPatch.WHOLE, change, tile);
            }
        };
    }

    private static void rebuild(TerrainPatch patch, GroundChanges.Patch change, Tile tile) {
        if (patch.overlaps(change)) {
            patch.mesh(tile);
            if (patch.step() > 1) {
                patch.quarters().forEach(quarter -> rebuild(quarter, change, tile));
            }
        }
    }
}
