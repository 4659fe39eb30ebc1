package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.store.StoredMap;
import app.turnstone.store.repo.TeamRepository;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.lib.Constants;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reconciling a map at which Git has stopped, in states of the folder and the repository that are less usual. */
class StoppedGitTest {
    @TempDir
    Path temp;

    private TeamRepository team;

    private static UnaryOperator<Level> crateAt(double x) {
        return level -> Village.things(level)
                .add(List.of(Village.of(Village.CRATE).movedTo(Village.at(x, 9))))
                .level();
    }

    @BeforeEach
    void stopInAMerge() throws Exception {
        team = TeamRepository.create(temp.resolve("repo"), Village.bare());
        team.diverge(crateAt(10), crateAt(20));
    }

    private Run run(Object... args) {
        return Run.of(temp.resolve("home"), args);
    }

    private void assertNamed(String cause, String cure) {
        assertThat(run("reconcile", team.map()).err()).contains(cause, cure);
        assertThat(run("check", team.map()).out()).contains("Git could not merge Level/Objects.dat");
    }

    @Test
    void anEditThatWasSavedMeanwhileIsKept() throws IOException {
        StoredMap stored = Levels.load(team.map());
        Levels.save(stored, crateAt(30).apply(stored.level()));
        assertThat(run("reconcile", team.map()).exit()).isZero();
        assertThat(Levels.load(team.map()).level().get(LevelFile.OBJECTS).rows().stream()
                        .map(object -> object.position().x()))
                .containsExactlyInAnyOrder(10f, 20f, 30f);
    }

    @ParameterizedTest
    @CsvSource({"link,split index,--no-split-index", "sdir,sparse index,--no-sparse-index"})
    void anIndexThatCannotBeReadIsNamed(String extension, String cause, String cure) throws IOException {
        Path index = team.top().resolve(".git/index");
        byte[] old = Files.readAllBytes(index);
        ByteBuffer next = ByteBuffer.allocate(old.length + 8)
                .put(old, 0, old.length - 20)
                .put(extension.getBytes(StandardCharsets.US_ASCII))
                .putInt(0);
        next.put(Constants.newMessageDigest().digest(Arrays.copyOf(next.array(), next.position())));
        Files.write(index, next.array());
        assertNamed(cause, cure);
    }

    @Test
    void aRepositoryWithOtherObjectNamesIsNamed() throws IOException {
        Files.writeString(
                team.top().resolve(".git/config"),
                "[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n");
        assertNamed("SHA-256", "git worktree add");
    }

    @Test
    void aCloneWithoutOldVersionsIsNamed() throws IOException {
        try (Git git = Git.open(team.top().toFile())) {
            String id = git.getRepository()
                    .resolve("HEAD~1:Maps/Village/Level/Objects.dat")
                    .name();
            Files.delete(team.top().resolve(".git/objects/" + id.substring(0, 2) + "/" + id.substring(2)));
        }
        assertNamed("blobless", "git fetch --refetch");
    }
}
