package app.turnstone.ui.sync;

import app.turnstone.store.find.UserSettings;
import app.turnstone.sync.Hosting;
import app.turnstone.sync.net.Network;
import app.turnstone.sync.protocol.Invitation;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.window.MapLifecycle;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.math.NumberUtils;

/** Asks where to share a map, or which invitation to follow. */
final class SharingDialogs {
    static final String NAME = "teamName";

    private final Sharing sharing;
    private final Dialogs dialogs;
    private final UserSettings settings;
    private final Docks docks;
    private final MapLifecycle lifecycle;

    SharingDialogs(Sharing sharing, Dialogs dialogs, UserSettings settings, Docks docks, MapLifecycle lifecycle) {
        this.sharing = sharing;
        this.dialogs = dialogs;
        this.settings = settings;
        this.docks = docks;
        this.lifecycle = lifecycle;
    }

    /** The name that others see, as the user last gave it. */
    static TextField nameField(UserSettings settings) {
        return Controls.withId(
                new TextField(settings.get(NAME, String.class, System.getProperty("user.name", ""))), "team-name");
    }

    void share() {
        lifecycle.takeInOutsideChanges(() -> Platform.runLater(this::askWhere));
    }

    void join() {
        TextField name = nameField(settings);
        TextField text = Controls.withId(new TextField(), "team-invitation");
        text.setPromptText("turnstone://…");
        GridPane form = Controls.form();
        Controls.field(form, "Invitation", text);
        Controls.field(form, "Your name", name);

        if (ask(
                "Join a shared map",
                "Join",
                form,
                "Paste the invitation that the host sent you. The map is fetched into a folder of its own, and your other maps stay as they are.",
                () -> Invitation.parse(text.getText()))) {
            settings.put(NAME, name.getText());
            lifecycle.close(() -> {
                sharing.join(name.getText(), Invitation.parse(text.getText()));
                docks.show(Dock.TEAM);
            });
        }
    }

    boolean confirm(String question, String detail, String yes) {
        return dialogs.confirm(question, detail, yes);
    }

    private void askWhere() {
        List<String> addresses = Uncheck.get(Network::addresses);
        String last = settings.get("teamAddress", String.class, "");
        ComboBox<String> address = Controls.withId(
                Controls.choice(
                        addresses,
                        addresses.contains(last) ? last : addresses.get(0),
                        it -> it.startsWith("127.") ? it + " (this computer only)" : it),
                "team-address");
        address.setMaxWidth(Double.MAX_VALUE);
        TextField name = nameField(settings);
        TextField port = Controls.withId(
                new TextField(settings.get("teamPort", String.class, String.valueOf(Hosting.USUAL_PORT))), "team-port");
        TextField outside = new TextField(settings.get("teamOutside", String.class, ""));
        outside.setPromptText("Only if you forward a port on your router");
        GridPane form = Controls.form();
        Controls.field(form, "Your name", name);
        Controls.field(form, "Listen on", address);
        Controls.field(form, "Port", port);
        Controls.field(form, "Public address", outside);
        if (ask(
                "Share this map",
                "Start sharing",
                form,
                "Guests connect straight to this computer, and only with an invitation. They follow you to any map that you open while you share.",
                () -> Uncheck.run(() -> sharing.host(
                        name.getText(),
                        new Hosting.Address(
                                address.getValue(),
                                NumberUtils.toInt(port.getText().strip(), -1),
                                outside.getText()))))) {
            Map.of(
                            NAME,
                            name.getText(),
                            "teamAddress",
                            address.getValue(),
                            "teamPort",
                            port.getText(),
                            "teamOutside",
                            outside.getText())
                    .forEach(settings::put);
            docks.show(Dock.TEAM);
        }
    }

    /** The dialog stays open, and says why, for as long as {@code attempt} is refused. */
    private boolean ask(String title, String accept, GridPane form, String hint, Runnable attempt) {
        RefusalLabel refusal = new RefusalLabel();
        VBox content = new VBox(12, Controls.hint(hint), form, refusal);
        content.setPrefWidth(460);
        Dialog<ButtonType> dialog = dialogs.form(title, content, accept);
        Dialogs.acceptButton(dialog).addEventFilter(ActionEvent.ACTION, event -> {
            if (!refusal.attempt(attempt)) {
                event.consume();
                dialog.getDialogPane().getScene().getWindow().sizeToScene();
            }
        });
        return Dialogs.confirmed(dialog);
    }
}
