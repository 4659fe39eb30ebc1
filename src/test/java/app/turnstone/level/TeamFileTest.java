package app.turnstone.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Refusal;
import app.turnstone.config.json.Json;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TeamFileTest {
    private static Level holding(String text) {
        return Level.EMPTY.with(LevelFile.TEAM, Bytes.utf8(text));
    }

    private static String text(Level level) {
        return EncodedText.decode(level.get(TeamFile.file(level)).read(1 << 22)).text();
    }

    @Test
    void theFileIsMadeOnlyWhenSomethingIsPutIntoIt() {
        assertThat(TeamFile.section(Level.EMPTY, TeamSection.NOTES).isNull()).isTrue();
        assertThat(TeamFile.withSection(Level.EMPTY, TeamSection.NOTES, Json.NULL))
                .isSameAs(Level.EMPTY);
        assertThat(TeamFile.withEntry(Level.EMPTY, TeamSection.NOTES, "a", Json.NULL))
                .isSameAs(Level.EMPTY);

        assertThat(text(TeamFile.withEntry(Level.EMPTY, TeamSection.NOTES, "a", Json.of("Мост"))))
                .isEqualTo("{\n  \"version\": 1,\n  \"notes\": {\n    \"a\": \"Мост\"\n  }\n}\n");
    }

    @Test
    void theOrderOfEditsDoesNotShowInTheFile() {
        List<UnaryOperator<Level>> edits = new ArrayList<>();
        for (TeamSection section : List.of(TeamSection.NOTES, TeamSection.GROUPS)) {
            for (String key : List.of("b", "c", "a")) {
                edits.add(level ->
                        TeamFile.withEntry(level, section, key, Json.object(Map.of("x", Json.of(1), "y", Json.of(2)))));
            }
        }
        Set<String> texts = new HashSet<>();
        for (int seed = 0; seed < 10; seed++) {
            Collections.shuffle(edits, new Random(seed));
            Level level = Level.EMPTY;
            for (UnaryOperator<Level> edit : edits) {
                level = edit.apply(level);
            }
            texts.add(text(level));
        }
        assertThat(texts).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void aFileSavedByHandKeepsItsCommentsMarkLineEndsAndUnknownKeys(String charset) {
        String typed =
                "\uFEFF{\r\n\t// ours\r\n\t\"Version\": 1,\r\n\t\"later\": [1],\r\n\t\"Notes\": {\"a\": 1,},\r\n}\r\n";
        LevelFile<Blob> file = LevelFile.carried("turnstone.JSON");
        Level level = Level.EMPTY.with(file, Bytes.wrap(typed.getBytes(Charset.forName(charset))));

        Level next = TeamFile.withEntry(level, TeamSection.NOTES, "a", Json.of(2));

        assertThat(next.has(LevelFile.TEAM)).isFalse();
        assertThat(next.get(file).read(999).array())
                .isEqualTo(typed.replace("\"a\": 1", "\"a\": 2").getBytes(Charset.forName(charset)));
        assertThat(text(TeamFile.withSection(next, TeamSection.NOTES, Json.NULL)))
                .contains("// ours", "later")
                .doesNotContain("Notes");
    }

    @Test
    void aDamagedOrNewerFileIsNamedAndNeverChanged() {
        Map.of(
                        "",
                        "no JSON",
                        "\0\0\0",
                        "zero bytes",
                        "[]",
                        "must start with {",
                        "{\"version\": 2}",
                        "newer Turnstone",
                        "{\n\"a\": 0,5}",
                        "line 2: a decimal comma",
                        "{\n<<<<<<< HEAD\n}",
                        "Git conflict")
                .forEach((text, cause) -> {
                    assertThat(TeamFile.problem(holding(text)).orElseThrow())
                            .startsWith("Turnstone.json")
                            .contains(cause);
                    assertThat(TeamFile.section(holding(text), TeamSection.NOTES)
                                    .isNull())
                            .isTrue();
                    assertThatThrownBy(() -> TeamFile.withEntry(holding(text), TeamSection.NOTES, "a", Json.of(1)))
                            .isInstanceOf(Refusal.class)
                            .hasMessageContaining(cause);
                });
    }

    @Test
    void aSectionMayHoldMoreValuesThanAConfig() {
        Map<String, Json> many = new HashMap<>();
        IntStream.range(0, 20_000).forEach(i -> many.put("n" + i, Json.of(i)));
        Level level = TeamFile.withSection(
                TeamFile.withEntry(Level.EMPTY, TeamSection.NOTES, "a", Json.of(1)),
                TeamSection.NOTES,
                Json.object(many));

        assertThat(TeamFile.section(level, TeamSection.NOTES).members()).isEqualTo(many);
    }
}
