package app.turnstone.ui.problems;

import app.turnstone.base.Words;
import app.turnstone.check.rule.Problem;
import app.turnstone.things.Sort;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.Things;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.InvalidationListener;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SelectionMode;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The things of one finding. Choosing some shows them in the view, and a fix can then be made for those alone. */
final class FindingThings {
    private static final String ALL = "All";

    private final Supplier<Things> things;
    private final Consumer<List<ThingId>> goTo;
    private final ListView<Thing> list = Controls.withId(Controls.grow(new ListView<>()), "finding-things");
    private final MenuButton sorts =
            Controls.withId(Controls.styled(new MenuButton("Choose"), Styles.SMALL), "finding-sorts");
    private final Label place = Controls.label("", Styles.TEXT_MUTED);
    private final VBox node;
    private final Runnable chosenChanged;
    private String key = "";
    private boolean filling;

    FindingThings(Supplier<Things> things, Consumer<List<ThingId>> goTo, Runnable chosenChanged) {
        this.things = things;
        this.goTo = goTo;
        this.chosenChanged = chosenChanged;
        list.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        Lists.cells(list, (cell, thing) -> {
            cell.setPrefWidth(0);
            cell.setText(Words.format(
                    "%s, at %.0f, %.0f",
                    thing.label(), thing.position().x(), thing.position().z()));
        });
        list.getSelectionModel().getSelectedIndices().addListener((InvalidationListener) selected -> {
            if (!filling) {
                follow();
            }
        });
        node = new VBox(
                Controls.styled(
                        Controls.row(
                                Controls.withId(
                                        Controls.iconButton(MaterialDesignC.CHEVRON_UP, "Previous", () -> step(-1)),
                                        "finding-previous"),
                                Controls.withId(
                                        Controls.iconButton(MaterialDesignC.CHEVRON_DOWN, "Next", () -> step(1)),
                                        "finding-next"),
                                Controls.rigid(place),
                                Controls.spacer(),
                                Controls.rigid(sorts)),
                        "panel-bar"),
                list);
        node.setMinWidth(Region.USE_PREF_SIZE);
        list.setPrefWidth(200);
    }

    Node node() {
        return node;
    }

    /** After a fix of the same finding, the thing that took the place of the chosen ones is next. */
    void show(Problem problem) {
        List<Thing> listed = things.get().find(problem.things());
        if (problem.key().equals(key) && listed.equals(list.getItems())) {
            return;
        }
        int at = problem.key().equals(key)
                ? list.getSelectionModel().getSelectedIndices().stream()
                        .min(Integer::compare)
                        .orElse(-1)
                : -1;
        key = problem.key();
        filling = true;
        list.getSelectionModel().clearSelection();
        list.getItems().setAll(listed);
        if (at >= 0 && at < listed.size()) {
            list.getSelectionModel().select(at);
        }
        filling = false;
        sorts.getItems().setAll(Controls.menuItem(ALL, () -> choose(thing -> true)));
        Sort.group(listed.stream()).entrySet().stream()
                .sorted(Comparator.comparingInt(sort -> -sort.getValue().size()))
                .limit(30)
                .forEach(sort -> sorts.getItems()
                        .add(Controls.menuItem(
                                Words.format(
                                        "%s (%,d)",
                                        sort.getKey().label(), sort.getValue().size()),
                                () -> choose(thing -> Sort.of(thing).equals(sort.getKey())))));
        count();
    }

    List<ThingId> chosen() {
        return list.getSelectionModel().getSelectedItems().stream()
                .map(Thing::id)
                .toList();
    }

    private void choose(Predicate<Thing> wanted) {
        int[] rows = IntStream.range(0, list.getItems().size())
                .filter(row -> wanted.test(list.getItems().get(row)))
                .toArray();
        filling = true;
        list.getSelectionModel().clearSelection();
        list.getSelectionModel().selectIndices(rows[0], rows);
        list.scrollTo(rows[0]);
        filling = false;
        follow();
    }

    private void step(int by) {
        int next = Math.floorMod(
                Math.max(list.getSelectionModel().getSelectedIndex(), by > 0 ? -1 : 0) + by,
                list.getItems().size());
        list.getSelectionModel().clearAndSelect(next);
        list.scrollTo(Math.max(0, next - 1));
    }

    private void follow() {
        count();
        if (!chosen().isEmpty()) {
            goTo.accept(chosen());
        }
        chosenChanged.run();
    }

    private void count() {
        int chosen = chosen().size();
        int all = list.getItems().size();
        place.setText(
                chosen == 1
                        ? Words.format("%,d of %,d", list.getSelectionModel().getSelectedIndex() + 1, all)
                        : chosen == 0 ? Words.count(all, "thing") : Words.format("%,d chosen", chosen));
    }
}
