package app.turnstone.format;

import app.turnstone.format.codec.BinaryCodec;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.format.codec.BinaryWriter;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.spawn.Spawns;
import app.turnstone.level.value.Regions;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import java.util.List;

/** The files of item, vehicle and animal tables, and of all spawn points. */
final class SpawnFormats {
    private SpawnFormats() {}

    /** Items.dat (tables alone), Vehicles.dat and Fauna.dat (tables, then points). */
    static final class WithTables extends BinaryCodec<Spawns> {
        private final SpawnKind kind;

        /** The first version in which a table can name a spawn asset, which is also the newest. */
        private final int assetsSince;

        WithTables(SpawnKind kind, int newest) {
            super(newest);
            this.kind = kind;
            this.assetsSince = newest;
        }

        @Override
        public Spawns read(BinaryReader in, int version) {
            long owner = hasOwner(version) ? in.u64() : 0;
            List<SpawnTable> tables = in.list(
                    in.u8(),
                    () -> new SpawnTable(
                            in.rgb(),
                            in.text(),
                            version >= assetsSince ? in.u16() : 0,
                            in.list(
                                    in.u8(),
                                    () -> new SpawnTable.Tier(in.text(), in.f32(), in.list(in.u8(), in::u16)))));
            return new Spawns(
                    version,
                    owner,
                    tables,
                    Rows.of(in.list(kind == SpawnKind.ITEM ? 0 : in.u16(), () -> readPoint(in))));
        }

        private SpawnPoint readPoint(BinaryReader in) {
            int table = in.u8();
            Vec3 position = in.vec3();
            return new SpawnPoint(
                    table, position, kind == SpawnKind.VEHICLE ? in.u8() : 0, false, Regions.of(position));
        }

        @Override
        public int versionFor(Spawns spawns) {
            return atLeast(spawns.version(), spawns.tables(), table -> table.spawnAssetId() == 0 ? 0 : assetsSince);
        }

        @Override
        public void write(BinaryWriter out, Spawns spawns, int version) {
            out.when(hasOwner(version), () -> out.u64(spawns.owner()));
            out.list(
                    spawns.tables(),
                    table -> out.rgb(table.colour())
                            .text(table.name())
                            .when(version >= assetsSince, () -> out.u16(table.spawnAssetId()))
                            .list(
                                    table.tiers(),
                                    tier -> out.text(tier.name())
                                            .f32(tier.chance())
                                            .list(tier.ids(), out::u16)));
            if (kind != SpawnKind.ITEM) {
                out.u16(spawns.points().size());
                spawns.points()
                        .forEach(point -> out.u8(point.table())
                                .vec3(point.position())
                                .when(kind == SpawnKind.VEHICLE, () -> out.u8(point.yawStep())));
            }
        }

        private boolean hasOwner(int version) {
            return version == 2 && kind != SpawnKind.ANIMAL;
        }
    }

    /** Jars.dat (item points) and Animals.dat (zombie points). */
    static final class Grid extends BinaryCodec<Spawns> {
        Grid(int newest) {
            super(newest);
        }

        static SpawnPoint readPoint(BinaryReader in, int region) {
            return new SpawnPoint(in.u8(), in.vec3(), 0, false, region);
        }

        @Override
        public Spawns read(BinaryReader in, int version) {
            return Spawns.empty(version)
                    .withPoints(version == 0 ? Rows.empty() : in.grid(region -> readPoint(in, region)));
        }

        @Override
        public int versionFor(Spawns spawns) {
            return Math.max(spawns.version(), spawns.points().isEmpty() ? 0 : 1);
        }

        @Override
        public void write(BinaryWriter out, Spawns spawns, int version) {
            if (version > 0) {
                out.grid(
                        spawns.points(),
                        SpawnPoint::region,
                        "spawn points",
                        point -> out.u8(point.table()).vec3(point.position()));
            }
        }
    }

    /** Players.dat. */
    static final class Players extends BinaryCodec<Spawns> {
        Players() {
            super(4);
        }

        @Override
        public Spawns read(BinaryReader in, int version) {
            return new Spawns(version, version == 2 ? in.u64() : 0, List.of(), Rows.of(in.list(in.u8(), () -> {
                Vec3 position = in.vec3();
                return new SpawnPoint(0, position, in.u8(), version >= 4 && in.bool(), Regions.of(position));
            })));
        }

        @Override
        public int versionFor(Spawns spawns) {
            return atLeast(spawns.version(), spawns.points(), point -> point.alternate() ? 4 : 0);
        }

        @Override
        public void write(BinaryWriter out, Spawns spawns, int version) {
            out.when(version == 2, () -> out.u64(spawns.owner()))
                    .list(
                            spawns.points().toList(),
                            point -> out.vec3(point.position())
                                    .u8(point.yawStep())
                                    .when(version >= 4, () -> out.bool(point.alternate())));
        }
    }
}
