package app.turnstone.format;

import app.turnstone.format.codec.BinaryCodec;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.format.codec.BinaryWriter;
import app.turnstone.level.value.Rows;
import app.turnstone.level.world.NavBounds;
import app.turnstone.level.world.NavFlags;
import app.turnstone.level.world.NavZombies;

/** The three lists that describe navigation areas. */
final class NavigationFormats {
    private NavigationFormats() {}

    /** Environment/Flags.dat. */
    static final class Flags extends BinaryCodec<NavFlags> {
        Flags() {
            super(4);
        }

        @Override
        public NavFlags read(BinaryReader in, int version) {
            return new NavFlags(
                    version,
                    Rows.of(in.list(
                            version < 3 ? 0 : in.u8(), () -> new NavFlags.Flag(in.vec3(), in.f32(), in.f32()))));
        }

        /** Past version 3, which alone stores sizes doubled. */
        @Override
        public int versionFor(NavFlags flags) {
            return flags.version() < 3 && !flags.rows().isEmpty() ? 4 : flags.version();
        }

        @Override
        public void write(BinaryWriter out, NavFlags flags, int version) {
            if (version >= 3) {
                out.list(
                        flags.rows().toList(),
                        flag -> out.vec3(flag.position()).f32(flag.width()).f32(flag.height()));
            }
        }
    }

    /** Environment/Bounds.dat. */
    static final class Areas extends BinaryCodec<NavBounds> {
        Areas() {
            super(1);
        }

        @Override
        public NavBounds read(BinaryReader in, int version) {
            return new NavBounds(
                    version, in.list(version == 0 ? 0 : in.u8(), () -> new NavBounds.Area(in.vec3(), in.vec3())));
        }

        @Override
        public int versionFor(NavBounds bounds) {
            return atLeast(bounds.version(), bounds.areas(), area -> 1);
        }

        @Override
        public void write(BinaryWriter out, NavBounds bounds, int version) {
            if (version > 0) {
                out.list(bounds.areas(), area -> out.vec3(area.centre()).vec3(area.size()));
            }
        }
    }

    /** Environment/Flags_Data.dat. */
    static final class Zombies extends BinaryCodec<NavZombies> {
        Zombies() {
            super(5);
        }

        @Override
        public NavZombies read(BinaryReader in, int version) {
            return new NavZombies(
                    version,
                    in.list(
                            version == 0 ? 0 : in.u8(),
                            () -> new NavZombies.Entry(
                                    in.text(),
                                    version >= 2 ? in.u8() : NavZombies.Entry.DEFAULT.maxZombies(),
                                    version < 3 || in.bool(),
                                    version >= 4 && in.bool(),
                                    version >= 5 ? in.i32() : -1)));
        }

        @Override
        public int versionFor(NavZombies zombies) {
            return atLeast(zombies.version(), zombies.entries(), Zombies::needed);
        }

        private static int needed(NavZombies.Entry entry) {
            if (entry.maxBosses() != -1) {
                return 5;
            }
            if (entry.hyperAgro()) {
                return 4;
            }
            return !entry.spawnZombies() ? 3 : entry.maxZombies() != NavZombies.Entry.DEFAULT.maxZombies() ? 2 : 1;
        }

        @Override
        public void write(BinaryWriter out, NavZombies zombies, int version) {
            if (version > 0) {
                out.list(
                        zombies.entries(),
                        entry -> out.text(entry.difficulty())
                                .when(version >= 2, () -> out.u8(entry.maxZombies()))
                                .when(version >= 3, () -> out.bool(entry.spawnZombies()))
                                .when(version >= 4, () -> out.bool(entry.hyperAgro()))
                                .when(version >= 5, () -> out.i32(entry.maxBosses())));
            }
        }
    }
}
