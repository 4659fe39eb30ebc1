package app.turnstone.ui.settings.asset;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Dat;
import app.turnstone.assets.DatFile;
import app.turnstone.assets.DatTree;
import app.turnstone.base.Blob;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.config.TypedInput;
import app.turnstone.config.json.Json;
import app.turnstone.edit.settings.OwnAssets;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Limit;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.RowList;
import app.turnstone.ui.controls.TextBinding;
import app.turnstone.ui.controls.TextRows;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Picker;
import app.turnstone.ui.shell.Pickers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Inputs for the values of one of the map's own assets. Each is given its path, and all are refreshed together. */
final class AssetInputs {
    /** A kind of asset that can be made on the spot. */
    record Companion(String type, String prompt, Json body) {}

    private final CurrentMap currentMap;
    private final MapEdits edits;
    private final GameData game;
    private final Pickers pickers;
    private final RefusalLabel notice;
    private final Supplier<Optional<LevelFile<Blob>>> file;
    private final List<Runnable> shows = new ArrayList<>();
    private DatFile text = DatFile.EMPTY;

    AssetInputs(
            CurrentMap currentMap,
            MapEdits edits,
            GameData game,
            Pickers pickers,
            RefusalLabel notice,
            Supplier<Optional<LevelFile<Blob>>> file) {
        this.currentMap = currentMap;
        this.edits = edits;
        this.game = game;
        this.pickers = pickers;
        this.notice = notice;
        this.file = file;
    }

    void refresh() {
        text = file.get().map(own -> DatFile.read(currentMap.level().get(own))).orElse(DatFile.EMPTY);
        // Showing a list may add rows, whose inputs join the end.
        for (int i = 0; i < shows.size(); i++) {
            shows.get(i).run();
        }
    }

    /** The inputs that {@code build} makes for the asset that a value names, shown while that is the map's own. */
    Node within(List<?> path, Function<AssetInputs, Node> build) {
        Supplier<Optional<LevelFile<Blob>>> named = () -> OwnAssets.fileOf(at(path).guid(), game.catalogue());
        AssetInputs inner = new AssetInputs(currentMap, edits, game, pickers, notice, named);
        Node node = build.apply(inner);
        shows.add(() -> {
            Controls.show(node, named.get().isPresent());
            inner.refresh();
        });
        return node;
    }

    Node check(String label, List<?> path, boolean fallback) {
        CheckBox box = Controls.withId(new CheckBox(label), id(path));
        box.setOnAction(event -> notice.attempt(
                () -> set(path, box.isSelected() == fallback ? Json.NULL : Json.of(String.valueOf(box.isSelected())))));
        shows.add(() -> box.setSelected(at(path.subList(0, path.size() - 1))
                .bool(path.get(path.size() - 1).toString(), fallback)));
        return box;
    }

    /** Blank text removes the key, so that {@code fallback} applies. */
    Node number(String label, List<?> path, String fallback, boolean whole) {
        TextField input = field(path, fallback, value -> value.text().orElse(""), typed -> {
            float number = whole ? TypedInput.whole(typed, -1, Limit.BYTE) : TypedInput.number(typed);
            if (!whole && number < 0) {
                throw new Refusal(label + " cannot be negative");
            }
            return Json.of(Json.of(number).text());
        });
        input.setPrefColumnCount(3);
        return Controls.rigid(Controls.row(Controls.rigid(Controls.hint(label)), input));
    }

    /** A path within a master bundle, typed as "path" or as "name.masterbundle:path". */
    Node bundlePath(String label, List<?> path, String fallback) {
        return Controls.grow(Controls.row(
                Controls.rigid(Controls.hint(label)),
                Controls.grow(field(
                        path,
                        fallback,
                        value -> value.text()
                                .orElseGet(() -> value.text("MasterBundle")
                                                .map(name -> name + ":")
                                                .orElse("")
                                        + value.text("AssetPath").orElse(value.isDictionary() ? "silence" : "")),
                        typed -> typed.equalsIgnoreCase("silence")
                                ? Json.object(Map.of())
                                : typed.contains(".masterbundle:")
                                        ? Json.object(new TreeMap<>(Map.of(
                                                "MasterBundle",
                                                Json.of(StringUtils.substringBefore(typed, ":")),
                                                "AssetPath",
                                                Json.of(StringUtils.substringAfter(typed, ":")))))
                                        : Json.of(typed)))));
    }

    Node label(List<?> path, Function<Dat, String> words) {
        Label label = new Label();
        label.setMnemonicParsing(false);
        label.setMinWidth(110);
        shows.add(() -> label.setText(words.apply(at(path))));
        return label;
    }

    /** A button that shows the asset that a value names, and picks another that {@code fits}, or none. */
    Node reference(List<?> path, String none, Predicate<Asset> fits) {
        Button button = Controls.smallButton(id(path), "", MaterialDesignM.MAGNIFY);
        button.setMnemonicParsing(false);
        shows.add(() -> button.setText(at(path).guid().isNone() ? none : name(at(path))));
        return pickers.attach(
                button,
                "Name or GUID",
                (catalogue, query) -> Stream.concat(
                        query.isEmpty() ? Stream.of(new Picker.Choice<>(none, "", Json.NULL)) : Stream.empty(),
                        assets(fits).find(catalogue, query)),
                notice,
                value -> set(path, value));
    }

    /** A row for each entry of a list, made from the entry's path. */
    Node list(List<?> path, Function<List<?>, Region> row) {
        RowList<Dat> rows = new RowList<Dat>(
                        notice,
                        unused -> {},
                        slot -> new RowList.Row<>(row.apply(plus(path, slot.index())), unused -> {}))
                .unordered()
                .removingBy(index -> set(plus(path, index), Json.NULL));
        shows.add(() -> rows.show(at(path).items()));
        return Controls.withId(rows, id(path));
    }

    /** Adds what is picked to a list, as {@code entry} makes of it. */
    Node adder(String label, List<?> path, Picker.Search<Json> search, UnaryOperator<Json> entry) {
        return pickers.attachStaying(
                Controls.smallButton("add-" + id(path), label, MaterialDesignP.PLUS),
                "Name",
                search,
                notice,
                value -> append(path, entry.apply(value)));
    }

    Node adder(String label, List<?> path, Json entry) {
        return Controls.withId(
                Controls.smallButton(label, MaterialDesignP.PLUS, () -> notice.attempt(() -> append(path, entry))),
                "add-" + id(path));
    }

    /** Makes an asset of the name that is typed, and names it at a path, or at the end of the list there. */
    Node creator(Companion kind, List<?> path, boolean inList) {
        return Controls.withId(
                TextRows.adder(kind.prompt, notice, name -> {
                    Guid guid = Guid.random();
                    edits.edit(
                            "Create " + name,
                            level -> OwnAssets.with(
                                    OwnAssets.add(level, name, guid, kind.type, kind.body),
                                    file.get().orElseThrow(),
                                    inList ? plus(path, at(path).items().size()) : path,
                                    Json.of(guid.toString())));
                }),
                "new-" + id(path));
    }

    String name(Dat reference) {
        return game.catalogue().find(reference.guid()).map(Asset::label).orElse(reference.guid() + " (not installed)");
    }

    /** By GUID, which may also be typed. */
    static Picker.Search<Json> assets(Predicate<Asset> fits) {
        return (catalogue, query) -> Stream.concat(
                Guid.parse(query)
                        .filter(guid -> catalogue.find(guid).isEmpty())
                        .map(guid -> new Picker.Choice<>(guid.toString(), "not installed", Json.of(guid.toString())))
                        .stream(),
                catalogue.search(query).stream()
                        .filter(asset -> fits.test(asset) && !asset.guid().isNone() && catalogue.isReachable(asset))
                        .sorted(Comparator.comparing(asset -> !catalogue.reachesPlayers(asset)))
                        .map(asset -> new Picker.Choice<>(
                                asset.label(),
                                asset.source().label(),
                                Json.of(asset.guid().toString()))));
    }

    static List<?> plus(List<?> path, Object step) {
        return Stream.concat(path.stream(), Stream.of(step)).toList();
    }

    private TextField field(List<?> path, String prompt, Function<Dat, String> shown, Function<String, Json> read) {
        TextField input = Controls.withId(new TextField(), id(path));
        input.setPromptText(prompt);
        input.setTooltip(new Tooltip(path.get(path.size() - 1).toString()));
        TextBinding binding = new TextBinding(
                input, notice, typed -> set(path, typed.isBlank() ? Json.NULL : read.apply(typed.strip())));
        shows.add(() -> binding.show(shown.apply(at(path))));
        return input;
    }

    private void append(List<?> path, Json entry) {
        set(plus(path, at(path).items().size()), entry);
    }

    private void set(List<?> path, Json value) {
        file.get()
                .ifPresent(own -> edits.edit(
                        "Change " + path.get(0) + " of " + own.name(),
                        level -> OwnAssets.with(level, own, path, value)));
    }

    private Dat at(List<?> path) {
        return DatTree.at(text, path);
    }

    private static String id(List<?> path) {
        return "asset-" + StringUtils.join(path, '-');
    }
}
