package app.turnstone.ui.help;

import app.turnstone.base.Desktop;
import app.turnstone.base.Release;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Shell;
import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.Strings;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;

/** Adds the Help menu. */
public final class HelpFeature {
    private HelpFeature() {}

    public static void install(Shell shell) {
        Actions actions = shell.actions();
        actions.add(Action.of(ActionId.MANUAL, "Manual", () -> openManual(shell, Manual.CONTENTS))
                .icon(MaterialDesignB.BOOK_OPEN_VARIANT));
        actions.add(Action.of(ActionId.KEYS, "Keys", () -> showKeys(shell))
                .keys("F12")
                .icon(MaterialDesignK.KEYBOARD_OUTLINE));
        actions.add(Action.of(
                ActionId.THIRD_PARTY_NOTICES, "Third-party notices", () -> openManual(shell, "third-party.md")));
        actions.add(Action.of(
                ActionId.ABOUT,
                "About Turnstone",
                () -> shell.dialogs()
                        .plain(
                                "Turnstone " + Release.version(),
                                new VBox(
                                        8,
                                        new Label("A level editor for Unturned, under the MIT licence."),
                                        new Label("It is not affiliated with or endorsed by Smartly Dressed Games."),
                                        Controls.label(
                                                "Your settings and snapshots are in "
                                                        + shell.userData().folder(),
                                                Styles.TEXT_MUTED)))
                        .show()));
    }

    /** Every key, with where it works and what it does. */
    public static List<Actions.KeyHint> keys(Actions actions) {
        return Stream.concat(
                        actions.all().stream()
                                .flatMap(action -> Stream.ofNullable(action.keys())
                                        .map(keys -> new Actions.KeyHint(
                                                Actions.KeyHint.WINDOW,
                                                keys.getDisplayText(),
                                                Strings.CS.removeEnd(action.label(), "…")))),
                        actions.keyHints().stream()
                                .sorted(Comparator.comparing(
                                        hint -> !hint.where().equals(Actions.KeyHint.WINDOW))))
                .toList();
    }

    private static void showKeys(Shell shell) {
        TableView<Actions.KeyHint> table = Lists.table(
                "",
                List.of(
                        Lists.<Actions.KeyHint>column("Where", 140, Actions.KeyHint::where),
                        Lists.<Actions.KeyHint>column("Keys", 260, Actions.KeyHint::keys),
                        Lists.<Actions.KeyHint>column("What they do", 440, Actions.KeyHint::effect)));
        table.getItems().setAll(keys(shell.actions()));
        table.setPrefSize(860, 460);
        shell.dialogs().plain("Keys", table).show();
    }

    private static void openManual(Shell shell, String page) {
        shell.tasks()
                .run(
                        "Opening the manual",
                        progress -> Desktop.open(Manual.write(shell.userData().resolve("manual"), page)),
                        browser -> {});
    }
}
