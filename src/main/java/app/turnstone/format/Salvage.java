package app.turnstone.format;

import app.turnstone.base.Bytes;
import app.turnstone.base.Words;
import app.turnstone.format.codec.BinaryCodec;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.spawn.Spawns;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Regions;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Buildable;
import app.turnstone.level.world.Buildables;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.LevelObjects;
import app.turnstone.level.world.Lighting;
import app.turnstone.level.world.Tree;
import app.turnstone.level.world.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;

/** Gets every record that can be recognised out of a damaged file. */
public final class Salvage {
    private Salvage() {}

    /**
     * Empty for a kind of file that has no records to go by.
     *
     * @param usual what fills in the rest of a file of fixed layout, such as Lighting.dat
     */
    @SuppressWarnings("unchecked")
    public static <T> Optional<Salvaged<T>> of(LevelFile<T> file, Bytes bytes, T usual) {
        int version = bytes.length() == 0 ? 0 : bytes.array()[0] & 0xFF;
        if (version == 0
                && (Formats.isVersioned(file) || (file.kind() == LevelFile.Kind.HOLES && bytes.isAllZeros()))) {
            return Optional.of(new Salvaged<>(
                    usual,
                    0,
                    "nothing",
                    "all of it, as the file " + (bytes.isAllZeros() ? "is empty or blank" : "has lost its version")));
        }
        Salvaged<?> result = switch (file.kind()) {
            case OBJECTS -> objects(bytes, Math.min(version, LevelObjects.EMPTY.version()));
            case TREES -> trees(bytes, Math.min(version, Trees.EMPTY.version()));
            case BUILDABLES -> buildables(bytes, version);
            case ITEM_POINTS, ZOMBIE_POINTS ->
                points(bytes, Spawns.empty(Math.min(version, ((Spawns) file.empty()).version())));
            case HIERARCHY -> HierarchySalvage.of(bytes);
            case HEIGHTS -> heights(bytes);
            case SPLATS, HOLES, INFO, LIGHTING, VISIBILITY, EDITOR_VIEW, EDITOR_SNAPPING, EDITOR_BRUSH ->
                completed(file, bytes, usual);
            case ROAD_MATERIALS,
                    ROADS,
                    NAV_BOUNDS,
                    NAV_FLAGS,
                    NAV_ZOMBIES,
                    NODES,
                    ITEM_TABLES,
                    PLAYERS,
                    ZOMBIE_TABLES,
                    VEHICLES,
                    ANIMALS -> lists(file, bytes);
            case CONFIG, LEGACY_IMAGE, LEGACY_BYTES, CARRIED -> null;
        };
        return Optional.ofNullable((Salvaged<T>) result);
    }

    private static Salvaged<LevelObjects> objects(Bytes bytes, int version) {
        BinaryReader head = BinaryReader.forgiving(bytes).at(1);
        long owner = version == 2 ? head.u64() : 0;
        long counter = version >= 9 ? head.u32() : 1;
        RecordScan.Result<LevelObject> found = new RecordScan<>(
                        bytes,
                        new RecordScan.Shape<LevelObject>(
                                (in, region) -> ObjectsFormat.readObject(in, version, region, 0),
                                it -> (version >= 11
                                                || (isPlace(it.position(), version >= 8)
                                                        && (version < 4 || version >= 8 || isScale(it.scale()))))
                                        && (version >= 4
                                                || (it.id() != 0
                                                        && it.rotation().length() < 1000)),
                                version >= 4))
                .grid(head.position());
        List<LevelObject> rows = new ArrayList<>();
        for (LevelObject it : found.records()) {
            rows.add(new LevelObject(
                    it.position(),
                    it.rotation(),
                    it.scale(),
                    it.id(),
                    it.name(),
                    it.guid(),
                    it.origin(),
                    version >= 9 ? it.instanceId() : rows.size() + 1,
                    it.palette(),
                    it.materialIndex(),
                    it.ownCulling(),
                    region(it.region(), it.position())));
        }
        return scanned(new LevelObjects(version, owner, counter, Rows.of(rows)), found, "object");
    }

    private static Salvaged<Trees> trees(Bytes bytes, int version) {
        RecordScan<Tree> scan = new RecordScan<>(
                bytes,
                new RecordScan.Shape<>(
                        (in, region) -> TreesFormat.readTree(in, version, region),
                        it -> version >= 7
                                || (isPlace(it.position(), version == 6)
                                        && (version == 6
                                                || it.generated()
                                                || !it.position().equals(Vec3.ZERO))),
                        version >= 6));
        RecordScan.Result<Tree> found = version >= 7 ? scan.flat(Math.min(5, bytes.length())) : scan.grid(1);
        Salvaged<Trees> result = scanned(
                new Trees(
                        version,
                        Rows.of(found.records())
                                .map(it -> it.region() == Regions.NONE
                                        ? it.withTransform(it.position(), it.rotation(), it.scale())
                                        : it)),
                found,
                "tree");
        int promised = version >= 7 ? BinaryReader.forgiving(bytes).at(1).i32() : 0;
        return promised > result.records()
                ? new Salvaged<>(
                        result.value(),
                        result.records(),
                        result.kept(),
                        Words.count(promised - result.records(), "more tree") + ", if the file's count is right")
                : result;
    }

    /** A placeholder is all zeros, and so are thirteen empty regions. Believing in them is the second try. */
    private static Salvaged<Buildables> buildables(Bytes bytes, int version) {
        Function<Boolean, RecordScan.Result<Buildable>> scan = placeholders -> new RecordScan<>(
                        bytes,
                        new RecordScan.Shape<Buildable>(
                                (in, region) -> new Buildable(in.vec3(), in.vec3(), in.u16(), region),
                                it -> it.isPlaceholder()
                                        ? placeholders && it.position().equals(Vec3.ZERO)
                                        : isPlace(it.position(), false)
                                                && it.rotation().length() < 1000
                                                && !it.position().equals(Vec3.ZERO),
                                false))
                .grid(1);
        RecordScan.Result<Buildable> strict = scan.apply(false);
        RecordScan.Result<Buildable> found = strict.whole() ? strict : scan.apply(true);
        Rows<Buildable> rows = Rows.of(found.records())
                .map(it -> found.whole() || it.isPlaceholder()
                        ? it
                        : new Buildable(
                                it.position(), it.rotation(), it.itemId(), region(Regions.NONE, it.position())));
        return scanned(new Buildables(version, rows), found, "buildable");
    }

    private static Salvaged<Spawns> points(Bytes bytes, Spawns empty) {
        RecordScan.Result<SpawnPoint> found = new RecordScan<>(
                        bytes,
                        new RecordScan.Shape<>(
                                SpawnFormats.Grid::readPoint,
                                it -> isPlace(it.position(), false)
                                        && !it.position().equals(Vec3.ZERO),
                                false))
                .grid(1);
        return scanned(empty.withPoints(Rows.of(found.records())), found, "spawn point");
    }

    private static <T> Salvaged<T> scanned(T value, RecordScan.Result<?> found, String noun) {
        int count = found.records().size();
        String kept = (found.whole() && count > 1 ? "all " : "")
                + Words.count(count, noun)
                + (found.repairs().isEmpty() ? "" : "; " + Words.some(found.repairs(), 3));
        String lost = found.lostBytes() == 0
                ? "whatever lay past the end of the file"
                : "about " + Words.count(found.lostBytes(), "byte") + " in which no whole " + noun
                        + " was found, and whatever lay past the end of the file";
        return new Salvaged<>(value, count, kept, found.whole() ? "" : lost);
    }

    private static <T> Salvaged<T> lists(LevelFile<T> file, Bytes bytes) {
        BinaryReader in = BinaryReader.forgiving(bytes);
        T value = ((BinaryCodec<T>) Formats.codec(file)).read(in, in.u8());
        boolean pointsGone = value instanceof Spawns spawns
                && file.kind() != LevelFile.Kind.ITEM_TABLES
                && spawns.points().isEmpty();
        String lost = in.recordsLost() == 0
                ? "whatever followed them"
                : Words.count(in.recordsLost(), "more record") + ", if the file's count is right";
        return new Salvaged<>(
                value,
                in.recordsRead(),
                Words.count(in.recordsRead(), "whole record"),
                lost + (pointsGone ? "; no spawn point is left" : ""));
    }

    /** The last whole row is carried on to the tile's edge, which leaves no wall. */
    private static Salvaged<HeightTile> heights(Bytes bytes) {
        int rows = bytes.length() / (2 * HeightTile.SAMPLES);
        HeightTile cut = rows == 0 ? HeightTile.FLAT : new HeightTile(bytes);
        return new Salvaged<>(
                HeightTile.of((row, column) -> cut.raw(Math.max(0, Math.min(row, rows - 1)), column)),
                rows,
                Words.count(rows, "row") + " of heights",
                "the northern " + Words.count(HeightTile.SAMPLES - rows, "row") + ", where the last is now repeated");
    }

    private static <T> Salvaged<T> completed(LevelFile<T> file, Bytes bytes, T usual) {
        Bytes filler = Formats.codec(file).write(usual);
        if (usual instanceof Lighting light) {
            filler = new LightingFormat()
                    .write(new Lighting(
                            bytes.array()[0] & 0xFF,
                            light.cycle(),
                            light.seaLevel(),
                            light.snowLevel(),
                            light.rain(),
                            light.snow(),
                            light.slots()));
        }
        for (int length = Math.min(bytes.length(), filler.length()); length > 0; length--) {
            Part<T> part = Formats.decode(file, bytes.slice(0, length).plus(filler.slice(length, filler.length())));
            if (part.isReadable()) {
                return new Salvaged<>(
                        part.value(),
                        1,
                        "the first " + Words.count(length, "byte"),
                        "the rest, which now has the values of a new map");
            } else if (length > 1024) {
                break;
            }
        }
        return new Salvaged<>(usual, 0, "nothing", "all of it; it now has the values of a new map");
    }

    /** A record that was found by searching is filed by its position. */
    private static int region(int filed, Vec3 position) {
        return filed != Regions.NONE ? filed : Math.max(0, Regions.of(position));
    }

    /** Bytes read out of step give floats that are huge or tiny. {@code marked} records have a GUID's length to go by too. */
    private static boolean isPlace(Vec3 at, boolean marked) {
        return DoubleStream.of(at.x(), at.y(), at.z())
                .map(Math::abs)
                .allMatch(v -> v < 20_000 && (marked || v == 0 || v > 1e-7));
    }

    private static boolean isScale(Vec3 scale) {
        return DoubleStream.of(scale.x(), scale.y(), scale.z()).map(Math::abs).allMatch(v -> v > 1e-4 && v < 20_000);
    }
}
