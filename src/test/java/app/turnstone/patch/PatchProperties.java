package app.turnstone.patch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.NavFlags;
import app.turnstone.level.world.Road;
import app.turnstone.patch.merge.Reconciliation;
import app.turnstone.patch.merge.Side;
import app.turnstone.patch.merge.ThreeVersions;
import app.turnstone.things.Village;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PatchProperties {
    private static final Level BASE = RandomEdits.reloaded(Village.modern());

    private static Level edited(long seed, int worker, boolean apart) {
        Level level = new RandomEdits(seed, worker).edit(BASE, 25);
        return apart ? RandomEdits.reloaded(level) : level;
    }

    private static Reconciliation merge(Level ours, Level theirs) {
        return Reconciliation.of(new ThreeVersions<>(BASE, ours, theirs), Village.CATALOGUE, conflict -> Side.OURS);
    }

    @Property(tries = 25, seed = "1")
    void aPatchGivesTheBytesAndItsInverseTakesThemBack(@ForAll long seed, @ForAll boolean apart) {
        Level after = edited(seed, 0, apart);
        Patch patch = Patch.between(BASE, after);

        Level there = patch.applyTo(BASE);

        assertThat(RandomEdits.files(there)).isEqualTo(RandomEdits.files(after));
        assertThat(RandomEdits.files(patch.inverse().applyTo(there))).isEqualTo(RandomEdits.files(BASE));
    }

    @Property(tries = 25, seed = "2")
    void encodedAndCombinedPatchesDoTheSame(@ForAll long seed, @ForAll boolean apart) {
        Level middle = Patch.between(BASE, edited(seed, 0, apart)).applyTo(BASE);
        Level after = new RandomEdits(seed + 1, 1).edit(middle, 10);
        PatchCodec.Encoded encoded =
                PatchCodec.encode(Patch.between(BASE, middle).then(Patch.between(middle, after)));

        Patch decoded = PatchCodec.decode(encoded.bytes(), encoded.contents()::get);

        assertThat(PatchCodec.encode(decoded).bytes()).isEqualTo(encoded.bytes());
        assertThat(RandomEdits.files(decoded.applyTo(BASE))).isEqualTo(RandomEdits.files(after));
        assertThat(RandomEdits.files(decoded.inverse().applyTo(decoded.applyTo(BASE))))
                .isEqualTo(RandomEdits.files(BASE));
    }

    @Property(tries = 20, seed = "3")
    void anUnchangedSideLeavesTheOtherSidesBytes(@ForAll long seed) {
        Level changed = edited(seed, 0, true);
        Level same = RandomEdits.reloaded(BASE);

        assertThat(RandomEdits.files(merge(same, changed).level())).isEqualTo(RandomEdits.files(changed));
        assertThat(RandomEdits.files(merge(changed, same).level())).isEqualTo(RandomEdits.files(changed));
    }

    @Property(tries = 40, seed = "4")
    void disjointEditsBothSurviveInEitherOrder(@ForAll long seed, @ForAll boolean apart) {
        Level first = edited(seed, 0, apart);
        Level second = edited(seed + 1, 1, apart);
        List<String> expected = new ArrayList<>(facts(first));
        expected.addAll(facts(second));
        // What the base has stays only if both kept it, and then once.
        facts(BASE).forEach(expected::remove);

        for (Reconciliation merged : List.of(merge(first, second), merge(second, first))) {
            Level level = RandomEdits.reloaded(merged.level());
            assertThat(merged.conflicts()).isEmpty();
            assertThat(facts(level)).containsExactlyInAnyOrderElementsOf(expected);
            assertThat(level.get(LevelFile.OBJECTS).rows().stream().map(LevelObject::instanceId))
                    .doesNotHaveDuplicates();
            assertThat(level.hierarchy().items().stream().map(HierarchyItem::instanceId))
                    .doesNotHaveDuplicates();
            assertThat(level.get(LevelFile.ZOMBIE_TABLES).tables().stream().map(ZombieTable::uniqueId))
                    .doesNotHaveDuplicates();
        }
    }

    /** Everything that the edits can touch, as lines that do not depend on any numbering. */
    private static List<String> facts(Level level) {
        List<String> facts = new ArrayList<>();
        Village.things(level)
                .all()
                .forEach(thing -> facts.add(Words.format(
                        "%s %s %s %.0f",
                        thing.kind(),
                        thing.label().replaceAll("^(Road|Navigation area) \\d+.*", ""),
                        thing.position(),
                        thing.pose().angles().y())));
        Stream.of(SpawnKind.values())
                .forEach(kind -> kind.tableNames(level).forEach(name -> facts.add(kind + " table " + name)));
        level.get(LevelFile.ZOMBIE_TABLES)
                .tables()
                .forEach(table -> facts.addAll(
                        List.of(table.name() + " xp " + table.xp(), table.name() + " health " + table.health())));
        List<Road> roads = level.get(LevelFile.ROADS).rows().toList();
        level.config()
                .trains()
                .forEach(train -> facts.add("train " + train.vehicleId() + " on "
                        + roads.get(train.roadIndex()).joints().get(0).position()));
        List<NavFlags.Flag> flags = level.get(LevelFile.NAV_FLAGS).rows().toList();
        IntStream.range(0, flags.size())
                .forEach(i -> facts.add(flags.get(i) + " "
                        + level.get(LevelFile.NAV_ZOMBIES).get(i) + ContentRef.of(level.get(LevelFile.navmesh(i)))));
        facts.addAll(List.of(
                "tips " + level.config().integer("Tips"),
                "batching " + level.config().integer("Batching_Version"),
                "sea " + level.get(LevelFile.LIGHTING).seaLevel(),
                "snow " + level.get(LevelFile.LIGHTING).snowLevel()));
        level.carriedUnder("Notes/").forEach((path, content) -> facts.add(path + ContentRef.of(content)));
        for (Tile tile : level.ground().tiles()) {
            for (int half = 0; half < 2; half++) {
                for (Bytes bytes : List.of(
                        tile.heights().bytes(),
                        tile.splats().bytes(),
                        tile.holes().bytes())) {
                    int cut = bytes.length() / 256 * 100;
                    facts.add(tile.coord() + " " + half + " "
                            + Digest.of(half == 0 ? bytes.slice(0, cut) : bytes.slice(cut, bytes.length())));
                }
            }
        }
        return facts;
    }

    @Property(tries = 300, seed = "5")
    void aDamagedPatchIsRefusedOrAppliesCleanly(@ForAll long seed) throws IOException {
        byte[] json = new InflaterInputStream(new ByteArrayInputStream(
                        SAMPLE.bytes().array(), 1, SAMPLE.bytes().length()))
                .readAllBytes();
        Random random = new Random(seed);
        json[random.nextInt(json.length)] = (byte) "0-9\"{}[],e".charAt(random.nextInt(10));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(PatchCodec.VERSION);
        try (OutputStream packed = new DeflaterOutputStream(out)) {
            packed.write(json);
        }

        Throwable failure = catchThrowable(() -> PatchCodec.decode(
                        Bytes.wrap(out.toByteArray()), ref -> SAMPLE.contents().getOrDefault(ref, Bytes.EMPTY))
                .applyTo(BASE));

        assertThat(failure)
                .satisfiesAnyOf(
                        none -> assertThat(none).isNull(),
                        refusal -> assertThat(refusal).isInstanceOf(Refusal.class));
    }

    private static final PatchCodec.Encoded SAMPLE = PatchCodec.encode(Patch.between(BASE, edited(7, 0, false)));
}
