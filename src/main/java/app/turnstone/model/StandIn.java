package app.turnstone.model;

import app.turnstone.assets.Asset;
import app.turnstone.base.Tables;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.Shape;
import app.turnstone.model.shape.ShapeBuilder;
import app.turnstone.things.AssetRef;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/**
 * What is drawn for an asset without its real model. Its size is a guess from its type and name.
 *
 * @param size width, height and depth in metres, before the thing's own scale
 * @param hair for a person; their skin is the colour
 * @param sink the share of its height that lies below the thing's position
 */
public record StandIn(StandInShape shape, Vec3 size, double sink, int colour, int hair) {
    /** Loud on purpose. */
    public static final StandIn MISSING = new StandIn(StandInShape.GEM, new Vec3(2, 3.5f, 2), 0, 0xFF2BD6);

    private static final int USUAL_HAIR = 0x57402B;
    private static final int ARROW = 0xF4F1E8;
    private static final Set<StandInShape> FRONTLESS = Set.of(
            StandInShape.ROCK,
            StandInShape.BUSH,
            StandInShape.SNAG,
            StandInShape.CONIFER,
            StandInShape.FROST,
            StandInShape.BROADLEAF);
    private static final Map<StandIn, Model> MODELS = new ConcurrentHashMap<>();
    private static final Map<StandIn, Model> MARKERS = new ConcurrentHashMap<>();
    private static final Map<Asset, StandIn> GUESSED = Collections.synchronizedMap(new WeakHashMap<>());
    private static final Pattern WORD_BREAK = Pattern.compile("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");
    private static final Map<String, Integer> PAINTS = Map.of(
            "black", 0x36383B, "blue", 0x3E6FB0, "green", 0x4C8A4F, "orange", 0xD9822B, "purple", 0x7E55A8, "red",
            0xB8433A, "white", 0xE4E4E0, "yellow", 0xDCC13F, "desert", 0xB5A177, "forest", 0x566B45);

    /** The first rule of an asset's class that shares a word with its name, or has no words, gives its stand-in. "a+b" needs both. */
    private record Rule(String type, List<List<String>> words, StandIn standIn) {}

    private static final List<Rule> RULES = Tables.rows("stand-ins.tsv").stream()
            .map(row -> new Rule(
                    row.get(0),
                    Stream.of(StringUtils.split(row.get(1)))
                            .map(word -> List.of(StringUtils.split(word, '+')))
                            .toList(),
                    new StandIn(
                            StandInShape.valueOf(row.get(2)),
                            new Vec3(
                                    Float.parseFloat(row.get(3)),
                                    Float.parseFloat(row.get(4)),
                                    Float.parseFloat(row.get(5))),
                            Double.parseDouble(row.get(6)),
                            HexFormat.fromHexDigits(row.get(7)))))
            .toList();

    /** The stock assets of the sample island, which are known by name and paint even without the game. */
    private static final List<List<String>> SAMPLE = Tables.rows("sample-assets.tsv");

    public StandIn(StandInShape shape, Vec3 size, double sink, int colour) {
        this(shape, size, sink, colour, USUAL_HAIR);
    }

    public static StandIn of(AssetRef ref) {
        if (ref.missing()) {
            return MISSING;
        }
        return ref.asset() == null || ref.asset().space() != ref.space()
                ? guessed(ref)
                : GUESSED.computeIfAbsent(ref.asset(), asset -> guessed(ref));
    }

    private static StandIn guessed(AssetRef ref) {
        Asset asset = ref.asset();
        Optional<List<String>> sample = SAMPLE.stream()
                .filter(row -> asset == null && row.get(2).equals(ref.guid().toString()))
                .findFirst();
        String type = switch (ref.space()) {
            case RESOURCE -> "Resource";
            case ITEM -> "Item";
            default -> asset != null ? sizeClass(asset) : sample.isPresent() ? "Large" : "Unknown";
        };
        // The folder above the asset's own tells buildings from vehicles in the game's bundles.
        List<String> folders = asset == null ? List.of() : List.of(StringUtils.split(asset.path(), '/'));
        String group = folders.size() >= 3 ? folders.get(folders.size() - 3) : "";
        Set<String> words = WORD_BREAK
                .splitAsStream(
                        asset == null
                                ? sample.map(row -> row.get(0) + " " + row.get(4))
                                        .orElse("")
                                : asset.internalName() + " " + asset.name() + " " + group)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        StandIn plain = RULES.stream()
                .filter(rule -> rule.type.equals(type)
                        && (rule.words.isEmpty() || rule.words.stream().anyMatch(words::containsAll)))
                .findFirst()
                .orElseThrow()
                .standIn;
        if (asset != null && type.equals("NPC")) {
            return new StandIn(
                    plain.shape,
                    plain.size,
                    plain.sink,
                    asset.body().colour("Color_Skin", plain.colour),
                    asset.body().colour("Color_Hair", USUAL_HAIR));
        }
        return words.stream()
                .filter(PAINTS::containsKey)
                .findFirst()
                .map(PAINTS::get)
                .map(paint -> new StandIn(plain.shape, plain.size, plain.sink, paint))
                .orElse(plain);
    }

    /** An object's Small, Medium, Large, Decal or NPC. Newer assets name their class as the type, and this in the body. */
    public static String sizeClass(Asset asset) {
        String named = asset.type() + " " + asset.body().text("Type").orElse("");
        for (String size : List.of("NPC", "Decal", "Small", "Large")) {
            if (named.contains(size)) {
                return size;
            }
        }
        return "Medium";
    }

    public StandIn withSize(Vec3 next) {
        return new StandIn(shape, next, sink, colour, hair);
    }

    public StandIn withColour(int next) {
        return new StandIn(shape, size, sink, next, hair);
    }

    /** Bare, as a marker is drawn. */
    public Model marker() {
        return MARKERS.computeIfAbsent(this, key -> Model.of(body(false).build()));
    }

    /** With an arrow on the ground before its front, seen from near, since a box looks the same from every side. Plants and rocks have no front. */
    public Model model() {
        return MODELS.computeIfAbsent(this, key -> {
            Shape bare = body(false).build();
            float length = Math.max(0.2f, Math.min(2, Math.min(size.x(), size.z()) / 3));
            Vector3f tip = new Vector3f(0, 0.06f, -size.z() / 2 - length);
            Vector3f left = new Vector3f(-0.6f * length, 0.06f, -size.z() / 2);
            Vector3f right = new Vector3f(0.6f * length, 0.06f, -size.z() / 2);
            Vector3f top = new Vector3f(0, 0.06f + length / 4, -size.z() / 2);
            ShapeBuilder marked = body(true);
            if (!FRONTLESS.contains(shape)) {
                marked.add(tip, left, top, ARROW);
                marked.add(tip, top, right, ARROW);
                marked.add(left, right, top, ARROW);
            }
            Shape fine = marked.build();
            return new Model(new Shape(fine.parts(), bare.box(), fine.triangles()), bare, bare, false);
        });
    }

    private ShapeBuilder body(boolean near) {
        return new ShapeBuilder()
                .add(
                        shape.inColours(colour, hair, near),
                        new Matrix4x3f().scale(size.x(), size.y(), size.z()).translate(0, (float) -sink, 0));
    }
}
