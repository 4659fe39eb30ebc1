package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.level.LevelFile;
import app.turnstone.store.find.UserData;
import app.turnstone.sync.LoopbackPeer;
import app.turnstone.sync.net.Network;
import app.turnstone.sync.protocol.Invitation;
import app.turnstone.sync.protocol.Link;
import app.turnstone.sync.protocol.Message;
import app.turnstone.sync.protocol.MessageCodec;
import app.turnstone.sync.protocol.SyncLimits;
import app.turnstone.things.Village;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.WaitForAsyncUtils;

/** Runs a real host on loopback. */
class SyncCommandsTest {
    @TempDir
    Path temp;

    private final List<Thread> commands = new ArrayList<>();
    private Path map;
    private String watch;
    private String edit;

    @BeforeEach
    void host() throws Exception {
        map = Levels.write(Village.modern(), temp.resolve("Village")).folder();
        StringWriter out = start("host", map, "--port", 0, "--json");
        await(() -> out.toString().contains("\n"));
        JsonNode line =
                new ObjectMapper().readTree(out.toString().lines().findFirst().orElseThrow());
        watch = line.get("watch").asText();
        edit = line.get("edit").asText();
    }

    @AfterEach
    void stop() throws InterruptedException {
        for (Thread command : commands) {
            command.interrupt();
            command.join();
        }
    }

    private StringWriter start(Object... args) {
        StringWriter out = new StringWriter();
        Thread command = new Thread(() -> Cli.run(
                Stream.of(args).map(String::valueOf).toArray(String[]::new),
                () -> new UserData(temp.resolve("home")),
                (folder, readOnly, installation) -> {},
                new PrintWriter(out),
                new PrintWriter(new StringWriter())));
        commands.add(command);
        command.start();
        return out;
    }

    private static void await(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, condition);
    }

    private Run joinOnce(String invitation, String folder) {
        return Run.of(temp.resolve("home"), "join", invitation, "-o", temp.resolve(folder), "--once");
    }

    @Test
    void joinOnceCopiesTheMapAndMendsItsOwnCopyButNoOtherFolder() throws IOException {
        assertThat(watch).startsWith("turnstone://127.0.0.1:").isNotEqualTo(edit);
        Path copy = temp.resolve("copy");
        assertThat(joinOnce(watch, "copy").exit()).isZero();
        assertThat(Levels.digests(copy)).isEqualTo(Levels.digests(map));

        Files.writeString(copy.resolve("Config.json"), "{\"by\": \"hand\"}");
        Files.writeString(copy.resolve("stray.txt"), "stray");
        Files.delete(copy.resolve("Level.dat"));
        assertThat(joinOnce(edit, "copy").exit()).isZero();
        assertThat(Levels.digests(copy)).isEqualTo(Levels.digests(map));
        assertThat(Run.of(temp.resolve("home"), "snapshots", copy).out()).contains("Before taking the host's files");

        PathUtils.deleteDirectory(copy);
        Levels.write(Village.bare(), copy);
        Map<String, Digest> own = Levels.digests(copy);
        Run refused = joinOnce(watch, "copy");
        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains("never overwritten");
        assertThat(Levels.digests(copy)).isEqualTo(own);
    }

    @Test
    void aCopyFollowsOtherProgramsAndGuestsEdits() throws Exception {
        Path copy = temp.resolve("copy");
        start("join", watch, "-o", copy);
        await(() -> Files.exists(copy));
        assertThat(Run.of(temp.resolve("other"), "config", "set", map, "Tips", 7)
                        .exit())
                .isZero();
        await(() -> Levels.load(copy).level().config().integer("Tips") == 7);

        try (LoopbackPeer guest = new LoopbackPeer(temp.resolve("guest")).join(Invitation.parse(edit), "Guest")) {
            guest.edit(level -> level.with(LevelFile.carried("Bundles/New/text.dat"), Bytes.utf8("from a guest")));
            await(() -> Files.exists(copy.resolve("Bundles/New/text.dat")));
        }
        assertThat(map.resolve("Bundles/New/text.dat")).hasContent("from a guest");
    }

    @Test
    void aWrongSecretOrCertificateOrVersionIsRefusedByName() {
        Invitation right = Invitation.parse(edit);
        Map.of(
                        edit.replace(right.secret(), Invitation.newSecret()),
                        "does not accept this invitation",
                        edit.replace(right.fingerprint(), "0".repeat(64)),
                        "not the one that gave the invitation",
                        edit.replace("/" + MessageCodec.VERSION + "/", "/7/"),
                        "Update yours")
                .forEach((invitation, reason) -> {
                    Run run = joinOnce(invitation, "copy");
                    assertThat(run.exit()).isEqualTo(2);
                    assertThat(run.err()).contains(reason).doesNotContain(right.secret());
                });
        assertThat(temp.resolve("copy")).doesNotExist();
    }

    @Test
    void aPortInUseIsNamed() {
        Run run = Run.of(
                temp.resolve("other"),
                "host",
                map,
                "--port",
                Invitation.parse(edit).port());
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("Cannot listen on 127.0.0.1");
    }

    @Test
    void aMessagePastTheLimitEndsTheConnectionUnanswered() throws Exception {
        List<Message> answers = new CopyOnWriteArrayList<>();
        CompletableFuture<String> closed = new CompletableFuture<>();
        try (Network network = new Network(Runnable::run)) {
            network.connect(
                    Invitation.parse(edit),
                    link -> link.send(new Message.Hello(
                            Invitation.parse(edit).secret(), "n".repeat(SyncLimits.MESSAGE_BYTES), true)),
                    new Link.Receiver() {
                        @Override
                        public void received(Message message) {
                            answers.add(message);
                        }

                        @Override
                        public void closed(String reason, boolean lasting) {
                            closed.complete(reason);
                        }
                    });
            assertThat(closed.get(60, TimeUnit.SECONDS)).contains("lost");
        }
        assertThat(answers).isEmpty();
        assertThat(joinOnce(watch, "copy").exit()).isZero();
    }
}
