package app.turnstone.store.repo;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.level.Level;
import app.turnstone.store.StoredMap;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.Status;

/** A real Git repository with a map in a subfolder, for tests. */
public record TeamRepository(Path top, Path map) {
    public static TeamRepository create(Path top, Level level) throws Exception {
        Git.init().setDirectory(top.toFile()).setInitialBranch("main").call().close();
        TeamRepository team = new TeamRepository(top, top.resolve("Maps/Village"));
        Files.createDirectories(team.map.getParent());
        Levels.write(level, team.map);
        team.commit("Start", same -> same);
        return team;
    }

    public void commit(String message, UnaryOperator<Level> edit) throws Exception {
        StoredMap stored = Levels.load(map);
        Levels.save(stored, edit.apply(stored.level()));
        try (Git git = Git.open(top.toFile())) {
            git.add().addFilepattern(".").call();
            git.add().setUpdate(true).addFilepattern(".").call();
            git.commit()
                    .setMessage(message)
                    .setAuthor("Tester", "tester@example.com")
                    .setCommitter("Tester", "tester@example.com")
                    .setSign(false)
                    .call();
        }
    }

    /** Commits one edit on a branch and the other on main, and lets Git try to merge them. */
    public void diverge(UnaryOperator<Level> ours, UnaryOperator<Level> theirs) throws Exception {
        try (Git git = Git.open(top.toFile())) {
            git.checkout().setCreateBranch(true).setName("theirs").call();
            commit("Their work", theirs);
            git.checkout().setName("main").call();
            commit("Our work", ours);
            assertThat(git.merge()
                            .include(git.getRepository().resolve("theirs"))
                            .call()
                            .getConflicts())
                    .isNotEmpty();
        }
    }

    public Status status() throws Exception {
        try (Git git = Git.open(top.toFile())) {
            return git.status().call();
        }
    }
}
