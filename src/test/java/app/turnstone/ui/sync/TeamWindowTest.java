package app.turnstone.ui.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.turnstone.Levels;
import app.turnstone.base.Bytes;
import app.turnstone.level.Level;
import app.turnstone.level.Note;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.patch.RandomEdits;
import app.turnstone.render.Viewpoint;
import app.turnstone.sync.LoopbackPeer;
import app.turnstone.sync.protocol.Invitation;
import app.turnstone.sync.protocol.Person;
import app.turnstone.sync.protocol.Person.Right;
import app.turnstone.sync.protocol.Presence;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Village;
import app.turnstone.ui.WindowTest;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.viewport.ViewMode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.scene.input.Clipboard;
import org.junit.jupiter.api.Test;

class TeamWindowTest extends WindowTest {
    private static final ThingId FIRST = new ThingId(ThingKind.OBJECT, 0);

    private static Level moved(Level level) {
        return Village.things(level).transform(List.of(FIRST), pose -> pose.moved(Vec3.of(8, 0, 0)));
    }

    private void pinNote(String text) {
        interact(() -> views.show(ViewMode.MAP));
        perform("Pin a note");
        clickOn(onMap(20, 30));
        await(
                "the focus to be in the note",
                () -> lookup("#note-text")
                        .tryQuery()
                        .filter(note -> note.getScene().getFocusOwner() == note)
                        .isPresent());
        fill("#note-text", text);
        answer("Pin");
    }

    @Test
    void aHostInvitesIsEditedWithFollowsAndSwitchesWithoutLosingAnEdit() throws IOException {
        Path folder = open("Village", Village.modern());
        Path other = Levels.write(Village.bare(), temp.resolve("Other")).folder();
        interact(() -> shell.userSettings().put("teamAddress", "127.0.0.1"));
        perform("Share this map…");
        fill("#team-port", "not a port");
        answer("Start sharing");
        awaitText("A port is a number");
        fill("#team-port", "0");
        answer("Start sharing");
        awaitText("Sharing at 127.0.0.1:");
        interact(() -> lookup("#team-invite")
                .queryButton()
                .getContextMenu()
                .getItems()
                .get(0)
                .fire());

        try (LoopbackPeer ann = new LoopbackPeer(temp.resolve("ann"))
                .join(Invitation.parse(onFx(() -> Clipboard.getSystemClipboard().getString())), "Ann")) {
            ann.edit(TeamWindowTest::moved);
            Map<String, Bytes> edited = RandomEdits.files(ann.level());
            await(
                    "Ann's edit",
                    () -> RandomEdits.files(shell.currentMap().level()).equals(edited));
            assertThat(steps()).isEmpty();

            interact(() -> views.editing().selection().set(List.of(FIRST)));
            await(
                    "the selection to reach Ann",
                    () -> ann.presences.containsKey(0)
                            && ann.presences.get(0).selection().equals(List.of(FIRST)));
            ann.joining.show(
                    new Presence(true, new Viewpoint(Vec3.ZERO, 0, 0), Vec3.of(100, 0, -50), 40, List.of(), Map.of()));
            fire("#follow-1");
            await(
                    "the view to follow",
                    () -> views.current() == views.map()
                            && views.map()
                                    .toWorld(
                                            views.map().width() / 2, views.map().height() / 2)
                                    .equals(Vec3.of(100, 0, -50)));
            fire("#follow-1");

            interact(() -> lookup("#right-1").<Right>queryComboBox().setValue(Right.WATCH));
            await("Ann to watch", () -> ann.people.get(1).right() == Right.WATCH);

            Platform.runLater(() -> shell.actions().perform(ActionId.CLOSE_MAP));
            answer("Save");
            await("the map to close", () -> shell.currentMap().map().isEmpty());
            assertThat(RandomEdits.files(Levels.load(folder).level())).isEqualTo(edited);
            open(other);
            await(
                    "Ann to have the other map",
                    () -> Village.ids(ann.level(), ThingKind.OBJECT).isEmpty()
                            && ann.people.get(1).step() == Person.Step.IDLE);

            Platform.runLater(() -> lookup("#remove-1").queryButton().fire());
            answer("Remove");
            await("Ann to go", () -> ann.people.isEmpty());
            fire("#team-stop");
            awaitText("Not shared");
        }
    }

    @Test
    void aWatcherFollowsARoundPinsANoteAndCannotEdit() throws IOException {
        Path arena = Levels.write(Levels.blank(LevelSize.TINY, LevelType.ARENA), temp.resolve("Ring"))
                .folder();
        try (LoopbackPeer host = new LoopbackPeer(temp.resolve("host")).host(arena)) {
            perform("Join a shared map…");
            fill("#team-invitation", "  " + host.hosting.invitation(Right.WATCH).text() + "\n");
            answer("Join");
            await(
                    "the map",
                    () -> shell.currentMap().ready().get()
                            && host.people.size() == 2
                            && host.people.get(1).step() == Person.Step.IDLE);
            assertThat(onFx(shell.stage()::getTitle)).contains("Ring (joined)");

            pinNote("The wall is too fast here");
            await("the note to reach the host", () -> Note.all(host.level()).size() == 1);
            assertThat(Note.all(host.level())
                            .get(0)
                            .place()
                            .minus(Vec3.of(20, 0, 30))
                            .withY(0)
                            .length())
                    .isLessThan(3);
            interact(() -> assertThatThrownBy(() -> shell.edits().configure("Tips", config -> config.set("Tips", 3)))
                    .hasMessageContaining("not edit"));

            host.hosting.show(new Presence(
                    true,
                    new Viewpoint(Vec3.ZERO, 0, 0),
                    Vec3.ZERO,
                    200,
                    List.of(),
                    Map.of("round", 7.0, "time", 21.0, "seed", 5.0)));
            fire("#follow-0");
            await(
                    "the same round and moment",
                    () -> host.presences.containsKey(1)
                            && host.presences
                                    .get(1)
                                    .choices()
                                    .entrySet()
                                    .containsAll(Map.of("round", 7.0, "time", 21.0, "seed", 5.0)
                                            .entrySet()));
        }
        awaitText("The host has stopped sharing");
        interact(() -> shell.docks().show(Dock.TEAM));
        fire("#team-leave");
        await("the map to close", () -> shell.currentMap().map().isEmpty());
    }

    @Test
    void notesWorkWithoutANetworkAndAreSavedWithTheMap() throws IOException {
        Path folder = open("Village", Village.modern());
        pinNote("Move this fence");
        save();
        assertThat(Note.all(Levels.load(folder).level())).extracting(Note::text).containsExactly("Move this fence");

        interact(() -> shell.docks().show(Dock.TEAM));
        fire("#note-done");
        assertThat(Note.all(level())).isEmpty();
        assertThat(steps()).containsExactly("Pin a note", "Remove a note");
    }

    @Test
    void aGuestSeesThatItIsConnectingAndCanGiveUpBeforeAnyMapIsOpen() throws IOException {
        Path map = Levels.write(Levels.tiny(), temp.resolve("Ring")).folder();
        try (LoopbackPeer host = new LoopbackPeer(temp.resolve("host")).host(map);
                ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Invitation real = host.hosting.invitation(Right.WATCH);
            perform("Join a shared map…");
            fill("#team-invitation", real.text().replace(real.toString(), "127.0.0.1:" + silent.getLocalPort()));
            answer("Join");
            awaitText("Connecting to 127.0.0.1:" + silent.getLocalPort());
            fire("#team-leave");
            await("the panel to go", () -> lookup("#team-leave").tryQuery().isEmpty());
        }
    }
}
