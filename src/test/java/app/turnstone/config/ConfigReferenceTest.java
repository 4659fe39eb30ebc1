package app.turnstone.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

/** Generates docs/config-reference.md from the field tables. Run with {@code -Dreference.update=true} to rewrite it. */
class ConfigReferenceTest {
    private static final Path PAGE = Path.of("docs", "config-reference.md");

    @Test
    void theReferencePageIsCurrent() throws IOException {
        if (Boolean.getBoolean("reference.update")) {
            Files.writeString(PAGE, page());
        }
        assertThat(Files.readString(PAGE).replace("\r\n", "\n"))
                .as("Run this test with -Dreference.update=true")
                .isEqualTo(page());
    }

    private static String page() {
        StringBuilder page = new StringBuilder("""
                # Config.json reference

                Every field of `Config.json`, then every gameplay setting that a map can override. [Settings](settings.md) says how to
                change them. This page is generated from `resources/fields` by
                `./mvnw test -Dtest=ConfigReferenceTest -Dreference.update=true`.

                ## Fields

                The game ignores the letter case of these names.
                """);
        groups(Field.all(), Field::group).forEach((group, fields) -> {
            page.append("\n### " + group + "\n\n| Key | Holds | Default | Effect |\n|---|---|---|---|\n");
            fields.forEach(field -> page.append(row(
                    "`" + field.name() + "`",
                    field.type().description(),
                    ("`" + field.fallback() + "` " + field.unit()).strip(),
                    field.meaning())));
        });
        page.append(
                "\n## Gameplay settings\n\nThese keys are case-sensitive. The defaults are a dedicated server's.\n");
        groups(GameplayKey.all(), GameplayKey::group).forEach((group, keys) -> {
            page.append("\n### " + group
                    + "\n\n| Key | Type | Easy | Normal | Hard | Unit | Effect |\n|---|---|---|---|---|---|---|\n");
            keys.forEach(key -> page.append(row(
                    "`" + key.name() + "`",
                    key.type().name().toLowerCase(Locale.ROOT),
                    StringUtils.join(key.serverDefaults(), " | "),
                    key.unit(),
                    key.meaning())));
        });
        return page.toString();
    }

    private static <T> Map<String, List<T>> groups(List<T> rows, Function<T, String> group) {
        return rows.stream().collect(Collectors.groupingBy(group, LinkedHashMap::new, Collectors.toList()));
    }

    private static String row(String... cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }
}
