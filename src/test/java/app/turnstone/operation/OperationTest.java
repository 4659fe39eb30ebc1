package app.turnstone.operation;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Rows;
import app.turnstone.level.world.Trees;
import app.turnstone.store.StoredMap;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OperationTest {
    private record TreesAtVersion(int version) implements Operation {
        @Override
        public String title() {
            return "Plant";
        }

        @Override
        public Proposal apply(MapState map, Progress progress) {
            return Proposal.of(map.level().with(LevelFile.TREES, new Trees(version, Rows.empty())));
        }
    }

    @Test
    void onlyTheOperationThatRaisesAFilesVersionSaysSo(@TempDir Path temp) throws IOException {
        StoredMap stored =
                Levels.write(Levels.tiny().with(LevelFile.TREES, new Trees(6, Rows.empty())), temp.resolve("Old"));

        Proposal first = new TreesAtVersion(7)
                .propose(new MapState(stored, stored.level(), () -> Catalogue.EMPTY), Progress.NONE);
        Proposal second = new TreesAtVersion(8)
                .propose(new MapState(stored, first.level(), () -> Catalogue.EMPTY), Progress.NONE);

        assertThat(first.notices()).containsExactly("The file Trees.dat was brought up to date, to hold the edit");
        assertThat(second.notices()).isEmpty();
    }
}
