package app.turnstone.config;

import app.turnstone.base.Refusal;
import app.turnstone.base.Tables;
import app.turnstone.config.json.Json;
import app.turnstone.config.json.JsonParser;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * One row of the table of fields, which drives the settings sheet, the checks, the command line and the reference page.
 *
 * @param name the key, as the game spells it
 * @param fallback the value in force when the file does not set it
 */
public record Field(
        String name, FieldType type, Json fallback, String group, String label, String unit, String meaning) {
    /** Every field of Config.json, in the order in which we show them. */
    public static List<Field> all() {
        return Table.ALL;
    }

    /** Ignores letter case, as the game does. */
    public static Optional<Field> find(String name) {
        return Optional.ofNullable(Table.BY_NAME.get(name));
    }

    public static Field named(String name) {
        return find(name)
                .orElseThrow(() -> new Refusal("Config.json has no field " + name
                        + Spelling.hint(Spelling.nearest(name, Table.BY_NAME.keySet()))));
    }

    /** A member of a list's entries. */
    static Field part(String name, FieldType type, Json fallback) {
        return new Field(name, type, fallback, "", name, "", "");
    }

    static Json entry(List<Field> parts, Json... values) {
        Map<String, Json> members = new LinkedHashMap<>();
        for (int i = 0; i < values.length; i++) {
            members.put(parts.get(i).name(), values[i]);
        }
        return Json.object(members);
    }

    private static final class Table {
        static final List<Field> ALL = read();
        static final Map<String, Field> BY_NAME = index();

        private static List<Field> read() {
            List<Field> fields = new ArrayList<>();
            for (List<String> row : Tables.rows("config.tsv")) {
                fields.add(new Field(
                        row.get(0),
                        FieldType.valueOf(row.get(1)),
                        JsonParser.parse(row.get(2)).value(),
                        row.get(3),
                        row.get(4),
                        row.get(5),
                        row.get(6)));
            }
            return List.copyOf(fields);
        }

        private static Map<String, Field> index() {
            Map<String, Field> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            for (Field field : ALL) {
                byName.put(field.name(), field);
            }
            return Collections.unmodifiableMap(byName);
        }
    }
}
