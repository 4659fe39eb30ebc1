package app.turnstone.unity;

import app.turnstone.unity.file.BundleException;
import app.turnstone.unity.file.Range;
import app.turnstone.unity.file.SerializedFile;
import app.turnstone.unity.file.Value;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/** Reads a Mesh object, plain or compressed. */
final class MeshReader {
    /** Both are many times what a game could draw as one placed thing. */
    private static final int MAX_VERTICES = 2 << 20;

    private static final int MAX_INDICES = 12 << 20;
    private static final int TRIANGLES = 0;
    private static final int QUADS = 2;

    private MeshReader() {}

    static Mesh read(SerializedFile file, Value mesh) {
        int indexBytes = mesh.integer("m_IndexFormat", 0) == 1 ? 4 : 2;
        Optional<Value> compressed = mesh.find("m_CompressedMesh")
                .filter(packed -> packed.get("m_Vertices").integer("m_NumItems") > 0);
        float[] positions;
        float[] uvs;
        int indexCount;
        IntUnaryOperator index;
        if (compressed.isPresent()) {
            PackedNumbers vertices = new PackedNumbers(compressed.get().get("m_Vertices"));
            int count = (int) BundleException.limited(vertices.count() / 3, MAX_VERTICES, "vertices in one mesh");
            positions = vertices.floats(count, 3, 3);
            uvs = packedUvs(compressed.get(), count);
            PackedNumbers triangles = new PackedNumbers(compressed.get().get("m_Triangles"));
            indexCount = triangles.count();
            index = triangles::whole;
        } else {
            VertexData vertices = new VertexData(file, mesh, MAX_VERTICES);
            positions = vertices.positions();
            uvs = vertices.uvs();
            ByteBuffer buffer = mesh.get("m_IndexBuffer").bytes();
            indexCount = buffer.limit() / indexBytes;
            index = i -> indexBytes == 4 ? buffer.getInt(4 * i) : buffer.getShort(2 * i) & 0xFFFF;
        }
        for (float[] numbers : List.of(positions, uvs)) {
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = Float.isFinite(numbers[i]) ? numbers[i] : 0;
            }
        }
        List<int[]> submeshes = new ArrayList<>();
        long total = 0;
        for (Value submesh : mesh.items("m_SubMeshes")) {
            Range range = new Range(0, indexCount)
                    .part(
                            submesh.get("firstByte").whole() / indexBytes,
                            submesh.get("indexCount").whole());
            total = BundleException.limited(total + range.size(), MAX_INDICES, "corners in one mesh");
            submeshes.add(triangles(
                    submesh,
                    (int) range.size(),
                    i -> index.applyAsInt((int) range.offset() + i),
                    positions.length / 3));
        }
        return new Mesh(mesh.text("m_Name"), positions, uvs, submeshes, bindPose(mesh));
    }

    /** Lines and points give none. */
    private static int[] triangles(Value submesh, int count, IntUnaryOperator index, int vertices) {
        int topology = submesh.integer("topology", TRIANGLES);
        int base = submesh.integer("baseVertex", 0);
        int[] quad = {0, 1, 2, 0, 2, 3};
        int[] corners = new int[topology == TRIANGLES ? count / 3 * 3 : topology == QUADS ? count / 4 * 6 : 0];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = base + index.applyAsInt(topology == QUADS ? i / 6 * 4 + quad[i % 6] : i);
            if (corners[i] < 0 || corners[i] >= vertices) {
                throw BundleException.damaged("a mesh of " + vertices + " vertices uses vertex " + corners[i]);
            }
        }
        return corners;
    }

    private static float[] packedUvs(Value compressed, int vertices) {
        PackedNumbers uvs = new PackedNumbers(compressed.get("m_UV"));
        int info = compressed.integer("m_UVInfo", 0);
        int components = info == 0 ? 2 : (info & 3) + 1;
        return uvs.count() == 0 || components < 2 || (info != 0 && (info & 4) == 0)
                ? new float[2 * vertices]
                : uvs.floats(vertices, components, 2);
    }

    private static Optional<Matrix4x3fc> bindPose(Value mesh) {
        return mesh.find("m_BindPose")
                .flatMap(poses -> mesh.items("m_BindPose").stream().findFirst())
                .map(pose -> {
                    float[] byColumn = new float[12];
                    for (int i = 0; i < byColumn.length; i++) {
                        byColumn[i] = pose.number("e" + i % 3 + i / 3);
                    }
                    return new Matrix4x3f().set(byColumn);
                });
    }
}
