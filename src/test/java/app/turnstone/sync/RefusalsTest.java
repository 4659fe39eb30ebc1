package app.turnstone.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import app.turnstone.Levels;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.Progress;
import app.turnstone.config.json.Json;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.MapFiles;
import app.turnstone.level.Note;
import app.turnstone.level.TeamFile;
import app.turnstone.level.TeamSection;
import app.turnstone.level.value.Vec3;
import app.turnstone.patch.ContentRef;
import app.turnstone.patch.RandomEdits;
import app.turnstone.sync.GuestStatus.Connection;
import app.turnstone.sync.Simulation.Peer;
import app.turnstone.sync.files.Contents;
import app.turnstone.sync.protocol.Invitation;
import app.turnstone.sync.protocol.Message;
import app.turnstone.sync.protocol.MessageCodec;
import app.turnstone.sync.protocol.Person;
import app.turnstone.sync.protocol.Person.Right;
import app.turnstone.sync.protocol.SyncLimits;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RefusalsTest {
    private static final SyncLimits SMALL =
            new SyncLimits(3, 100, 20 << 20, 1 << 20, Duration.ofSeconds(30), Duration.ofMinutes(2));

    @TempDir
    Path temp;

    private Simulation team;
    private Path folder;

    @BeforeEach
    void host() throws IOException {
        team = new Simulation(temp, SMALL);
        folder = team.write("Village", Village.modern());
        team.open(folder);
    }

    @AfterEach
    void close() {
        team.close();
    }

    private Peer joined(String name, Right right) {
        Peer peer = team.join(name, right);
        team.deliver();
        return peer;
    }

    private static void assertRefused(Peer peer, String reason) {
        assertThat(peer.guest.status().connection()).isEqualTo(Connection.FAILED);
        assertThat(peer.guest.status().reason()).contains(reason);
    }

    private static Note note(String text) {
        return Note.of(Vec3.ONE, "Someone", text, ZonedDateTime.parse("2026-01-02T03:04:05Z"));
    }

    /** Makes a guest's own program believe that it may edit. */
    private static void pretendEditor(Peer peer) {
        peer.down.tamper = message -> message instanceof Message.People all
                ? new Message.People(all.people().stream()
                        .map(it -> new Person(it.id(), it.name(), Right.EDIT, it.step(), 0))
                        .toList())
                : message;
    }

    @Test
    void aWrongSecretLearnsNothing() {
        Peer stranger = team.join("Stranger", Invitation.newSecret(), peer -> {});
        team.deliver();
        assertRefused(stranger, "does not accept this invitation");
        assertThat(stranger.down.sent).singleElement().isInstanceOf(Message.Bye.class);
    }

    @Test
    void aLinkThatSaysNothingIsClosed() {
        Peer mute = team.join("Mute", "", peer -> peer.up.stalled = true);
        team.pass(11);
        assertRefused(mute, "connection was lost");
        assertThat(mute.down.sent).isEmpty();
    }

    @Test
    void replacedInvitationsShutOutNewcomersAndTheRemovedButNotThoseWhoAreIn() {
        String old = team.session.guests.members.secret(Right.EDIT);
        Peer stays = joined("Stays", Right.EDIT);
        Peer goes = joined("Goes", Right.EDIT);
        team.session.guests.members.replaceSecrets();
        team.session.setRight(stays.guest.status().me().id(), Right.WATCH);
        team.session.remove(goes.guest.status().me().id());
        stays.up.cut();
        Peer late = team.join("Late", old, peer -> {});
        team.pass(3);

        assertRefused(goes, "removed");
        assertRefused(late, "does not accept");
        assertThat(team.host.people)
                .extracting(Person::name, Person::right)
                .containsExactly(tuple("Host", Right.HOST), tuple("Stays", Right.WATCH));
    }

    @Test
    void aWatcherPinsAndTakesBackItsOwnNotesAndTheHostRefusesAllElse() {
        Note theirs = note("the host's");
        team.host.workspace.edit("Note", theirs::pinIn);
        Peer honest = joined("Honest", Right.WATCH);
        assertThatThrownBy(() -> honest.workspace.edit("Edit", level -> new RandomEdits(1, 0).once(level, 6)))
                .hasMessageContaining("not edit");
        honest.workspace.edit("Note", note("<b>mine</b>\n\"too\"")::pinIn);
        team.deliver();
        assertThat(Note.all(team.host.level()))
                .extracting(Note::text)
                .containsExactlyInAnyOrder("the host's", "<b>mine</b>\n\"too\"");
        honest.workspace.undo();
        team.deliver();
        assertThat(Note.all(team.host.level())).containsExactly(theirs);

        Peer cheat = team.join("Cheat", team.session.guests.members.secret(Right.WATCH), RefusalsTest::pretendEditor);
        team.deliver();
        Map<String, Bytes> before = RandomEdits.files(team.host.level());
        List<UnaryOperator<Level>> edits = List.of(
                theirs::removeFrom,
                level -> new RandomEdits(1, 0).once(level, 6),
                level -> new RandomEdits(1, 0).once(level, 9),
                level -> TeamFile.withEntry(level, TeamSection.LIMITS, "players", Json.of(1)));
        for (UnaryOperator<Level> edit : edits) {
            cheat.workspace.edit("Edit", edit);
            team.deliver();
            assertThat(RandomEdits.files(team.host.level())).isEqualTo(before);
            assertThat(RandomEdits.files(cheat.level())).isEqualTo(before);
        }
        assertThat(cheat.told).hasSize(edits.size());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../outside",
                "/outside",
                "a//b",
                "C:/outside",
                "a\\b",
                ".git/hooks/pre-commit",
                "Bundles/.GIT/config",
                "git~1/config",
                "NUL.txt",
                "name.",
                ".turnstone-save/journal",
                "level.DAT",
                "Level.dat/inside"
            })
    void neitherSideWritesAPathThatIsNotTheMaps(String path) throws IOException {
        Peer editor = joined("Editor", Right.EDIT);
        editor.workspace.edit("Add", level -> level.with(LevelFile.carried(path), Bytes.utf8("x")));
        team.deliver();
        assertThat(team.host.level().has(LevelFile.carried(path))).isFalse();
        assertThat(editor.told).singleElement().asString().contains(path);

        Peer misled = team.join(
                "Misled",
                team.session.guests.members.secret(Right.WATCH),
                peer -> peer.down.tamper = message -> {
                    if (!(message instanceof Message.Offer offer)) {
                        return message;
                    }
                    Map<String, ContentRef> files =
                            new HashMap<>(MessageCodec.unpack(offer.files().bytes(), Message.Files.class)
                                    .written());
                    files.put(path, files.get("Config.json"));
                    return new Message.Offer(
                            offer.number(),
                            offer.map(),
                            offer.name(),
                            offer.origin(),
                            0,
                            0,
                            List.of(),
                            new Contents().offer(MessageCodec.pack(new Message.Files(files, List.of()))),
                            offer.unsaved());
                });
        team.deliver();
        assertRefused(misled, path);
        assertThat(misled.home.resolve("joined")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {".env", ".ssh/id_rsa", "deploy.pem"})
    void aPrivateFileIsNotServedEvenToAWatcherWhoAsksForIt(String path) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), "private");
        team.open(folder);
        Peer watcher = joined("Watcher", Right.WATCH);

        watcher.up.send(new Message.Fetch(99, List.of(new Message.Range(ContentRef.of(Bytes.utf8("private")), 0, 7))));
        team.deliver();

        assertThat(watcher.down.sent)
                .filteredOn(message -> message instanceof Message.Data data && data.number() == 99)
                .containsExactly(new Message.Data(99, Bytes.EMPTY));
        assertThat(team.host.told).anyMatch(text -> text.startsWith("Not shared: " + path));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Setup.exe", ".github/workflows/x.yml", "build.sh"})
    void anEditorWritesNoProgramNotEvenOneThatTheHostSendsOut(String path) throws IOException {
        team.open(team.write(
                "Scripted",
                MapFiles.withAdded(
                        Village.bare().with(LevelFile.carried("build.sh"), Bytes.utf8("the host's")),
                        "build.sh",
                        true)));
        Peer editor = joined("Editor", Right.EDIT);
        Level before = team.host.level();

        editor.workspace.edit("Add", level -> level.with(LevelFile.carried(path), Bytes.utf8("program")));
        team.deliver();

        assertThat(team.host.level().changedSince(before)).isEmpty();
        assertThat(editor.told).anyMatch(text -> text.contains(path + " is no part of a map"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void gitAndWhatLiesBehindALinkAreNeitherServedNorChanged() throws IOException {
        Path elsewhere = Files.createDirectory(temp.resolve("elsewhere"));
        Files.writeString(elsewhere.resolve("private.png"), "private");
        Files.createSymbolicLink(folder.resolve("Screenshots"), elsewhere);
        Files.createSymbolicLink(folder.resolve("Readme.txt"), elsewhere.resolve("private.png"));
        Files.writeString(Files.createDirectory(folder.resolve(".git")).resolve("config"), "private");
        team.open(folder);
        Peer editor = joined("Editor", Right.EDIT);
        assertThat(Levels.digests(editor.folder("Village"))).doesNotContainValue(Digest.of(Bytes.utf8("private")));
        assertThat(team.host.told)
                .anyMatch(text -> text.contains("through a link") && text.contains("Screenshots/private.png"));

        editor.up.send(new Message.Fetch(99, List.of(new Message.Range(ContentRef.of(Bytes.utf8("private")), 0, 7))));
        editor.workspace.edit("Add", level -> level.with(LevelFile.carried("Screenshots/new.png"), Bytes.utf8("x")));
        team.deliver();
        assertThat(editor.down.sent).contains(new Message.Data(99, Bytes.EMPTY));
        assertThat(editor.told).singleElement().asString().contains("Screenshots/new.png cannot be changed");
    }

    @Test
    void aGuestCannotDamageAFileOrTakeTheMapsIdentity() {
        Peer editor = joined("Editor", Right.EDIT);
        editor.workspace.edit(
                "Damage", level -> level.withPart(Formats.decode(LevelFile.LIGHTING, Bytes.wrap(new byte[50]))));
        team.deliver();
        editor.workspace.edit("Delete", level -> level.without(LevelFile.INFO));
        team.deliver();
        assertThat(editor.told).hasSize(2).allMatch(text -> text.contains("Only the host can replace it"));
        assertThat(team.host.workspace.map().orElseThrow().edited()).isEmpty();
    }

    @Test
    void aMapThatTheHostCannotSaveIsShownButNotEdited() {
        team.await(team.host.workspace.open(folder, true, Progress.NONE, notice -> {}));
        Peer editor = joined("Editor", Right.EDIT);
        editor.workspace.edit("Note", note("lost otherwise")::pinIn);
        team.deliver();
        assertThat(editor.told).singleElement().asString().contains("read-only");
        assertThat(Note.all(editor.level())).isEmpty();
    }

    @Test
    void oneGuestTooManyIsRefused() {
        IntStream.range(0, 3).forEach(i -> joined("Guest" + i, Right.WATCH));
        assertRefused(joined("Fourth", Right.WATCH), "3 guests, which is the limit");
    }

    @Test
    void aFloodOfMessagesIsRefused() {
        Peer loud = joined("Loud", Right.WATCH);
        IntStream.range(0, 401).forEach(i -> loud.up.send(new Message.Ping()));
        team.deliver();
        assertRefused(loud, "More than 100 messages a second");
    }

    @Test
    void aFetchOfMoreThanAPieceIsRefused() {
        Peer greedy = joined("Greedy", Right.WATCH);
        greedy.up.send(
                new Message.Fetch(1, List.of(new Message.Range(ContentRef.of(Bytes.EMPTY), 0, Integer.MAX_VALUE))));
        team.deliver();
        assertRefused(greedy, "Too much");
    }

    @Test
    void uploadsAndDownloadsPastTheirLimitsAreRefusedBeforeTheyStart() throws IOException {
        Peer editor = joined("Editor", Right.EDIT);
        editor.workspace.edit("Add", level -> level.with(LevelFile.carried("Map.png"), Bytes.wrap(new byte[2 << 20])));
        team.deliver();
        assertThat(editor.told).singleElement().asString().contains("limit of 1 MB");
        assertThat(editor.up.fetched()).isZero();

        editor.down.sent.clear();
        team.open(team.write(
                "Heavy", Village.bare().with(LevelFile.carried("Map.png"), Bytes.wrap(new byte[21 << 20]))));
        team.deliver();
        assertRefused(editor, "larger than the limit of 20 MB");
        assertThat(editor.down.fetched()).isZero();
    }

    @Test
    void contentThatIsNotWhatItsNameSaysIsNeverWritten() {
        Peer misled = team.join(
                "Misled",
                team.session.guests.members.secret(Right.WATCH),
                peer -> peer.down.tamper = message -> message instanceof Message.Data data
                        ? new Message.Data(
                                data.number(), Bytes.wrap(new byte[data.bytes().length()]))
                        : message);
        team.pass(25);
        assertRefused(misled, "changed while it was being sent");
        assertThat(misled.folder("Village")).doesNotExist();
    }

    @Test
    void namesStayOneLineOfText() {
        assertThat(new Person(1, "\u001b[2J\u202eAnn\n" + "n".repeat(99), Right.EDIT, Person.Step.IDLE, 0).name())
                .startsWith("[2J Ann n")
                .hasSize(SyncLimits.NAME_LENGTH);
    }
}
