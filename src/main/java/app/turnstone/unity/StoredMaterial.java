package app.turnstone.unity;

import app.turnstone.unity.file.ObjectClass;
import app.turnstone.unity.file.ObjectRef;
import app.turnstone.unity.file.SerializedFile;
import app.turnstone.unity.file.Value;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * What a Material object says about a surface's look.
 *
 * @param shader its name, or "#" and its id for one of Unity's built-in shaders
 * @param colour red, green, blue and alpha, usually from 0 to 1; it multiplies the texture
 * @param tiling the scale of u and v, then their offset
 * @param mode the stored {@code _Mode}, which only some shaders heed
 */
public record StoredMaterial(
        String name,
        String shader,
        Vector4fc colour,
        ObjectRef texture,
        Vector4fc tiling,
        OptionalInt mode,
        Blend blend,
        float cutoff,
        boolean twoSided) {
    /** What a shader does with alpha. */
    public enum Blend {
        OPAQUE,
        CUT_OUT,
        TRANSLUCENT
    }

    /** {@code blend} is null where the material's mode decides. */
    record Shader(String name, @Nullable Blend blend, boolean twoSided) {
        private static final Set<String> LEAVES =
                Set.of("Custom/Foliage", "Custom/Card", "Framework/Leaves", "Framework/Grass");
        private static final Pattern STANDARD = Pattern.compile("Standard( \\(Specular setup\\))?( \\(Decalable\\))?");

        static Shader read(SerializedFile file, ObjectRef pointer) {
            Value shader = file.find(pointer, ObjectClass.SHADER).orElse(null);
            if (shader == null) {
                return new Shader("#" + pointer.id(), null, false);
            }
            Optional<Value> parsed = shader.find("m_ParsedForm");
            String name = parsed.map(form -> form.text("m_Name")).orElseGet(() -> oldName(shader));
            if (LEAVES.contains(name)) {
                return new Shader(name, Blend.CUT_OUT, true);
            }
            if (STANDARD.matcher(name).matches()) {
                return new Shader(name, null, false);
            }
            return parsed.flatMap(form -> form.items("m_SubShaders").stream().findFirst())
                    .map(first -> byTags(name, first))
                    .orElseGet(() -> new Shader(
                            name,
                            name.startsWith("AlphaTest-")
                                    ? Blend.CUT_OUT
                                    : name.startsWith("Alpha-") ? Blend.TRANSLUCENT : Blend.OPAQUE,
                            false));
        }

        /** Unity 5.4 leaves the name empty, and has it only at the start of the source text. */
        private static String oldName(Value shader) {
            return StringUtils.firstNonEmpty(
                    shader.text("m_Name"),
                    shader.find("m_Script")
                            .map(source -> StringUtils.substringBetween(source.text(), "\""))
                            .orElse(""),
                    "unnamed");
        }

        private static Shader byTags(String name, Value subShader) {
            Value type = subShader.get("m_Tags").map("tags").get("RenderType");
            Blend blend = switch (type == null ? "" : type.text()) {
                case "TransparentCutout" -> Blend.CUT_OUT;
                case "Transparent" -> Blend.TRANSLUCENT;
                default -> Blend.OPAQUE;
            };
            boolean twoSided = subShader.items("m_Passes").stream()
                    .limit(1)
                    .anyMatch(pass -> pass.get("m_State").get("culling").number("val") == 0);
            return new Shader(name, blend, twoSided);
        }
    }

    static StoredMaterial read(Value material, Function<ObjectRef, Shader> shaders) {
        Value saved = material.get("m_SavedProperties");
        Map<String, Value> floats = saved.map("m_Floats");
        Value main = saved.map("m_TexEnvs").get("_MainTex");
        Value colour = saved.map("m_Colors").get("_Color");
        Value mode = floats.get("_Mode");
        Value cutoff = floats.get("_Cutoff");
        Shader shader = shaders.apply(material.pointer("m_Shader"));
        int number = mode == null ? 0 : (int) mode.number();
        Blend byMode = number <= 0 ? Blend.OPAQUE : number == 1 ? Blend.CUT_OUT : Blend.TRANSLUCENT;
        return new StoredMaterial(
                material.text("m_Name"),
                shader.name,
                colour == null
                        ? new Vector4f(1)
                        : new Vector4f(colour.number("r"), colour.number("g"), colour.number("b"), colour.number("a")),
                main == null ? ObjectRef.NONE : main.pointer("m_Texture"),
                main == null ? new Vector4f(1, 1, 0, 0) : tiling(main.get("m_Scale"), main.get("m_Offset")),
                mode == null ? OptionalInt.empty() : OptionalInt.of(number),
                Objects.requireNonNullElse(shader.blend, byMode),
                cutoff == null ? 0.5f : cutoff.number(),
                shader.twoSided);
    }

    private static Vector4f tiling(Value scale, Value offset) {
        Vector4f tiling = new Vector4f(scale.number("x"), scale.number("y"), offset.number("x"), offset.number("y"));
        return tiling.isFinite() ? tiling : new Vector4f(1, 1, 0, 0);
    }
}
