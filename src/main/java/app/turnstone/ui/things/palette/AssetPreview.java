package app.turnstone.ui.things.palette;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.base.LastInputs;
import app.turnstone.base.Words;
import app.turnstone.model.ModelSource;
import app.turnstone.model.StandIn;
import app.turnstone.model.shape.Model;
import app.turnstone.render.export.Thumbnail;
import app.turnstone.things.AssetRef;
import app.turnstone.things.NewThings;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.Things;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Pictures;
import app.turnstone.ui.form.UsedBy;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.Views;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** One asset: its model on a turntable, its figures, and its text. */
final class AssetPreview {
    private static final int SIDE = 170;
    private static final String NAMES = "English.dat";

    private record Shown(Optional<Model> model, boolean real, String facts, String text, List<ThingId> placed) {}

    private final Tasks tasks;
    private final Views views;
    private final Label title = Controls.wrapped("", "heading");
    private final ImageView picture = Controls.withId(new ImageView(), "asset-picture");
    private final StackPane stage = Controls.styled(new StackPane(picture), "turntable");
    private final Label facts = Controls.withId(Controls.wrapped(""), "asset-facts");
    private final TextArea text = Controls.withId(Controls.textArea(), "asset-text");
    private final Button select;
    private final Latest<Image> turns;
    private final VBox node;
    private Shown shown =
            new Shown(Optional.empty(), false, "Choose an asset to see its model and its text.", "", List.of());
    private final LastInputs inputs = new LastInputs();
    private final HBox buttons = new HBox(4);
    private final Button table;
    private final UsedBy usedBy;
    private @Nullable Asset asset;
    private double yaw = Thumbnail.USUAL_YAW;
    private double grabbedAt;

    AssetPreview(Tasks tasks, Pickers pickers, Views views) {
        this.tasks = tasks;
        this.views = views;
        turns = tasks.latest(picture::setImage);
        select = Controls.withId(
                Controls.smallButton("", MaterialDesignS.SELECT_ALL, () -> views.goTo(shown.placed)), "select-placed");
        stage.setMinHeight(SIDE);
        usedBy = new UsedBy("asset-used-by", tasks, pickers);
        table = Controls.smallButton(
                "Open the table",
                MaterialDesignP.PENCIL,
                () -> Optional.ofNullable(asset).ifPresent(pickers::openTable));
        buttons.getChildren().addAll(copyButton("Copy id", Asset::id), copyButton("Copy GUID", Asset::guid));
        stage.setCursor(Cursor.H_RESIZE);
        Tooltip.install(stage, new Tooltip("Drag to turn it"));
        stage.setOnMousePressed(event -> grabbedAt = event.getX());
        stage.setOnMouseDragged(event -> {
            yaw += event.getX() - grabbedAt;
            grabbedAt = event.getX();
            turn();
        });
        title.setMnemonicParsing(false);
        text.setEditable(false);
        text.setMinHeight(0);
        node = Controls.styled(
                new VBox(
                        8,
                        title,
                        stage,
                        Controls.rigid(facts),
                        buttons,
                        table,
                        select,
                        usedBy.node(),
                        Controls.grow(text)),
                "asset-preview",
                "form-panel",
                "editor");
        facts.setMinSize(0, Region.USE_PREF_SIZE);
        adopt(shown);
    }

    Node node() {
        return node;
    }

    void show(Asset asset) {
        Things things = views.editing().things();
        ModelSource models = views.models();
        this.asset = asset;
        Controls.show(table, asset.is("Spawn"));
        usedBy.show(things.level(), things.catalogue(), Optional.of(asset));
        if (inputs.changed(asset.source(), asset.path(), things, models)) {
            tasks.run("Reading " + asset.name(), progress -> read(asset, things, models.passing(progress)), result -> {
                if (this.asset == asset) {
                    title.setText(asset.label());
                    adopt(result);
                }
            });
        }
    }

    private Button copyButton(String label, Function<Asset, Object> value) {
        return Controls.smallButton(
                label,
                MaterialDesignC.CONTENT_COPY,
                () -> Optional.ofNullable(asset)
                        .map(value)
                        .ifPresent(copied -> Controls.copyToClipboard(copied.toString())));
    }

    private void adopt(Shown next) {
        shown = next;
        facts.setText(next.facts);
        text.setText(next.text);
        select.setText(Words.format("Select all placed (%,d)", next.placed.size()));
        picture.setOpacity(next.real ? 1 : 0.55);
        Controls.show(select, !next.placed.isEmpty());
        Controls.show(stage, next.model.isPresent());
        Controls.show(text, !next.text.isEmpty());
        turn();
    }

    private void turn() {
        double angle = yaw;
        shown.model.ifPresent(model -> turns.request(() -> Pictures.of(Thumbnail.turned(model, angle, SIDE))));
    }

    private static Shown read(Asset asset, Things things, ModelSource models) {
        AssetRef ref = AssetRef.of(asset);
        Optional<Model> real = models.model(asset);
        boolean placeable = NewThings.isPlaceable(asset);
        String leads = asset.is("Redirector") || asset.is("VehicleRedirector")
                ? ", redirects to "
                        + things.catalogue()
                                .find(asset.body().guid(asset.is("Redirector") ? "TargetAsset" : "TargetVehicle"))
                                .map(Asset::label)
                                .orElse("nothing installed")
                : "";
        String from = asset.type() + leads + "\nFrom " + asset.source().label();
        String facts = real.map(model -> model.describe() + "\n" + from
                        + models.bundleOf(asset)
                                .map(file -> ", in " + FilenameUtils.getName(file.path()))
                                .orElse(""))
                .orElseGet(() -> from + ".\n" + (placeable ? "This is a stand-in, because " : "No picture, because ")
                        + models.whyNoModel(ref).orElse("") + ".");
        return new Shown(
                real.or(() -> Optional.of(ref)
                        .filter(any -> placeable)
                        .map(StandIn::of)
                        .map(StandIn::model)),
                real.isPresent(),
                facts,
                text(asset, things.catalogue()),
                placeable
                        ? things.all()
                                .filter(thing -> thing.asset()
                                        .filter(used -> used.asset() == asset)
                                        .isPresent())
                                .map(Thing::id)
                                .toList()
                        : List.of());
    }

    /** Its own file and its names, and for an NPC what it says. */
    private static String text(Asset asset, Catalogue catalogue) {

        Optional<Asset> dialogue = AssetEntry.of(asset).asset("Dialogue", catalogue);
        return Stream.of(
                        section(catalogue, asset, FilenameUtils.getName(asset.path())),
                        section(catalogue, asset, NAMES),
                        dialogue.flatMap(said -> section(catalogue, said, NAMES)))
                .flatMap(Optional::stream)
                .collect(Collectors.joining("\n\n"));
    }

    private static Optional<String> section(Catalogue catalogue, Asset asset, String file) {
        return catalogue
                .textBeside(asset, file)
                .map(content -> "// " + FilenameUtils.getPath(asset.path()) + file + "\n"
                        + StringUtils.abbreviate(content.strip(), 20_000));
    }
}
