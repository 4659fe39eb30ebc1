package app.turnstone.unity.file;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3f;

/**
 * An object or one of its fields, read in place by name. Nothing is decoded until it is asked for, so memory use never
 * follows a count in the data. Not for several threads at once.
 */
public final class Value {
    /** The most elements that are given as a list of values; bytes have no such limit. */
    private static final int MAX_ITEMS = 1 << 20;

    private final TypeTree tree;
    /** The whole object, since padding counts from its start. */
    private final ByteBuffer data;

    private final int start;
    /** The fields that have been located so far. */
    private final List<Value> fields = new ArrayList<>(0);

    Value(TypeTree tree, ByteBuffer data, int start) {
        this.tree = tree;
        this.data = data;
        this.start = start;
    }

    public boolean has(String name) {
        return indexOf(name) >= 0;
    }

    /** For a field that only some versions of Unity have. */
    public Optional<Value> find(String name) {
        return has(name) ? Optional.of(get(name)) : Optional.empty();
    }

    public Value get(String name) {
        int index = indexOf(name);
        if (index < 0) {
            throw BundleException.unsupported("a " + tree.type + " without the field " + name);
        }
        while (fields.size() <= index) {
            Value last = fields.isEmpty() ? null : fields.get(fields.size() - 1);
            fields.add(new Value(
                    tree.children.get(fields.size()), data, last == null ? start : end(last.tree, last.start)));
        }
        return fields.get(index);
    }

    /** A whole number or a flag, of any width. */
    public long whole() {
        within(start + Math.max(0, tree.fixedSize));
        boolean signed = !tree.type.startsWith("U") && !tree.type.startsWith("unsigned");
        return switch (tree.children.isEmpty() ? (int) tree.fixedSize : 0) {
            case 1 -> signed ? data.get(start) : data.get(start) & 0xFF;
            case 2 -> signed ? data.getShort(start) : data.getShort(start) & 0xFFFF;
            case 4 -> signed ? data.getInt(start) : Integer.toUnsignedLong(data.getInt(start));
            case 8 -> data.getLong(start);
            default -> throw isNot("a number");
        };
    }

    public int integer(String name) {
        return (int) get(name).whole();
    }

    public int integer(String name, int absent) {
        return has(name) ? integer(name) : absent;
    }

    public float number() {
        long bits = whole();
        return tree.type.equals("float") ? Float.intBitsToFloat((int) bits) : (float) bits;
    }

    public float number(String name) {
        return get(name).number();
    }

    public Vector3f vector(String name) {
        Value vector = get(name);
        return new Vector3f(vector.number("x"), vector.number("y"), vector.number("z"));
    }

    /** A string; or a record with a name, which is how older versions store the keys of a material. */
    public String text() {
        return has("name")
                ? get("name").text()
                : StandardCharsets.UTF_8.decode(bytes()).toString();
    }

    public String text(String name) {
        return get(name).text();
    }

    public ObjectRef pointer() {
        return new ObjectRef(integer("m_FileID"), get("m_PathID").whole());
    }

    public ObjectRef pointer(String name) {
        return get(name).pointer();
    }

    /** The content of a list of bytes, not copied, in little-endian order. */
    public ByteBuffer bytes() {
        if (element().fixedSize != 1) {
            throw isNot("a list of bytes");
        }
        return data.slice(start + 4, count(start, element())).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The elements of a list, or the pairs of a map. */
    public List<Value> items(String name) {
        Value list = get(name);
        TypeTree element = list.element();
        long count = BundleException.limited(count(list.start, element), MAX_ITEMS, "elements in " + name);
        List<Value> items = new ArrayList<>();
        for (int at = list.start + 4; items.size() < count; at = end(element, at)) {
            items.add(new Value(element, data, at));
        }
        return items;
    }

    /** A map whose keys are text. A repeated key has its first value. */
    public Map<String, Value> map(String name) {
        Map<String, Value> map = new HashMap<>();
        items(name).forEach(pair -> map.putIfAbsent(pair.text("first"), pair.get("second")));
        return map;
    }

    private int indexOf(String name) {
        for (int i = 0; !tree.array && i < tree.children.size(); i++) {
            if (tree.children.get(i).name.equals(name)) {
                return i;
            }
        }
        return -1;
    }

    /** Most lists are a wrapper around the array itself. */
    private TypeTree element() {
        TypeTree list = tree.array || tree.children.size() != 1 ? tree : tree.children.get(0);
        if (!list.array) {
            throw isNot("a list");
        }
        return list.children.get(1);
    }

    private int count(int at, TypeTree element) {
        int first = within(at + 4L);
        int count = data.getInt(at);
        if (count < 0 || count > (data.limit() - first) / Math.max(1, element.fixedSize)) {
            throw BundleException.damaged(
                    "a list in a " + tree.type + " counts " + count + " elements, which cannot fit");
        }
        return count;
    }

    /** Where the field after this one starts. */
    private int end(TypeTree field, int from) {
        int at = from;
        if (field.fixedSize >= 0) {
            at = within(at + field.fixedSize);
        } else if (field.array) {
            TypeTree element = field.children.get(1);
            int count = count(at, element);
            at += 4;
            if (element.fixedSize >= 0 && !element.aligned) {
                at = within(at + count * element.fixedSize);
            } else {
                for (int i = 0, before = -1; i < count && at > before; i++) {
                    before = at;
                    at = end(element, at);
                }
            }
        } else {
            for (TypeTree child : field.children) {
                at = end(child, at);
            }
        }
        return field.aligned ? (at + 3) & ~3 : at;
    }

    private int within(long offset) {
        if (offset > data.limit()) {
            throw BundleException.damaged("an object ends within its " + tree.name);
        }
        return (int) offset;
    }

    private BundleException isNot(String kind) {
        return BundleException.unsupported("the field " + tree.name + " is a " + tree.type + ", not " + kind);
    }
}
