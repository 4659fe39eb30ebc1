package app.turnstone.render.figure;

import app.turnstone.base.Lazy;
import app.turnstone.model.shape.Texture;
import app.turnstone.unity.StoredMaterial.Blend;
import app.turnstone.unity.texture.Pixels;
import java.util.stream.Stream;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** Many small pictures of trees in one texture, so that trees of all kinds can be one mesh, in order of distance. For one thread. */
final class CardSheet {
    static final Texture.Style STYLE = new Texture.Style(Blend.TRANSLUCENT, true, true, true, true);

    private static final int SLOT = 64;
    private static final int ACROSS = 8;
    private static final int SIDE = SLOT * ACROSS;

    private final Lazy<int[]> pixels = new Lazy<>(() -> new int[SIDE * SIDE]);
    private int count;
    private @Nullable Texture texture;

    boolean isFull() {
        return count == ACROSS * ACROSS;
    }

    /** Takes a square picture, and gives the texture coordinates of its place: left, bottom, right and top. */
    Vector4fc add(Pixels picture) {
        Pixels small = Stream.iterate(picture, larger -> larger.halved(true))
                .filter(half -> half.width() == SLOT)
                .findFirst()
                .orElseThrow();
        int column = count % ACROSS;
        int row = count++ / ACROSS;
        for (int y = 0; y < SLOT; y++) {
            System.arraycopy(small.argb(), y * SLOT, pixels.get(), (row * SLOT + y) * SIDE + column * SLOT, SLOT);
        }
        texture = null;
        return new Vector4f(column, ACROSS - 1 - row, column + 1, ACROSS - row).div(ACROSS);
    }

    /** With all that has been added so far. */
    Texture texture() {
        if (texture == null) {
            texture = new Texture(new Pixels(SIDE, SIDE, pixels.get().clone()), STYLE);
        }
        return texture;
    }
}
