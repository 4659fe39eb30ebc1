package app.turnstone.config;

import app.turnstone.base.Guid;
import app.turnstone.config.json.Json;
import app.turnstone.config.json.Mistake;
import app.turnstone.config.json.Syntax;
import app.turnstone.config.json.Syntax.Entry;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Turns what is written into what the game reads, in one spelling for each value, or throws the game's objection. */
final class FieldReader {
    private static final Pattern WHOLE = Pattern.compile("[+-]?\\d{1,40}");
    private static final Pattern DECIMAL =
            Pattern.compile("[+-]?(\\d[\\d,]*+\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?|NaN|-?Infinity");

    private FieldReader() {}

    /** The fields that the root object sets, by their proper names. */
    static Map<String, Json> readRoot(Syntax root) {
        if (!root.isObject()) {
            throw new Mistake(root.start(), "the file must hold one object, in { }");
        }
        Map<String, Json> values = new HashMap<>();
        for (Entry entry : root.entries()) {
            Field field = Field.find(entry.key()).orElse(null);
            if (field != null) {
                Json value = read(field.name(), field.type(), entry.node());
                Json earlier = values.get(field.name());
                values.put(field.name(), earlier != null && field.type().accumulates() ? join(earlier, value) : value);
            }
        }
        return values;
    }

    private static Json join(Json earlier, Json later) {
        if (later instanceof Json.Obj) {
            Map<String, Json> members = new LinkedHashMap<>(earlier.members());
            members.putAll(later.members());
            return Json.object(members);
        }
        return later.isNull()
                ? later
                : Json.list(Stream.concat(earlier.items().stream(), later.items().stream())
                        .toList());
    }

    static Json read(String name, FieldType type, Syntax node) {
        Json value = node.value();
        Optional<Json> read = switch (type) {
            case ANY -> Optional.of(value);
            case BOOL -> bool(value).map(Json::of);
            case NUMBER -> number(value).map(Json::of);
            case INTEGER -> integer(value);
            case ID -> unsigned(value, 16);
            case WORKSHOP_ID -> unsigned(value, 64);
            case TEXT, VERSION ->
                node.isContainer() ? Optional.empty() : Optional.of(value.isNull() ? value : Json.of(value.text()));
            case CATEGORY, WEATHER -> choice(value, type.names());
            case ASSET -> node.isObject() ? Optional.of(asset(node)) : Optional.empty();
            default -> container(name, type, node);
        };
        if (read.isEmpty()) {
            throw objection(name, type, node);
        }
        return read.get();
    }

    private static Mistake objection(String name, FieldType type, Syntax node) {
        Json value = node.value();
        String cause =
                name + " must be " + type.description() + ", not " + StringUtils.abbreviate(value.toString(), 40);
        if (type == FieldType.INTEGER && value instanceof Json.Num number) {
            if (number.value() == (int) number.value()) {
                return new Mistake(node.start(), cause + ": leave out the fraction")
                        .fixedBy(node.start(), node.end(), String.valueOf((int) number.value()));
            }
            return new Mistake(node.start(), cause + (number.isWhole() ? ": that does not fit in 32 bits" : ""));
        }
        Mistake mistake = new Mistake(node.start(), cause);
        if (type == FieldType.ASSET && Guid.parse(value.text()).isPresent()) {
            return mistake.fixedBy(node.start(), node.end(), "{ \"GUID\": " + value + " }");
        }
        return type == FieldType.NAMES && value instanceof Json.Str
                ? mistake.fixedBy(node.start(), node.end(), "[" + value + "]")
                : mistake;
    }

    private static Optional<Json> container(String name, FieldType type, Syntax node) {
        if (node.value().isNull() || node.value().equals(Json.of(""))) {
            return Optional.of(Json.NULL);
        }
        if (!node.isContainer() || node.isObject() == type.isList()) {
            return Optional.empty();
        }
        if (type.isList()) {
            List<Json> items = new ArrayList<>();
            for (Entry entry : node.entries()) {
                items.add(read("each entry of " + name, type.element(), entry.node()));
            }
            return Optional.of(Json.list(items));
        }
        Map<String, Json> members = new LinkedHashMap<>();
        for (Field part : type.parts()) {
            members.put(part.name(), part.fallback());
        }
        for (Entry entry : node.entries()) {
            if (type.isDictionary()) {
                members.put(entry.key(), read(entry.key(), type.element(), entry.node()));
            }
            for (Field part : type.parts()) {
                if (part.name().equalsIgnoreCase(entry.key())) {
                    members.put(part.name(), read(part.name(), part.type(), entry.node()));
                }
            }
        }
        return Optional.of(Json.object(members));
    }

    /** Null where it names no asset. */
    private static Json asset(Syntax node) {
        Guid guid = Guid.NONE;
        for (Entry entry : node.entries()) {
            if (entry.key().equalsIgnoreCase("GUID")) {
                Json text = entry.node().value();
                guid = Guid.parse(text instanceof Json.Str ? text.text() : "")
                        .orElseThrow(() -> new Mistake(
                                entry.node().start(),
                                "the GUID of Asset must be 32 hex digits, not "
                                        + StringUtils.abbreviate(text.toString(), 40)));
            }
        }
        return LevelConfig.assetReference(guid);
    }

    static Optional<Boolean> bool(Json value) {
        if (value instanceof Json.Num number) {
            return Optional.of(number.value() != 0);
        }
        String word = value.text().strip();
        return word.equalsIgnoreCase("true") || word.equalsIgnoreCase("false")
                ? Optional.of(Boolean.valueOf(word))
                : Optional.empty();
    }

    /** Commas in a string are thousands separators to the game, wherever they stand. */
    static Optional<Float> number(Json value) {
        String text = value.text().strip();
        return DECIMAL.matcher(text).matches()
                ? Optional.of((float) Double.parseDouble(text.replace(",", "")))
                : Optional.empty();
    }

    private static Optional<Json> integer(Json value) {
        return whole(value).filter(number -> number.bitLength() < 32).map(number -> Json.of(number.longValue()));
    }

    /** Fractions round half to even. */
    static Optional<Json> unsigned(Json value, int bits) {
        Optional<BigInteger> number = whole(value);
        if (value instanceof Json.Bool bool) {
            number = Optional.of(bool.value() ? BigInteger.ONE : BigInteger.ZERO);
        } else if (value instanceof Json.Num fraction && !fraction.isWhole() && Double.isFinite(fraction.value())) {
            number = Optional.of(new BigDecimal(Math.rint(fraction.value())).toBigInteger());
        }
        return number.filter(n -> n.signum() >= 0 && n.bitLength() <= bits).map(n -> new Json.Num(n.toString()));
    }

    private static Optional<BigInteger> whole(Json value) {
        String text = value.text().strip();
        return WHOLE.matcher(text).matches() ? Optional.of(new BigInteger(text)) : Optional.empty();
    }

    /** The name, or the number where it has none. */
    private static Optional<Json> choice(Json value, List<String> names) {
        int bits = 0;
        Optional<Json> number = integer(value);
        if (number.isPresent()) {
            bits = Integer.parseInt(number.get().text());
        } else {
            List<String> lower =
                    names.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
            for (String name : value.text().split(",", -1)) {
                int index = lower.indexOf(name.strip().toLowerCase(Locale.ROOT));
                if (index < 0) {
                    return Optional.empty();
                }
                bits |= index;
            }
        }
        return Optional.of(bits >= 0 && bits < names.size() ? Json.of(names.get(bits)) : Json.of(bits));
    }
}
