package app.turnstone.unity.file;

import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** The table of a bundle's objects, and the way to each one's fields. Safe on any thread. */
public final class SerializedFile {
    private static final int OLDEST = 9;
    private static final int NEWEST = 22;
    private static final int SCRIPT = 114;
    private static final int MAX_METADATA = 64 << 20;

    /** Ten times the game's own bundle. */
    private static final int MAX_OBJECTS = 1 << 20;

    private record Type(int classId, ObjectClass kind, TypeTree tree) {}

    private record Entry(Type type, Range range) {}

    private final Container container;
    private final Storage storage;
    private final int version;
    private final String unityVersion;
    private final Map<Long, Entry> objects = new LinkedHashMap<>();

    public SerializedFile(Container container, Storage storage) {
        this.container = container;
        this.storage = storage;
        Range node = container.serialized();
        Cursor header = new Cursor(
                storage.read(node.part(0, Math.min(48, node.size()))), ByteOrder.BIG_ENDIAN, "the serialized header");
        long metadataSize = header.u32();
        header.skip(4);
        version = header.i32();
        if (version < OLDEST || version > NEWEST || version == 10 || version == 11) {
            throw BundleException.unsupported("serialized file version " + version);
        }
        long dataOffset = header.u32();
        if (header.u8() != 0) {
            throw BundleException.unsupported("big-endian objects");
        }
        header.skip(3);
        if (version >= 22) {
            metadataSize = header.u32();
            header.skip(8);
            dataOffset = header.i64();
            header.skip(8);
        }
        BundleException.limited(metadataSize, MAX_METADATA, "bytes of object table");
        Cursor in = new Cursor(
                storage.read(node.part(0, Math.min(node.size(), header.position() + metadataSize))),
                ByteOrder.LITTLE_ENDIAN,
                "the object table");
        in.skip(header.position());
        unityVersion = in.text();
        in.skip(4);
        if (version >= 13 && in.u8() == 0) {
            throw BundleException.unsupported("a bundle that was built without type trees");
        }
        readObjects(in, readTypes(in), node.part(dataOffset, node.size() - dataOffset));
    }

    private List<Type> readTypes(Cursor in) {
        List<Type> types = new ArrayList<>();
        for (int left = in.count(28); left > 0; left--) {
            int classId = in.i32();
            in.skip(version >= 17 ? 3 : version >= 16 ? 1 : 0);
            if (version >= 13) {
                in.skip((version >= 16 ? classId == SCRIPT : classId < 0) ? 32 : 16);
            }
            types.add(new Type(classId, ObjectClass.of(classId), TypeTree.read(in, version)));
            if (version >= 21) {
                in.skip(4L * in.count(4));
            }
        }
        return types;
    }

    private void readObjects(Cursor in, List<Type> types, Range data) {
        Map<Integer, Type> byKey = new HashMap<>();
        for (int i = 0; i < types.size(); i++) {
            byKey.put(version >= 16 ? i : types.get(i).classId, types.get(i));
        }
        boolean wideIds = version >= 14 || in.i32() != 0;
        for (long left = BundleException.limited(in.count(20), MAX_OBJECTS, "objects"); left > 0; left--) {
            in.align(version >= 14 ? 4 : 1);
            long id = wideIds ? in.i64() : in.i32();
            Range range = data.part(version >= 22 ? in.i64() : in.u32(), in.u32());
            Type type = byKey.get(in.i32());
            if (type == null) {
                throw in.damaged("gives an object a type that it does not describe");
            }
            in.skip((version <= 15 ? 4 : 0) + (version == 15 || version == 16 ? 1 : 0));
            objects.put(id, new Entry(type, range));
        }
    }

    public Container container() {
        return container;
    }

    public Storage storage() {
        return storage;
    }

    public int version() {
        return version;
    }

    /** Whether it was built by this release of Unity or a later one. A build can hide its version; it then counts as new. */
    public boolean isAtLeast(int major, int minor) {
        String[] parts = StringUtils.split(unityVersion + ".0.0", '.');
        int built = NumberUtils.toInt(parts[0]);
        return built == 0 || built > major || (built == major && NumberUtils.toInt(parts[1]) >= minor);
    }

    public int objectCount() {
        return objects.size();
    }

    /** In the table's order. */
    public List<ObjectRef> all(ObjectClass kind) {
        return objects.entrySet().stream()
                .filter(entry -> entry.getValue().type.kind == kind)
                .map(entry -> new ObjectRef(0, entry.getKey()))
                .toList();
    }

    /** {@link ObjectClass#OTHER} also for what is not in this file. */
    public ObjectClass classOf(ObjectRef pointer) {
        Entry entry = pointer.file() == 0 ? objects.get(pointer.id()) : null;
        return entry == null ? ObjectClass.OTHER : entry.type.kind;
    }

    /** Nothing unless the pointer leads to an object of this class in this file. */
    public Optional<Value> find(ObjectRef pointer, ObjectClass kind) {
        return Optional.ofNullable(classOf(pointer) == kind ? objects.get(pointer.id()) : null)
                .map(entry -> new Value(entry.type.tree, storage.read(entry.range), 0));
    }

    public Value get(ObjectRef pointer, ObjectClass kind) {
        return find(pointer, kind)
                .orElseThrow(() -> BundleException.damaged("it refers to object " + pointer.id() + ", which is no "
                        + kind.name().toLowerCase(Locale.ROOT).replace('_', ' ')));
    }

    /** Where a mesh or texture keeps its data, if that is outside the object. */
    public Optional<Range> streamed(Value object) {
        return object.find("m_StreamData")
                .filter(stream -> !stream.text("path").isEmpty())
                .map(stream -> container
                        .node(stream.text("path"))
                        .part(stream.get("offset").whole(), stream.get("size").whole()));
    }
}
