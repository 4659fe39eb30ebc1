package app.turnstone.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.turnstone.Levels;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.format.foliage.Foliage;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.format.foliage.Instances;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Visibility;
import app.turnstone.patch.RandomEdits;
import app.turnstone.store.SavePlan;
import app.turnstone.sync.GuestStatus.Connection;
import app.turnstone.sync.Simulation.Peer;
import app.turnstone.sync.protocol.Person;
import app.turnstone.sync.protocol.Person.Right;
import app.turnstone.sync.protocol.SyncLimits;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TogetherTest {
    @TempDir
    Path temp;

    private Simulation team;
    private Path folder;
    private Peer ann;
    private Peer bob;

    @BeforeEach
    void twoEditorsJoin() throws IOException {
        team = new Simulation(temp, SyncLimits.USUAL);
        folder = team.write("Village", Village.modern());
        team.open(folder);
        ann = team.join("Ann", Right.EDIT);
        bob = team.join("Bob", Right.EDIT);
        team.deliver();
    }

    @AfterEach
    void close() {
        team.close();
    }

    private static void move(Peer peer, int object, double east) {
        peer.workspace.edit(
                "Move",
                level -> Village.things(level)
                        .transform(
                                List.of(new ThingId(ThingKind.OBJECT, object)),
                                pose -> pose.moved(Vec3.of(east, 0, 0))));
    }

    private static void place(Peer peer, double x) {
        peer.workspace.edit(
                "Place",
                level -> Village.things(level)
                        .add(List.of(Village.of(Village.CRATE).movedTo(Village.at(x, 90))))
                        .level());
    }

    private static List<Float> eastings(Peer peer) {
        return Village.things(peer.level())
                .all(ThingKind.OBJECT)
                .map(thing -> thing.position().x())
                .toList();
    }

    private void assertAllAlike() {
        for (Peer guest : List.of(ann, bob)) {
            assertThat(RandomEdits.files(guest.level())).isEqualTo(RandomEdits.files(team.host.level()));
        }
    }

    @Test
    void everySortOfEditReachesEveryone() {
        RandomEdits edits = new RandomEdits(1, 0);
        for (int sort = 0; sort < RandomEdits.SORTS; sort++) {
            int which = sort;
            for (Peer peer : List.of(ann, team.host)) {
                peer.workspace.edit("Edit", level -> edits.once(level, which));
                Map<String, Bytes> expected = RandomEdits.files(peer.level());
                team.deliver();
                assertThat(RandomEdits.files(bob.level())).as("sort %d", sort).isEqualTo(expected);
            }
        }
    }

    @Test
    void ofTwoEditsOfOneThingTheFirstStaysAndTheLoserIsTold() {
        float start = eastings(ann).get(0);
        move(ann, 0, 5);
        move(bob, 0, 9);
        assertThat(eastings(bob).get(0)).isEqualTo(start + 9);
        team.deliver();

        assertAllAlike();
        assertThat(eastings(bob).get(0)).isEqualTo(start + 5);
        assertThat(bob.told)
                .singleElement()
                .asString()
                .startsWith("Not kept of your edit: ")
                .endsWith("which someone else changed first");
        assertThat(ann.told).isEmpty();
    }

    @Test
    void undoAndRedoTouchOnlyYourOwnEdits() {
        List<Float> start = eastings(ann);
        move(ann, 0, 5);
        team.deliver();
        move(bob, 1, 7);
        place(ann, 61);
        place(bob, 62);
        team.deliver();
        assertThat(eastings(team.host)).contains(61f, 62f);
        assertThat(ann.workspace.map().orElseThrow().history().steps()).hasSize(3);

        ann.workspace.jumpTo(0);
        team.deliver();
        assertThat(eastings(bob))
                .startsWith(start.get(0), start.get(1) + 7)
                .contains(62f)
                .doesNotContain(61f);
        ann.workspace.jumpTo(2);
        bob.workspace.undo();
        team.deliver();
        assertThat(eastings(team.host))
                .startsWith(start.get(0) + 5, start.get(1) + 7)
                .contains(61f)
                .doesNotContain(62f);
        assertAllAlike();
    }

    @Test
    void undoTakesBackAnAdditionThatTheHostRenumbered() {
        place(ann, 61);
        place(bob, 62);
        team.deliver();
        ann.workspace.undo();
        bob.workspace.undo();
        team.deliver();
        assertThat(eastings(team.host)).doesNotContain(61f, 62f);
    }

    @Test
    void aDragIsNotDisturbedAndLosesNothingThatCameMeanwhile() {
        List<Float> start = eastings(ann);
        ann.workspace.preview(level -> Village.things(level)
                .transform(List.of(new ThingId(ThingKind.OBJECT, 0)), pose -> pose.moved(Vec3.of(3, 0, 0))));
        move(bob, 1, 7);
        team.deliver();
        assertThat(ann.workspace.map().orElseThrow().preview()).isNotNull();
        ann.workspace.commitPreview("Drag");
        team.deliver();

        assertThat(eastings(team.host)).startsWith(start.get(0) + 3, start.get(1) + 7);
        assertAllAlike();
    }

    @Test
    void onlyTheHostSavesAndTheGuestsFoldersFollowWithoutAFetch() throws IOException {
        move(ann, 0, 5);
        team.deliver();
        assertThatThrownBy(() -> ann.workspace.save(Progress.NONE)).hasMessageContaining("Only the host saves");
        bob.down.sent.clear();
        team.save();
        team.deliver();

        assertThat(Levels.digests(bob.folder("Village"))).isEqualTo(Levels.digests(folder));
        assertThat(bob.down.fetched()).isZero();
        assertThat(bob.workspace
                        .map()
                        .map(open -> SavePlan.of(open.stored(), open.level()))
                        .orElseThrow()
                        .changes())
                .isEmpty();
    }

    @Test
    void foliageTravelsByTileAlsoToOneWhoJoinsLater() throws IOException {
        IntStream.range(0, 30).forEach(tile -> sow(ann, tile, 0));
        team.deliver();
        team.save();
        Peer late = team.join("Late", Right.EDIT);
        team.deliver();
        bob.down.sent.clear();
        sow(late, 3, 1);
        sow(team.host, 3, 2);
        team.deliver();
        team.save();
        team.deliver();

        assertThat(new Foliage(bob.level()).tile(new TileCoord(3, 0)).count()).isEqualTo(300);
        assertThat(bob.down.fetched()).isLessThan(Files.size(folder.resolve("Foliage.blob")) / 5);
        assertThat(Levels.digests(late.folder("Village"))).isEqualTo(Levels.digests(folder));
    }

    private static void sow(Peer peer, int tile, int row) {
        peer.workspace.edit("Paint", level -> {
            TileCoord at = new TileCoord(tile, 0);
            Instances.Builder grass = new Instances.Builder()
                    .addAll(new Foliage(level).tile(at).read().getOrDefault(Village.PINE, Instances.NONE));
            IntStream.range(0, 100)
                    .forEach(i -> grass.add(new Matrix4x3f().translation(32 * tile + i / 4f, 32, row), false));
            return new Foliage(level).with(Map.of(at, FoliageTile.of(Map.of(Village.PINE, grass.build()))));
        });
    }

    @Test
    void aPauseHandsTheHostAllThatWasAcceptedAndHoldsTheRest() {
        place(ann, 61);
        team.deliver();
        List<Float> atPause = new ArrayList<>();
        team.session.pause(() -> atPause.addAll(eastings(team.host)));
        place(bob, 62);
        team.deliver();
        assertThat(eastings(team.host)).isEqualTo(atPause).contains(61f);

        team.session.resume();
        team.deliver();
        assertThat(eastings(team.host)).contains(61f, 62f);
    }

    @Test
    void layerSwitchesStayWithEachPerson() {
        Visibility usual = ann.level().get(LevelFile.VISIBILITY);
        Level bare = ann.level().without(LevelFile.VISIBILITY);
        ann.workspace.edit("Hide", level -> bare);
        move(bob, 0, 4);
        move(ann, 1, 4);
        team.deliver();

        assertThat(ann.level().has(LevelFile.VISIBILITY)).isFalse();
        assertThat(team.host.level().has(LevelFile.VISIBILITY)).isTrue();
        assertThat(bob.level().get(LevelFile.VISIBILITY)).isEqualTo(usual);
    }

    /** Each editor also keeps a count in a file of its own, and places crates that nobody else touches. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void fiveEditorsWithDelaysAndCutsEndWithTheSameBytesAndLoseNothing(long seed) throws IOException {
        List<Peer> guests = List.of(ann, bob, team.join("Cat", Right.EDIT), team.join("Dan", Right.EDIT));
        List<Peer> editors =
                Stream.concat(guests.stream(), Stream.of(team.host)).toList();
        team.deliver();
        Random random = new Random(seed);
        List<Float> crates = new ArrayList<>();
        Map<String, Bytes> counts = new HashMap<>();
        for (int turn = 0; turn < 2500; turn++) {
            int who = random.nextInt(editors.size());
            Peer peer = editors.get(who);
            int what = random.nextInt(1000);
            boolean mayEdit = peer.guest == null
                    || peer.guest.status().connection() != Connection.CONNECTED
                    || peer.guest.status().me().step() == Person.Step.IDLE;
            if (what < 40 && mayEdit) {
                Level before = peer.level();
                Level after = new RandomEdits(random.nextLong(), who % 2).edit(before, 1);
                if (Village.things(after)
                        .all(ThingKind.OBJECT)
                        .filter(thing -> thing.position().z() < -200)
                        .map(Thing::position)
                        .toList()
                        .equals(Village.things(before)
                                .all(ThingKind.OBJECT)
                                .filter(thing -> thing.position().z() < -200)
                                .map(Thing::position)
                                .toList())) {
                    peer.workspace.edit("Edit", level -> after);
                }
            } else if (what < 60 && mayEdit) {
                float x = turn / 10f;
                crates.add(x);
                counts.put("Screenshots/" + who + ".png", Bytes.utf8("" + turn));
                peer.workspace.edit(
                        "Place",
                        level -> Village.things(level.with(
                                        LevelFile.carried("Screenshots/" + who + ".png"),
                                        counts.get("Screenshots/" + who + ".png")))
                                .add(List.of(Village.of(Village.CRATE).movedTo(Village.at(x, -500))))
                                .level());
            } else if (what >= 995 && peer.guest != null) {
                peer.up.cut();
            } else if (what >= 993) {
                team.save();
            } else if (what >= 975) {
                team.tick();
            } else {
                for (int i = random.nextInt(4); i > 0; i--) {
                    team.runOne();
                }
                List<Simulation.Line> busy = team.lines.stream()
                        .filter(line -> !line.waiting.isEmpty())
                        .toList();
                if (!busy.isEmpty()) {
                    busy.get(random.nextInt(busy.size())).waiting.removeFirst().run();
                }
            }
        }
        team.pass(6);
        team.save();
        team.pass(3);

        Level saved = Levels.load(folder).level();
        assertThat(Village.things(saved)
                        .all(ThingKind.OBJECT)
                        .filter(thing -> thing.position().z() < -200)
                        .map(thing -> thing.position().x()))
                .containsExactlyInAnyOrderElementsOf(crates);
        assertThat(RandomEdits.files(saved)).containsAllEntriesOf(counts);
        for (Peer guest : guests) {
            assertThat(guest.guest.status().connection())
                    .as(guest.guest.status().reason())
                    .isEqualTo(Connection.CONNECTED);
            assertThat(RandomEdits.files(guest.level())).isEqualTo(RandomEdits.files(saved));
            assertThat(Levels.digests(guest.folder("Village"))).isEqualTo(Levels.digests(folder));
        }
    }
}
