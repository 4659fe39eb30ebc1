package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.turnstone.Levels;
import app.turnstone.base.Refusal;
import app.turnstone.format.Formats;
import app.turnstone.format.foliage.FoliageBlob;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.store.StoredMap;
import app.turnstone.sync.LoopbackPeer;
import app.turnstone.sync.protocol.Invitation;
import app.turnstone.things.Village;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A host without a window loses neither its guests' work nor another program's. */
class HostSavingTest {
    @TempDir
    Path temp;

    private Path map;

    @BeforeEach
    void writeMap() throws IOException {
        map = Levels.write(Village.modern(), temp.resolve("Village")).folder();
    }

    private static Level withTree(Level level) {
        return Village.things(level)
                .add(List.of(Village.of(Village.PINE).movedTo(Village.at(7, 7))))
                .level();
    }

    private int trees() throws IOException {
        return Levels.load(map).level().get(LevelFile.TREES).rows().size();
    }

    @Test
    void aFileThatAnotherProgramIsWritingIsWaitedFor() throws Exception {
        Path objects = map.resolve("Level/Objects.dat");
        Level more = Village.things(Village.modern())
                .add(List.of(Village.of(Village.CRATE).movedTo(Village.at(9, 9))))
                .level();
        byte[] bytes = Formats.encode(more.part(LevelFile.OBJECTS))
                .read(Formats.MAX_BYTES)
                .array();
        try (RunningHost host = new RunningHost(temp.resolve("host"), map);
                LoopbackPeer guest = new LoopbackPeer(temp.resolve("guest"))) {
            guest.join(Invitation.parse(host.edit()), "Guest");
            try (OutputStream out = Files.newOutputStream(objects)) {
                out.write(bytes, 0, bytes.length / 2);
                guest.edit(HostSavingTest::withTree);
                Thread.sleep(2500);
                out.write(bytes, bytes.length / 2, bytes.length - bytes.length / 2);
            }
            assertThat(objects).as("what the other program wrote").hasBinaryContent(bytes);
            RunningHost.await(() -> guest.level().get(LevelFile.OBJECTS).rows().size()
                    == more.get(LevelFile.OBJECTS).rows().size());
        }
        assertThat(objects).hasBinaryContent(bytes);
        assertThat(trees()).isEqualTo(4);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void editsThatCannotBeSavedAreKeptForTheNextStartAndTheGuestsAreTold() throws Exception {
        Path blocker = map.resolve(".turnstone-save");
        try (RunningHost host = new RunningHost(temp.resolve("host"), map);
                LoopbackPeer guest = new LoopbackPeer(temp.resolve("guest"))) {
            guest.join(Invitation.parse(host.edit()), "Guest");
            Files.writeString(blocker, "A file, where a save needs its folder");
            guest.edit(HostSavingTest::withTree);
            RunningHost.await(() -> guest.warnings.stream().anyMatch(warning -> warning.contains("save")));
            assertThat(host.stop()).isEqualTo(2);
        }
        Files.delete(blocker);
        assertThat(trees()).isEqualTo(3);
        try (RunningHost host = new RunningHost(temp.resolve("host"), map)) {
            assertThat(host.said()).contains("Recovered");
        }
        assertThat(trees()).isEqualTo(4);
    }

    @Test
    void aSaveIsRefusedWhenAFileThatItsWorkReadHasChanged() throws IOException {
        StoredMap read = Levels.load(map);
        assertThat(Run.of(temp.resolve("home"), "shift", map, "--by", "0,8,0").exit())
                .isZero();
        assertThatThrownBy(() -> Levels.save(read, read.level().with(LevelFile.FOLIAGE, FoliageBlob.EMPTY.content())))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("changed");
        assertThat(map.resolve("Foliage.blob")).doesNotExist();
    }
}
