package app.turnstone.ui.shaping;

import app.turnstone.base.Lazy;
import app.turnstone.edit.terrain.Heightmaps;
import app.turnstone.generate.land.Reshaping;
import app.turnstone.geometry.Box;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.FileField;
import app.turnstone.ui.controls.NumberSlider;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.terrain.HeightmapFields;
import app.turnstone.ui.viewport.Brush;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Node;
import org.apache.commons.io.function.Uncheck;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** Stamps a hill, or a heightmap from a file, onto the ground. */
final class HillTool implements Tool {
    private final OperationRunner runner;
    private final Brush brush = new Brush(120, false);
    private final DoubleProperty height = new SimpleDoubleProperty(40);
    private final BooleanProperty fromFile = new SimpleBooleanProperty();
    private final Lazy<FileField> file;
    private final Lazy<Node> options;
    private final Random random = new Random();

    HillTool(OperationRunner runner, Dialogs dialogs) {
        this.runner = runner;
        file = new Lazy<>(() -> HeightmapFields.file(dialogs, () -> {}));
        options = new Lazy<>(() -> OptionRows.of(
                brush.dials().get(0),
                NumberSlider.of("Height (m)", height, 1, 300),
                OptionRows.check("From a heightmap", fromFile),
                OptionRows.when(
                        fromFile,
                        file.get().node(),
                        Controls.hint("White adds the whole height, and black nothing. North is up."))));
    }

    @Override
    public String name() {
        return "Hill";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignI.IMAGE_FILTER_HDR;
    }

    @Override
    public String hint() {
        return "Click to stamp a hill · Shift makes a hollow · hold B and move to size it";
    }

    @Override
    public Optional<Node> options() {
        return Optional.of(options.get());
    }

    @Override
    public Optional<Brush> brush() {
        return Optional.of(brush);
    }

    @Override
    public void press(Pointer pointer) {
        double rise = pointer.shift() ? -height.get() : height.get();
        Optional<Path> picture = fromFile.get() ? Optional.of(file.get().value()) : Optional.empty();
        long seed = random.nextLong();
        pointer.floor()
                .map(at -> Box.column(at.x(), at.z(), at.x(), at.z())
                        .grown(Math.max(8, brush.radius().get())))
                .ifPresent(area ->
                        runner.edit(picture.isPresent() ? "Stamp a heightmap" : "Stamp a hill", (site, models) -> {
                            Reshaping ground = new Reshaping(site, Optional.of(area));
                            return picture.map(path -> ground.withPicture(
                                            Heightmaps.read(
                                                    Uncheck.get(() -> DiskFile.at(path)),
                                                    path.toString(),
                                                    ByteOrder.LITTLE_ENDIAN,
                                                    site.ground()),
                                            rise))
                                    .orElseGet(() -> ground.withHill(rise, seed));
                        }));
    }
}
