package app.turnstone.unity;

import app.turnstone.base.Bytes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.tuple.Pair;
import org.joml.Vector3f;

/** Writes a Unity bundle of our own making, in the layout of Unity 2021. Each object's type tree follows from its values. */
public final class TestBundle {
    public enum Packing {
        NONE,
        LZMA,
        LZ4
    }

    /** A GameObject with its Transform. */
    public final class Child {
        private final List<Object> components = new ArrayList<>();
        private final List<Object> children = new ArrayList<>();
        private final Map<String, Object> object;
        private final Map<String, Object> transform;
        private final Map<String, Object> self;
        private final Map<String, Object> place;
        private Map<String, Object> renderer = pointer(0);

        private Child(String name, Map<String, Object> father) {
            object = fields("m_Component", components, "m_Layer", 0, "m_Name", name, "m_IsActive", 1);
            self = add(1, object);
            transform = fields(
                    "m_GameObject",
                    self,
                    "m_LocalRotation",
                    fields("x", 0f, "y", 0f, "z", 0f, "w", 1f),
                    "m_LocalPosition",
                    vector(0, 0, 0),
                    "m_LocalScale",
                    vector(1, 1, 1),
                    "m_Children",
                    children,
                    "m_Father",
                    father);
            place = attach(4, transform);
        }

        public Child child(String name) {
            Child child = new Child(name, place);
            children.add(child.place);
            return child;
        }

        public Child at(float x, float y, float z) {
            transform.put("m_LocalPosition", vector(x, y, z));
            return this;
        }

        public Child scaled(float x, float y, float z) {
            transform.put("m_LocalScale", vector(x, y, z));
            return this;
        }

        public Child onLayer(int layer) {
            object.put("m_Layer", layer);
            return this;
        }

        public Child lit() {
            attach(
                    108,
                    fields(
                            "m_Enabled",
                            1,
                            "m_Type",
                            2,
                            "m_Range",
                            12f,
                            "m_Intensity",
                            1f,
                            "m_Color",
                            fields("r", 1f, "g", 0.8f, "b", 0.4f, "a", 1f)));
            return this;
        }

        public Child off() {
            object.put("m_IsActive", 0);
            return this;
        }

        public Child shows(Object mesh, Object material) {
            attach(33, fields("m_Mesh", mesh));
            renderer = attach(23, fields("m_Enabled", 1, "m_CastShadows", 1, "m_Materials", List.of(material)));
            return this;
        }

        public Child collides(float x, float y, float z) {
            attach(65, fields("m_IsTrigger", 0, "m_Size", vector(x, y, z), "m_Center", vector(0, 0, 0)));
            return this;
        }

        /** Makes these its levels of detail, the finest first. */
        public Child levels(Child... levels) {
            attach(
                    205,
                    fields(
                            "m_Size",
                            4f,
                            "m_Enabled",
                            1,
                            "m_LODs",
                            IntStream.range(0, levels.length)
                                    .mapToObj(i -> fields(
                                            "screenRelativeHeight",
                                            0.2f / (1 + 9 * i),
                                            "renderers",
                                            List.of(fields("renderer", levels[i].renderer))))
                                    .toList()));
            return this;
        }

        private Map<String, Object> attach(int kind, Map<String, Object> values) {
            Map<String, Object> pointer = add(kind, values);
            components.add(fields("component", pointer));
            return pointer;
        }
    }

    private final List<Pair<Integer, Map<String, Object>>> objects = new ArrayList<>();
    private final List<Object> contents = new ArrayList<>();
    private final ByteArrayOutputStream streamed = new ByteArrayOutputStream();

    public TestBundle() {
        add(142, fields("m_Container", contents));
    }

    public Child prefab(String path) {
        Child root = new Child("Root", pointer(0));
        list(path, root.self);
        return root;
    }

    /** Gives an object a path in the list of contents. */
    public Object list(String path, Object pointer) {
        contents.add(fields("first", path, "second", fields("asset", pointer)));
        return pointer;
    }

    /** A box around the origin, each side showing the whole texture. */
    public Object box(float x, float y, float z) {
        Mesh cube = BuiltInMeshes.CUBE;
        int count = cube.positions().length / 3;
        ByteBuffer vertices = ByteBuffer.allocate(20 * count).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < count; i++) {
            Vector3f point = cube.position(i, new Vector3f()).mul(x, y, z);
            vertices.putFloat(point.x)
                    .putFloat(point.y)
                    .putFloat(point.z)
                    .putFloat(cube.uvs()[2 * i])
                    .putFloat(cube.uvs()[2 * i + 1]);
        }
        ByteBuffer indices = ByteBuffer.allocate(72).order(ByteOrder.LITTLE_ENDIAN);
        Arrays.stream(cube.submeshes().get(0)).forEach(index -> indices.putShort((short) index));
        return add(
                43,
                fields(
                        "m_Name",
                        "Box",
                        "m_SubMeshes",
                        List.of(fields("firstByte", 0, "indexCount", 36)),
                        "m_IndexBuffer",
                        indices.array(),
                        "m_VertexData",
                        fields(
                                "m_VertexCount",
                                count,
                                "m_Channels",
                                IntStream.range(0, 5)
                                        .mapToObj(i -> fields(
                                                "stream",
                                                0,
                                                "offset",
                                                i == 4 ? 12 : 0,
                                                "format",
                                                0,
                                                "dimension",
                                                i == 0 ? 3 : i == 4 ? 2 : 0))
                                        .toList(),
                                "m_DataSize",
                                new byte[0]),
                        "m_StreamData",
                        stream(vertices.array())));
    }

    /** Opaque and plain, in a colour given as 0xRRGGBB. */
    public Object paint(int colour) {
        return material(0xFF000000 | colour, pointer(0), 0);
    }

    /** The mode is 0 for opaque, 1 for cut-out and 2 for blended. */
    public Object material(int argb, Object texture, int mode) {
        return add(
                21,
                fields(
                        "m_Name",
                        "Material",
                        "m_Shader",
                        fields("m_FileID", 1, "m_PathID", 46L),
                        "m_SavedProperties",
                        fields(
                                "m_TexEnvs",
                                        List.of(fields(
                                                "first",
                                                "_MainTex",
                                                "second",
                                                fields(
                                                        "m_Texture",
                                                        texture,
                                                        "m_Scale",
                                                        vector(1, 1, 0),
                                                        "m_Offset",
                                                        vector(0, 0, 0)))),
                                "m_Floats", List.of(fields("first", "_Mode", "second", (float) mode)),
                                "m_Colors",
                                        List.of(fields(
                                                "first",
                                                "_Color",
                                                "second",
                                                fields(
                                                        "r",
                                                        (argb >> 16 & 255) / 255f,
                                                        "g",
                                                        (argb >> 8 & 255) / 255f,
                                                        "b",
                                                        (argb & 255) / 255f,
                                                        "a",
                                                        (argb >>> 24) / 255f))))));
    }

    /** Sampled by the nearest texel. The rows are given from the top down. */
    public Object texture(String name, int width, int... argb) {
        ByteBuffer pixels = ByteBuffer.allocate(4 * argb.length);
        IntStream.range(0, argb.length)
                .forEach(i -> pixels.putInt(argb[argb.length - width * (1 + i / width) + i % width]));
        return texture(name, width, argb.length / width, 5, pixels.array());
    }

    public Object texture(String name, int width, int height, int format, byte[] data) {
        return add(
                28,
                fields(
                        "m_Name",
                        name,
                        "m_Width",
                        width,
                        "m_Height",
                        height,
                        "m_TextureFormat",
                        format,
                        "m_MipCount",
                        1,
                        "m_TextureSettings",
                        fields("m_FilterMode", 0),
                        "image data",
                        new byte[0],
                        "m_StreamData",
                        stream(data)));
    }

    /** Data that nothing refers to, which makes the bundle large. */
    public TestBundle padded(int bytes) {
        streamed.writeBytes(new byte[bytes]);
        return this;
    }

    public Path write(Path file, Packing packing) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.write(file, bytes(packing).array());
    }

    public Bytes bytes(Packing packing) throws IOException {
        return TestBundleBytes.of(objects, streamed.toByteArray(), packing);
    }

    private Map<String, Object> stream(byte[] data) {
        streamed.writeBytes(data);
        return fields(
                "offset", (long) streamed.size() - data.length, "size", data.length, "path", "archive:/CAB/CAB.resS");
    }

    private Map<String, Object> add(int kind, Map<String, Object> values) {
        objects.add(Pair.of(kind, values));
        return pointer(objects.size());
    }

    private static Map<String, Object> pointer(long id) {
        return fields("m_FileID", 0, "m_PathID", id);
    }

    private static Map<String, Object> vector(float x, float y, float z) {
        return fields("x", x, "y", y, "z", z);
    }

    private static Map<String, Object> fields(Object... namesAndValues) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            fields.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return fields;
    }
}
