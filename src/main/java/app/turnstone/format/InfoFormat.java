package app.turnstone.format;

import app.turnstone.format.codec.BinaryCodec;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.format.codec.BinaryWriter;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.world.LevelInfo;

/** Level.dat. */
final class InfoFormat extends BinaryCodec<LevelInfo> {
    InfoFormat() {
        super(2);
    }

    @Override
    public LevelInfo read(BinaryReader in, int version) {
        return new LevelInfo(
                version,
                in.u64(),
                in.choice(LevelSize.values(), "level size"),
                version >= 2 ? in.choice(LevelType.values(), "level type") : LevelType.SURVIVAL);
    }

    @Override
    public int versionFor(LevelInfo info) {
        return Math.max(info.version(), info.type() == LevelType.SURVIVAL ? 0 : 2);
    }

    @Override
    public void write(BinaryWriter out, LevelInfo info, int version) {
        out.u64(info.creator())
                .u8(info.size().ordinal())
                .when(version >= 2, () -> out.u8(info.type().ordinal()));
    }
}
