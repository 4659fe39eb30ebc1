package app.turnstone.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.turnstone.base.Bytes;
import app.turnstone.config.json.Json;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConfigEditTest {
    private static ConfigDocument parse(String text) {
        return ConfigDocument.parse(Bytes.utf8(text));
    }

    @Test
    void theFirstEditsGiveATidyFile() {
        ConfigDocument edited = ConfigDocument.EMPTY.set("gravity", -5f).withTrains(List.of(new Train(186, 2)));
        assertThat(edited.text()).isEqualTo("""
                {
                \t"Gravity": -5,
                \t"Trains":
                \t[
                \t\t{
                \t\t\t"VehicleID": 186,
                \t\t\t"RoadIndex": 2
                \t\t}
                \t]
                }
                """);
        assertThat(edited.withTrains(List.of()).unset("Gravity")).isEqualTo(ConfigDocument.EMPTY);
    }

    @Test
    void newKeysFollowTheFilesStyle() {
        assertThat(parse("{\r\n  \"Thanks\" : [\r\n    \"A\", // first\r\n  ], // kind\r\n}")
                        .set("Creators", Json.strings(List.of("B")))
                        .text())
                .isEqualTo(
                        "{\r\n  \"Thanks\" : [\r\n    \"A\", // first\r\n  ], // kind\r\n  \"Creators\" : [\r\n    \"B\"\r\n  ],\r\n}");
        assertThat(parse("{\"Tips\":1}")
                        .setOverride(Scope.HARD, "Gameplay.Chart", Json.of(true))
                        .text())
                .isEqualTo("{\"Tips\":1,\"HardDifficulty_Config_Overrides\":{\"Gameplay.Chart\":true}}");
    }

    @Test
    void aCommentStaysOnItsLine() {
        ConfigDocument document = parse("{\n\t\"Tips\": 1 // one\n}");
        assertThat(document.set("Item", 2).text()).isEqualTo("{\n\t\"Tips\": 1, // one\n\t\"Item\": 2\n}");
        assertThat(document.set("Item", 2).unset("Item")).isEqualTo(document);
    }

    @Test
    void anEqualValueIsNotRespelled() {
        ConfigDocument document = parse("{gravity: '-5.50', Mode_Config_Overrides: {'Items.Spawn_Chance': 1.0}}");
        assertThat(document.set("Gravity", -5.5f)).isSameAs(document);
        assertThat(document.setOverride(Scope.ALL, "Items.Spawn_Chance", Json.of(1)))
                .isSameAs(document);
    }

    @Test
    void listEntriesKeepTheirUnknownKeysWhenEditedOrMoved() {
        ConfigDocument document =
                parse("{Arena_Loadouts: [{table_id: 1, Amount: 1, Note: 'gun'}, {Table_ID: 2 /* food */, Amount: 3}]}");
        assertThat(document.withLoadouts(Loadout.ARENA, List.of(new Loadout(1, 9), new Loadout(2, 3)))
                        .text())
                .isEqualTo(document.text().replace("Amount: 1", "Amount: 9"));
        assertThat(document.withLoadouts(Loadout.ARENA, List.of(new Loadout(2, 3), new Loadout(1, 1)))
                        .text())
                .isEqualTo(
                        "{Arena_Loadouts: [{Table_ID: 2 /* food */, Amount: 3}, {table_id: 1, Amount: 1, Note: 'gun'}]}");
    }

    @Test
    void encodingAndInvalidBytesSurvive() {
        String text = "\uFEFF{\"Feedback\": \"é\", \"Tips\": 1}";
        for (Charset charset :
                List.of(StandardCharsets.UTF_16LE, StandardCharsets.UTF_8, StandardCharsets.ISO_8859_1)) {
            String saved = charset.equals(StandardCharsets.ISO_8859_1) ? text.substring(1) : text;
            assertThat(ConfigDocument.parse(Bytes.wrap(saved.getBytes(charset)))
                            .set("Tips", 22)
                            .bytes()
                            .array())
                    .isEqualTo(saved.replace("1", "22").getBytes(charset));
        }
    }

    @Test
    void anEditorsTextKeepsTheFilesLineEnds() {
        ConfigDocument document = parse("{\r\n\"Tips\": 1,\n\"Item\": 2\r\n}");
        assertThat(document.withText(document.shownText().replace("2", "3,\n\"a\": 0"))
                        .text())
                .isEqualTo("{\r\n\"Tips\": 1,\n\"Item\": 3,\r\n\"a\": 0\r\n}");
    }

    @Test
    void valuesThatWouldRejectTheFileAreRefused() {
        assertThatThrownBy(() -> ConfigDocument.EMPTY.set("Tips", 2.5f)).hasMessageContaining("whole number");
        assertThatThrownBy(() -> ConfigDocument.EMPTY.set("Gravty", 1f)).hasMessageContaining("did you mean Gravity");
        assertThatThrownBy(() -> parse("{Tip: 'x'}").rename("Tip", "Tips")).hasMessageContaining("whole number");
    }
}
