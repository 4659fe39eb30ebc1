package app.turnstone.format;

import app.turnstone.format.codec.BinaryCodec;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.format.codec.BinaryWriter;
import app.turnstone.level.world.Buildable;
import app.turnstone.level.world.Buildables;

/** Level/Buildables.dat, which has one layout for all versions. */
final class BuildablesFormat extends BinaryCodec<Buildables> {
    BuildablesFormat() {
        super(12);
    }

    @Override
    public Buildables read(BinaryReader in, int version) {
        return new Buildables(version, in.grid(region -> new Buildable(in.vec3(), in.vec3(), in.u16(), region)));
    }

    @Override
    public int versionFor(Buildables buildables) {
        return buildables.version();
    }

    @Override
    public void write(BinaryWriter out, Buildables buildables, int version) {
        out.grid(
                buildables.rows(),
                Buildable::region,
                "buildables",
                it -> out.vec3(it.position()).vec3(it.rotation()).u16(it.itemId()));
    }
}
