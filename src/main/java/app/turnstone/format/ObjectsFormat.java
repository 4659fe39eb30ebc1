package app.turnstone.format;

import app.turnstone.base.Guid;
import app.turnstone.format.codec.BinaryCodec;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.format.codec.BinaryWriter;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.LevelObjects;
import java.util.List;
import java.util.stream.IntStream;

/** Level/Objects.dat. */
final class ObjectsFormat extends BinaryCodec<LevelObjects> {
    ObjectsFormat() {
        super(12);
    }

    @Override
    public LevelObjects read(BinaryReader in, int version) {
        long owner = version == 2 ? in.u64() : 0;
        long counter = version >= 9 ? in.u32() : 1;
        long[] ordinal = {0};
        return new LevelObjects(
                version,
                owner,
                counter,
                version == 0 ? Rows.empty() : in.grid(region -> readObject(in, version, region, ++ordinal[0])));
    }

    /** {@code ordinal} counts records from 1, and is the instance id in versions that store none. */
    static LevelObject readObject(BinaryReader in, int version, int region, long ordinal) {
        return new LevelObject(
                in.vec3(),
                in.vec3(),
                version >= 4 ? in.vec3() : Vec3.ONE,
                in.u16(),
                hasName(version) ? in.text() : ShortText.EMPTY,
                version >= 8 ? in.guid() : Guid.NONE,
                version >= 7 ? in.u8() : 0,
                version >= 9 ? in.u32() : ordinal,
                version >= 11 ? in.guid() : Guid.NONE,
                version >= 11 ? in.i32() : -1,
                version < 12 || in.bool(),
                region);
    }

    @Override
    public int versionFor(LevelObjects objects) {
        int version = atLeast(objects.version(), objects.rows(), ObjectsFormat::needed);
        return version < 9 && !numberedByOrder(objects.rows()) ? 9 : version;
    }

    private static int needed(LevelObject object) {
        if (!object.ownCulling()) {
            return 12;
        }
        if (!object.palette().isNone() || object.materialIndex() != -1) {
            return 11;
        }
        if (!object.guid().isNone()) {
            return 8;
        }
        return object.origin() != 0 ? 7 : object.scale().equals(Vec3.ONE) ? 1 : 4;
    }

    /** Saved games know objects by id, so an edit that shifts the order needs the ids stored. */
    private static boolean numberedByOrder(Rows<LevelObject> rows) {
        List<LevelObject> written = BinaryWriter.byRegion(rows, LevelObject::region).values().stream()
                .flatMap(List::stream)
                .toList();
        return IntStream.range(0, written.size()).allMatch(i -> written.get(i).instanceId() == i + 1L);
    }

    @Override
    public void write(BinaryWriter out, LevelObjects objects, int version) {
        out.when(version == 2, () -> out.u64(objects.owner()))
                .when(
                        version >= 9,
                        () -> out.u32(objects.version() >= 9 ? objects.nextInstanceId() : objects.freeInstanceId()))
                .when(
                        version > 0,
                        () -> out.grid(
                                objects.rows(), LevelObject::region, "objects", object -> write(out, object, version)));
    }

    private static void write(BinaryWriter out, LevelObject object, int version) {
        out.vec3(object.position())
                .vec3(object.rotation())
                .when(version >= 4, () -> out.vec3(object.scale()))
                .u16(object.id())
                .when(hasName(version), () -> out.text(object.name()))
                .when(version >= 8, () -> out.guid(object.guid()))
                .when(version >= 7, () -> out.u8(object.origin()))
                .when(version >= 9, () -> out.u32(object.instanceId()))
                .when(version >= 11, () -> out.guid(object.palette()).i32(object.materialIndex()))
                .when(version >= 12, () -> out.bool(object.ownCulling()));
    }

    private static boolean hasName(int version) {
        return version >= 6 && version <= 9;
    }
}
