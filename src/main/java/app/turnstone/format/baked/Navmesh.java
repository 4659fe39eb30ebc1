package app.turnstone.format.baked;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.format.codec.Malformed;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Moves a baked navigation mesh. Its tiles are laid out from the centre of its box, so they move with that. */
public final class Navmesh {
    /** Real meshes have a few megabytes. */
    private static final int MAX_BYTES = 128 << 20;

    private Navmesh() {}

    /** Refuses a mesh that does not follow the format. */
    public static Bytes moved(LevelFile<Blob> file, Blob mesh, Vec3 by) {
        Bytes original = mesh.read(MAX_BYTES);
        ByteBuffer out = ByteBuffer.wrap(original.array().clone()).order(ByteOrder.LITTLE_ENDIAN);
        BinaryReader in = new BinaryReader(original);
        float[] offset = {by.x(), by.y(), by.z()};
        try {
            if (in.u8() == 0) {
                return original;
            }
            for (float metres : offset) {
                out.putFloat(in.position(), in.f32() + metres);
            }
            in.vec3();
            for (int tiles = in.u8() * in.u8(); tiles > 0; tiles--) {
                in.list(in.u16(), in::u16);
                for (int vertices = in.u16(); vertices > 0; vertices--) {
                    for (float metres : offset) {
                        out.putInt(in.position(), in.i32() + (int) Math.rint(metres * 1000.0));
                    }
                }
            }
        } catch (Malformed e) {
            throw new Refusal(e.in(file).toString(), e);
        }
        return Bytes.wrap(out.array());
    }
}
