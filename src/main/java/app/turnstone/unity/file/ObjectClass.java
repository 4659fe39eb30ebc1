package app.turnstone.unity.file;

import java.util.Arrays;
import org.apache.commons.lang3.ArrayUtils;

/** The classes of Unity object that are read. */
public enum ObjectClass {
    GAME_OBJECT(1),
    TRANSFORM(4, 224),
    MATERIAL(21),
    MESH_RENDERER(23),
    TEXTURE(28),
    MESH_FILTER(33),
    MESH(43),
    SHADER(48),
    MESH_COLLIDER(64),
    BOX_COLLIDER(65),
    LIGHT(108),
    SPHERE_COLLIDER(135),
    CAPSULE_COLLIDER(136),
    SKINNED_RENDERER(137),
    ASSET_BUNDLE(142),
    LOD_GROUP(205),
    OTHER;

    private final int[] ids;

    ObjectClass(int... ids) {
        this.ids = ids;
    }

    static ObjectClass of(int id) {
        return Arrays.stream(values())
                .filter(known -> ArrayUtils.contains(known.ids, id))
                .findFirst()
                .orElse(OTHER);
    }
}
