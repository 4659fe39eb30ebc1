package app.turnstone.ui.viewport.world;

import app.turnstone.base.Colours;
import app.turnstone.model.shape.ModelPart;
import app.turnstone.model.shape.Texture;
import app.turnstone.unity.StoredMaterial.Blend;
import app.turnstone.unity.texture.Pixels;
import java.util.Map;
import java.util.WeakHashMap;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.Mesh;
import javafx.scene.shape.MeshView;

/** The JavaFX materials of one level's shapes: one for all plain colours, and one for each texture. */
final class Materials {
    /** JavaFX always blends between texels, so a texture that should not be is enlarged towards this many pixels first. */
    private static final int CRISP = 256;

    private final ObservableValue<Color> tint;
    private final PhongMaterial plain;
    private final Map<Texture, PhongMaterial> textured = new WeakHashMap<>();

    Materials(Image palette, ObservableValue<Color> tint) {
        this.tint = tint;
        plain = of(palette);
    }

    PhongMaterial of(Image image) {
        PhongMaterial material = new PhongMaterial();
        material.setDiffuseMap(image);
        material.diffuseColorProperty().bind(tint);
        return material;
    }

    MeshView view(ModelPart part, Mesh mesh) {
        Texture texture = part.texture();
        MeshView view =
                Meshes.view(mesh, texture == null ? plain : textured.computeIfAbsent(texture, key -> of(image(key))));
        view.setCullFace(part.isTwoSided() ? CullFace.NONE : CullFace.BACK);
        return view;
    }

    private static Image image(Texture texture) {
        Pixels pixels = texture.pixels();
        int side = (int) Math.sqrt(pixels.argb().length);
        int factor = texture.blend() == Blend.CUT_OUT
                ? 2 * CRISP / side
                : texture.style().smooth() || side == 1 ? 1 : CRISP / side;
        factor = Math.max(1, Math.min(32, factor));
        int width = factor * pixels.width();
        int[] large = new int[factor * factor * pixels.argb().length];
        for (int i = 0; i < large.length; i++) {
            int argb = pixels.argb()[i / width / factor * pixels.width() + i % width / factor];
            large[i] = (argb & Colours.OPAQUE) | Colours.times(argb, (argb >>> 24) / 255.0);
        }
        return Meshes.image(width, large);
    }
}
