package app.turnstone.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.patch.merge.Conflict;
import app.turnstone.store.LevelHash;
import app.turnstone.store.LevelHasher;
import app.turnstone.store.SavePlan;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.find.UserData;
import app.turnstone.store.maps.MapStore;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Village;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WorkspaceTest {
    @TempDir
    Path temp;

    private final BlockingQueue<Runnable> ownerThread = new LinkedBlockingQueue<>();
    private MapStore store;
    private Workspace workspace;

    @BeforeEach
    void create() {
        store = new MapStore(new UserData(temp.resolve("home")), new Disk());
        workspace = new Workspace(ownerThread::add, store);
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    /** Plays the owner's thread until the work is done. */
    private <T> T finish(CompletableFuture<T> work) throws InterruptedException {
        while (!work.isDone()) {
            ownerThread.take().run();
        }
        return work.join();
    }

    private Path open(Level level) throws IOException, InterruptedException {
        Path folder = Levels.write(level, temp.resolve("Map")).folder();
        finish(workspace.open(folder, false, Progress.NONE, notice -> {}));
        return folder;
    }

    private void setGravity(float value) {
        workspace.edit("Set gravity", level -> level.update(LevelFile.CONFIG, config -> config.set("Gravity", value)));
    }

    private OpenMap map() {
        return workspace.map().orElseThrow();
    }

    @ParameterizedTest
    @MethodSource("app.turnstone.RealMaps#names")
    void oneSettingChangesOneSpanOfOneFileAndUndoRestoresTheHash(String name) throws Exception {
        Path folder = RealMaps.copy(name, temp);
        Path config = folder.resolve("Config.json");
        String old = Files.exists(config) ? Files.readString(config) : "";
        finish(workspace.open(folder, false, Progress.NONE, notice -> {}));
        LevelHash hash = LevelHasher.of(map().stored());

        workspace.edit("Set altitude", level -> level.update(LevelFile.CONFIG, it -> it.set("Blimp_Altitude", 77f)));
        assertThat(finish(workspace.outlook()).changesHash()).isTrue();
        assertThat(finish(workspace.save(Progress.NONE)).changes())
                .extracting(change -> change.file().path())
                .containsExactly("Config.json");
        String edited = Files.readString(config);
        int head = Math.max(0, StringUtils.indexOfDifference(old, edited));
        assertThat(edited).contains("77").endsWith(old.substring(head));

        workspace.undo();
        finish(workspace.save(Progress.NONE));
        assertThat(LevelHasher.of(LevelHasher.loadForHashing(folder))).isEqualTo(hash);
        assertThat(Files.exists(config)).isEqualTo(!old.isEmpty());
    }

    @Test
    void reportsTheNineteenStepsInOrderBetweenItsPhases() throws Exception {
        List<String> events = new CopyOnWriteArrayList<>();
        workspace.addListener(() -> events.add(workspace.phase().name()));

        finish(workspace.open(
                Levels.write(Levels.tiny(), temp.resolve("Map")).folder(),
                false,
                (what, done, total) -> events.add(what),
                notice -> {}));

        assertThat(events)
                .hasSize(22)
                .startsWith("REQUESTED", "LOADING", "Loading navigation 1/19")
                .contains("Loading roads 5/19")
                .endsWith("Loading start 19/19", "LOADED");
    }

    @Test
    void aCancelledLoadLeavesTheOpenMapAsItWas() throws Exception {
        Path folder = open(Levels.tiny());
        setGravity(-1);
        Progress cancelled = new Progress() {
            @Override
            public void report(String what, long done, long total) {}

            @Override
            public boolean cancelled() {
                return true;
            }
        };

        assertThatThrownBy(() -> finish(workspace.open(folder, false, cancelled, notice -> {})))
                .hasRootCauseInstanceOf(CancellationException.class);
        assertThat(workspace.phase()).isEqualTo(Workspace.Phase.LOADED);
        assertThat(map().level().config().number("Gravity")).isEqualTo(-1);
    }

    @Test
    void reloadsUneditedFilesWithoutLosingUndo() throws Exception {
        Path folder = open(Levels.tiny());
        setGravity(-1);
        StoredMap theirs = Levels.load(folder);
        Levels.save(
                theirs,
                theirs.level()
                        .update(LevelFile.INFO, info -> info.withType(LevelType.HORDE))
                        .with(LevelFile.navmesh(0), Bytes.utf8("baked")));

        assertThat(finish(workspace.checkOutside(Catalogue.EMPTY)).files())
                .containsExactly(LevelFile.navmesh(0), LevelFile.INFO);
        workspace.undo();

        assertThat(map().level().info().type()).isEqualTo(LevelType.HORDE);
        assertThat(map().edited()).isEmpty();
    }

    @Test
    void aSettingChangedOnBothSidesIsAConflictAndTheRestIsTakenIn() throws Exception {
        Path folder = open(Levels.tiny());
        setGravity(-1);
        Files.writeString(folder.resolve("Config.json"), "{\"Gravity\": -2, \"Tips\": 4}");
        assertThatThrownBy(() -> finish(workspace.save(Progress.NONE)))
                .hasMessageContaining("changed by another program");

        OutsideChanges changes = finish(workspace.checkOutside(Catalogue.EMPTY));

        assertThat(changes.merged().conflicts()).extracting(Conflict::what).containsExactly("Gravity");
        assertThat(map().level().config().number("Gravity")).isEqualTo(-1);
        assertThat(map().level().config().integer("Tips")).isEqualTo(4);
    }

    @Test
    void undoAndIdsSurviveAnotherProgramsSaveOfTheSameFile() throws Exception {
        Path folder = open(Village.modern());
        List<ThingId> ids = Village.ids(map().level(), ThingKind.OBJECT);
        ThingId last = ids.get(ids.size() - 1);
        Vec3 start = Village.things(map().level()).find(last).orElseThrow().position();
        Runnable move = () -> workspace.edit(
                "Move", level -> Village.things(level).transform(List.of(last), pose -> pose.moved(new Vec3(1, 0, 0))));
        move.run();
        finish(workspace.save(Progress.NONE));
        move.run();
        StoredMap theirs = Levels.load(folder);
        Levels.save(theirs, Village.things(theirs.level()).remove(ids.subList(0, 1)));

        assertThat(finish(workspace.checkOutside(Catalogue.EMPTY)).merged().conflicts())
                .isEmpty();

        assertThat(map().history().steps()).extracting(History.Step::saved).containsExactly(false, true, false);
        for (int step = 2; step >= 0; step--) {
            workspace.jumpTo(step);
            assertThat(Village.ids(map().level(), ThingKind.OBJECT)).isEqualTo(ids.subList(1, ids.size()));
            assertThat(Village.things(map().level()).find(last).orElseThrow().position())
                    .isEqualTo(start.plus(new Vec3(step, 0, 0)));
            assertThat(map().edited().isEmpty()).isEqualTo(step == 1);
        }
    }

    @Test
    void saveAsKeepsTheWorkOfAMapWhoseFolderHasGone() throws Exception {
        Path folder = open(Levels.tiny());
        setGravity(-1);
        // Windows cannot delete a folder that the opening snapshot is still listing.
        store.snapshot(folder, "After the opening one", Progress.NONE);
        PathUtils.deleteDirectory(folder);

        assertThatThrownBy(() -> finish(workspace.checkOutside(Catalogue.EMPTY)))
                .hasMessageContaining("Use Save as");
        Level rescued = Levels.load(finish(workspace.saveCopy(temp.resolve("Copy"), Progress.NONE)))
                .level();

        assertThat(rescued.config().number("Gravity")).isEqualTo(-1);
        assertThat(rescued.ground().tiles())
                .containsExactlyElementsOf(map().level().ground().tiles());
    }

    @Test
    void anEditMadeDuringASaveStaysUnsaved() throws Exception {
        open(Levels.tiny());
        setGravity(-1);
        CompletableFuture<SavePlan> save = workspace.save(Progress.NONE);
        setGravity(-2);
        finish(save);

        assertThat(map().edited()).containsExactly(LevelFile.CONFIG);
    }

    @Test
    void aDamagedFileAndAReadOnlyMapRefuseEdits() throws Exception {
        Path folder = open(Levels.tiny().withPart(Formats.decode(LevelFile.CONFIG, Bytes.utf8("{;}"))));
        assertThatThrownBy(() -> setGravity(-1)).hasMessageContaining("Config.json, which is damaged");

        finish(workspace.open(folder, true, Progress.NONE, notice -> {}));
        assertThatThrownBy(() -> workspace.edit("Anything", level -> level)).hasMessageContaining("read-only");
    }

    @Test
    void aDragIsOneStepAndTheHistoryIsBounded() throws Exception {
        open(Levels.tiny());
        for (float sea : new float[] {0.1f, 0.2f}) {
            workspace.preview(level -> level.update(LevelFile.LIGHTING, lighting -> lighting.withSeaLevel(sea)));
        }
        workspace.commitPreview("Drag");
        assertThat(map().history().steps()).extracting(History.Step::name).containsExactly("Open Map", "Drag");

        History history = map().history();
        for (int i = 0; i < 50; i++) {
            byte[] content = new byte[1000];
            content[i] = 1;
            history = history.then("Step " + i, history.level().with(LevelFile.FOLIAGE, Bytes.wrap(content)), 10_000);
        }
        assertThat(history.steps())
                .hasSize(11)
                .last()
                .extracting(History.Step::name)
                .isEqualTo("Step 49");
    }

    private static Level withCrate(Level level, double x) {
        return Village.things(level)
                .add(List.of(Village.of(Village.CRATE).movedTo(Village.at(x, 9))))
                .level();
    }

    /** As a program leaves it that stopped halfway through, too long ago to be waited for. */
    private static byte[] cutOff(Path file) throws IOException {
        byte[] half = Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) / 2);
        Files.setLastModifiedTime(
                Files.write(file, half), FileTime.from(Instant.now().minusSeconds(60)));
        return half;
    }

    private CompletableFuture<?> saveUnattended() {
        return workspace.saveUnattended(Catalogue.EMPTY, changes -> {});
    }

    @Test
    void aFileThatWasNotEditedIsNotWrittenEvenWhenAnotherProgramHasCutItOff() throws Exception {
        Path folder = open(Village.modern());
        setGravity(-3);
        byte[] half = cutOff(folder.resolve("Level/Objects.dat"));

        finish(saveUnattended());

        assertThat(folder.resolve("Level/Objects.dat")).hasBinaryContent(half);
        assertThat(folder.resolve("Config.json")).content().contains("-3");
    }

    @Test
    void anEditedFileThatAnotherProgramHasCutOffIsNotReplacedUnattended() throws Exception {
        Path objects = open(Village.modern()).resolve("Level/Objects.dat");
        workspace.edit("Place", level -> withCrate(level, 10));
        byte[] half = cutOff(objects);

        assertThatThrownBy(() -> finish(saveUnattended())).hasMessageContaining("half-written");
        assertThat(objects).hasBinaryContent(half);
    }

    @Test
    void anEditedFileThatAnotherProgramIsWritingIsWaitedForAndMerged() throws Exception {
        Path folder = open(Village.modern());
        workspace.edit("Place", level -> withCrate(level, 10));
        byte[] theirs = Formats.encode(withCrate(Village.modern(), 20).part(LevelFile.OBJECTS))
                .read(Formats.MAX_BYTES)
                .array();
        CompletableFuture<?> saved;
        try (OutputStream out = Files.newOutputStream(folder.resolve("Level/Objects.dat"))) {
            out.write(theirs, 0, theirs.length / 2);
            saved = saveUnattended();
            Thread.sleep(800);
            out.write(theirs, theirs.length / 2, theirs.length - theirs.length / 2);
        }
        finish(saved);

        assertThat(Levels.load(folder).level().get(LevelFile.OBJECTS).rows().stream()
                        .map(object -> object.position().x()))
                .contains(10f, 20f);
    }
}
