package app.turnstone.format;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.RealMaps;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.level.Damage;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.spawn.Spawns;
import app.turnstone.level.value.Regions;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Buildable;
import app.turnstone.level.world.Buildables;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.LevelObjects;
import app.turnstone.level.world.Tree;
import app.turnstone.level.world.Trees;
import app.turnstone.store.LevelLoader;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SalvageTest {
    private static final List<LevelFile<?>> GRIDS = List.of(
            LevelFile.OBJECTS, LevelFile.ITEM_POINTS, LevelFile.ZOMBIE_POINTS, LevelFile.BUILDABLES, LevelFile.TREES);

    /** Round coordinates among the others, since their zero bytes read as empty regions. */
    private static Level scattered(int objectsVersion) {
        Random random = new Random(7);
        List<Vec3> places = IntStream.range(0, 300)
                .mapToObj(i -> i % 5 == 0
                        ? Vec3.of(64 * (i % 7), 32, 0)
                        : Vec3.of(random.nextDouble(-300, 300), random.nextDouble(90), random.nextDouble(-300, 300)))
                .toList();
        return Level.EMPTY
                .with(
                        LevelFile.OBJECTS,
                        new LevelObjects(
                                objectsVersion,
                                0,
                                301,
                                Rows.of(IntStream.range(0, 300)
                                                .boxed()
                                                .sorted(Comparator.comparing(i -> Regions.of(places.get(i))))
                                                .map(places::get)
                                                .toList()
                                                .stream()
                                                .map(at -> LevelObject.placed(
                                                        objectsVersion < 8 ? Guid.NONE : new Guid(random.nextLong(), 1),
                                                        16,
                                                        at,
                                                        0))
                                                .toList())
                                        .map(numbered())))
                .update(
                        LevelFile.ITEM_POINTS,
                        file -> file.withPoints(Rows.of(places.stream()
                                .map(at -> SpawnPoint.of(random.nextInt(3), at))
                                .toList())))
                .update(
                        LevelFile.BUILDABLES,
                        file -> file.withRows(Rows.of(places.stream()
                                .map(at -> Buildable.placed(at, LevelObject.UPRIGHT, 31))
                                .toList())))
                .with(
                        LevelFile.TREES,
                        new Trees(
                                objectsVersion < 8 ? 5 : 6,
                                Rows.of(places.stream()
                                        .map(at -> Tree.placed(objectsVersion < 8 ? Guid.NONE : new Guid(1, 2), 3, at))
                                        .toList())));
    }

    private static UnaryOperator<LevelObject> numbered() {
        AtomicInteger next = new AtomicInteger();
        return object -> object.withInstanceId(next.incrementAndGet());
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 9, 12})
    void oneWrongCountOrACutLosesNoWholeRecord(int version) {
        GRIDS.forEach(file -> damageEveryWay(scattered(version), file, 25));
    }

    @ParameterizedTest
    @MethodSource("app.turnstone.RealMaps#names")
    void norOnARealMap(String name) throws IOException {
        Level level = LevelLoader.load(RealMaps.folder(name), GRIDS::contains, Progress.NONE)
                .level();
        GRIDS.forEach(file -> damageEveryWay(level, file, Integer.getInteger("turnstone.salvages", 3)));
    }

    private static <T> void damageEveryWay(Level level, LevelFile<T> file, int times) {
        Bytes good = Formats.encode(level.part(file)).read(Formats.MAX_BYTES);
        List<?> records = records(Formats.decode(file, good).value());
        if (records.isEmpty()) {
            return;
        }
        Layout layout = Layout.of(file, good);
        Random random = new Random(times);
        for (int i = 0; i < times; i++) {
            int cut = random.nextInt(6, good.length());
            assertThat(records(Salvage.of(file, good.slice(0, cut), file.empty())
                            .orElseThrow()
                            .value()))
                    .as("%s cut at %d", file, cut)
                    .isEqualTo(records.subList(0, (int)
                            layout.ends.stream().filter(end -> end <= cut).count()));
            for (int change : new int[] {-1, 1, random.nextInt(2, 60_000)}) {
                List<Integer> counts = layout.counts.stream()
                        .filter(at -> (change > 0 && times % 2 == 0) || good.array()[at] != 0)
                        .toList();
                int at = counts.get(random.nextInt(counts.size()));
                ByteBuffer bad = ByteBuffer.wrap(good.array().clone()).order(ByteOrder.LITTLE_ENDIAN);
                bad.putShort(at, (short) (bad.getShort(at) + change));
                Salvaged<T> result =
                        Salvage.of(file, Bytes.wrap(bad.array()), file.empty()).orElseThrow();
                assertThat(Digest.of(Formats.codec(file).write(result.value())))
                        .as("%s with the count at %d off by %d: %s", file, at, change, result.describe())
                        .isEqualTo(Digest.of(good));
            }
        }
    }

    /** Where the counts are and the records end, by the ordinary reader. */
    private record Layout(List<Integer> counts, List<Integer> ends) {
        static Layout of(LevelFile<?> file, Bytes bytes) {
            Layout layout = new Layout(new ArrayList<>(), new ArrayList<>());
            BinaryReader in = new BinaryReader(bytes);
            int version = in.u8();
            boolean flat = file.equals(LevelFile.TREES) && version >= 7;
            in.at(!file.equals(LevelFile.OBJECTS) ? 1 : version >= 9 ? 5 : version == 2 ? 9 : 1);
            for (int region = 0; region < (flat ? 1 : Regions.COUNT); region++) {
                layout.counts.add(in.position());
                for (int left = flat ? in.i32() : in.u16(); left > 0; left--) {
                    switch (file.kind()) {
                        case OBJECTS -> ObjectsFormat.readObject(in, version, 0, 0);
                        case TREES -> TreesFormat.readTree(in, version, 0);
                        default -> in.at(in.position() + (file.equals(LevelFile.BUILDABLES) ? 26 : 13));
                    }
                    layout.ends.add(in.position());
                }
            }
            return layout;
        }
    }

    private static List<?> records(Object value) {
        return (value instanceof LevelObjects it
                        ? it.rows()
                        : value instanceof Trees it
                                ? it.rows()
                                : value instanceof Buildables it ? it.rows() : ((Spawns) value).points())
                .toList();
    }

    @Test
    void objectsOnBothSidesOfAnOverwrittenStretchAreFound() {
        byte[] bytes = Formats.encode(scattered(12).part(LevelFile.OBJECTS))
                .read(Formats.MAX_BYTES)
                .array();
        Arrays.fill(bytes, 12_000, 12_840, (byte) 0x55);
        Salvaged<LevelObjects> result = Salvage.of(LevelFile.OBJECTS, Bytes.wrap(bytes), LevelObjects.EMPTY)
                .orElseThrow();
        assertThat(result.records()).isBetween(288, 291);
        assertThat(result.lost()).contains("no whole object");
    }

    @Test
    void aCutListKeepsItsWholeRecordsAndCountsTheRest() {
        Level village = Village.modern();
        Bytes vehicles = Formats.encode(village.part(LevelFile.VEHICLES)).read(9999);
        Salvaged<Spawns> result = Salvage.of(
                        LevelFile.VEHICLES, vehicles.slice(0, vehicles.length() - 15), LevelFile.VEHICLES.empty())
                .orElseThrow();
        assertThat(result.value().tables())
                .isEqualTo(village.get(LevelFile.VEHICLES).tables());
        assertThat(result.value().points().toList())
                .isEqualTo(SpawnKind.VEHICLE.points(village).toList().subList(0, 2));
        assertThat(result.lost()).startsWith("2 more records");
    }

    @Test
    void aStrayBraceCostsNoItemAfterIt() {
        Hierarchy whole = Village.modern().hierarchy();
        String text = EncodedText.decode(new HierarchyFormat().write(whole)).text();
        Salvaged<Hierarchy> result = Salvage.of(
                        LevelFile.HIERARCHY, Bytes.utf8(text.replace("\"Items\"", "}\"Items\"")), Hierarchy.EMPTY)
                .orElseThrow();
        assertThat(new HierarchyFormat().write(result.value())).isEqualTo(Bytes.utf8(text));
        assertThat(result.lost()).isEmpty();
    }

    @Test
    void whateverTheDamageTheResultCanBeSavedAndRead() {
        Random random = new Random(1);
        for (Part<?> part : Stream.of(Village.modern(), Village.ancient())
                .flatMap(Level::parts)
                .filter(it -> it.file().kind() != LevelFile.Kind.SPLATS)
                .toList()) {
            byte[] good = Formats.encode(part).read(Formats.MAX_BYTES).array();
            for (int i = 0; i < 24 && good.length > 0; i++) {
                byte[] bad = Arrays.copyOf(good, i % 2 == 0 ? random.nextInt(good.length) : good.length);
                for (int flips = i % 3; flips > 0 && bad.length > 0; flips--) {
                    bad[random.nextInt(i < 8 ? Math.min(6, bad.length) : bad.length)] = (byte) random.nextInt();
                }
                assertThat(afterSalvage(part.file(), Bytes.wrap(bad)))
                        .as("%s, try %d", part.file(), i)
                        .isEmpty();
            }
        }
    }

    private static <T> Optional<Damage> afterSalvage(LevelFile<T> file, Bytes bytes) {
        return Formats.decode(file, bytes).isReadable()
                ? Optional.empty()
                : Salvage.of(file, bytes, file.empty())
                        .map(result -> Formats.decode(file, Formats.encode(Part.present(file, result.value())))
                                .damage());
    }
}
