package app.turnstone.generate.nature;

import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.config.json.Json;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/**
 * Where one material is painted, or one mix of trees or rocks is planted.
 *
 * @param assets the material, or what to choose among
 * @param cover the share of the fitting ground that it takes, in patches, from 0 to 1
 * @param patch the size of those, in metres
 * @param density plants on a hectare; 0 for a rule that paints
 * @param size what objects are scaled by, on average
 */
public record NatureRule(
        String name,
        List<Guid> assets,
        Map<Measure, Span> limits,
        double cover,
        double patch,
        double density,
        double size) {
    public static final double MOST_DENSITY = 400;

    /** Either end may be infinite. */
    public record Span(double from, double to) {
        public static final Span NONE = new Span(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    public NatureRule {
        if (assets.isEmpty()) {
            throw new Refusal("The rule " + name + " needs an asset");
        }
        if (!(cover >= 0
                && cover <= 1
                && patch >= 8
                && patch <= 4000
                && density >= 0
                && density <= MOST_DENSITY
                && size >= 0.01
                && size <= 10)) {
            throw new Refusal(
                    "The rule " + name
                            + " needs a cover up to 100%, patches from 8 to 4,000 m, up to 400 plants a hectare, and a size from 0.01 to 10");
        }
        limits = Collections.unmodifiableMap(limits.isEmpty() ? new EnumMap<>(Measure.class) : new EnumMap<>(limits));
    }

    public boolean paints() {
        return density == 0;
    }

    public NatureRule withName(String next) {
        return new NatureRule(next, assets, limits, cover, patch, density, size);
    }

    public NatureRule withCover(double next) {
        return new NatureRule(name, assets, limits, next, patch, density, size);
    }

    public NatureRule withPatch(double next) {
        return new NatureRule(name, assets, limits, cover, next, density, size);
    }

    public NatureRule withDensity(double next) {
        return new NatureRule(name, assets, limits, cover, patch, next, size);
    }

    public NatureRule withSize(double next) {
        return new NatureRule(name, assets, limits, cover, patch, density, next);
    }

    public NatureRule withAssets(List<Guid> next) {
        return new NatureRule(name, next, limits, cover, patch, density, size);
    }

    public NatureRule with(Measure measure, Span next) {
        Map<Measure, Span> all = new HashMap<>(limits);
        all.compute(measure, (key, old) -> next.equals(Span.NONE) ? null : next);
        return new NatureRule(name, assets, all, cover, patch, density, size);
    }

    Json toJson() {
        Map<String, Json> members = new LinkedHashMap<>();
        members.put("name", Json.of(name));
        members.put("assets", Json.strings(assets.stream().map(Guid::toString).toList()));
        limits.forEach((measure, range) -> members.put(
                measure.key(),
                Json.list(DoubleStream.of(range.from, range.to)
                        .mapToObj(end -> Double.isFinite(end) ? Json.of((float) end) : Json.NULL)
                        .toList())));
        members.put("cover", Json.of((float) cover));
        members.put("patch", Json.of((float) patch));
        members.put("density", Json.of((float) density));
        members.put("size", Json.of((float) size));
        return Json.object(members);
    }

    static NatureRule of(Json json) {
        Map<Measure, Span> limits = new EnumMap<>(Measure.class);
        for (Measure measure : Measure.values()) {
            List<Json> ends = json.get(measure.key()).items();
            if (ends.size() == 2) {
                limits.put(measure, new Span(number(ends.get(0), Span.NONE.from), number(ends.get(1), Span.NONE.to)));
            }
        }
        return new NatureRule(
                json.get("name").text(),
                json.get("assets").texts().stream()
                        .flatMap(text -> Guid.parse(text).stream())
                        .toList(),
                limits,
                number(json.get("cover"), 1),
                number(json.get("patch"), 100),
                number(json.get("density"), 0),
                number(json.get("size"), 1));
    }

    private static double number(Json json, double otherwise) {
        return json instanceof Json.Num number && !Double.isNaN(number.value()) ? number.value() : otherwise;
    }
}
