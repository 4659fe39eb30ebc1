package app.turnstone.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.turnstone.RealMaps;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.config.json.Json;
import app.turnstone.config.json.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Base64;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the game accepts and reads, and what we say when it does not. */
class ConfigVerdictTest {
    private static ConfigDocument parse(String text) {
        return ConfigDocument.parse(Bytes.utf8(text));
    }

    @Test
    void agreesWithTheGamesJsonLibraryOnEveryRecordedCase() throws IOException {
        List<String> cases = Files.readAllLines(RealMaps.expected("config-cases.jsonl"));
        assertThat(cases).hasSizeGreaterThan(100);
        for (String line : cases) {
            Json expected = JsonParser.parse(line).value();
            ConfigDocument document = expected.get("base64").isNull()
                    ? parse(expected.get("text").text())
                    : ConfigDocument.parse(Bytes.wrap(
                            Base64.getDecoder().decode(expected.get("base64").text())));
            assertThat(Json.of(document.rejection().isEmpty())).as(line).isEqualTo(expected.get("accepted"));
            for (String read : expected.get("reads").text().split(" (?=\\w+=)", -1)) {
                if (!read.isEmpty()) {
                    Field field = Field.named(StringUtils.substringBefore(read, "="));
                    Json value = JsonParser.parse(StringUtils.substringAfter(read, "="))
                            .value();
                    assertThat(document.values().get(field.name())).as(line).isEqualTo(inOurSpelling(field, value));
                }
            }
            if (!expected.get("line").isNull()) {
                assertThat(Json.of(document.rejection().orElseThrow().line()))
                        .as(line)
                        .isEqualTo(expected.get("line"));
                assertThat(document.repaired()
                                .map(fixed -> Json.object(fixed.values().given()))
                                .orElse(Json.NULL))
                        .isEqualTo(expected.get("repair"));
            }
        }
    }

    private static Json inOurSpelling(Field field, Json value) {
        return switch (field.type()) {
            case NUMBER -> Json.of(Float.parseFloat(value.text()));
            case CATEGORY, WEATHER -> Json.of(field.type().choices().get(Integer.parseInt(value.text())));
            case ASSET -> LevelConfig.assetReference(Guid.of(value.get("GUID").text()));
            default -> value;
        };
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"Tips": 3; "Item": 1;}                | 11 | semicolon          | {"Tips": 3, "Item": 1}
            {"Tips": 3 "Item": 1}                  | 12 | missing comma      | {"Tips": 3, "Item": 1}
            {“Feedback”: “a b”}                    | 2  | typographic quotes | {"Feedback": "a b"}
            {"Allow_Skills": True}                 | 18 | lower case         | {"Allow_Skills": true}
            {"Tips": 2.0}                          | 10 | whole number       | {"Tips": 2}
            {"Tips": 1,, "Item": 1}                | 12 | comma too many     | {"Tips": 1, "Item": 1}
            {"Gravity": -9.5f}                     | 13 | end in f           | {"Gravity": -9.5}
            {"Creators": "Ann"}                    | 14 | list of names      | {"Creators": ["Ann"]}
            {"Gravity": -9,81}                     | 15 | decimal comma      |
            {"Creators": ["A" "Item": 1}           | 19 | closing ]          |
            {"Feedback": "C:\\Maps"}               | 17 | backslash          |
            {"Trains": [{"RoadIndex": 70000}]}     | 27 | 0 to 65535         |
            {"Mode_Config_Overrides": {Items.X:1}} | 28 | needs quotes       |
            """)
    void namesTheCauseAndOffersOnlyCertainRepairs(String text, int column, String cause, String repaired) {
        ConfigDocument document = parse(text);
        Rejection rejection = document.rejection().orElseThrow();
        assertThat(rejection.cause()).contains(cause);
        assertThat(rejection.column()).isEqualTo(column);
        assertThat(rejection.byGame()).isTrue();
        assertThat(document.values()).isEqualTo(LevelConfig.DEFAULTS);
        assertThat(document.repaired().map(ConfigDocument::text).orElse(null)).isEqualTo(repaired);
        assertThatThrownBy(() -> document.set("Tips", 1))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }

    @Test
    void offsetCountsBytesAndColumnCountsCharacters() {
        Rejection rejection = parse("\uFEFF{\r\n\"é\": 1;}").rejection().orElseThrow();
        assertThat(List.of(rejection.line(), rejection.column(), rejection.offset()))
                .containsExactly(2, 7, 13);
    }

    @Test
    void refusesInputPastTheLimits() {
        assertThat(parse("{\"a\":" + "[".repeat(100_000))
                        .rejection()
                        .orElseThrow()
                        .cause())
                .contains("64 deep");
        assertThat(parse("{a: [" + "1,".repeat(20_000) + "]}")
                        .rejection()
                        .orElseThrow()
                        .cause())
                .contains("10,000");
        Rejection large = parse("{" + " ".repeat(ConfigDocument.MAX_BYTES) + "}")
                .rejection()
                .orElseThrow();
        assertThat(large.cause()).contains("2 MiB");
        assertThat(large.byGame()).isFalse();
    }

    @Test
    void remarksOnWhatTheGameIgnores() {
        List<Remark> remarks = parse("""
                {"Status": 1, "Allow_Holiday_Redirect": true, "Zzz": 1, "Tips": 1, "tips": 2, "Trains": null,
                 "Version": "3.256.0.0", "Arena_Loadouts": [{"TableID": 5}]}""").remarks();
        assertThat(remarks)
                .extracting(Remark::kind)
                .containsExactly(
                        Remark.Kind.RETIRED,
                        Remark.Kind.NEAR_MISS,
                        Remark.Kind.UNKNOWN,
                        Remark.Kind.REPEATED,
                        Remark.Kind.NULL,
                        Remark.Kind.BAD_VERSION,
                        Remark.Kind.UNKNOWN_PART);
        assertThat(remarks.get(1).suggestion()).contains("Allow_Holiday_Redirects");
        assertThat(remarks.get(5).message()).contains("3.0.0.0");
        assertThat(remarks.get(6).message()).contains("did you mean Table_ID");
    }

    @Test
    void lettersSavedInAnotherEncodingAreNamed() {
        ConfigDocument document =
                ConfigDocument.parse(Bytes.wrap("{Thanks: ['Åsa']}".getBytes(StandardCharsets.ISO_8859_1)));
        assertThat(document.remarks())
                .singleElement()
                .extracting(Remark::message)
                .asString()
                .contains("Thanks", "UTF-8");
    }

    @Test
    void versionsPackAndCarry() {
        assertThat(MapVersion.parse("3.24.1.5").orElseThrow().packed()).isEqualTo(0x03180105);
        assertThat(MapVersion.parse("v1.0.0.0")).isEmpty();
        assertThat(MapVersion.bump("1.0.3.255")).isEqualTo("1.0.4.0");
    }

    @Test
    void typedNumbersTakeADecimalCommaUnlessItIsAmbiguous() {
        assertThat(TypedInput.number(" -1,05 ")).isEqualTo(-1.05f);
        assertThat(TypedInput.number("0,125")).isEqualTo(0.125f);
        assertThatThrownBy(() -> TypedInput.number("1,500")).hasMessageContaining("1.500 or 1500");
        assertThatThrownBy(() -> TypedInput.number("NaN")).hasMessageContaining("not a number");
        assertThatThrownBy(() -> TypedInput.whole("2.5", 0, 9)).hasMessageContaining("whole");
    }
}
