package app.turnstone.ui.terrain;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Colours;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.base.Query;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.model.ModelSource;
import app.turnstone.model.shape.Texture;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Pictures;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.form.AssetChoices;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Picker;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.unity.texture.Pixels;
import atlantafx.base.theme.Styles;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.event.ActionEvent;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;

/** Shows a ground material by colour and name, and lets the user pick another. Those of the open map come first. */
final class MaterialButton {
    private final CurrentMap currentMap;
    private final GameData game;
    private final Button button = new Button();
    private final InvalidationListener onArrival = unused -> show(value(), this.layer);
    private int layer;
    private Guid value = Guid.NONE;
    private Consumer<Guid> onPick = guid -> show(guid, 0);

    MaterialButton(CurrentMap currentMap, GameData game, Pickers pickers, String id, Guid initial) {
        this.game = game;
        button.setId(id);
        this.currentMap = currentMap;
        game.models().arrivals().addListener(new WeakInvalidationListener(onArrival));
        button.setMnemonicParsing(false);
        button.setAlignment(Pos.CENTER_LEFT);
        Controls.styled(Controls.grow(button), Styles.SMALL).setMinWidth(0);
        AtomicReference<Level> level = new AtomicReference<>(Level.EMPTY);
        AtomicReference<ModelSource> models = new AtomicReference<>();
        pickers.attach(
                button,
                "Find a material, or paste a GUID",
                (catalogue, query) ->
                        choices(Objects.requireNonNull(level.get()), Objects.requireNonNull(models.get()), query),
                new RefusalLabel(),
                guid -> onPick.accept(guid));
        // The search runs off the JavaFX thread, so it is given only the tiles and their textures, as they are when the
        // picker opens.
        button.addEventFilter(ActionEvent.ACTION, event -> {
            level.set(Level.EMPTY
                    .withPartOf(currentMap.level(), LevelFile.HIERARCHY)
                    .withPartOf(currentMap.level(), LevelFile.LEGACY_MATERIALS));
            models.set(game.models().of(game.catalogue()));
        });
        show(initial, 0);
    }

    Node node() {
        return button;
    }

    Guid value() {
        return value;
    }

    /** In place of just showing what was picked. */
    void setOnPick(Consumer<Guid> action) {
        onPick = action;
    }

    void show(Guid material, int layer) {
        Catalogue catalogue = game.catalogue();
        value = material;
        button.setText(AssetChoices.material(material, catalogue));
        this.layer = layer;
        button.setGraphic(
                material.isNone()
                        ? null
                        : Pictures.swatch(look(
                                material,
                                layer,
                                currentMap.level(),
                                game.models().of(catalogue))));
    }

    /** Its texture, or else its colour. */
    private static Pixels look(Guid material, int layer, Level level, ModelSource models) {
        return models.ground(level, material)
                .map(Texture::pixels)
                .orElseGet(() -> new Pixels(1, 1, new int[] {
                    Colours.OPAQUE
                            | TerrainMaterials.colour(
                                            material, AssetChoices.material(material, models.catalogue()), layer)
                                    .packed()
                }));
    }

    private static Stream<Picker.Choice<Guid>> choices(Level level, ModelSource models, String query) {
        Catalogue catalogue = models.catalogue();
        Set<Guid> inMap = level.hierarchy().tiles().stream()
                .flatMap(tile -> tile.materials().stream())
                .filter(guid -> !guid.isNone())
                .collect(Collectors.toCollection(LinkedHashSet::new));
        Stream<Guid> known = Stream.concat(
                Query.of(query).rank(inMap.stream(), guid -> AssetChoices.material(guid, catalogue), guid -> ""),
                AssetChoices.materials(catalogue, query));
        return Stream.concat(Guid.parse(query).stream(), known)
                .distinct()
                .map(guid -> new Picker.Choice<>(
                        AssetChoices.material(guid, catalogue),
                        inMap.contains(guid) ? "in this map" : "",
                        guid,
                        Optional.of(look(guid, 0, level, models.waiting(Progress.NONE)))));
    }
}
