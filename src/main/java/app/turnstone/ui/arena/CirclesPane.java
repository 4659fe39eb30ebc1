package app.turnstone.ui.arena;

import app.turnstone.arena.Circle;
import app.turnstone.arena.CircleEdits;
import app.turnstone.arena.StartCircle;
import app.turnstone.arena.Verdict;
import app.turnstone.base.Words;
import app.turnstone.config.TypedInput;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.TextBinding;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.viewport.Views;
import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.Strings;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The starting circles, each with how many it seats. Choosing one starts every round with it. */
final class CirclesPane {
    /** The first row, with no circle, stands for all of them. */
    private record Row(Optional<StartCircle> start, String title, String detail, Verdict.Grade grade) {}

    private final Views views;
    private final ArenaModel model;
    private final ListView<Row> list = Controls.withId(new ListView<>(), "arena-circles");
    private final List<TextBinding> fields = new ArrayList<>();
    private final GridPane numbers = new GridPane(6, 2);
    private final RefusalLabel notice = new RefusalLabel();
    private final Button remove;
    private final VBox root;
    private boolean showing;

    CirclesPane(CurrentMap currentMap, Notices notices, Views views, ArenaModel model) {
        this.views = views;
        this.model = model;
        Lists.cells(
                list,
                (cell, row) -> cell.setGraphic(new VBox(
                        new Label(row.title),
                        Controls.label(
                                row.detail,
                                Styles.TEXT_SMALL,
                                switch (row.grade) {
                                    case FAILED -> Styles.DANGER;
                                    case OPEN -> Styles.WARNING;
                                    case PASSED -> Styles.TEXT_MUTED;
                                }))));
        list.getSelectionModel().selectedItemProperty().addListener((property, before, row) -> {
            if (!showing && row != null) {
                model.circle.set(
                        row.start.map(start -> OptionalInt.of(start.index())).orElse(OptionalInt.empty()));
            }
        });
        field("x", (circle, value) -> new Circle(value, circle.z(), circle.radius()));
        field("z", (circle, value) -> new Circle(circle.x(), value, circle.radius()));
        field("radius", (circle, value) -> new Circle(circle.x(), circle.z(), value));
        remove = Controls.withId(
                Controls.iconButton(
                        MaterialDesignD.DELETE_OUTLINE,
                        "Remove the circle",
                        () -> chosen().flatMap(StartCircle::thing).ifPresent(id -> {
                            model.circle.set(OptionalInt.empty());
                            notices.attempt(() -> views.editing()
                                    .edit("Remove an arena circle", things -> things.remove(List.of(id))));
                        })),
                "arena-remove");
        Button add = Controls.withId(
                Controls.iconButton(MaterialDesignP.PLUS, "Add a circle", () -> {
                    if (notices.attempt(() -> views.editing().edit("Add an arena circle", CircleEdits::add))) {
                        model.circle.set(OptionalInt.of(currentMap
                                        .level()
                                        .items(ItemType.ARENA_COMPACTOR)
                                        .size()
                                - 1));
                    }
                }),
                "arena-add");
        root = new VBox(
                4,
                Controls.row(Controls.heading("Starting circles"), Controls.spacer(), add, remove),
                Controls.grow(list),
                numbers,
                notice);
        model.onSetup(this::show);
        model.findings.addListener((property, before, after) ->
                Optional.ofNullable(model.setup.get()).ifPresent(this::show));
    }

    Region node() {
        return root;
    }

    private void field(String name, BiFunction<Circle, Float, Circle> change) {
        TextField input = Controls.withId(new TextField(), "circle-" + name);
        fields.add(new TextBinding(
                input,
                notice,
                text -> chosen().ifPresent(start -> start.thing()
                        .ifPresent(id -> views.editing()
                                .edit(
                                        "Change an arena circle",
                                        things -> CircleEdits.set(
                                                things, id, change.apply(start.circle(), TypedInput.number(text))))))));
        numbers.addColumn(numbers.getColumnCount(), Controls.hint(name + " (m)"), input);
    }

    private Optional<StartCircle> chosen() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem()).flatMap(Row::start);
    }

    private void show(ArenaModel.Setup setup) {
        List<StartCircle> circles = setup.arena().circles();
        List<Row> rows = new ArrayList<>(List.of(new Row(
                Optional.empty(),
                "Any, by chance",
                Words.count(circles.size(), "circle") + " · "
                        + Words.count(setup.arena().starts().size(), "spawn"),
                Verdict.Grade.PASSED)));
        for (StartCircle start : circles) {
            String kind = switch (start.source()) {
                case VOLUME -> "";
                case WHOLE_MAP -> " · whole map";
                case LEGACY_NODE, COMPACTOR_OFF ->
                    " · " + start.source().label().toLowerCase(Locale.ROOT);
            };
            rows.add(new Row(
                    Optional.of(start),
                    Words.format("%d: %.0f m%s", start.index(), start.circle().radius(), kind),
                    "Seats " + start.eligible().size() + " · "
                            + Words.count(setup.reachable().get(start.index()).size(), "airdrop marker"),
                    start.eligible().size() < model.players.get()
                            ? Verdict.Grade.FAILED
                            : Optional.ofNullable(model.findings.get())
                                    .map(found -> found.verdict().gradeOf(start.index()))
                                    .orElse(Verdict.Grade.PASSED)));
        }
        showing = true;
        if (!rows.equals(list.getItems())) {
            list.getItems().setAll(rows);
        }
        int index = model.circle.get().orElse(-1) + 1;
        list.getSelectionModel().select(index < rows.size() ? index : 0);
        showing = false;
        Optional<Circle> editable =
                chosen().filter(start -> start.thing().isPresent()).map(StartCircle::circle);
        Controls.show(numbers, editable.isPresent());
        remove.setDisable(editable.isEmpty());
        editable.ifPresent(circle -> {
            double[] values = {circle.x(), circle.z(), circle.radius()};
            IntStream.range(0, values.length)
                    .forEach(i -> fields.get(i).show(Strings.CS.removeEnd(Words.format("%.1f", values[i]), ".0")));
        });
    }
}
