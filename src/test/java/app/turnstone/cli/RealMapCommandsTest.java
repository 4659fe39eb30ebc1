package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RealMapCommandsTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @MethodSource("app.turnstone.RealMaps#names")
    void hashEqualsTheGamesLog(String name) throws IOException {
        Run run = Run.of(temp, "hash", name, "--steam", RealMaps.steam());

        assertThat(run.out().lines())
                .containsExactlyElementsOf(Files.readAllLines(RealMaps.expected(name + ".hash.log")));
    }

    @ParameterizedTest
    @MethodSource("app.turnstone.RealMaps#names")
    void infoEqualsTheCensus(String name) throws IOException {
        JsonNode census = new ObjectMapper()
                .readTree(RealMaps.expected(name + ".census.json").toFile());

        JsonNode info = Run.of(temp, "info", RealMaps.folder(name), "--json").json();

        Stream.of("size", "type", "creator", "versions", "counts")
                .forEach(key -> assertThat(info.get(key)).as(key).isEqualTo(census.get(key)));
        assertThat(Files.readString(RealMaps.expected(name + ".hash.log")))
                .contains("Combined level hash: " + info.get("hash").asText());
    }

    @ParameterizedTest
    @MethodSource("app.turnstone.RealMaps#names")
    void reencodingGivesTheSameBytes(String name) throws IOException {
        Run run = Run.of(temp, "copy", RealMaps.folder(name), temp.resolve("copy"), "--reencode");

        assertThat(run.exit()).isZero();
        assertThat(Levels.digests(temp.resolve("copy"))).isEqualTo(Levels.digests(RealMaps.folder(name)));
    }

    @Test
    void listFindsLocalAndWorkshopMaps() throws IOException {
        JsonNode maps =
                Run.of(temp, "--steam", RealMaps.steam(), "list", "--json").json();

        assertThat(maps.findValuesAsText("name")).containsExactlyInAnyOrderElementsOf(RealMaps.names());
        assertThat(maps.get(8).get("source").asText()).isEqualTo("workshop");
        assertThat(maps.get(0).get("type").asText()).isEqualTo("ARENA");
    }
}
