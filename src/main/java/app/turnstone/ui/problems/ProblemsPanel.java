package app.turnstone.ui.problems;

import app.turnstone.base.Words;
import app.turnstone.check.Acknowledged;
import app.turnstone.check.Checker;
import app.turnstone.check.Repairs;
import app.turnstone.check.Report;
import app.turnstone.check.rule.Fix;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Notices;
import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The list of problems, with repeats folded under their rule, and beside it what the chosen one means and its fixes. */
final class ProblemsPanel {

    /** One problem, or all of one rule and severity. */
    private record Row(String key, String text, List<Problem> problems) {}

    private final MapEdits edits;
    private final GameData game;
    private final Notices notices;
    private final Docks docks;
    private final ProblemWatch watch;
    private final ProblemNavigator navigator;
    private final TreeView<Row> tree = Controls.withId(new TreeView<>(new TreeItem<>()), "problems");
    private final Label summary = Controls.withId(new Label(), "problems-summary");
    private final Label empty = Controls.wrapped("", Styles.TEXT_MUTED, "placeholder-text");
    private final CheckBox showAccepted = Controls.withId(new CheckBox(), "show-acknowledged");
    private final Button fixSure = Controls.withId(
            Controls.smallButton("Fix what is certain", MaterialDesignA.AUTO_FIX, this::fixSure), "fix-certain");

    private final VBox detail = Controls.styled(new VBox(6), "problem-detail");
    private final VBox node;
    private final FindingThings things;
    private final SplitPane split;
    private boolean announced;

    ProblemsPanel(
            CurrentMap currentMap,
            MapEdits edits,
            GameData game,
            Notices notices,
            Docks docks,
            ProblemWatch watch,
            ProblemNavigator navigator) {
        this.edits = edits;
        this.game = game;
        this.notices = notices;
        this.docks = docks;
        this.watch = watch;
        this.navigator = navigator;
        things = new FindingThings(navigator.views().editing()::things, navigator.views()::goTo, this::explain);
        tree.setShowRoot(false);
        tree.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        tree.setCellFactory(unused -> new RowCell());
        tree.getSelectionModel().selectedItemProperty().addListener((property, before, now) -> explain());
        tree.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                selected().ifPresent(this::goTo);
            }
        });

        empty.setMouseTransparent(true);
        HBox bar = Controls.styled(Controls.row(summary, Controls.spacer(), showAccepted, fixSure), "panel-bar");
        split = Controls.grow(new SplitPane(new StackPane(tree, empty), Controls.scrolling(detail)));
        split.setDividerPositions(0.5);
        node = new VBox(bar, split);
        currentMap.beforeSwitch(() -> announced = false);
        Stream.of(watch.report(), watch.accepted(), watch.checked(), showAccepted.selectedProperty())
                .forEach(property -> property.addListener((observed, before, now) -> refresh()));
        refresh();
    }

    Node node() {
        return node;
    }

    private void refresh() {
        Report all = watch.report().get();
        Report open = all.where(problem -> !watch.accepted().get().covers(problem));
        int accepted = all.problems().size() - open.problems().size();
        List<TreeItem<Row>> items = items(showAccepted.isSelected() ? all : open);
        String words = watch.checked().get() ? open.summary() : "Checking…";
        summary.setText(words);

        showAccepted.setText(accepted + " acknowledged");
        Controls.show(showAccepted, accepted > 0);
        Controls.show(
                fixSure,
                open.problems().stream().anyMatch(problem -> problem.sureFix().isPresent()));
        empty.setText(
                items.isEmpty() && watch.checked().get()
                        ? "Nothing here that the game would trip over. The list follows every edit. "
                                + watch.report().get().notCovered()
                        : "");
        String chosen = selected().map(Row::key).orElse("");
        Set<String> unfolded = tree.getRoot().getChildren().stream()
                .filter(TreeItem::isExpanded)
                .map(item -> item.getValue().key)
                .collect(Collectors.toSet());
        items.forEach(item -> item.setExpanded(unfolded.contains(item.getValue().key)
                || (!announced && item.getChildren().size() <= 3)));
        tree.getSelectionModel().clearSelection();
        tree.getRoot().getChildren().setAll(items);
        items.stream()
                .flatMap(item -> Stream.concat(Stream.of(item), item.getChildren().stream()))
                .filter(item -> item.getValue().key.equals(chosen))
                .findFirst()
                .or(() -> items.stream().findFirst())
                .ifPresent(tree.getSelectionModel()::select);
        explain();

        announced = watch.checked().get();
    }

    private static List<TreeItem<Row>> items(Report report) {
        List<TreeItem<Row>> items = new ArrayList<>();
        for (Severity severity : Severity.values()) {
            for (Checker.Group group :
                    report.where(problem -> problem.severity() == severity).groups()) {
                List<TreeItem<Row>> each = group.problems().stream()
                        .map(problem -> new TreeItem<>(new Row(problem.key(), problem.message(), List.of(problem))))
                        .toList();
                TreeItem<Row> head = new TreeItem<>(new Row(
                        group.id() + " " + severity,
                        Words.format("%s (%,d)", group.title(), each.size()),
                        group.problems()));
                head.getChildren().setAll(each.size() == 1 ? List.of() : each);
                items.add(each.size() == 1 ? each.get(0) : head);
            }
        }
        return items;
    }

    private Optional<Row> selected() {
        return Optional.ofNullable(tree.getSelectionModel().getSelectedItem()).map(TreeItem::getValue);
    }

    private void explain() {
        Row row = selected().orElse(null);
        detail.getChildren().clear();
        boolean lists = row != null
                && row.problems.size() == 1
                && row.problems.get(0).things().size() > 1;
        if (lists != split.getItems().contains(things.node())) {
            if (lists) {
                split.getItems().add(1, things.node());
                split.setDividerPositions(0.36, 0.64);
            } else {
                split.getItems().remove(things.node());
                split.setDividerPositions(0.5);
            }
        }
        if (row == null) {
            return;
        }
        Problem first = row.problems.get(0);
        boolean one = row.problems.size() == 1;
        FlowPane cures = new FlowPane(6, 6);
        FlowPane buttons = new FlowPane(6, 6);
        Map<String, List<Fix>> fixes = row.problems.stream()
                .flatMap(problem -> problem.fixes().stream().limit(one ? Long.MAX_VALUE : 1))
                .collect(Collectors.groupingBy(fix -> one ? fix.label() : "", LinkedHashMap::new, Collectors.toList()));
        if (lists) {
            things.show(first);
            List<ThingId> chosen = things.chosen();
            for (Fix fix :
                    chosen.isEmpty() || chosen.size() == first.things().size() ? List.<Fix>of() : first.fixes()) {
                String label = fix.label()
                        .replaceFirst(
                                "\\b(them|those \\w+)\\b",
                                chosen.size() == 1 ? "this one" : Words.format("these %,d", chosen.size()));
                fix.only(chosen)
                        .ifPresent(some -> cures.getChildren()
                                .add(Controls.styled(
                                        Controls.smallButton(
                                                label,
                                                MaterialDesignW.WRENCH_OUTLINE,
                                                () -> apply(
                                                        fix.label()
                                                                .replaceFirst("\\bthem\\b", ThingKind.describe(chosen)),
                                                        List.of(some))),
                                        "fix-chosen",
                                        Styles.ACCENT)));
            }
        }
        fixes.values().forEach(same -> {
            boolean alike = same.stream().map(Fix::label).distinct().count() == 1;
            String label = one
                    ? same.get(0).label()
                    : Words.format("%s: all %,d", alike ? same.get(0).label() : "Fix", same.size());
            // In the history, "them" has nothing to point to.
            String step = one && first.place() instanceof Place.Placed placed
                    ? label.replaceFirst("\\bthem\\b", ThingKind.describe(placed.ids()))
                    : label;
            cures.getChildren()
                    .add(Controls.styled(
                            Controls.smallButton(
                                    lists
                                            ? label.replaceFirst(
                                                    "\\bthem\\b",
                                                    Words.format(
                                                            "all %,d",
                                                            first.things().size()))
                                            : label,
                                    MaterialDesignW.WRENCH_OUTLINE,
                                    () -> apply(step, same)),
                            "fix",
                            same.stream().allMatch(Fix::sure) ? Styles.ACCENT : "choice"));
        });
        if (first.id() == RuleId.ASSETS_UNCHECKED) {
            cures.getChildren()
                    .add(Controls.smallButton("Locate the game…", MaterialDesignF.FOLDER_SEARCH_OUTLINE, game::locate));
        }
        if (one && ProblemNavigator.canShow(first)) {
            buttons.getChildren()
                    .add(Controls.smallButton("Go there", MaterialDesignC.CROSSHAIRS_GPS, () -> goTo(row)));
        }
        if (Repairs.isDamage(first) || first.id() == RuleId.TERRAIN_MISSING_TILES) {
            buttons.getChildren()
                    .add(Controls.smallButton(
                            "See snapshots", MaterialDesignC.CAMERA_OUTLINE, () -> docks.show(Dock.SNAPSHOTS)));
        }
        if (first.severity() != Severity.ERROR) {
            boolean accepted = row.problems.stream().allMatch(watch.accepted().get()::covers);
            boolean shared = row.problems.stream()
                    .anyMatch(Acknowledged.NONE.andShared(watch.subject().level())::covers);
            buttons.getChildren()
                    .add(Controls.withId(
                            Controls.smallButton(
                                    accepted ? "Report it again" : one ? "Acknowledge" : "Acknowledge all",
                                    MaterialDesignC.CHECK,
                                    () -> {
                                        watch.acknowledge(row.problems, !accepted);
                                        if (accepted && shared) {
                                            share(row.problems, false);
                                        }
                                    }),
                            "acknowledge"));
            if (!shared || !accepted) {
                buttons.getChildren()
                        .add(Controls.withId(
                                Controls.smallButton(
                                        "Acknowledge for the team",
                                        MaterialDesignA.ACCOUNT_MULTIPLE_CHECK,
                                        () -> share(row.problems, true)),
                                "acknowledge-team"));
            }
        }
        Controls.show(cures, !cures.getChildren().isEmpty());
        detail.getChildren().addAll(Controls.wrapped(row.text, Styles.TEXT_BOLD), cures);
        row.problems.stream()
                .map(Problem::effect)
                .distinct()
                .limit(2)
                .forEach(effect -> detail.getChildren().add(Controls.wrapped(effect)));
        row.problems.stream()
                .limit(5)
                .forEach(problem -> problem.fixes().stream()
                        .limit(1)
                        .filter(fix -> !fix.outcome().isEmpty())
                        .forEach(fix -> detail.getChildren()
                                .add(Controls.wrapped((one ? fix.label() : problem.file()) + ". " + fix.outcome()))));
        detail.getChildren().add(buttons);
        detail.getChildren()
                .add(Controls.hint(Words.some(
                                row.problems.stream()
                                        .map(Problem::file)
                                        .distinct()
                                        .toList(),
                                3) + "  ·  " + first.id()));
    }

    private void share(List<Problem> problems, boolean accepted) {
        notices.attempt(() -> edits.edit(
                accepted ? "Acknowledge for the team" : "Report a problem again",
                level -> Acknowledged.share(level, problems, accepted)));
    }

    private void goTo(Row row) {
        if (row.problems.size() == 1) {
            navigator.show(row.problems.get(0));
        }
    }

    private void apply(String name, List<Fix> fixes) {
        if (!watch.isCurrent()) {
            notices.inform("The map is being checked again. Try again in a moment");
            return;
        }
        edits.editInBackground(name, (level, progress) -> {
            Level next = level;
            for (Fix fix : fixes) {
                progress.checkCancelled();
                next = fix.edit().apply(next);
            }
            return next;
        });
    }

    private void fixSure() {
        Subject subject = watch.subject();
        Acknowledged accepted = watch.accepted().get();
        edits.editInBackground("Fix what is certain", (level, progress) -> {
            Repairs repairs = Repairs.of(
                    subject.on(level), problem -> problem.sureFix().filter(fix -> !accepted.covers(problem)));
            Platform.runLater(() -> repairs.refused().forEach(notices::warn));
            return repairs.level();
        });
    }

    private final class RowCell extends TreeCell<Row> {
        RowCell() {
            setPrefWidth(0);
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(ProblemsPanel.this::goTo));
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean blank) {
            super.updateItem(row, blank);
            setText(row == null ? null : StringUtils.normalizeSpace(row.text));
            setGraphic(row == null ? null : icon(row.problems.get(0)));
        }

        private Node icon(Problem problem) {
            boolean accepted = watch.accepted().get().covers(problem);
            return Controls.styled(
                    new FontIcon(
                            accepted
                                    ? MaterialDesignC.CHECK
                                    : switch (problem.severity()) {
                                        case ERROR -> MaterialDesignC.CLOSE_CIRCLE;
                                        case WARNING -> MaterialDesignA.ALERT;
                                        case NOTICE -> MaterialDesignI.INFORMATION_OUTLINE;
                                    }),
                    "severity-" + (accepted ? "accepted" : problem.severity().key()));
        }
    }
}
