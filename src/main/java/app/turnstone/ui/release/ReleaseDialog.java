package app.turnstone.ui.release;

import app.turnstone.arena.Limits;
import app.turnstone.arena.Survey;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Refusal;
import app.turnstone.check.Acknowledged;
import app.turnstone.check.Report;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.MapVersion;
import app.turnstone.level.Level;
import app.turnstone.level.value.LevelType;
import app.turnstone.operation.ReleaseOperation;
import app.turnstone.store.find.UserData;
import app.turnstone.store.maps.MapStore;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.form.TargetField;
import app.turnstone.ui.problems.ProblemWatch;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Edits;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.window.MapLifecycle;
import app.turnstone.workspace.OpenMap;
import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.Comparator;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** Checks the map afresh, asks for the version and a folder, and then exports and saves. */
final class ReleaseDialog {
    private static final int SHOWN = 4;

    private final CurrentMap currentMap;
    private final Edits edits;
    private final Tasks tasks;
    private final Notices notices;
    private final Dialogs dialogs;
    private final MapStore store;
    private final UserData userData;
    private final ProblemWatch watch;
    private final MapLifecycle lifecycle;

    ReleaseDialog(
            CurrentMap currentMap,
            Edits edits,
            Tasks tasks,
            Notices notices,
            Dialogs dialogs,
            MapStore store,
            UserData userData,
            ProblemWatch watch,
            MapLifecycle lifecycle) {
        this.currentMap = currentMap;
        this.edits = edits;
        this.tasks = tasks;
        this.notices = notices;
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
        tasks.run(
                "Checking",
                progress -> ReleaseOperation.check(subject, accepted),
                report -> Platform.runLater(
                        () -> currentMap.map().ifPresent(open -> ask(open, report, subject.players()))));
    }

    private void ask(OpenMap open, Report report, int players) {
        boolean errors = report.count(Severity.ERROR) > 0;
        String now = open.level().config().version();
        TextField version =
                Controls.withId(new TextField(ReleaseOperation.nextVersion(open.level())), "release-version");
        Label objection = Controls.wrapped("", Styles.DANGER, Styles.TEXT_SMALL);
        objection
                .textProperty()
                .bind(version.textProperty()
                        .map(text -> MapVersion.objection(text.strip()).orElse("")));
        CheckBox anyway = new CheckBox("Export in spite of the errors");
        Controls.show(anyway, errors);
        GridPane form = Controls.form();
        Controls.field(form, "Version", Controls.row(version, Controls.label("now " + now, Styles.TEXT_MUTED)));
        TargetField target =
                new TargetField(dialogs, form, userData.resolve("Releases").resolve(version.getText()), open.name());
        VBox content = new VBox(
                8,
                Controls.wrapped(
                        report.summary() + (errors ? ". Players would run into these:" : "."),
                        Styles.TEXT_BOLD,
                        errors ? Styles.DANGER : Styles.SUCCESS));
        report.groups().stream()
                .sorted(Comparator.comparing(group -> group.problems().stream()
                        .map(Problem::severity)
                        .min(Comparator.naturalOrder())
                        .orElseThrow()))
                .limit(SHOWN)
                .forEach(group -> content.getChildren()
                        .add(Controls.wrapped(
                                "• " + group.title() + " (" + group.problems().size() + ")")));
        content.getChildren()
                .addAll(
                        anyway,
                        form,
                        Controls.shownWhen(objection, objection.textProperty().isNotEmpty()),
                        Controls.hint(
                                "The map is saved with this version. The copy gets " + ReleaseOperation.LOG
                                        + ", and leaves out editor state, backups, version control's files and unused terrain."));
        if (open.level().info().type() == LevelType.ARENA) {
            content.getChildren()
                    .add(Controls.hint("Rounds were checked for "
                            + Survey.Request.usual(players, Limits.of(open.level()))
                                    .who()
                            + (Limits.of(open.level()).players().isPresent()
                                    ? ", by the team's limits."
                                    : ", as chosen in the Arena tab.")));
        }
        content.setPrefWidth(520);
        Dialog<ButtonType> dialog = dialogs.form("Prepare a release of " + open.name(), content, "Export and save");
        Dialogs.acceptButton(dialog)
                .disableProperty()
                .bind(target.invalid()
                        .or(objection.textProperty().isNotEmpty())
                        .or(anyway.visibleProperty()
                                .and(anyway.selectedProperty().not())));
        if (Dialogs.confirmed(dialog)) {
            export(open, version.getText().strip(), target.folder());
        }
    }

    private void export(OpenMap open, String version, Path folder) {
        Level before = open.history().level();
        Catalogue catalogue = watch.subject().catalogue();
        tasks.run(
                "Exporting",
                progress -> {
                    ReleaseOperation release = ReleaseOperation.of(open.stored(), before, version)
                            .withChangelog(store.snapshots(open.folder()), catalogue);
                    release.export(folder, progress);
                    return release;
                },
                release -> {
                    release.notices().forEach(notices::inform);
                    notices.succeed("Exported version " + version + " to " + folder + ", with level hash "
                            + release.hash().combined().brief());
                    if (currentMap.level() != before) {
                        throw new Refusal(
                                open.name() + " changed during the export, so it was not saved as version " + version);
                    }
                    edits.accept("Set the version to " + version, before, release.versioned());
                    lifecycle.save(() -> tasks.run(
                            "Keeping a snapshot",
                            progress -> {
                                release.remember(store, progress);
                                return release;
                            },
                            kept -> {}));
                });
    }
}
