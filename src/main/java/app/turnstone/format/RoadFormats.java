package app.turnstone.format;

import app.turnstone.base.Guid;
import app.turnstone.format.codec.BinaryCodec;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.format.codec.BinaryWriter;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Rows;
import app.turnstone.level.world.Road;
import app.turnstone.level.world.RoadMaterials;
import app.turnstone.level.world.Roads;
import java.util.function.IntConsumer;

/** The two road files. */
final class RoadFormats {
    private RoadFormats() {}

    /** Environment/Roads.dat. */
    static final class Materials extends BinaryCodec<RoadMaterials> {
        Materials() {
            super(2);
        }

        @Override
        public RoadMaterials read(BinaryReader in, int version) {
            return new RoadMaterials(
                    version,
                    in.list(
                            version == 0 ? 0 : in.u8(),
                            () -> new RoadMaterials.Entry(
                                    in.f32(), in.f32(), in.f32(), version >= 2 ? in.f32() : 0, in.bool())));
        }

        @Override
        public int versionFor(RoadMaterials materials) {
            return atLeast(materials.version(), materials.entries(), entry -> entry.offset() == 0 ? 1 : 2);
        }

        @Override
        public void write(BinaryWriter out, RoadMaterials materials, int version) {
            if (version > 0) {
                out.list(
                        materials.entries(),
                        it -> out.f32(it.halfWidth())
                                .f32(it.tiling())
                                .f32(it.halfDepth())
                                .when(version >= 2, () -> out.f32(it.offset()))
                                .bool(it.concrete()));
            }
        }
    }

    /** Environment/Paths.dat. */
    static final class Paths extends BinaryCodec<Roads> {
        Paths() {
            super(6);
        }

        @Override
        public Roads read(BinaryReader in, int version) {
            return new Roads(
                    version, Rows.of(in.list(version == 0 ? 0 : count(in, version), () -> readRoad(in, version))));
        }

        private static Road readRoad(BinaryReader in, int version) {
            int joints = count(in, version);
            int material = in.u8();
            if (version < 3) {
                return new Road(material, false, Guid.NONE, Road.jointsThrough(in.list(joints, in::vec3)));
            }
            return new Road(
                    material,
                    in.bool(),
                    version >= 6 ? in.guid() : Guid.NONE,
                    in.list(
                            joints,
                            () -> new Road.Joint(
                                    in.vec3(),
                                    in.vec3(),
                                    in.vec3(),
                                    in.u8(),
                                    version >= 5 ? in.f32() : 0,
                                    version >= 4 && in.bool())));
        }

        private static int count(BinaryReader in, int version) {
            return version == 1 ? in.u8() : in.u16();
        }

        @Override
        public int versionFor(Roads roads) {
            return atLeast(
                    Math.max(roads.version(), roads.rows().size() > Limit.BYTE ? 2 : 0), roads.rows(), Paths::needed);
        }

        private static int needed(Road road) {
            if (!road.asset().isNone()) {
                return 6;
            }
            boolean plain = !road.loop()
                    && road.joints()
                            .equals(Road.jointsThrough(road.joints().stream()
                                    .map(Road.Joint::position)
                                    .toList()));
            int least = !plain ? 3 : road.joints().size() > Limit.BYTE ? 2 : 1;
            return atLeast(least, road.joints(), joint -> joint.offset() != 0 ? 5 : joint.ignoreTerrain() ? 4 : 0);
        }

        @Override
        public void write(BinaryWriter out, Roads roads, int version) {
            IntConsumer count = version == 1 ? out::u8 : out::u16;
            out.when(version > 0, () -> count.accept(roads.rows().size()));
            for (Road road : roads.rows()) {
                count.accept(road.joints().size());
                out.u8(road.material())
                        .when(version >= 3, () -> out.bool(road.loop()))
                        .when(version >= 6, () -> out.guid(road.asset()));
                for (Road.Joint joint : road.joints()) {
                    out.vec3(joint.position())
                            .when(
                                    version >= 3,
                                    () -> out.vec3(joint.back())
                                            .vec3(joint.forward())
                                            .u8(joint.mode()))
                            .when(version >= 5, () -> out.f32(joint.offset()))
                            .when(version >= 4, () -> out.bool(joint.ignoreTerrain()));
                }
            }
        }
    }
}
