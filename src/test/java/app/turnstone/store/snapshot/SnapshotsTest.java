package app.turnstone.store.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.turnstone.Levels;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.Progress;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.Listing;
import app.turnstone.store.find.UserData;
import app.turnstone.store.git.GitObject;
import app.turnstone.store.git.ObjectStore;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;
import org.assertj.core.api.Assertions;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnapshotsTest {
    @TempDir
    Path temp;

    private Path map;
    private Snapshots snapshots;

    @BeforeEach
    void writeMap() throws IOException {
        map = Levels.write(Levels.tiny(), temp.resolve("Isle")).folder();
        for (DiskFile file : Listing.of(map).values()) {
            Files.setLastModifiedTime(file.path(), FileTime.from(Instant.now().minusSeconds(60)));
        }
        snapshots = new Snapshots(new UserData(temp.resolve("home")), map, new Disk());
    }

    private Snapshots.Taken take() throws IOException {
        return take(false);
    }

    private Snapshots.Taken take(boolean release) throws IOException {
        return snapshots.finish(
                snapshots.begin("Test", release, Set.of(), Progress.NONE), Progress.NONE, Assertions::fail);
    }

    @Test
    void anObjectThatAnotherWriterStoredFirstAndHoldsOpenCountsAsStored() throws IOException {
        GitObject object = GitObject.file(Bytes.utf8("twice"));
        Disk refusing = new Disk() {
            @Override
            public void move(Path from, Path to) throws IOException {
                new ObjectStore(temp, new Disk()).put(object, Progress.NONE);
                throw new AccessDeniedException(to.toString());
            }
        };
        ObjectStore store = new ObjectStore(temp, refusing);

        assertThat(store.put(object, Progress.NONE)).isEqualTo(object.id());
        assertThatThrownBy(() -> store.put(GitObject.file(Bytes.utf8("other")), Progress.NONE))
                .isInstanceOf(AccessDeniedException.class);
    }

    private void restore(Snapshot snapshot, Optional<String> file) throws IOException {
        snapshots.restore(LevelLoader.list(map), snapshot, file).plan().commit(new Disk(), null, Progress.NONE);
    }

    @Test
    void aStoreThatGitHasPackedIsStillListedRestoredAndAddedTo() throws IOException, GitAPIException {
        Map<String, Digest> before = Levels.digests(map);
        Snapshot first = take().snapshot();
        Files.writeString(map.resolve("English.dat"), "Name Other");
        Snapshot second = take().snapshot();
        try (Git git = Git.open(snapshots.folder().toFile())) {
            git.gc().setExpire(Instant.now().plusSeconds(60)).call();
        }
        assertThat(snapshots.folder().resolve("packed-refs")).exists();

        snapshots = new Snapshots(new UserData(temp.resolve("home")), map, new Disk());
        assertThat(snapshots.list()).containsExactly(second, first);
        assertThat(snapshots.damage()).isEmpty();
        Files.writeString(map.resolve("English.dat"), "Name Third");
        Snapshot third = take().snapshot();
        assertThat(snapshots.list()).containsExactly(third, second, first);
        restore(first, Optional.empty());
        assertThat(Levels.digests(map)).isEqualTo(before);
    }

    @Test
    void anUnchangedFolderIsNeitherReadNorStoredAgain() throws IOException {
        Snapshot first = take().snapshot();
        assertThat(take()).isEqualTo(new Snapshots.Taken(first, false, 0, 0));
        Files.writeString(map.resolve("English.dat"), "Name Other");
        Snapshots.Taken second = take();
        assertThat(second.filesRead()).isEqualTo(1);
        assertThat(snapshots.list()).containsExactly(second.snapshot(), first);
        assertThat(snapshots.differences(first)).isEqualTo(Map.of("English.dat", Difference.CHANGED));
    }

    @Test
    void aWriteThatKeepsSizeAndTimeIsSeenWhileTheClockCouldHideIt() throws IOException {
        FileTime coarse = FileTime.from(Instant.now().getEpochSecond() + 1, TimeUnit.SECONDS);
        Files.setLastModifiedTime(Files.writeString(map.resolve("English.dat"), "Name A"), coarse);
        take();
        Files.setLastModifiedTime(Files.writeString(map.resolve("English.dat"), "Name B"), coarse);
        assertThat(take().isNew()).isTrue();
    }

    @Test
    void restoresEveryByteWhateverGitWouldMakeOfIt() throws IOException {
        Files.writeString(map.resolve(".gitattributes"), "* text eol=lf\n");
        Files.writeString(map.resolve(".gitignore"), "*\n");
        Files.writeString(map.resolve("English.dat"), "Name Isle\r\nDescription\n");
        Files.writeString(map.resolve("Level a.txt"), "sorts between Level and Level.dat");
        // A switch stored as 7 reads as true, and would be written again as 1.
        Files.write(map.resolve("Level/Visibility.dat"), new byte[] {2, 7, 1, 1, 1, 1, 1, 1, 1, 1});
        Map<String, Digest> before = Levels.digests(map);
        Snapshot snapshot = take().snapshot();
        PathUtils.cleanDirectory(map);
        Files.writeString(map.resolve("stray.txt"), "new");
        restore(snapshot, Optional.of("Level.dat"));
        assertThat(Levels.digests(map)).containsOnlyKeys("Level.dat", "stray.txt");
        restore(snapshot, Optional.empty());
        assertThat(Levels.digests(map)).isEqualTo(before);
        assertThat(snapshots.load(snapshot).info()).isEqualTo(Levels.tiny().info());
    }

    @Test
    void aDamagedCopyIsRefusedByName() throws IOException {
        Snapshot snapshot = take().snapshot();
        String id = GitObject.file(DiskFile.at(map.resolve("English.dat"))).id().name();
        Path object = snapshots
                .folder()
                .resolve("objects")
                .resolve(id.substring(0, 2))
                .resolve(id.substring(2));
        PathUtils.deleteFile(object, StandardDeleteOption.OVERRIDE_READ_ONLY);
        Files.writeString(object, "rot");
        Files.writeString(map.resolve("English.dat"), "Name Mine");
        assertThatThrownBy(() -> restore(snapshot, Optional.empty()))
                .hasMessageContaining("copy of English.dat is missing or damaged");
        assertThat(map.resolve("English.dat")).hasContent("Name Mine");
    }

    @Test
    void aDamagedCacheOnlyCostsTimeAndANewerStoreIsLeftAlone() throws IOException {
        take();
        Files.writeString(snapshots.folder().resolve("digests"), "turnstone-digests 9\nnonsense");
        assertThat(take()).matches(taken -> !taken.isNew() && taken.filesRead() > 10);
        Files.writeString(snapshots.folder().resolve("config"), "[turnstone]\nformat = 2\n");
        assertThatThrownBy(this::take).hasMessageContaining("newer Turnstone");
    }

    @Test
    void oldSnapshotsGoWithTheirContentButTheFirstAReleaseAndOneInUseStay() throws IOException {
        List<Snapshot> all = new ArrayList<>();
        for (int i = 0; i < Retention.NEWEST + 16; i++) {
            Files.writeString(map.resolve("English.dat"), "Name " + i);
            all.add(take(i == 3).snapshot());
            if (i == 5) {
                snapshots.load(all.get(5));
            }
        }
        assertThat(snapshots.list())
                .contains(all.get(0), all.get(3), all.get(5))
                .containsAll(all.subList(16, all.size()))
                .hasSizeLessThan(all.size() - 9);
        try (Repository repository = new FileRepositoryBuilder()
                .setGitDir(snapshots.folder().toFile())
                .build()) {
            for (int i = 0; i < all.size(); i++) {
                assertThat(repository
                                .getObjectDatabase()
                                .has(GitObject.file(Bytes.utf8("Name " + i)).id()))
                        .isEqualTo(snapshots.list().contains(all.get(i)));
            }
        }
    }

    @Test
    void beyondTheNewestOnlyTheLastOfEachRecentDayStays() {
        Instant now = LocalDate.of(2026, 6, 30)
                .atTime(13, 0)
                .atZone(ZoneId.systemDefault())
                .toInstant();
        List<Snapshot> all = IntStream.range(0, 240)
                .mapToObj(i ->
                        new Snapshot("", "", now.minusSeconds(86_400L * Math.floorDiv(i, 2) + i % 2), "", false, true))
                .toList();
        List<Snapshot> expired = Retention.expired(all, now);
        List<Snapshot> busy = IntStream.range(0, 2400)
                .mapToObj(i -> new Snapshot("", "", now.minusMillis(500L * i), "", false, true))
                .toList();
        List<Snapshot> thinned = new ArrayList<>(busy);
        thinned.removeAll(Set.copyOf(Retention.expired(busy, now)));
        assertThat(thinned)
                .hasSizeBetween(100, 130)
                .anyMatch(kept -> Math.abs(Duration.between(kept.time(), now).toSeconds() - 60) <= 5)
                .anyMatch(kept -> Math.abs(Duration.between(kept.time(), now).toMinutes() - 15) <= 1);
        assertThat(IntStream.range(0, 240)
                        .filter(i -> !expired.contains(all.get(i)))
                        .toArray())
                .isEqualTo(IntStream.range(0, 240)
                        .filter(i -> i < 50 || (i < 180 && i % 2 == 0) || i == 239)
                        .toArray());
    }

    @Test
    void aDeletedFileCanBeRestoredHoweverManySavesFollow() throws IOException {
        take();
        Path credits = Files.writeString(map.resolve("Credits.txt"), "Ann");
        Snapshot holder = take().snapshot();
        Files.delete(credits);
        for (int i = 0; i < Retention.NEWEST + 16; i++) {
            Files.writeString(map.resolve("English.dat"), "Name " + i);
            take();
        }

        assertThat(snapshots.list()).hasSizeLessThan(Retention.NEWEST + 16).contains(holder);
        restore(holder, Optional.of("Credits.txt"));
        assertThat(credits).hasContent("Ann");
    }
}
