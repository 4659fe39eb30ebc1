package app.turnstone.config;

import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.config.json.Json;
import app.turnstone.config.json.JsonParser;
import app.turnstone.config.json.Syntax;
import java.math.BigDecimal;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.BooleanUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Reads values as a person types them, in the window or on the command line, and refuses the rest with the reason. */
public final class TypedInput {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d++[.,]?\\d*+|[.,]\\d++)([eE][+-]?\\d++)?");
    private static final Pattern TIME =
            Pattern.compile("(?i)([\\d.,]+)\\h*(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?)");
    private static final Pattern THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");
    private static final Pattern WORKSHOP_LINK = Pattern.compile("steamcommunity\\.com/.*[?&]id=(\\d+)");

    private TypedInput() {}

    /** Lists and objects are typed as JSON. Null means that the field is to be unset. */
    public static Json field(Field field, String text) {
        FieldType type = field.type();
        if (!type.isList() && !type.isDictionary()) {
            return scalar(type, text);
        }
        Syntax node = JsonParser.parse(text);
        Remark.unknownParts(field, node.value()).stream().findFirst().ifPresent(why -> {
            throw new Refusal(why);
        });
        Json value = FieldReader.read(field.name(), type, node);
        if (value.items().contains(Json.NULL) || value.members().containsValue(Json.NULL)) {
            throw new Refusal("A null inside " + field.name() + " makes the game fail");
        }
        if (type == FieldType.OVERRIDES) {
            value.members().forEach((key, member) -> GameplayKey.named(key).accept(member));
        }
        return value;
    }

    public static Json scalar(FieldType type, String text) {
        String word = text.strip();
        return switch (type) {
            case BOOL -> Json.of(bool(word));
            case NUMBER -> Json.of(number(word));
            case INTEGER -> Json.of(whole(word, Integer.MIN_VALUE, Integer.MAX_VALUE));
            case ID -> Json.of(whole(word, 0, 65535));
            case WORKSHOP_ID -> workshopId(word);
            case VERSION -> version(unquoted(word));
            case CATEGORY, WEATHER -> choice(type, unquoted(word));
            case ASSET ->
                Guid.parse(unquoted(word)).isPresent() || !word.startsWith("{")
                        ? LevelConfig.assetReference(Guid.of(unquoted(word)))
                        : FieldReader.read("Asset", type, JsonParser.parse(word));
            default -> Json.of(unquoted(text));
        };
    }

    /** A setting in seconds or ticks may also be typed as a time, such as "15 min". What a tick comes to depends on the other settings. */
    public static Json gameplay(GameplayKey key, String text, Supplier<Gameplay> settings) {
        Matcher time = TIME.matcher(text.strip());
        if (!time.matches()) {
            return gameplay(key, text);
        }
        double seconds = number(time.group(1))
                * Math.pow(60, "smh".indexOf(Character.toLowerCase(time.group(2).charAt(0))));
        if (Ticks.counts(key)) {
            return gameplay(key, Long.toString(Ticks.forSeconds(key, settings.get(), seconds)));
        } else if (!StringUtils.substringBefore(key.unit(), ",").equals("s")) {
            throw new Refusal(key.label() + " is no time in seconds, so type it without a unit");
        }
        return gameplay(
                key,
                key.type() == GameplayKey.Type.UINT
                        ? Long.toString(Math.round(seconds))
                        : Float.toString((float) seconds));
    }

    /** A share or a factor may be typed as a percentage. */
    public static Json gameplay(GameplayKey key, String text) {
        if (text.strip().endsWith("%") && key.type() != GameplayKey.Type.BOOL) {
            String amount = StringUtils.chop(text.strip());
            return switch (StringUtils.substringBefore(key.unit(), ",")) {
                case "0..1", "x" -> Json.of(percent(amount));
                case "0..100" -> gameplay(key, amount);
                default -> throw new Refusal(key.label() + " is no share or factor, so type it without %");
            };
        }
        return switch (key.type()) {
            case BOOL -> Json.of(bool(text.strip()));
            case FLOAT -> Json.of(number(text));
            case UINT -> Json.of(whole(text, 0, 0xFFFF_FFFFL));
        };
    }

    /** Takes a decimal comma too, except where it might be a thousands separator. */
    public static float number(String text) {
        float value = Float.parseFloat(digits(text));
        if (Float.isInfinite(value)) {
            throw new Refusal(text.strip() + " is too large a number");
        }
        return value;
    }

    /** A number of percent, with or without its sign, as a share. */
    public static float percent(String text) {
        String amount = Strings.CS.removeEnd(text.strip(), "%").replace('\u00A0', ' ');
        return new BigDecimal(Float.toString(number(amount))).movePointLeft(2).floatValue();
    }

    public static long whole(String text, long min, long max) {
        double value = Double.parseDouble(digits(text));
        if (text.strip().matches("[+-]?[1-9]\\d{0,2}\\.000")) {
            throw new Refusal(text.strip() + " could mean " + (long) value + " or " + (long) (value * 1000)
                    + "; type one of those");
        }
        if (value != Math.rint(value)) {
            throw new Refusal(text.strip() + " is not a whole number");
        }
        if (value < (double) min || value > (double) max) {
            throw new Refusal(text.strip() + " is not between " + min + " and " + max);
        }
        return (long) value;
    }

    private static String digits(String text) {
        String word = text.strip().replace('−', '-');
        if (!NUMBER.matcher(word).matches()) {
            throw new Refusal(
                    word.isEmpty() ? "Type a number" : "\"" + StringUtils.abbreviate(word, 40) + "\" is not a number");
        }
        if (THOUSANDS.matcher(word).matches()) {
            throw new Refusal(word + " could mean " + word.replace(',', '.') + " or " + word.replace(",", "")
                    + "; type one of those");
        }
        return word.replace(',', '.');
    }

    private static boolean bool(String word) {
        Boolean value = BooleanUtils.toBooleanObject(word);
        if (value == null) {
            throw new Refusal("\"" + word + "\" is neither true nor false");
        }
        return value;
    }

    private static Json workshopId(String word) {
        Matcher link = WORKSHOP_LINK.matcher(word);
        return FieldReader.unsigned(Json.of(link.find() ? link.group(1) : word), 64)
                .orElseThrow(
                        () -> new Refusal("\"" + word + "\" is not a Workshop file id or a link to a Workshop page"));
    }

    private static Json version(String word) {
        MapVersion.objection(word).ifPresent(why -> {
            throw new Refusal(why);
        });
        return Json.of(word);
    }

    private static Json choice(FieldType type, String word) {
        return type.choices().stream()
                .filter(name -> name.equalsIgnoreCase(word)
                        || word.equals(String.valueOf(type.names().indexOf(name))))
                .map(Json::of)
                .findFirst()
                .orElseThrow(() -> new Refusal("\"" + word + "\" is not " + type.description()));
    }

    /** So that what {@code config get} prints can be given back to {@code config set}. */
    private static String unquoted(String text) {
        return text.matches("\"([^\"\\\\]++|\\\\.)*+\"")
                ? JsonParser.parse(text).value().text()
                : text;
    }
}
