package app.turnstone.ui.release;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.check.Acknowledged;
import app.turnstone.check.Report;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.MapVersion;
import app.turnstone.level.Level;
import app.turnstone.level.value.LevelType;
import app.turnstone.operation.ReleaseOperation;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Widgets;
import app.turnstone.ui.form.TargetField;
import app.turnstone.ui.problems.ProblemWatch;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Shell;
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
public final class ReleaseDialog {
    private static final int SHOWN = 4;

    private ReleaseDialog() {}

    public static void show(Shell shell, ProblemWatch watch, MapLifecycle lifecycle) {
        if (shell.game().loadingProperty().get()) {
            throw new Refusal("The assets are still being read. Try again in a moment");
        }
        if (shell.map().filter(OpenMap::readOnly).isPresent()) {
            throw new Refusal("A release saves the map with its new version, and this one is open read-only");
        }
        Subject subject = watch.subject();
        Acknowledged accepted = watch.accepted().get();
        shell.tasks()
                .run(
                        "Checking",
                        progress -> ReleaseOperation.check(subject, accepted),
                        report -> Platform.runLater(() ->
                                shell.map().ifPresent(open -> ask(shell, lifecycle, open, report, subject.players()))));
    }

    private static void ask(Shell shell, MapLifecycle lifecycle, OpenMap open, Report report, int players) {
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
        Widgets.show(anyway, errors);
        GridPane form = Controls.form();
        Controls.field(form, "Version", Controls.row(version, Controls.label("now " + now, Styles.TEXT_MUTED)));
        TargetField target =
                new TargetField(shell, form, shell.data().resolve("Releases").resolve(version.getText()), open.name());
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
                    .add(Controls.hint(
                            "Rounds were checked for " + Words.count(players, "player") + ", as chosen in Problems."));
        }
        content.setPrefWidth(520);
        Dialog<ButtonType> dialog =
                shell.dialogs().form("Prepare a release of " + open.name(), content, "Export and save");
        Dialogs.acceptButton(dialog)
                .disableProperty()
                .bind(target.invalid()
                        .or(objection.textProperty().isNotEmpty())
                        .or(anyway.visibleProperty()
                                .and(anyway.selectedProperty().not())));
        if (Dialogs.confirmed(dialog)) {
            export(shell, lifecycle, open, version.getText().strip(), target.folder());
        }
    }

    private static void export(Shell shell, MapLifecycle lifecycle, OpenMap open, String version, Path folder) {
        Level before = open.history().level();
        shell.tasks()
                .run(
                        "Exporting",
                        progress -> {
                            ReleaseOperation release = ReleaseOperation.of(open.stored(), before, version);
                            release.export(folder, progress);
                            return release;
                        },
                        release -> {
                            release.notices().forEach(shell.notices()::inform);
                            shell.notices()
                                    .succeed("Exported version " + version + " to " + folder + ", with level hash "
                                            + release.hash().combined().brief());
                            if (shell.level() != before) {
                                throw new Refusal(open.name()
                                        + " changed during the export, so it was not saved as version " + version);
                            }
                            shell.workspace().edit("Set the version to " + version, level -> release.versioned());
                            lifecycle.save(() -> shell.tasks()
                                    .run(
                                            "Keeping a snapshot",
                                            progress -> {
                                                release.remember(shell.store(), progress);
                                                return release;
                                            },
                                            kept -> {}));
                        });
    }
}
