package app.turnstone.unity.file;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Describes one field of an object, or a whole object: the layout that its bytes follow. */
final class TypeTree {
    /** Real trees are up to about 20 deep. */
    private static final int MAX_DEPTH = 64;

    private static final int MAX_NODES = 1 << 16;
    private static final int ALIGNED = 0x4000;

    /** The names that files give by their offset in this text. A plus sign stands for a space within a name. */
    private static final String COMMON = """
            AABB AnimationClip AnimationCurve AnimationState Array Base BitField bitset bool char ColorRGBA Component \
            data deque double dynamic_array FastPropertyName first float Font GameObject Generic+Mono GradientNEW GUID \
            GUIStyle int list long+long map Matrix4x4f MdFour MonoBehaviour MonoScript m_ByteSize m_Curve \
            m_EditorClassIdentifier m_EditorHideFlags m_Enabled m_ExtensionPtr m_GameObject m_Index m_IsArray m_IsStatic \
            m_MetaFlag m_Name m_ObjectHideFlags m_PrefabInternal m_PrefabParentObject m_Script m_StaticEditorFlags m_Type \
            m_Version Object pair PPtr<Component> PPtr<GameObject> PPtr<Material> PPtr<MonoBehaviour> PPtr<MonoScript> \
            PPtr<Object> PPtr<Prefab> PPtr<Sprite> PPtr<TextAsset> PPtr<Texture> PPtr<Texture2D> PPtr<Transform> Prefab \
            Quaternionf Rectf RectInt RectOffset second set short size SInt16 SInt32 SInt64 SInt8 staticvector string \
            TextAsset TextMesh Texture Texture2D Transform TypelessData UInt16 UInt32 UInt64 UInt8 unsigned+int \
            unsigned+long+long unsigned+short vector Vector2f Vector3f Vector4f m_ScriptingClassIdentifier Gradient Type* \
            int2_storage int3_storage BoundsInt m_CorrespondingSourceObject m_PrefabInstance m_PrefabAsset FileSize \
            Hash128 RenderingLayerMask fixed_array EntityId\s""";

    final String type;
    final String name;
    final boolean array;
    /** Whether padding to a multiple of four bytes follows it. */
    final boolean aligned;

    final List<TypeTree> children;

    /** Its bytes, less its own padding; or -1 where that depends on the content or the position. */
    final long fixedSize;

    private TypeTree(String type, String name, int size, boolean array, int flags, List<TypeTree> children) {
        if (array && children.size() != 2) {
            throw BundleException.damaged("the list " + name + " has no type of element");
        }
        this.type = type;
        this.name = name;
        this.array = array;
        this.children = children;
        aligned = (flags & ALIGNED) != 0;
        if (array || children.stream().anyMatch(child -> child.aligned || child.fixedSize < 0)) {
            fixedSize = -1;
        } else {
            fixedSize = children.isEmpty()
                    ? Math.max(0, size)
                    : children.stream().mapToLong(child -> child.fixedSize).sum();
        }
    }

    static TypeTree read(Cursor in, int version) {
        if (version < 12) {
            return nested(in, 0);
        }
        int stride = version >= 19 ? 32 : 24;
        int count = (int) BundleException.limited(in.count(stride), MAX_NODES, "fields in one type");
        int textSize = in.i32();
        ByteBuffer rows = in.slice((long) count * stride).order(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer text = in.slice(textSize);
        if (count == 0) {
            throw in.damaged("has a type without fields");
        }
        return flat(rows, stride, text, 0);
    }

    private static TypeTree nested(Cursor in, int depth) {
        BundleException.limited(depth, MAX_DEPTH, "levels of nested fields");
        String type = in.text();
        String name = in.text();
        int size = in.i32();
        in.skip(4);
        boolean array = in.i32() != 0;
        in.skip(4);
        int flags = in.i32();
        List<TypeTree> children = new ArrayList<>();
        for (int left = in.count(26); left > 0; left--) {
            children.add(nested(in, depth + 1));
        }
        return new TypeTree(type, name, size, array, flags, children);
    }

    /** Takes the next row, and as its children the deeper rows that follow. */
    private static TypeTree flat(ByteBuffer rows, int stride, ByteBuffer text, int depth) {
        BundleException.limited(depth, MAX_DEPTH, "levels of nested fields");
        int at = rows.position();
        rows.position(at + stride);
        List<TypeTree> children = new ArrayList<>();
        while (rows.hasRemaining() && (rows.get(rows.position() + 2) & 0xFF) > depth) {
            children.add(flat(rows, stride, text, depth + 1));
        }
        return new TypeTree(
                name(rows.getInt(at + 4), text),
                name(rows.getInt(at + 8), text),
                rows.getInt(at + 12),
                (rows.get(at + 3) & 1) != 0,
                rows.getInt(at + 20),
                children);
    }

    private static String name(int offset, ByteBuffer text) {
        if (offset >= 0) {
            Cursor names = new Cursor(text, ByteOrder.LITTLE_ENDIAN, "the list of field names");
            names.skip(offset);
            return names.text();
        }
        int start = offset & Integer.MAX_VALUE;
        return start < COMMON.length()
                ? COMMON.substring(start, COMMON.indexOf(' ', start)).replace('+', ' ')
                : "common name " + start;
    }
}
