package app.turnstone.config;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.base.Bytes;
import app.turnstone.config.json.Json;
import app.turnstone.config.json.JsonParser;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class ConfigEditProperties {
    private static final String ODD = """
            // head
            { /* a */ 'Status' : [1, {x: 2},],
            \t"tips":1 /* b */ , // c
                  Creators: [ "Ann", // d
              'Bob' /* e */ ],
            \t"Trains": [{"VehicleID": 1}], "Mystery": "{[,//",
            \t"Mode_Config_Overrides":
            \t{
            \t\t// f
            \t\t"Nope.Key": 5, "Items.Spawn_Chance" : 1.0 // g
            \t},
            \t"TRAINS": [ /* h */ {vehicleid: '2', RoadIndex: 3,}
            \t], "Tips": 2,
            \tMode_Config_Overrides: {"Items.Spawn_Chance": .5, /* i */},
            \t"Gravity": -8.60 // j
            } /* tail */""";
    private static final Pattern COMMENT = Pattern.compile("// (head|[a-j])|/\\* \\w+ \\*/");

    /** An edit, and what it should do to the values. */
    record Step(String name, UnaryOperator<ConfigDocument> edit, String field, UnaryOperator<Json> expected) {
        @Override
        public String toString() {
            return name;
        }
    }

    private static Step set(String field, Json value) {
        return new Step(field + "=" + value, document -> document.set(field, value), field, old -> value);
    }

    private static Step override(Scope scope, String key, int value) {
        return new Step(
                scope + " " + key + "=" + value,
                document -> value == 0
                        ? document.unsetOverride(scope, key)
                        : document.setOverride(scope, key, Json.of(value)),
                scope.field(),
                old -> {
                    Map<String, Json> entries = new HashMap<>(old.members());
                    entries.compute(key, (k, was) -> value == 0 ? null : Json.of(value));
                    return entries.isEmpty() ? Field.named(scope.field()).fallback() : Json.object(entries);
                });
    }

    @Provide
    Arbitrary<List<Step>> steps() {
        Arbitrary<String> names = Arbitraries.of("Ann", "Bob", "q\"\\\n", "é😀", "]}, ", "");
        Arbitrary<Integer> small = Arbitraries.integers().between(0, 3);
        Arbitrary<Json> lists = names.list().ofMaxSize(4).map(Json::strings);
        return Arbitraries.oneOf(
                        small.map(n -> set("Tips", Json.of(n))),
                        Arbitraries.floats().map(n -> set("Gravity", Json.of(n))),
                        names.map(text -> set("Feedback", Json.of(text))),
                        lists.map(list -> set("Creators", list)),
                        Arbitraries.maps(names, lists).ofMaxSize(3).map(map -> set("CustomCredits", Json.object(map))),
                        Combinators.combine(small, small)
                                .as(Train::new)
                                .map(Train::toJson)
                                .list()
                                .ofMaxSize(4)
                                .map(list -> set("Trains", Json.list(list))),
                        Combinators.combine(
                                        Arbitraries.of(Scope.ALL, Scope.HARD),
                                        Arbitraries.of("Items.Spawn_Chance", "Zombies.Min_Drops"),
                                        Arbitraries.of(0, 2, 3))
                                .as(ConfigEditProperties::override),
                        Arbitraries.of("Tips", "Gravity", "Feedback", "CustomCredits")
                                .map(field -> new Step(
                                        "unset " + field,
                                        document -> document.unset(field),
                                        field,
                                        old -> Field.named(field).fallback())))
                .list()
                .ofMaxSize(12);
    }

    @Property(seed = "20260101", tries = 400)
    void anySequenceOfEditsReadsBackAndLeavesTheOtherTextAlone(
            @ForAll("steps") List<Step> steps, @ForAll boolean windows) {
        String original = windows ? ODD.replace("\n", "\r\n") : ODD;
        ConfigDocument document = ConfigDocument.parse(Bytes.utf8(original));
        for (Step step : steps) {
            ConfigDocument before = document;
            document = ConfigDocument.parse(step.edit().apply(before).bytes());
            assertThat(document.rejection()).as(document.text()).isEmpty();
            for (Field field : Field.all()) {
                Json old = before.values().get(field.name());
                assertThat(document.values().get(field.name()))
                        .as(document.text())
                        .isEqualTo(
                                field.name().equals(step.field())
                                        ? step.expected().apply(old)
                                        : old);
            }
            assertThat(otherEntries(document, step.field())).isEqualTo(otherEntries(before, step.field()));
        }
        assertThat(comments(document.text())).isEqualTo(comments(original));
        assertThat(document.text().replace(windows ? "\r\n" : "\n", "")).doesNotContain("\r", "\n");
    }

    @Property(seed = "7", tries = 1500)
    void damagedTextGetsAVerdict(
            @ForAll @IntRange(max = 300) int at, @ForAll("damage") String damage, @ForAll boolean cut) {
        String text = ODD.substring(0, at) + damage + (cut ? "" : ODD.substring(at + 1));
        ConfigDocument document = ConfigDocument.parse(Bytes.utf8(text));
        document.rejection()
                .ifPresentOrElse(
                        rejection -> assertThat(rejection.offset())
                                .isBetween(0, document.bytes().length()),
                        () -> assertThat(document.set("Item", 4).values().integer("Item"))
                                .isEqualTo(4));
        document.repaired()
                .ifPresent(repaired -> assertThat(repaired.rejection()).isEmpty());
    }

    @Provide
    Arbitrary<String> damage() {
        return Arbitraries.strings().withChars("{}[],:;\"'\\/*#“0xe-.u\n\0").ofMaxLength(3);
    }

    private static List<String> otherEntries(ConfigDocument document, String field) {
        return JsonParser.parse(document.text()).entries().stream()
                .filter(entry -> !entry.key().equalsIgnoreCase(field))
                .map(entry ->
                        document.text().substring(entry.start(), entry.node().end()))
                .toList();
    }

    private static List<String> comments(String text) {
        return COMMENT.matcher(text).results().map(MatchResult::group).toList();
    }
}
