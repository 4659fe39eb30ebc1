package app.turnstone.check;

import app.turnstone.base.Bytes;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Refusal;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Severity;
import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.TeamFile;
import app.turnstone.level.TeamSection;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.find.UserData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.pcollections.HashTreePSet;
import org.pcollections.PSet;

/** The warnings and notices of one map that the user has accepted for good. An error cannot be. */
public record Acknowledged(PSet<String> keys) {
    public static final Acknowledged NONE = new Acknowledged(HashTreePSet.empty());

    private static final TeamSection SECTION = TeamSection.ACKNOWLEDGED;
    private static final String HEADER = "turnstone-acknowledged 1";

    public static Acknowledged read(UserData data, Path map) throws IOException {
        Path file = data.forMap(UserData.ACKNOWLEDGED, map);
        if (!Files.exists(file)) {
            return NONE;
        }
        List<String> lines = EncodedText.decode(DiskFile.at(file).read(16 << 20))
                .text()
                .lines()
                .toList();
        if (lines.isEmpty() || !lines.get(0).equals(HEADER)) {
            throw new Refusal(
                    file + ", the list of acknowledged warnings, is damaged or was written by a newer Turnstone");
        }
        return new Acknowledged(HashTreePSet.from(lines.subList(1, lines.size())));
    }

    public void write(UserData data, Path map) throws IOException {
        Path file = data.forMap(UserData.ACKNOWLEDGED, map);
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        new Disk()
                .replace(
                        file,
                        Bytes.utf8(
                                Stream.concat(Stream.of(HEADER), keys.stream().sorted())
                                        .collect(Collectors.joining("\n", "", "\n"))));
    }

    /** With those that the team shares in its file. */
    public Acknowledged andShared(Level level) {
        return new Acknowledged(
                keys.plusAll(TeamFile.section(level, SECTION).members().keySet()));
    }

    /** Acknowledges problems for the whole team, or takes that back. Each is stored with its message, for whoever reads the file. */
    public static Level share(Level level, Collection<Problem> problems, boolean accepted) {
        Map<String, Json> shared =
                new LinkedHashMap<>(TeamFile.section(level, SECTION).members());
        problems.stream()
                .filter(problem -> problem.severity() != Severity.ERROR)
                .forEach(problem ->
                        shared.compute(line(problem), (key, old) -> accepted ? Json.of(problem.message()) : null));
        return TeamFile.withSection(level, SECTION, Json.object(shared));
    }

    public boolean covers(Problem problem) {
        return problem.severity() != Severity.ERROR && keys.contains(line(problem));
    }

    public Acknowledged with(Collection<Problem> problems, boolean accepted) {
        List<String> lines = problems.stream()
                .filter(problem -> problem.severity() != Severity.ERROR)
                .map(Acknowledged::line)
                .toList();
        return new Acknowledged(accepted ? keys.plusAll(lines) : keys.minusAll(lines));
    }

    private static String line(Problem problem) {
        return StringUtils.normalizeSpace(problem.key());
    }
}
