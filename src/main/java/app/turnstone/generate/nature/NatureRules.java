package app.turnstone.generate.nature;

import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.base.Tables;
import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.TeamFile;
import app.turnstone.level.TeamSection;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.terrain.TerrainMaterials;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** A map's rules for its ground and its plants. Each material is painted over those before it. */
public record NatureRules(long seed, List<NatureRule> rules) {
    public static final int MOST = 32;
    private static final TeamSection SECTION = TeamSection.NATURE;

    public NatureRules {
        if (rules.size() > MOST) {
            throw new Refusal("A map can have up to " + MOST + " rules for its ground and plants");
        }
    }

    /** A temperate coast, in the materials of a new map and the base game's trees. */
    public static NatureRules usual(long seed) {
        return new NatureRules(
                seed, Tables.rows("nature.tsv").stream().map(NatureRules::parse).toList());
    }

    private static NatureRule parse(List<String> row) {
        NatureRule rule = new NatureRule(
                row.get(0),
                Stream.of(StringUtils.split(row.get(6)))
                        .map(asset -> Guid.parse(asset).orElseGet(() -> TerrainMaterials.named(asset)))
                        .toList(),
                Map.of(),
                Double.parseDouble(row.get(1)),
                Double.parseDouble(row.get(2)),
                Double.parseDouble(row.get(3)),
                Double.parseDouble(row.get(4)));
        for (String limit : StringUtils.split(row.get(5))) {
            String[] parts = limit.split(":", -1);
            rule = rule.with(
                    EnumUtils.getEnumIgnoreCase(Measure.class, parts[0]),
                    new NatureRule.Span(
                            NumberUtils.toDouble(parts[1], Double.NEGATIVE_INFINITY),
                            NumberUtils.toDouble(parts[2], Double.POSITIVE_INFINITY)));
        }
        return rule;
    }

    /** Those saved with a map, or else the usual ones in the materials that the map has. */
    public static NatureRules of(Level level) {
        Json saved = TeamFile.section(level, SECTION);
        return saved.isNull()
                ? usual(1).inMaterialsOf(level)
                : new NatureRules(
                        NumberUtils.toLong(saved.get("seed").text(), 1),
                        saved.get("rules").items().stream().map(NatureRule::of).toList());
    }

    /** A tile has room for only eight, so a material that the map lacks gives way to one of its kind, or else its rule goes. */
    private NatureRules inMaterialsOf(Level level) {
        List<Guid> own = level.ground().tiles().stream()
                .flatMap(tile -> tile.materials().stream())
                .filter(material -> !material.isNone())
                .distinct()
                .toList();
        if (own.size() < ListedTile.LAYERS / 2) {
            return this;
        }
        return new NatureRules(
                seed,
                rules.stream()
                        .flatMap(rule -> {
                            Guid material = rule.assets().get(0);
                            if (!rule.paints() || own.contains(material)) {
                                return Stream.of(rule);
                            }
                            Stream<Guid> alike = Stream.of(
                                            kindOf(material), kindOf(material).replace("Sand", "Gravel"))
                                    .flatMap(kind -> own.stream()
                                            .filter(other -> kindOf(other).equals(kind)));
                            return Stream.concat(alike, own.stream().filter(first -> rule == rules.get(0)))
                                    .limit(1)
                                    .map(other -> rule.withAssets(List.of(other)));
                        })
                        .toList());
    }

    /** Such as Grass, from a stock material's name; empty for any other. */
    private static String kindOf(Guid material) {
        return TerrainMaterials.stock(material)
                .map(stock -> StringUtils.split(stock.name(), '_')[1])
                .orElse("");
    }

    /** What the rules paint at the water's edge. */
    public Optional<Guid> shoreMaterial() {
        return rules.stream()
                .filter(rule -> rule.paints() && rule.limits().containsKey(Measure.WATER))
                .map(rule -> rule.assets().get(0))
                .findFirst();
    }

    public NatureRules withSeed(long next) {
        return new NatureRules(next, rules);
    }

    /** Keeps them in the team's file, unless they are what the map has already. */
    public Level saveTo(Level level) {
        return toJson().equals(of(level).toJson()) ? level : TeamFile.withSection(level, SECTION, toJson());
    }

    private Json toJson() {
        return Json.object(new TreeMap<>(Map.of(
                "seed",
                Json.of(seed),
                "rules",
                Json.list(rules.stream().map(NatureRule::toJson).toList()))));
    }
}
