package app.turnstone.render.export;

import app.turnstone.base.Bytes;
import app.turnstone.model.shape.ModelPart;
import app.turnstone.model.shape.Shape;
import app.turnstone.model.shape.Texture;
import app.turnstone.unity.texture.Pixels;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.creation.AccessorModels;
import de.javagl.jgltf.model.creation.GltfModelBuilder;
import de.javagl.jgltf.model.creation.MaterialBuilder;
import de.javagl.jgltf.model.creation.MeshPrimitiveBuilder;
import de.javagl.jgltf.model.creation.TextureModels;
import de.javagl.jgltf.model.impl.DefaultMeshModel;
import de.javagl.jgltf.model.impl.DefaultMeshPrimitiveModel;
import de.javagl.jgltf.model.impl.DefaultNodeModel;
import de.javagl.jgltf.model.impl.DefaultSceneModel;
import de.javagl.jgltf.model.impl.DefaultTextureModel;
import de.javagl.jgltf.model.io.GltfModelWriter;
import de.javagl.jgltf.model.v2.MaterialModelV2;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/**
 * Writes shapes as binary glTF. Its axes are right-handed, so the game's z is negated: north is then +Y in Blender, and
 * east and the metres stay as they are.
 */
public final class GltfScene {
    private final DefaultSceneModel scene = new DefaultSceneModel();
    private final Map<String, DefaultNodeModel> groups = new HashMap<>();
    private final Map<Shape, DefaultMeshModel> meshes = new HashMap<>();
    private final Map<Texture, MaterialModelV2> materials = new HashMap<>();
    private final MaterialModelV2 plain =
            MaterialBuilder.create().setMetallicRoughnessFactors(0, 1).build();

    /** Things with the same shape share one mesh. One that is empty, or squashed flat, is left out. */
    public void add(String group, String name, Shape shape, Matrix4x3fc matrix) {
        if (shape.triangles() == 0 || !(Math.abs(matrix.determinant()) > 1e-12)) {
            return;
        }
        DefaultNodeModel node = new DefaultNodeModel();
        node.setName(name);
        node.addMeshModel(meshes.computeIfAbsent(shape, key -> mesh(name, key)));
        if (!matrix.equals(new Matrix4x3f(), 0)) {
            node.setMatrix(
                    new Matrix4x3f().scale(1, 1, -1).mul(matrix).scale(1, 1, -1).get4x4(new float[16]));
        }
        groups.computeIfAbsent(group, key -> {
                    DefaultNodeModel parent = new DefaultNodeModel();
                    parent.setName(key);
                    scene.addNode(parent);
                    return parent;
                })
                .addChild(node);
    }

    public boolean isEmpty() {
        return groups.isEmpty();
    }

    public Bytes toBytes() throws IOException {
        GltfModelBuilder builder = GltfModelBuilder.create();
        builder.addSceneModel(scene);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new GltfModelWriter().writeBinary(builder.build(), out);
        return Bytes.wrap(out.toByteArray());
    }

    private DefaultMeshModel mesh(String name, Shape shape) {
        DefaultMeshModel mesh = new DefaultMeshModel();
        mesh.setName(name);
        shape.parts().forEach(part -> mesh.addMeshPrimitiveModel(primitive(part)));
        return mesh;
    }

    /** Without normals, so that it is shaded flat. */
    private DefaultMeshPrimitiveModel primitive(ModelPart part) {
        Texture texture = part.texture();
        FloatBuffer points = FloatBuffer.allocate(9 * part.triangles());
        FloatBuffer looks = FloatBuffer.allocate((texture == null ? 9 : 6) * part.triangles());
        for (int i = 0; i < 3 * part.triangles(); i++) {
            int corner = i + 2 - 2 * (i % 3);
            points.put(part.points(), 3 * corner, 2).put(-part.points()[3 * corner + 2]);
            if (texture == null) {
                int colour = part.colours()[i / 3];
                looks.put(linear(colour >> 16)).put(linear(colour >> 8)).put(linear(colour));
            } else {
                looks.put(part.uvs()[2 * corner]).put(1 - part.uvs()[2 * corner + 1]);
            }
        }
        MeshPrimitiveBuilder builder = MeshPrimitiveBuilder.create().addPositions3D(points.flip());
        DefaultMeshPrimitiveModel primitive = (texture == null
                        ? builder.addAttribute("COLOR_0", AccessorModels.createFloat3D(looks.flip()))
                        : builder.addTexCoords02D(looks.flip()))
                .build();
        primitive.setMaterialModel(texture == null ? plain : materials.computeIfAbsent(texture, this::material));
        return primitive;
    }

    /** Vertex colours are linear, where the game's are sRGB. */
    private static float linear(int shifted) {
        double value = (shifted & 255) / 255.0;
        return (float) (value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4));
    }

    private MaterialModelV2 material(Texture texture) {
        Pixels pixels = texture.pixels();
        BufferedImage image = new BufferedImage(pixels.width(), pixels.height(), BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, pixels.width(), pixels.height(), pixels.argb(), 0, pixels.width());
        DefaultTextureModel picture =
                TextureModels.createFromBufferedImage(image, "texture" + materials.size() + ".png", "image/png");
        Texture.Style style = texture.style();
        picture.setMagFilter(style.smooth() ? GltfConstants.GL_LINEAR : GltfConstants.GL_NEAREST);
        picture.setWrapS(style.clampsU() ? GltfConstants.GL_CLAMP_TO_EDGE : GltfConstants.GL_REPEAT);
        picture.setWrapT(style.clampsV() ? GltfConstants.GL_CLAMP_TO_EDGE : GltfConstants.GL_REPEAT);
        return MaterialBuilder.create()
                .setMetallicRoughnessFactors(0, 1)
                .setBaseColorTexture(picture, 0)
                .setDoubleSided(style.twoSided())
                .setAlphaMode(
                        switch (style.blend()) {
                            case OPAQUE -> MaterialModelV2.AlphaMode.OPAQUE;
                            case CUT_OUT -> MaterialModelV2.AlphaMode.MASK;
                            case TRANSLUCENT -> MaterialModelV2.AlphaMode.BLEND;
                        })
                .build();
    }
}
