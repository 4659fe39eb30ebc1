package app.turnstone.ui.shell;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.level.SpawnKind;
import app.turnstone.links.Holder;
import app.turnstone.store.find.MapSummary;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.SearchFields;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;

/** Opens pickers over the assets that are known just then, and leads from a spawn table to its editor. */
public final class Pickers {
    private final GameData game;
    private final Tasks tasks;
    private final Deque<Predicate<Asset>> assetOpeners = new ArrayDeque<>();
    private Consumer<Holder> placeOpener = holder -> {};
    private ObjIntConsumer<SpawnKind> levelTableOpener = (kind, index) -> {};
    private Consumer<Asset> tableOpener = table -> {};

    Pickers(GameData game, Tasks tasks) {
        this.game = game;
        this.tasks = tasks;
    }

    /** Makes a button open a picker below itself. A refusal of the pick shows in the label. */
    public <T> Button attach(
            Button button, String prompt, Picker.Search<T> search, RefusalLabel refusal, Consumer<T> pick) {
        return attach(button, prompt, search, refusal, false, pick);
    }

    /** The same for adding to a list: the picker stays open for the next. */
    public <T> Button attachStaying(
            Button button, String prompt, Picker.Search<T> search, RefusalLabel refusal, Consumer<T> pick) {
        return attach(button, prompt, search, refusal, true, pick);
    }

    /** Makes a button offer the maps that were found, and last a choice with this label, which gives no folder. */
    public Button attachMaps(Button button, String prompt, String other, Consumer<Optional<Path>> pick) {
        List<MapSummary> maps = new CopyOnWriteArrayList<>();
        Bindings.bindContent(maps, game.maps());
        return attach(
                button,
                prompt,
                (catalogue, query) -> Stream.concat(
                        maps.stream()
                                .filter(map -> SearchFields.matches(
                                        query,
                                        map.title() + " " + map.location().name()))
                                .map(map -> new Picker.Choice<>(
                                        map.title(),
                                        map.location().source().key(),
                                        Optional.of(map.location().folder()))),
                        Stream.of(new Picker.Choice<>(other, "", Optional.<Path>empty()))),
                new RefusalLabel(),
                pick);
    }

    /** Takes the user to a spawn table, which can be edited there if it is the map's own. */
    public void openTable(Asset table) {
        tableOpener.accept(table);
    }

    /** Takes the user to one of the level's own tables, in the table browser. */
    public void openTable(SpawnKind kind, int index) {
        levelTableOpener.accept(kind, index);
    }

    public void setLevelTableOpener(ObjIntConsumer<SpawnKind> opener) {
        levelTableOpener = opener;
    }

    /** Takes the user to whatever holds a reference. */
    public void open(Holder holder) {
        if (holder instanceof Holder.InAsset in) {
            open(in.asset());
        } else if (holder instanceof Holder.InTable table) {
            openTable(table.kind(), table.index());
        } else {
            placeOpener.accept(holder);
        }
    }

    /** Takes the user to where an asset is shown: the opener that was added last and takes it. */
    public void open(Asset asset) {
        if (asset.is("Spawn")) {
            openTable(asset);
            return;
        }
        for (Predicate<Asset> opener : assetOpeners) {
            if (opener.test(asset)) {
                return;
            }
        }
    }

    /** The opener says whether it took the asset. */
    public void addAssetOpener(Predicate<Asset> opener) {
        assetOpeners.addFirst(opener);
    }

    /** For placed things, settings and the ground. */
    public void setPlaceOpener(Consumer<Holder> opener) {
        placeOpener = opener;
    }

    public void setTableOpener(Consumer<Asset> opener) {
        tableOpener = opener;
    }

    private <T> Button attach(
            Button button,
            String prompt,
            Picker.Search<T> search,
            RefusalLabel refusal,
            boolean stays,
            Consumer<T> pick) {
        button.setOnAction(event -> {
            Catalogue catalogue = game.catalogue();
            new Picker<T>(
                            tasks,
                            prompt,
                            catalogue.hasGame()
                                    ? "Nothing matches."
                                    : "Nothing matches. The game was not found, so its assets are not listed.",
                            query -> search.find(catalogue, query),
                            stays,
                            value -> refusal.attempt(() -> pick.accept(value)))
                    .showBelow(button);
        });
        return button;
    }
}
