package app.turnstone.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.base.Digest;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.world.NavZombies;
import app.turnstone.store.StoredMap;
import app.turnstone.store.find.UserData;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AutosaveTest {
    @TempDir
    Path temp;

    @Test
    void onlyWorkThatACrashLeftIsOfferedAndItComesBackWhole() throws IOException {
        UserData data = new UserData(temp.resolve("home"));
        StoredMap map = Levels.write(Village.modern(), temp.resolve("Isle"));
        Level edited = Village.things(map.level())
                .remove(Village.ids(map.level(), ThingKind.NAV_FLAG).subList(0, 1));
        Autosave live = new Autosave(data, map.folder());
        live.write(map, map.level().without(LevelFile.TREES));
        live.write(map, edited);
        assertThat(Autosave.leftovers(data, map)).isEmpty();

        Path sessions = data.forMap("autosave", map.folder());
        PathUtils.copyDirectory(
                sessions.toFile().listFiles()[0].toPath(), Files.createDirectory(sessions.resolve("crashed")));
        live.discard();
        Files.writeString(map.folder().resolve("Environment/Navigation_0.dat"), "baked again");
        StoredMap reopened = Levels.load(map.folder());
        Autosave.Leftover work = Autosave.leftovers(data, reopened).get(0);
        assertThat(work.changedSince()).containsExactly("Environment/Navigation_0.dat");
        Level recovered = work.applyTo(reopened.level(), temp.resolve("scratch"));
        work.discard();
        Levels.save(reopened, recovered);
        Map<String, Digest> expected = new HashMap<>(Levels.digests(Levels.write(
                        Village.things(Village.modern())
                                .remove(Village.ids(map.level(), ThingKind.NAV_FLAG)
                                        .subList(0, 1)),
                        temp.resolve("Expected"))
                .folder()));
        // The merge keeps a spare entry of zombie settings, which names no area.
        expected.remove(LevelFile.NAV_ZOMBIES.path());
        assertThat(Levels.digests(map.folder())).containsAllEntriesOf(expected).hasSize(expected.size() + 1);
        assertThat(recovered.get(LevelFile.NAV_ZOMBIES).entries())
                .startsWith(edited.get(LevelFile.NAV_ZOMBIES).entries().toArray(NavZombies.Entry[]::new));
    }
}
