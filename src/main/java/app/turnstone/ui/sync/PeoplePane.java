package app.turnstone.ui.sync;

import app.turnstone.base.Words;
import app.turnstone.sync.GuestStatus;
import app.turnstone.sync.Hosting;
import app.turnstone.sync.protocol.Person;
import app.turnstone.sync.protocol.Person.Right;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Notices;
import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** The session's half of the Team panel: how it stands, who is there, and what the host can do about them. */
final class PeoplePane {
    private final Sharing sharing;
    private final Following following;
    private final SharingDialogs dialogs;
    private final Notices notices;
    private final Label summary = Controls.withId(new Label(), "team-summary");
    private final ListView<Person> list;
    private final Node node;

    PeoplePane(Sharing sharing, Following following, SharingDialogs dialogs, CurrentMap currentMap, Notices notices) {
        this.sharing = sharing;
        this.following = following;
        this.dialogs = dialogs;
        this.notices = notices;
        BooleanBinding alone = sharing.role.isEqualTo(Sharing.Role.ALONE);
        BooleanBinding hosts = sharing.role.isEqualTo(Sharing.Role.HOST);
        list = Controls.styled(
                Controls.withId(new ListView<>(sharing.people), "team-people"), Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        Lists.cells(list, (cell, person) -> {
            cell.setPrefWidth(0);
            cell.setGraphic(row(person));
        });
        Label empty = Controls.hint("");
        empty.setPadding(new Insets(8, 24, 8, 24));
        empty.textProperty()
                .bind(
                        sharing.status
                                .map(PeoplePane::advice)
                                .orElse(
                                        "Build or review a map together, live. Share the open map and send an invitation, or join with one that you were sent."));
        list.setPlaceholder(empty);

        Button share = button("team-share", "Share this map…", MaterialDesignA.ACCESS_POINT, dialogs::share);
        share.disableProperty().bind(currentMap.hasMap().not());
        MenuItem replace = new MenuItem("Replace both invitations");
        replace.setOnAction(event -> {
            sharing.hosting().ifPresent(Hosting::replaceInvitations);
            notices.inform("The old invitations no longer work. Those who have joined stay");
        });
        ContextMenu invitations =
                new ContextMenu(copy(Right.EDIT, "edit"), copy(Right.WATCH, "watch"), new SeparatorMenuItem(), replace);
        Button invite = Controls.styled(
                Controls.smallButton("team-invite", "Invite", MaterialDesignA.ACCOUNT_PLUS_OUTLINE), Styles.ACCENT);
        invite.setContextMenu(invitations);
        invite.setOnAction(event -> invitations.show(invite, javafx.geometry.Side.BOTTOM, 0, 0));
        summary.setMaxWidth(Double.MAX_VALUE);
        summary.setPrefWidth(0);
        node = new VBox(
                Controls.styled(
                        Controls.row(
                                Controls.grow(summary),
                                Controls.shownWhen(share, alone),
                                Controls.shownWhen(
                                        button("team-join", "Join…", MaterialDesignL.LOGIN_VARIANT, dialogs::join),
                                        alone),
                                Controls.shownWhen(Controls.rigid(invite), hosts),
                                Controls.shownWhen(
                                        button(
                                                "team-stop",
                                                "Stop sharing",
                                                MaterialDesignA.ACCESS_POINT_OFF,
                                                this::stop),
                                        hosts),
                                Controls.shownWhen(
                                        button(
                                                "team-copy",
                                                "Save a copy",
                                                MaterialDesignC.CONTENT_SAVE_OUTLINE,
                                                sharing::saveUnsent),
                                        sharing.status.map(GuestStatus::unsent).orElse(false)),
                                Controls.shownWhen(
                                        button("team-leave", "Leave", MaterialDesignL.LOGOUT_VARIANT, sharing::leave),
                                        sharing.role.isEqualTo(Sharing.Role.GUEST))),
                        "panel-bar"),
                Controls.grow(list));
        summary.textProperty()
                .bind(Bindings.createStringBinding(this::summary, sharing.role, sharing.status, sharing.people));
        following.person.addListener((property, before, now) -> list.refresh());
    }

    Node node() {
        return node;
    }

    /** Says in the status bar that the map is shared, while the panel is out of sight. */
    static Node statusItem(Sharing sharing, Runnable showPanel) {
        Button item = Controls.styled(
                Controls.button("", MaterialDesignA.ACCOUNT_MULTIPLE_OUTLINE, showPanel), Styles.FLAT, Styles.SMALL);
        item.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> sharing.people.isEmpty() ? "Not connected" : sharing.people.size() + " here",
                        sharing.people));
        return Controls.shownWhen(Controls.rigid(item), sharing.role.isNotEqualTo(Sharing.Role.ALONE));
    }

    private String summary() {
        GuestStatus status = sharing.status.get();
        return switch (sharing.role.get()) {
            case ALONE -> "Not shared";
            case HOST -> "Sharing at " + sharing.where();
            case GUEST ->
                switch (status == null ? GuestStatus.Connection.CONNECTING : status.connection()) {
                    case CONNECTING -> "Connecting to " + sharing.where();
                    case CONNECTED -> "Joined at " + sharing.where();
                    case LOST -> "Trying to reach " + sharing.where() + " again";
                    case STOPPED, FAILED -> "No longer connected";
                };
        };
    }

    private static String advice(GuestStatus status) {
        return status.reason().isEmpty()
                ? ""
                : status.reason()
                        + (!status.unsent()
                                ? "."
                                : status.hasEnded()
                                        ? ". Your unsent edits are kept in a copy of the map when you leave."
                                        : ". Your edits are kept, and are sent once the host answers.");
    }

    private Node row(Person person) {
        boolean isMe = person.id() == sharing.me();
        Label name =
                new Label(person.name() + (isMe ? " (you)" : ""), new Circle(5, PeoplePainter.colour(person.id())));
        name.setMaxWidth(Double.MAX_VALUE);
        name.setPrefWidth(0);
        Label step = Controls.rigid(Controls.label(step(person), Styles.TEXT_MUTED));
        boolean manages = sharing.hosting().isPresent() && !isMe;
        Region right = manages ? rightChoice(person) : Controls.label(right(person.right()), Styles.TEXT_MUTED);
        right.setPrefWidth(108);
        HBox buttons = new HBox();
        buttons.setPrefWidth(sharing.hosting().isPresent() ? 60 : 30);
        buttons.setAlignment(Pos.CENTER_LEFT);
        if (!isMe) {
            boolean followed = following.person.get() == person.id();
            Button follow = Controls.iconButton(
                    followed ? MaterialDesignE.EYE : MaterialDesignE.EYE_OUTLINE,
                    (followed ? "Stop following " : "Follow ") + person.name(),
                    () -> following.person.set(followed ? Following.NOBODY : person.id()));
            buttons.getChildren()
                    .add(Controls.withId(
                            followed ? Controls.styled(follow, Styles.ACCENT) : follow, "follow-" + person.id()));
        }
        if (manages) {
            buttons.getChildren()
                    .add(Controls.withId(
                            Controls.iconButton(
                                    MaterialDesignA.ACCOUNT_REMOVE_OUTLINE, "Remove " + person.name(), () -> {
                                        if (dialogs.confirm(
                                                "Remove " + person.name() + "?",
                                                "Whoever still has an invitation can join again. To prevent that, also replace the invitations.",
                                                "Remove")) {
                                            sharing.hosting().ifPresent(hosting -> hosting.remove(person.id()));
                                        }
                                    }),
                            "remove-" + person.id()));
        }
        return Controls.row(Controls.grow(name), step, Controls.rigid(right), Controls.rigid(buttons));
    }

    private Region rightChoice(Person person) {
        ComboBox<Right> choice = Controls.styled(
                Controls.choice(List.of(Right.EDIT, Right.WATCH), person.right(), PeoplePane::right), Styles.SMALL);
        choice.valueProperty()
                .addListener((property, before, right) ->
                        sharing.hosting().ifPresent(hosting -> hosting.setRight(person.id(), right)));
        return Controls.withId(choice, "right-" + person.id());
    }

    private static String right(Right right) {
        return switch (right) {
            case HOST -> "Hosts";
            case EDIT -> "Can edit";
            case WATCH -> "Watches";
        };
    }

    private static String step(Person person) {
        boolean hosts = person.right() == Right.HOST;
        return switch (person.step()) {
            case IDLE -> "Live";
            case LOAD_REQUESTED -> "Waiting for the map";
            case LOADING -> hosts ? "Opening a map" : "Loading, " + person.percent() + "%";
            case LOADED -> hosts ? "Waiting for guests" : "Ready";
        };
    }

    private MenuItem copy(Right right, String verb) {
        MenuItem item = new MenuItem("Copy the invitation to " + verb);
        item.setOnAction(event -> sharing.hosting().ifPresent(hosting -> {
            Controls.copyToClipboard(hosting.invitation(right).text());
            notices.succeed("Copied. Anyone who has it can " + verb + ", so send it privately");
        }));
        return item;
    }

    private Button button(String id, String text, Ikon icon, Runnable action) {
        return Controls.withId(Controls.rigid(Controls.smallButton(text, icon, () -> notices.attempt(action))), id);
    }

    private void stop() {
        int guests = sharing.people.size() - 1;
        if (guests < 1
                || dialogs.confirm(
                        "Stop sharing?",
                        "That disconnects " + Words.count(guests, "guest") + ", and ends the invitations.",
                        "Stop sharing")) {
            sharing.leave();
        }
    }
}
