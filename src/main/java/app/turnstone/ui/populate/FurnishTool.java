package app.turnstone.ui.populate;

import app.turnstone.base.Lazy;
import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.populate.ExampleChoice;
import app.turnstone.operation.populate.FurnishOperation;
import app.turnstone.things.ThingId;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Furnishes the building that is clicked, or the bare ones in a rectangle, and steps through the other examples. */
final class FurnishTool implements Tool {
    /** In pixels. */
    private static final double DRAGS_FROM = 12;

    private final GameData game;
    private final Notices notices;
    private final Views views;
    private final Variations variations;
    private final Lazy<Node> options = new Lazy<>(this::buildOptions);
    private Optional<Vec3> corner = Optional.empty();
    private Optional<Box> area = Optional.empty();

    FurnishTool(GameData game, Notices notices, Views views, Variations variations) {
        this.game = game;
        this.notices = notices;
        this.views = views;
        this.variations = variations;
    }

    @Override
    public String name() {
        return "Furnish";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignS.SOFA_OUTLINE;
    }

    @Override
    public String hint() {
        return "Click a building · drag round several for those that are bare";
    }

    @Override
    public Optional<Node> options() {
        return Optional.of(options.get());
    }

    private Node buildOptions() {
        return OptionRows.of(
                ExampleFields.of(game),
                Controls.withId(
                        Controls.smallButton(
                                "Every bare building",
                                MaterialDesignH.HOME_GROUP,
                                () -> notices.attempt(() -> furnish(List.of(), Optional.empty()))),
                        "furnish-all"),
                Controls.row(
                        variations.button("furnish-previous", "Previous", MaterialDesignC.CHEVRON_LEFT, -1),
                        variations.button("furnish-next", "Next", MaterialDesignC.CHEVRON_RIGHT, 1)),
                Controls.hint(
                        "Previous and Next put another interior in the place of the last one. Nothing that was there is moved or removed."));
    }

    void furnish(List<ThingId> chosen, Optional<Box> within) {
        ExampleChoice examples = game.exampleChoice();
        variations.run(seed -> new FurnishOperation(examples, chosen, within, seed), 1);
    }

    @Override
    public void press(Pointer pointer) {
        corner = pointer.floor();
    }

    @Override
    public void drag(Pointer pointer) {
        area = corner.filter(from -> pointer.distanceTo(from) > DRAGS_FROM)
                .flatMap(from -> pointer.floor().map(to -> Box.of(Stream.of(from, to))))
                .map(box -> Box.column(box.minX(), box.minZ(), box.maxX(), box.maxZ()));
    }

    @Override
    public void release(Pointer pointer) {
        Optional<Box> within = area;
        cancel();
        List<ThingId> clicked =
                within.isPresent() ? List.of() : List.copyOf(views.picking().idsAt(pointer));
        if (within.isPresent() || !clicked.isEmpty()) {
            furnish(clicked, within);
        }
    }

    @Override
    public boolean cancel() {
        boolean busy = area.isPresent();
        corner = Optional.empty();
        area = Optional.empty();
        return busy;
    }

    @Override
    public void paint(WorldCanvas canvas) {
        area.ifPresent(box -> canvas.pen(Color.WHITE, 2)
                .path(IntStream.of(0, 1, 5, 4, 0)
                        .mapToObj(i -> box.corner(i).withY(corner.orElseThrow().y()))
                        .toList()));
    }
}
