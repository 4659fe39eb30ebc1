package app.turnstone.cli.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.turnstone.Levels;
import app.turnstone.base.Digest;
import app.turnstone.base.Progress;
import app.turnstone.cli.session.Session;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.store.find.UserData;
import app.turnstone.sync.Hosting;
import app.turnstone.sync.LoopbackPeer;
import app.turnstone.sync.protocol.Person.Right;
import app.turnstone.things.Village;
import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A host whose map lies on a small disk of its own, which fills up. */
class HostSaverTest {
    @TempDir
    Path temp;

    private final FileSystem disk = Jimfs.newFileSystem(
            Configuration.unix().toBuilder().setMaxSize(16 << 20).build());
    private final Path filler = disk.getPath("/filler");
    private final StringWriter said = new StringWriter();
    private Path map;

    @BeforeEach
    void writeMap() throws IOException {
        map = Levels.write(Village.modern(), disk.getPath("/Maps/Village")).folder();
    }

    @AfterEach
    void closeDisk() throws IOException {
        disk.close();
    }

    /** The parts of the host command, which itself finds maps on the system's own disks only. */
    private final class Host implements AutoCloseable {
        final Session session =
                new Session(() -> new UserData(temp.resolve("host")), new PrintWriter(said), new PrintWriter(said));
        final Headless headless = new Headless(session);
        final HostSaver saver;

        Host() throws IOException {
            // The system cannot watch a disk in memory, so the saver watches a folder in which nothing happens.
            saver = new HostSaver(session, headless, Files.createTempDirectory(temp, "still"));
            headless.await(headless.workspace.open(map, false, Progress.NONE, session::note));
            saver.recover(false);
        }

        void runUntil(BooleanSupplier done) {
            Instant deadline = Instant.now().plusSeconds(30);
            headless.runUntil(() -> done.getAsBoolean() || Instant.now().isAfter(deadline), saver::tick);
        }

        @Override
        public void close() throws IOException {
            saver.close();
            headless.close();
            session.close();
        }
    }

    private void fillDisk() {
        assertThatIOException().isThrownBy(() -> {
            try (OutputStream out = Files.newOutputStream(filler)) {
                while (true) {
                    out.write(new byte[1024]);
                }
            }
        });
    }

    private static Level withTree(Level level) {
        return Village.things(level)
                .add(List.of(Village.of(Village.PINE).movedTo(Village.at(7, 7))))
                .level();
    }

    private static int trees(Path folder) throws IOException {
        return Levels.load(folder).level().get(LevelFile.TREES).rows().size();
    }

    @Test
    void editsOutlastAStopOnAFullDiskAndAreSavedByTheNextStart() throws IOException {
        Map<String, Digest> before = Levels.digests(map);
        try (Host host = new Host()) {
            fillDisk();
            host.headless.workspace.edit("Plant", HostSaverTest::withTree);
            assertThatThrownBy(host.saver::finish).hasMessageContainingAll("Not saved", "space", "are kept in");
        }
        assertThat(Levels.digests(map)).isEqualTo(before);

        Files.delete(filler);
        try (Host host = new Host()) {
            host.saver.finish();
        }
        assertThat(trees(map)).as("trees, with the one that could not be saved").isEqualTo(4);
        assertThat(said.toString()).contains("Recovered the unsaved edits of Terrain/Trees.dat");
    }

    @Test
    void editsGoIntoACopyOfTheMapWhereTheDataFolderFailsToo() throws IOException {
        try (Host host = new Host()) {
            fillDisk();
            Path autosave = host.session.data().forMap(UserData.AUTOSAVE, map);
            Files.createDirectories(autosave.getParent());
            Files.writeString(autosave, "A file, where the autosave needs its folder");
            host.headless.workspace.edit("Plant", HostSaverTest::withTree);

            assertThatThrownBy(host.saver::finish)
                    .hasMessageContaining("The map with the edits is in")
                    .satisfies(refusal -> {
                        Path copy =
                                Path.of(StringUtils.substringBetween(refusal.getMessage(), "edits is in ", " until"));
                        assertThat(trees(copy)).isEqualTo(4);
                        PathUtils.deleteDirectory(copy.getParent());
                    });
        }
    }

    @Test
    void guestsAreToldOfAFullDiskAndTheirEditsAreSavedOnceThereIsRoom() throws IOException {
        try (Host host = new Host();
                LoopbackPeer guest = new LoopbackPeer(temp.resolve("guest"))) {
            Hosting hosting = new Hosting(host.headless.context(), "Host", new Hosting.Address("127.0.0.1", 0, ""));
            try {
                host.headless.await(
                        CompletableFuture.runAsync(() -> guest.join(hosting.invitation(Right.EDIT), "Guest")));
                fillDisk();
                guest.edit(HostSaverTest::withTree);
                host.runUntil(() -> !guest.warnings.isEmpty());
                assertThat(guest.warnings).singleElement().asString().contains("The host cannot save", "space");

                Files.delete(filler);
                host.runUntil(() -> said.toString().contains("Saved Terrain/Trees.dat"));
                assertThat(trees(map)).isEqualTo(4);
            } finally {
                host.headless.await(hosting.close());
            }
        }
    }
}
