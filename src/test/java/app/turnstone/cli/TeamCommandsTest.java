package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.base.Bytes;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.EditorState;
import app.turnstone.operation.ReleaseExport;
import app.turnstone.patch.RandomEdits;
import app.turnstone.store.repo.GitRisks;
import app.turnstone.store.repo.MapRepository;
import app.turnstone.store.repo.TeamRepository;
import app.turnstone.things.Village;
import app.turnstone.things.indexed.RoadLists;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TeamCommandsTest {
    private static final Level VILLAGE = RandomEdits.reloaded(Village.modern());

    @TempDir
    Path temp;

    private static UnaryOperator<Level> setting(String key, int value) {
        return level -> level.update(LevelFile.CONFIG, config -> config.set(key, value));
    }

    private Path map(String name, Level level) throws IOException {
        return Levels.write(level, temp.resolve(name)).folder();
    }

    @Test
    void conflictsAreListedAndWrittenOnlyWithAPreference() throws IOException {
        Path base = map("Base", VILLAGE);
        Path ours = map("Ours", setting("Tips", 1).apply(VILLAGE));
        Path theirs = map("Theirs", setting("Tips", 2).apply(VILLAGE));
        Path result = temp.resolve("Result");

        Run listed = Run.of(temp, "reconcile", base, ours, theirs, "-o", result, "--json");

        assertThat(listed.exit()).isEqualTo(1);
        assertThat(listed.json().at("/conflicts/0/what").asText()).isEqualTo("Tips");
        assertThat(result).doesNotExist();
        assertThat(Run.of(temp, "reconcile", base, ours, theirs, "-o", result, "--prefer", "theirs")
                        .exit())
                .isEqualTo(1);
        assertThat(Levels.digests(result)).isEqualTo(Levels.digests(theirs));
        assertThat(Run.of(temp, "reconcile", base, ours, base, "-o", temp.resolve("Clean"))
                        .exit())
                .isZero();
        assertThat(Run.of(temp, "reconcile", base, ours).exit()).isEqualTo(2);
    }

    @Test
    void aGitMergeIsReconciledFromItsCommitsAndUncommittedWorkStays() throws Exception {
        TeamRepository team = TeamRepository.create(temp.resolve("team"), VILLAGE);
        Level expected = RoadLists.remove(VILLAGE, Set.of(0));
        team.diverge(
                level -> RoadLists.remove(setting("Tips", 3).apply(level), Set.of(0)),
                level -> setting("Batching_Version", 2)
                        .apply(level)
                        .with(LevelFile.carried("Theirs.txt"), Bytes.utf8("new")));
        Files.writeString(team.map().resolve("English.dat"), "Name Mine");

        assertThat(Run.of(temp, "release", team.map(), "-o", temp.resolve("Early"), "--dry-run"))
                .satisfies(early -> {
                    assertThat(early.exit()).isEqualTo(1);
                    assertThat(early.out()).contains("git.unmerged");
                });

        Run run = Run.of(temp, "reconcile", team.map());

        Level saved = Levels.load(team.map()).level();
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(saved.config().trains()).isEqualTo(expected.config().trains());
        assertThat(List.of(saved.config().integer("Tips"), saved.config().integer("Batching_Version")))
                .containsExactly(3, 2);
        assertThat(team.map().resolve("English.dat")).hasContent("Name Mine");
        assertThat(team.map().resolve("Theirs.txt")).hasContent("new");
        assertThat(Run.of(temp, "check", team.map()).out()).doesNotContain("git.unmerged");
        assertThat(team.status().getConflicting()).isEmpty();
        assertThat(Run.of(temp, "reconcile", team.map()).err()).contains("Git lists no file");
        assertThat(Run.of(temp, "diff", team.map() + "@git:HEAD~1", team.map()).out())
                .contains("Tips: 0 → 3");
    }

    @Test
    void gitSetupEndsEveryRiskAndKeepsTheTeamsOwnRules() throws Exception {
        TeamRepository team = TeamRepository.create(
                temp.resolve("team"), VILLAGE.with(LevelFile.EDITOR_VIEW, new EditorState.View(1, Vec3.ONE, 0, 0)));
        Files.writeString(team.top().resolve(".gitignore"), "Bundles/\n");
        Files.writeString(team.map().resolve(".gitattributes"), "* text=auto");
        Files.createDirectories(team.map().resolve("Bundles/New [1]"));
        Files.writeString(team.map().resolve("Bundles/New [1]/Hut.dat"), "Type Large");
        GitRisks before = GitRisks.of(Levels.load(team.map()));
        assertThat(before)
                .isEqualTo(new GitRisks(
                        List.of("Config.json", "Level.hierarchy"),
                        List.of("Config.json", "Level.hierarchy"),
                        List.of("Bundles/New [1]/Hut.dat")));

        assertThat(Run.of(temp, "check", team.map()).out())
                .contains(
                        "convert the line ends of Config.json",
                        "conflict markers into",
                        "Git ignores Bundles/New [1]/Hut.dat");

        assertThat(Run.of(temp, "git-setup", team.map()).exit()).isZero();
        assertThat(Run.of(temp, "check", team.map()).out()).doesNotContain("git.unprepared");

        assertThat(GitRisks.of(Levels.load(team.map()))).isEqualTo(GitRisks.NONE);
        assertThat(team.map().resolve(".gitattributes")).content().startsWith("* text=auto\n");
        assertThat(team.status().getRemoved()).contains("Maps/Village/Editor/Camera.dat");
        assertThat(team.map().resolve("Editor/Camera.dat")).exists();
        assertThat(Run.of(temp, "git-setup", team.map()).err()).contains("Nothing to change");
    }

    @Test
    void aCommitIsReadAlthoughTheFolderHasLostItsLevelDat() throws Exception {
        TeamRepository team = TeamRepository.create(
                temp.resolve("team"),
                Levels.tiny()
                        .parts()
                        .map(Part::file)
                        .filter(file -> LevelFile.isEditorState(file.path()))
                        .reduce(Levels.tiny(), Level::without, (a, b) -> b));
        Files.delete(team.map().resolve("Level.dat"));

        try (MapRepository repository = MapRepository.require(team.map())) {
            assertThat(repository.levelAt("HEAD").has(LevelFile.INFO)).isTrue();
        }
    }

    @Test
    void editorStateThatNoCommitHasIsNoDifference() throws Exception {
        TeamRepository team = TeamRepository.create(
                temp.resolve("team"),
                VILLAGE.parts()
                        .map(Part::file)
                        .filter(file -> file.path().startsWith("Editor/"))
                        .reduce(VILLAGE, Level::without, (a, b) -> b));
        Files.writeString(Files.createDirectories(team.map().resolve("Editor")).resolve("Notes.txt"), "mine");

        assertThat(Run.of(temp, "diff", team.map() + "@git:HEAD", team.map()).exit())
                .isZero();
    }

    @Test
    void gitSetupEndsItsLinesAsGitReadsThemAfterCarriageReturnsAlone() throws IOException {
        Path map = map("Isle", Levels.tiny());
        Files.writeString(map.resolve(".gitignore"), "*.bak\r/Editor/\r");

        Run.of(temp, "git-setup", map);

        assertThat(map.resolve(".gitignore"))
                .content()
                .startsWith("*.bak\r/Editor/\r\n")
                .contains("\n/Editor/\n");
    }

    @Test
    void aReleaseListsItsChangesAndAKickReportKnowsTheOldOne() throws IOException {
        Path map = map("Isle", Levels.tiny());
        Run.of(temp, "release", map, "-o", temp.resolve("First"), "--as", "1.0.0.0");
        Run.of(temp, "config", "set", map, "Tips", "4");

        Run.of(temp, "release", map, "-o", temp.resolve("Second"), "--as", "1.1.0.0");

        assertThat(temp.resolve("First").resolve(ReleaseExport.CHANGES)).doesNotExist();
        assertThat(temp.resolve("Second").resolve(ReleaseExport.CHANGES))
                .content(StandardCharsets.UTF_8)
                .startsWith("Isle 1.1.0.0\nChanges since 1.0.0.0")
                .endsWith("\n\n- Tips: 0 → 4\n");
        assertThat(Run.of(temp, "hash", map, "--against", temp.resolve("First").resolve(ReleaseExport.LOG))
                        .out())
                .contains("is version 1.0.0.0 of Isle, as released on", "now version 1.1.0.0");
    }

    @Test
    void aSnapshotIsNamedAndRestoredByItsName() throws IOException {
        Path map = map("Isle", Levels.tiny());
        Run.of(temp, "snapshots", map, "--name", "Before the bridge");
        Run.of(temp, "config", "set", map, "Tips", "4");

        assertThat(Run.of(temp, "restore", map, "Before the bridge").exit()).isZero();

        assertThat(Levels.load(map).level().config().integer("Tips")).isZero();
        assertThat(Run.of(temp, "snapshots", map).out()).contains("Before the bridge");
    }
}
