package app.turnstone.config.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A JSON value, apart from how it is spelled. {@code toString} gives it as one line of JSON. */
public sealed interface Json {
    Json NULL = new Null();

    final class Null implements Json {
        private Null() {}

        @Override
        public String toString() {
            return "null";
        }
    }

    record Bool(boolean value) implements Json {
        @Override
        public String toString() {
            return String.valueOf(value);
        }
    }

    /** A number, as the digits of a strict JSON number, or NaN, Infinity or -Infinity; text, because 64-bit ids outgrow a double */
    record Num(String digits) implements Json {
        /** Whether it is written without a fraction or an exponent. */
        public boolean isWhole() {
            return digits.chars().allMatch(c -> c == '-' || (c >= '0' && c <= '9'));
        }

        public double value() {
            return Double.parseDouble(digits);
        }

        @Override
        public String toString() {
            return digits;
        }
    }

    record Str(String value) implements Json {
        @Override
        public String toString() {
            return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(value)) + '"';
        }
    }

    record Arr(List<Json> items) implements Json {
        @Override
        public String toString() {
            return items.toString();
        }
    }

    record Obj(Map<String, Json> members) implements Json {
        @Override
        public String toString() {
            return members.entrySet().stream()
                    .map(member -> of(member.getKey()) + ": " + member.getValue())
                    .collect(Collectors.joining(", ", "{", "}"));
        }
    }

    static Json of(boolean value) {
        return new Bool(value);
    }

    static Json of(long value) {
        return new Num(Long.toString(value));
    }

    /** In plain digits, as few as give the same float back. */
    static Json of(float value) {
        String text = Float.toString(value);
        return new Num(
                Float.isFinite(value)
                        ? new BigDecimal(text).stripTrailingZeros().toPlainString()
                        : text);
    }

    static Json of(String value) {
        return new Str(value);
    }

    static Json list(List<? extends Json> items) {
        return new Arr(List.copyOf(items));
    }

    /** Keeps the map's order. */
    static Json object(Map<String, ? extends Json> members) {
        return new Obj(Collections.unmodifiableMap(new LinkedHashMap<>(members)));
    }

    static Json strings(List<String> items) {
        return list(items.stream().map(Json::of).toList());
    }

    /** With NaN and the infinities, which only the game's lenient reader takes, as strings. */
    default Json strict() {
        if (this instanceof Num number
                && !Character.isDigit(number.digits().charAt(number.digits().length() - 1))) {
            return of(number.digits());
        }
        Map<String, Json> members = new LinkedHashMap<>(members());
        members.replaceAll((key, member) -> member.strict());
        return this instanceof Obj
                ? object(members)
                : this instanceof Arr ? list(items().stream().map(Json::strict).toList()) : this;
    }

    default boolean isNull() {
        return this instanceof Null;
    }

    /** A list's items; none for any other value. */
    default List<Json> items() {
        return List.of();
    }

    /** An object's members in file order; none for any other value. */
    default Map<String, Json> members() {
        return Map.of();
    }

    default Json get(String key) {
        return members().getOrDefault(key, NULL);
    }

    /** A string's own text, nothing for null, and the JSON of anything else. */
    default String text() {
        return this instanceof Str string ? string.value() : isNull() ? "" : toString();
    }

    /** The text of each item of a list that is not null. */
    default List<String> texts() {
        return items().stream().filter(item -> !item.isNull()).map(Json::text).toList();
    }
}
