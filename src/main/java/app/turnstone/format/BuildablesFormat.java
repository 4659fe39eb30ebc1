package app.turnstone.format;

import app.turnstone.level.world.Buildable;
import app.turnstone.level.world.Buildables;

/** Level/Buildables.dat, which has one layout for all versions. */
final class BuildablesFormat extends BinaryCodec<Buildables> {
    BuildablesFormat() {
        super(12);
    }

    @Override
    Buildables read(BinaryReader in, int version) {
        return new Buildables(version, in.grid(region -> new Buildable(in.vec3(), in.vec3(), in.u16(), region)));
    }

    @Override
    int versionFor(Buildables buildables) {
        return buildables.version();
    }

    @Override
    void write(BinaryWriter out, Buildables buildables, int version) {
        out.grid(
                buildables.rows(),
                Buildable::region,
                "buildables",
                it -> out.vec3(it.position()).vec3(it.rotation()).u16(it.itemId()));
    }
}
