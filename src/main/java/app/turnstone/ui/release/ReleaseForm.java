package app.turnstone.ui.release;

import app.turnstone.base.Refusal;
import app.turnstone.config.MapVersion;
import app.turnstone.operation.ReleaseChoices;
import app.turnstone.operation.ReleaseVersions;
import app.turnstone.store.find.SteamUser;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.FileField;
import app.turnstone.ui.form.TargetField;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.workspace.OpenMap;
import atlantafx.base.theme.Styles;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** The choices of a release, with what is wrong with them as they are typed. */
final class ReleaseForm {
    private final TextField version;
    private final CheckBox workshop =
            Controls.withId(new CheckBox("For the Workshop: Map.meta, and the map inside"), "release-workshop");
    private final CheckBox sign = Controls.withId(new CheckBox("Set it to"), "release-sign");
    private final TextField creator = Controls.withId(new TextField(), "release-creator");
    private final CheckBox lock = Controls.withId(
            new CheckBox("Leave out .unlocker, so that only the creator can edit the copy"), "release-lock");
    private final FileField preview;
    private final TargetField target;
    private final Label objection = Controls.wrapped("", Styles.DANGER, Styles.TEXT_SMALL);
    private final Label warnings =
            Controls.withId(Controls.wrapped("", Styles.WARNING, Styles.TEXT_SMALL), "release-warnings");
    private final Latest<List<String>> checks;
    private final OpenMap open;
    private final ReleaseVersions versions;
    private final Path releases;
    private final VBox node;

    /** {@code releases} is the folder that is suggested for all of them. */
    ReleaseForm(
            Tasks tasks,
            Dialogs dialogs,
            OpenMap open,
            ReleaseVersions versions,
            Optional<SteamUser> me,
            Path releases) {
        this.open = open;
        this.versions = versions;
        this.releases = releases;
        checks = tasks.latest(
                found -> warnings.setText(found.stream().map(line -> line + ".").collect(Collectors.joining("\n"))));
        version = Controls.withId(new TextField(versions.next()), "release-version");
        preview = new FileField(
                "release-preview",
                () -> dialogs.chooseFile("The picture for the Workshop page", "Pictures", "*.png", "*.jpg"),
                this::check);
        long now = open.level().info().creator();
        me.ifPresent(user -> creator.setText(Long.toString(user.id())));
        creator.setPromptText("A Steam id");
        creator.disableProperty().bind(sign.selectedProperty().not());
        workshop.setSelected(true);
        preview.node().disableProperty().bind(workshop.selectedProperty().not());
        GridPane form = Controls.form();
        Controls.field(
                form,
                "Version",
                Controls.row(
                        version,
                        Controls.label(
                                "now " + versions.now()
                                        + versions.released()
                                                .map(last -> ", last released " + last)
                                                .orElse(""),
                                Styles.TEXT_MUTED)));
        Controls.field(form, "Shape", workshop);
        Controls.field(
                form,
                "Preview image",
                new VBox(
                        2,
                        preview.node(),
                        Controls.hint("For the Workshop page. Left empty, the map's Preview.png is checked.")));
        Controls.field(
                form,
                "Creator",
                new VBox(
                        2,
                        Controls.row(Controls.rigid(sign), creator),
                        Controls.hint("Now " + (now == 0 ? "nobody" : now) + "."
                                + me.map(user -> user.id() == now
                                                ? " That is you."
                                                : " Signed in here: " + user.label() + ".")
                                        .orElse(""))));
        if (!ReleaseChoices.unlockers(open.level()).isEmpty()) {
            Controls.field(form, "", lock);
        }
        target = new TargetField(dialogs, form, releases, open.name());
        target.onChange(this::check);
        Stream.of(version.textProperty(), workshop.selectedProperty())
                .forEach(input -> input.addListener((property, before, after) -> suggestFolder()));
        Stream.of(sign.selectedProperty(), creator.textProperty(), lock.selectedProperty())
                .forEach(input -> input.addListener((property, before, after) -> check()));
        warnings.setMinHeight(64);
        warnings.setAlignment(Pos.TOP_LEFT);
        node = new VBox(
                4, form, Controls.shownWhen(objection, objection.textProperty().isNotEmpty()), warnings);
        suggestFolder();
    }

    Node node() {
        return node;
    }

    BooleanBinding invalid() {
        return target.invalid().or(objection.textProperty().isNotEmpty());
    }

    ReleaseChoices choices() {
        MapVersion.objection(version.getText().strip()).ifPresent(why -> {
            throw new Refusal(why);
        });
        return new ReleaseChoices(
                version.getText().strip(),
                target.folder(),
                workshop.isSelected(),
                preview.empty().get() ? Optional.empty() : Optional.of(preview.value()),
                sign.isSelected() ? OptionalLong.of(SteamUser.parseId(creator.getText())) : OptionalLong.empty(),
                lock.isSelected());
    }

    /** The map keeps its name either way, and the folder around it is named for the version. */
    private void suggestFolder() {
        String typed = version.getText().strip();
        if (MapVersion.objection(typed).isEmpty()) {
            target.suggest(
                    workshop.isSelected() ? releases : releases.resolve(typed),
                    open.name() + (workshop.isSelected() ? " " + typed : ""));
        }
        check();
    }

    private void check() {
        try {
            ReleaseChoices choices = choices();
            objection.setText("");
            checks.request(() -> choices.warnings(open.name(), open.level(), versions));
        } catch (Refusal | InvalidPathException e) {
            objection.setText(Refusal.describe(e));
        }
    }
}
