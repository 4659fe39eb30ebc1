package app.turnstone.ui.release;

import app.turnstone.arena.Limits;
import app.turnstone.arena.Survey;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Desktop;
import app.turnstone.base.Refusal;
import app.turnstone.check.Acknowledged;
import app.turnstone.check.Report;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.value.LevelType;
import app.turnstone.operation.ReleaseChoices;
import app.turnstone.operation.ReleaseExport;
import app.turnstone.operation.ReleaseVersions;
import app.turnstone.store.find.UserData;
import app.turnstone.store.maps.MapStore;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.problems.ProblemWatch;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.window.MapLifecycle;
import app.turnstone.workspace.OpenMap;
import atlantafx.base.theme.Styles;
import java.util.Comparator;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** Checks the map afresh, asks for the version and a folder, and then exports and saves. */
final class ReleaseDialog {
    private static final int SHOWN = 4;

    private final CurrentMap currentMap;
    private final MapEdits edits;
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final MapStore store;
    private final UserData userData;
    private final GameData game;
    private final ProblemWatch watch;
    private final MapLifecycle lifecycle;
    private final Runnable drawPictures;

    ReleaseDialog(
            CurrentMap currentMap,
            MapEdits edits,
            Tasks tasks,
            Dialogs dialogs,
            MapStore store,
            UserData userData,
            GameData game,
            ProblemWatch watch,
            MapLifecycle lifecycle,
            Runnable drawPictures) {
        this.drawPictures = drawPictures;
        this.game = game;
        this.currentMap = currentMap;
        this.edits = edits;
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.store = store;
        this.userData = userData;
        this.watch = watch;
        this.lifecycle = lifecycle;
    }

    void show() {
        if (currentMap.map().filter(OpenMap::readOnly).isPresent()) {
            throw new Refusal("A release saves the map with its new version, and this one is open read-only");
        }
        Subject subject = watch.subject();
        Acknowledged accepted = watch.accepted().get();
        record Checked(Report report, ReleaseVersions versions) {}
        OpenMap open = currentMap.map().orElseThrow();
        tasks.run(
                "Checking",
                progress -> new Checked(
                        ReleaseExport.open(open.stored(), subject, accepted),
                        ReleaseVersions.of(open.stored(), subject.level(), store.snapshots(open.folder()))),
                currentMap.unlessSwitched(checked -> Platform.runLater(() -> currentMap
                        .map()
                        .ifPresent(now -> ask(now, checked.report, checked.versions, subject.players())))));
    }

    private void ask(OpenMap open, Report report, ReleaseVersions versions, int players) {
        boolean errors =
                report.where(problem -> !ReleaseExport.isSettled(problem)).count(Severity.ERROR) > 0;
        ReleaseForm form = new ReleaseForm(
                tasks, dialogs, open, versions, game.installation().lastUser(), userData.resolve("Releases"));
        CheckBox anyway = new CheckBox("Export in spite of the errors");
        Controls.show(anyway, errors);
        VBox content = new VBox(
                8,
                Controls.wrapped(
                        report.summary() + (errors ? ". Players would run into these:" : "."),
                        Styles.TEXT_BOLD,
                        errors ? Styles.DANGER : report.count(Severity.WARNING) > 0 ? Styles.WARNING : Styles.SUCCESS));
        if (report.groups().isEmpty()) {
            content.getChildren().add(Controls.hint(report.notCovered()));
        }
        report.groups().stream()
                .sorted(Comparator.comparing(group -> group.problems().stream()
                        .map(Problem::severity)
                        .min(Comparator.naturalOrder())
                        .orElseThrow()))
                .limit(SHOWN)
                .forEach(group -> content.getChildren()
                        .add(Controls.wrapped("• " + group.title() + " ("
                                + group.problems().size() + ")"
                                + (ReleaseExport.isSettled(group.problems().get(0))
                                        ? ", which this release settles"
                                        : ""))));
        if (report.groups().size() > SHOWN) {
            content.getChildren()
                    .add(Controls.hint("Problems lists " + (report.groups().size() - SHOWN) + " more kinds."));
        }
        content.getChildren()
                .addAll(
                        anyway,
                        form.node(),
                        Controls.hint("The map is saved with this version. The copy gets " + ReleaseExport.LOG
                                + ", and holds only what belongs to a map."));
        if (open.level().info().type() == LevelType.ARENA) {
            content.getChildren()
                    .add(Controls.hint("Rounds were checked for "
                            + Survey.Request.usual(players, Limits.of(open.level()))
                                    .who()
                            + (Limits.of(open.level()).players().isPresent()
                                    ? ", by the team's limits."
                                    : ", as chosen on the Arena page.")));
        }
        content.setPrefWidth(600);
        Dialog<ButtonType> dialog = dialogs.form("Prepare a release of " + open.name(), content, "Export and save");
        content.getChildren()
                .add(Controls.withId(
                        Controls.smallButton("Draw the map's pictures first…", MaterialDesignI.IMAGE_OUTLINE, () -> {
                            dialog.close();
                            Platform.runLater(drawPictures);
                        }),
                        "release-pictures"));
        Dialogs.acceptButton(dialog)
                .disableProperty()
                .bind(form.invalid()
                        .or(anyway.visibleProperty()
                                .and(anyway.selectedProperty().not())));
        if (Dialogs.confirmed(dialog)) {
            export(open, form.choices());
        }
    }

    private void showExported(ReleaseExport release, ReleaseChoices choices) {
        TextField folder =
                new TextField(choices.target().toAbsolutePath().normalize().toString());
        folder.setEditable(false);
        VBox content = new VBox(
                8,
                Controls.row(
                        Controls.grow(folder),
                        Controls.rigid(Controls.smallButton(
                                "Show the folder",
                                MaterialDesignF.FOLDER_OPEN_OUTLINE,
                                () -> tasks.then(tasks.quietly(() -> Desktop.open(choices.target())), unused -> {})))),
                Controls.wrapped(
                        "Its level hash is " + release.hash().combined().brief() + "."));
        release.notices().forEach(notice -> content.getChildren().add(Controls.wrapped(notice + ".")));
        content.setPrefWidth(600);
        dialogs.plain("Exported version " + choices.version(), content).show();
    }

    private void export(OpenMap open, ReleaseChoices choices) {
        String version = choices.version();
        Level before = open.history().level();
        Catalogue catalogue = watch.subject().catalogue();
        tasks.run(
                "Exporting",
                progress -> {
                    ReleaseExport release = ReleaseExport.of(open.stored(), before, choices)
                            .withChangelog(store.snapshots(open.folder()), catalogue);
                    release.export(progress);
                    return release;
                },
                release -> {
                    if (currentMap.level() != before) {
                        release.withdraw();
                        throw new Refusal(
                                open.name() + " changed during the export, so nothing was exported. Try again");
                    }
                    edits.accept("Set the version to " + version, before, release.versioned());
                    lifecycle.save(
                            () -> {
                                showExported(release, choices);
                                tasks.run(
                                        "Keeping a snapshot",
                                        progress -> {
                                            release.remember(store, progress);
                                            return release;
                                        },
                                        kept -> {});
                            },
                            release::withdraw);
                });
    }
}
