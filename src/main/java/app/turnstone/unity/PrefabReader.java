package app.turnstone.unity;

import app.turnstone.unity.file.BundleException;
import app.turnstone.unity.file.ObjectClass;
import app.turnstone.unity.file.ObjectRef;
import app.turnstone.unity.file.SerializedFile;
import app.turnstone.unity.file.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Walks down from a prefab's root, gathering what its active children draw and collide with. */
final class PrefabReader {
    private static final int MAX_DEPTH = 200;
    private static final int MAX_CHILDREN = 100_000;
    private static final int MAX_LEVELS = 8;
    private static final int SHADOW_ONLY = 3;

    /** A GameObject that is switched on. */
    private record Child(String path, int layer, Matrix4x3fc matrix, List<ObjectRef> components) {}

    private record Membership(StoredPrefab.DetailGroup group, int levels) {}

    private final SerializedFile file;
    private final StoredPrefab.Switches switches;
    private final List<Child> active = new ArrayList<>();
    private final Map<ObjectRef, Optional<Mesh>> meshes = new HashMap<>();
    private final Map<ObjectRef, Membership> memberships = new HashMap<>();

    /** Of every Transform, active or not, since any of them can be a bone. */
    private final Map<ObjectRef, Matrix4x3fc> matrices = new HashMap<>();

    /** Switched on or not. */
    private final List<Lamp> lamps = new ArrayList<>();

    private PrefabReader(SerializedFile file, StoredPrefab.Switches switches) {
        this.file = file;
        this.switches = switches;
    }

    static StoredPrefab read(SerializedFile file, ObjectRef root, StoredPrefab.Switches switches) {
        PrefabReader reader = new PrefabReader(file, switches);
        ObjectRef transform = transform(file, root);
        reader.visit(transform, new Matrix4x3f(), "", 0, true);
        reader.active.forEach(reader::readDetailGroups);
        List<StoredPrefab.Renderer> renderers = new ArrayList<>();
        List<StoredPrefab.Collider> colliders = new ArrayList<>();
        for (Child child : reader.active) {
            for (ObjectRef component : child.components) {
                reader.renderer(child, component)
                        .filter(part -> part.matrix().isFinite())
                        .ifPresent(renderers::add);
                reader.collider(child, component)
                        .filter(part -> part.matrix().isFinite())
                        .ifPresent(colliders::add);
            }
        }
        return new StoredPrefab(
                file.get(transform, ObjectClass.TRANSFORM).vector("m_LocalScale"), renderers, colliders, reader.lamps);
    }

    /** The Transform of a GameObject. */
    static ObjectRef transform(SerializedFile file, ObjectRef object) {
        return components(file.get(object, ObjectClass.GAME_OBJECT)).stream()
                .filter(component -> file.classOf(component) == ObjectClass.TRANSFORM)
                .findFirst()
                .orElseThrow(() -> BundleException.damaged("a prefab has no Transform"));
    }

    private static List<ObjectRef> components(Value object) {
        return object.items("m_Component").stream()
                .map(entry -> entry.pointer(entry.has("component") ? "component" : "second"))
                .toList();
    }

    private void visit(ObjectRef pointer, Matrix4x3fc parent, String above, int depth, boolean parentOn) {
        BundleException.limited(depth, MAX_DEPTH, "levels of children in a prefab");
        BundleException.limited(matrices.size(), MAX_CHILDREN, "children in a prefab");
        Value transform = file.get(pointer, ObjectClass.TRANSFORM);
        Value object = file.get(transform.pointer("m_GameObject"), ObjectClass.GAME_OBJECT);
        Matrix4x3f matrix = new Matrix4x3f(parent);
        String path = depth == 0 ? "" : (depth == 1 ? "" : above + "/") + StringUtils.left(object.text("m_Name"), 100);
        if (depth > 0) {
            Value turn = transform.get("m_LocalRotation");
            matrix.translate(transform.vector("m_LocalPosition"))
                    .rotate(new Quaternionf(turn.number("x"), turn.number("y"), turn.number("z"), turn.number("w")))
                    .scale(transform.vector("m_LocalScale"));
        }
        if (matrices.put(pointer, matrix) != null) {
            throw BundleException.damaged("a prefab contains its child " + path + " twice");
        }
        boolean on = depth == 0 || (parentOn && switches.isOn(path, object.integer("m_IsActive") != 0));
        components(object).stream()
                .flatMap(component -> file.find(component, ObjectClass.LIGHT).stream())
                .forEach(light -> lamps.add(Lamp.read(light).placed(matrix)));
        if (on) {
            active.add(new Child(path, object.integer("m_Layer", 0), matrix, components(object)));
        }
        for (Value child : transform.items("m_Children")) {
            if (file.classOf(child.pointer()) == ObjectClass.TRANSFORM) {
                visit(child.pointer(), matrix, path, depth + 1, on);
            }
        }
    }

    private void readDetailGroups(Child child) {
        first(child, ObjectClass.LOD_GROUP)
                .filter(stored -> stored.integer("m_Enabled", 1) != 0)
                .ifPresent(stored -> {
                    List<Value> levels =
                            stored.items("m_LODs").stream().limit(MAX_LEVELS).toList();
                    Vector3f scale = child.matrix.getScale(new Vector3f());
                    StoredPrefab.DetailGroup group = new StoredPrefab.DetailGroup(
                            stored.number("m_Size") * scale.get(scale.maxComponent()),
                            levels.stream()
                                    .map(level -> level.number("screenRelativeHeight"))
                                    .toList());
                    for (int level = 0; level < levels.size(); level++) {
                        for (Value entry : levels.get(level).items("renderers")) {
                            memberships.merge(
                                    entry.pointer("renderer"),
                                    new Membership(group, 1 << level),
                                    (known, more) -> new Membership(known.group, known.levels | more.levels));
                        }
                    }
                });
    }

    private Optional<StoredPrefab.Renderer> renderer(Child child, ObjectRef component) {
        ObjectClass kind = file.classOf(component);
        boolean skinned = kind == ObjectClass.SKINNED_RENDERER;
        if (!skinned && kind != ObjectClass.MESH_RENDERER) {
            return Optional.empty();
        }
        Value stored = file.get(component, kind);
        ObjectRef source = (skinned ? Optional.of(stored) : first(child, ObjectClass.MESH_FILTER))
                .filter(holder -> stored.integer("m_CastShadows", 1) != SHADOW_ONLY)
                .map(holder -> holder.pointer("m_Mesh"))
                .orElse(ObjectRef.NONE);
        Membership membership = memberships.getOrDefault(component, new Membership(StoredPrefab.DetailGroup.NONE, 1));
        return mesh(source)
                .map(mesh -> new StoredPrefab.Renderer(
                        child.path,
                        skinned ? byFirstBone(stored, mesh).orElse(child.matrix) : child.matrix,
                        mesh,
                        source.isExternal() ? source.id() : 0,
                        stored.items("m_Materials").stream()
                                .limit(mesh.submeshes().size())
                                .map(Value::pointer)
                                .toList(),
                        stored.integer("m_Enabled", 1) != 0,
                        skinned,
                        membership.group,
                        membership.levels));
    }

    /** In the stored pose every bone places the mesh alike, so the weights need not be read. */
    private Optional<Matrix4x3fc> byFirstBone(Value renderer, Mesh mesh) {
        return renderer.items("m_Bones").stream()
                .findFirst()
                .map(bone -> matrices.get(bone.pointer()))
                .flatMap(bone -> mesh.bindPose().map(pose -> bone.mul(pose, new Matrix4x3f())));
    }

    private Optional<StoredPrefab.Collider> collider(Child child, ObjectRef component) {
        ObjectClass kind = file.classOf(component);
        Value stored = switch (kind) {
            case BOX_COLLIDER, SPHERE_COLLIDER, CAPSULE_COLLIDER, MESH_COLLIDER -> file.get(component, kind);
            default -> null;
        };
        if (stored == null || stored.integer("m_Enabled", 1) == 0) {
            return Optional.empty();
        }
        Matrix4x3f matrix = new Matrix4x3f(child.matrix);
        Optional<Mesh> shape;
        if (kind == ObjectClass.MESH_COLLIDER) {
            shape = mesh(stored.pointer("m_Mesh"));
        } else if (kind == ObjectClass.BOX_COLLIDER) {
            matrix.translate(stored.vector("m_Center")).scale(stored.vector("m_Size"));
            shape = Optional.of(BuiltInMeshes.CUBE);
        } else {
            int axis = stored.integer("m_Direction", 1);
            matrix.translate(stored.vector("m_Center"))
                    .rotateZ(axis == 0 ? (float) (Math.PI / 2) : 0)
                    .rotateX(axis == 2 ? (float) (Math.PI / 2) : 0);
            float radius = stored.number("m_Radius");
            float height = stored.find("m_Height").map(Value::number).orElse(0f);
            shape = Float.isFinite(radius + height)
                    ? Optional.of(BuiltInMeshes.capsule("Capsule", radius, height))
                    : Optional.empty();
        }
        return shape.map(mesh -> new StoredPrefab.Collider(
                child.path,
                matrix,
                mesh,
                child.layer,
                stored.integer("m_IsTrigger", 0) != 0,
                stored.integer("m_Convex", 0) != 0));
    }

    private Optional<Mesh> mesh(ObjectRef pointer) {
        return meshes.computeIfAbsent(
                pointer,
                key -> key.isExternal()
                        ? BuiltInMeshes.find(key.id())
                        : file.find(key, ObjectClass.MESH).map(mesh -> MeshReader.read(file, mesh)));
    }

    private Optional<Value> first(Child child, ObjectClass kind) {
        return child.components.stream()
                .flatMap(component -> file.find(component, kind).stream())
                .findFirst();
    }
}
