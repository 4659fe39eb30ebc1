package app.turnstone.ui.bake;

import app.turnstone.bake.foliage.FoliageAsset.Kind;
import app.turnstone.bake.foliage.FoliageBake;
import app.turnstone.bake.navigation.NavArea;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.BakeOperation;
import app.turnstone.operation.MapState;
import app.turnstone.store.find.UserData;
import app.turnstone.store.find.UserSettings;
import app.turnstone.things.ThingKind;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.Views;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Asks what to bake, bakes it in the background, and makes one step of it. */
final class BakeDialog {
    private static final String KEEPS_CLEAR = "foliageKeepsClear";

    /** What the selection's box grows by, in metres. */
    private static final int AROUND = 16;

    private enum Extent {
        STALE("Only what is stale"),
        SELECTION("Around the selection"),
        ALL("The whole map"),
        NOTHING("Do not bake");

        final String label;

        Extent(String label) {
            this.label = label;
        }
    }

    private final CurrentMap currentMap;
    private final MapEdits edits;
    private final GameData game;
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final Notices notices;
    private final UserData data;
    private final UserSettings settings;
    private final Views views;

    BakeDialog(
            CurrentMap currentMap,
            MapEdits edits,
            GameData game,
            Tasks tasks,
            Dialogs dialogs,
            Notices notices,
            UserData data,
            UserSettings settings,
            Views views) {
        this.currentMap = currentMap;
        this.edits = edits;
        this.game = game;
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.notices = notices;
        this.data = data;
        this.settings = settings;
        this.views = views;
    }

    void show() {
        game.requireLoaded();
        List<NavArea> areas = NavArea.all(currentMap.committed());
        Box selected = views.editing().selected().stream()
                .map(thing -> areas.stream()
                        .filter(area -> area.flag().equals(thing.id()))
                        .findFirst()
                        .map(NavArea::box)
                        .orElseGet(() -> Box.around(
                                thing.position(),
                                thing.item()
                                        .filter(item -> thing.kind() == ThingKind.VOLUME)
                                        .map(item -> item.volume().halfBounds())
                                        .orElse(Vec3.all(AROUND)))))
                .reduce(Box.NONE, Box::union);
        Box column = Box.column(selected.minX(), selected.minZ(), selected.maxX(), selected.maxZ());
        Set<Integer> near = areas.stream()
                .filter(area -> !selected.isEmpty() && area.box().intersects(column))
                .map(NavArea::index)
                .collect(Collectors.toSet());
        ComboBox<Extent> foliage = extent("bake-foliage", !selected.isEmpty());
        ComboBox<Extent> navigation = extent("bake-navigation", !near.isEmpty());
        Map<Kind, CheckBox> kinds = new EnumMap<>(Map.of(
                Kind.MESHES,
                check("Grass and pebbles", true),
                Kind.TREES,
                check("Trees", true),
                Kind.OBJECTS,
                check("Objects", true)));
        CheckBox clear = Controls.withId(
                check("Keep grass off roads and out of buildings", settings.get(KEEPS_CLEAR, Boolean.class, false)),
                "bake-clear");
        CheckBox clearTrees = check("Keep trees off roads, and out of buildings and water", true);
        Consumer<Extent> chooseKinds = extent -> {
            Set<Kind> usual = BakeOperation.FoliagePart.usualKinds(extent == Extent.STALE);
            kinds.forEach((kind, box) -> box.setSelected(usual.contains(kind)));
        };
        chooseKinds.accept(foliage.getValue());
        foliage.valueProperty().addListener((property, before, after) -> chooseKinds.accept(after));
        TextField seed = Controls.withId(new TextField(String.valueOf(FoliageBake.USUAL_SEED)), "bake-seed");
        seed.setPrefColumnCount(6);
        VBox options = new VBox(
                10,
                new HBox(16, kinds.values().toArray(Node[]::new)),
                clearTrees,
                clear,
                Controls.row(new Label("Seed"), seed, Controls.hint("The same seed grows the same.")));
        options.disableProperty().bind(foliage.valueProperty().isEqualTo(Extent.NOTHING));
        GridPane form = Controls.form();
        Controls.field(form, "Foliage", foliage);
        Controls.field(form, "", options);
        Controls.field(form, "Navigation", navigation);
        VBox content = new VBox(
                14,
                form,
                Controls.hint(
                        "A bake replaces the grass, trees and objects of earlier bakes. What you painted or placed stays, and one undo takes it all back."));
        content.setPrefWidth(470);
        if (!game.catalogue().hasGame()) {
            content.getChildren()
                    .add(
                            0,
                            Controls.wrapped(
                                    "The game was not found, so no foliage can grow, and navigation leaves out buildings and trees. Use File > Locate the game.",
                                    "caution"));
        }
        Dialog<ButtonType> dialog = dialogs.form("Bake", content, "Bake");
        Dialogs.acceptButton(dialog)
                .disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> (foliage.getValue() == Extent.NOTHING && navigation.getValue() == Extent.NOTHING)
                                || !seed.getText().strip().matches("-?\\d{1,18}"),
                        foliage.valueProperty(),
                        navigation.valueProperty(),
                        seed.textProperty()));
        if (Dialogs.confirmed(dialog)) {
            settings.put(KEEPS_CLEAR, clear.isSelected());
            run(
                    Optional.of(foliage.getValue())
                            .filter(extent -> extent != Extent.NOTHING)
                            .map(extent -> new BakeOperation.FoliagePart(
                                    extent == Extent.STALE,
                                    Optional.of(column).filter(box -> extent == Extent.SELECTION),
                                    kinds.keySet().stream()
                                            .filter(kind -> Objects.requireNonNull(kinds.get(kind))
                                                    .isSelected())
                                            .collect(Collectors.toSet()),
                                    Long.parseLong(seed.getText().strip()),
                                    Stream.of(Kind.values())
                                            .filter(kind -> (kind == Kind.MESHES ? clear : clearTrees).isSelected())
                                            .collect(Collectors.toSet()))),
                    Optional.of(navigation.getValue())
                            .filter(extent -> extent != Extent.NOTHING)
                            .map(extent -> new BakeOperation.NavigationPart(
                                    extent == Extent.STALE, extent == Extent.SELECTION ? near : Set.of())),
                    false);
        }
    }

    private void run(
            Optional<BakeOperation.FoliagePart> foliage,
            Optional<BakeOperation.NavigationPart> navigation,
            boolean force) {
        Level before = currentMap.committed();
        MapState map = new MapState(currentMap.map().orElseThrow().stored(), before, game::catalogue);
        BakeOperation operation = new BakeOperation(
                foliage, navigation, force, game.models().real(game.catalogueFor(before))::waiting, data);
        tasks.run(
                operation.title(), progress -> operation.propose(map, progress), currentMap.unlessSwitched(proposal -> {
                    if (!proposal.obstacles().isEmpty()) {
                        if (dialogs.confirm(
                                "Bake without what is missing?", sentences(proposal.obstacles()), "Bake anyway")) {
                            run(foliage, navigation, true);
                        }
                        return;
                    }
                    Optional<String> removals = BakeOperation.removals(before, proposal.level());
                    if (removals.isPresent()
                            && !dialogs.confirm("Replace what was baked before?", removals.get() + ".", "Replace")) {
                        return;
                    }
                    edits.accept(operation.title(), before, proposal.level());
                    if (proposal.notices().size() <= 2) {
                        proposal.notices().forEach(notices::inform);
                    } else {
                        ScrollPane report = Controls.scrolling(Controls.wrapped(sentences(proposal.notices())));
                        report.setPrefSize(560, 280);
                        dialogs.plain("What was baked", report).show();
                    }
                }));
    }

    private static String sentences(List<String> lines) {
        return lines.stream()
                .limit(40)
                .collect(Collectors.joining(
                        ".\n\n", "", lines.size() > 40 ? ".\n\nAnd " + (lines.size() - 40) + " more." : "."));
    }

    private static ComboBox<Extent> extent(String id, boolean hasSelection) {
        ComboBox<Extent> box = Controls.choice(
                Stream.of(Extent.values())
                        .filter(extent -> hasSelection || extent != Extent.SELECTION)
                        .toList(),
                Extent.STALE,
                extent -> extent.label);
        box.setMaxWidth(Double.MAX_VALUE);
        return Controls.withId(box, id);
    }

    private static CheckBox check(String label, boolean on) {
        CheckBox box = new CheckBox(label);
        box.setSelected(on);
        return box;
    }
}
