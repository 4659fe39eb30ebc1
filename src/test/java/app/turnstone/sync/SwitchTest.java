package app.turnstone.sync;

import static app.turnstone.sync.protocol.Person.Step.IDLE;
import static app.turnstone.sync.protocol.Person.Step.LOADED;
import static app.turnstone.sync.protocol.Person.Step.LOADING;
import static app.turnstone.sync.protocol.Person.Step.LOAD_REQUESTED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.turnstone.Levels;
import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.level.LevelFile;
import app.turnstone.patch.RandomEdits;
import app.turnstone.store.find.UserData;
import app.turnstone.sync.Simulation.Peer;
import app.turnstone.sync.files.SavedFiles;
import app.turnstone.sync.protocol.Message;
import app.turnstone.sync.protocol.Person;
import app.turnstone.sync.protocol.Person.Right;
import app.turnstone.sync.protocol.SyncLimits;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SwitchTest {
    private static final LevelFile<Blob> MARK = LevelFile.carried("Readme.txt");

    @TempDir
    Path temp;

    private Simulation team;
    private Path first;
    private Path second;
    private Peer ann;
    private Peer bob;

    @BeforeEach
    void twoGuestsJoin() throws IOException {
        team = new Simulation(temp, SyncLimits.USUAL);
        first = team.write("First", Village.modern());
        second = team.write("Second", Village.bare());
        team.open(first);
        ann = team.join("Ann", Right.EDIT);
        bob = team.join("Bob", Right.WATCH);
        team.deliver();
    }

    @AfterEach
    void close() {
        team.close();
    }

    private List<Person.Step> steps() {
        return team.host.people.stream().map(Person::step).toList();
    }

    private static void mark(Peer peer, String text) {
        peer.workspace.edit("Mark", level -> level.with(MARK, Bytes.utf8(text)));
    }

    @Test
    void aSwitchGoesThroughEveryStateAndHoldsUpdatesUntilAllAreReady() throws IOException {
        assertThat(steps()).containsExactly(IDLE, IDLE, IDLE);
        Stream.of(team.host, ann, bob).forEach(peer -> peer.steps.clear());
        bob.down.stalled = true;

        team.open(second);
        assertThat(steps()).containsExactly(LOADED, LOAD_REQUESTED, LOAD_REQUESTED);
        team.deliver();
        assertThat(steps()).containsExactly(LOADED, LOADED, LOAD_REQUESTED);
        assertThat(ann.up.sent).last().isEqualTo(new Message.Ready(3, SavedFiles.hash(Levels.load(second))));

        mark(team.host, "during the switch");
        team.deliver();
        assertThat(ann.level().has(MARK)).isFalse();
        assertThatThrownBy(() -> mark(ann, "too early")).hasMessageContaining("being loaded");

        bob.down.stalled = false;
        team.deliver();
        assertThat(steps()).containsExactly(IDLE, IDLE, IDLE);
        assertThat(team.host.steps).containsExactly(LOADING, LOADED, IDLE);
        for (Peer guest : List.of(ann, bob)) {
            assertThat(guest.steps).containsExactly(LOAD_REQUESTED, LOADING, LOADED, IDLE);
            assertThat(Levels.digests(guest.folder("Second"))).isEqualTo(Levels.digests(second));
            assertThat(guest.level().get(MARK).read(99)).isEqualTo(Bytes.utf8("during the switch"));
        }
    }

    @Test
    void aJoinAndASecondSwitchDuringTheFirstComeOutRight() {
        bob.down.stalled = true;
        team.open(second);
        Peer late = team.join("Late", Right.EDIT);
        team.deliver();
        assertThat(steps()).containsExactly(LOADED, LOADED, LOAD_REQUESTED, LOADED);
        team.open(first);
        bob.down.stalled = false;
        team.deliver();

        assertThat(steps()).containsOnly(IDLE).hasSize(4);
        for (Peer guest : List.of(ann, bob, late)) {
            assertThat(RandomEdits.files(guest.level())).isEqualTo(RandomEdits.files(team.host.level()));
        }
    }

    @Test
    void aSwitchThatFailsGoesBackToTheMapWithItsUnsavedEdits() {
        mark(ann, "unsaved");
        team.deliver();
        assertThatThrownBy(() -> team.open(temp.resolve("nowhere"))).hasMessageContaining("no such folder");
        team.deliver();

        assertThat(steps()).containsExactly(IDLE, IDLE, IDLE);
        assertThat(bob.level().has(MARK)).isTrue();
    }

    @Test
    void aSilentGuestIsDroppedAndComesBack() {
        bob.up.stalled = true;
        team.open(second);
        team.pass(30);
        assertThat(steps()).containsExactly(LOADED, LOADED, LOAD_REQUESTED);
        team.pass(1);
        assertThat(steps()).containsExactly(IDLE, IDLE);
        assertThat(bob.guest.status().reason()).contains("30 seconds");

        team.pass(3);
        assertThat(steps()).containsExactly(IDLE, IDLE, IDLE);
    }

    @Test
    void aSlowGuestIsDroppedAndLoadsWithoutHoldingTheOthersUp() {
        bob.up.tamper = message -> message instanceof Message.Fetch ? new Message.Ping() : message;
        team.open(second);
        team.pass(120);
        assertThat(steps()).containsExactly(LOADED, LOADED, LOADING);
        team.pass(1);
        assertThat(team.host.told).contains("Bob was disconnected. The map was not loaded within 120 seconds");
        assertThat(steps()).containsExactly(IDLE, IDLE);

        team.pass(3);
        assertThat(bob.workspace.map().orElseThrow().name()).isEqualTo("Second");
    }

    @Test
    void aMismatchNamesTheFileAndFetchesItAgain() throws IOException {
        Path objects = ann.folder("First").resolve("Level/Objects.dat");
        FileTime time = Files.getLastModifiedTime(objects);
        byte[] bytes = Files.readAllBytes(objects);
        bytes[2] ^= 1;
        Files.setLastModifiedTime(Files.write(objects, bytes), time);
        ann.up.cut();
        team.pass(3);

        assertThat(ann.told).anyMatch(text -> text.endsWith("Fetching again: Level/Objects.dat"));
        assertThat(ann.down.fetched()).isEqualTo(bytes.length);
        assertThat(Levels.digests(ann.folder("First"))).isEqualTo(Levels.digests(first));
        assertThat(steps()).containsExactly(IDLE, IDLE, IDLE);
    }

    @Test
    void aCutDownloadGoesOnWhereItStoppedAndARejoinFetchesOnlyWhatChanged() throws IOException {
        byte[] large = new byte[9_000_000];
        new Random(1).nextBytes(large);
        Path heavy =
                team.write("Heavy", Village.bare().with(LevelFile.carried("Bundles/large.unity3d"), Bytes.wrap(large)));
        Simulation.Line cut = ann.down;
        cut.sent.clear();
        cut.tamper = message -> cut.fetched() > 5_000_000 ? new Message.Ping() : message;
        team.open(heavy);
        team.deliver();
        cut.cut();
        team.pass(3);
        assertThat(Levels.digests(ann.folder("Heavy"))).isEqualTo(Levels.digests(heavy));
        assertThat(ann.down.fetched()).isLessThan(FileUtils.sizeOfDirectory(heavy.toFile()) - 4_000_000);

        ann.up.cut();
        team.deliver();
        mark(team.host, "12345");
        team.save();
        team.pass(3);
        assertThat(ann.down.fetched()).isEqualTo(5);
    }

    @Test
    void editsThatASwitchOvertakesAreKeptForReconciling() throws IOException {
        ann.up.stalled = true;
        mark(ann, "never sent");
        team.open(second);
        ann.up.stalled = false;
        team.deliver();

        Path maps = new UserData(ann.home).maps();
        assertThat(maps.resolve("First (my edits)/Readme.txt")).hasContent("never sent");
        assertThat(Levels.digests(maps.resolve("First (before my edits)"))).isEqualTo(Levels.digests(first));
        assertThat(team.host.level().has(MARK)).isFalse();
        assertThat(new UserData(bob.home).maps()).doesNotExist();
    }
}
