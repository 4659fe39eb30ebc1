package app.turnstone.released;

import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.store.find.UserData;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.io.IOUtils;

/** What a release stored, unpacked into a folder. The README beside the resources says how it was made. */
record ReleasedFiles(Path root) {
    /** The autosave and the records of copies know files by their size and this time. */
    private static final FileTime WRITTEN = FileTime.from(Instant.parse("2026-01-01T00:00:00Z"));

    /** What stands in the zips for a name that depends on where a folder lies, with that folder. */
    private static final Map<String, String> PLACEHOLDERS = Map.of(
            "/MAP", "Isle",
            "/JOINED", "Joined",
            "/IN_GAME", "game/Maps/Isle",
            "/IN_SERVER", "server/Servers/Turnstone/Maps/Isle");

    static ReleasedFiles unpack(String release, Path folder) throws IOException {
        Path root = folder.toRealPath();
        try (ZipInputStream zip =
                new ZipInputStream(ReleasedFiles.class.getResourceAsStream(release + "-stored.zip"))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                String name = entry.getName();
                for (Map.Entry<String, String> placeholder : PLACEHOLDERS.entrySet()) {
                    name = name.replace(placeholder.getKey(), "/" + key(root.resolve(placeholder.getValue())));
                }
                Path file = root.resolve(name);
                Files.createDirectories(file.getParent());
                Files.copy(zip, file);
                Files.setLastModifiedTime(file, WRITTEN);
            }
        }
        return new ReleasedFiles(root);
    }

    /** Spelt out, not asked of UserData, because a later build has to look where the release put things. */
    private static String key(Path map) {
        return map.getFileName() + "-"
                + Digest.of(Bytes.utf8(map.toString())).toString().substring(0, 16);
    }

    static List<String> lines(String resource) throws IOException {
        return IOUtils.toString(ReleasedFiles.class.getResource(resource), StandardCharsets.UTF_8)
                .lines()
                .toList();
    }

    Path map() {
        return root.resolve("Isle");
    }

    UserData data() {
        return new UserData(root.resolve("data"));
    }

    /** The digest of every file of the map in one of its states, by path. */
    Map<String, Digest> expected(String state) throws IOException {
        return Files.readAllLines(root.resolve("expected/" + state + ".sha1")).stream()
                .collect(Collectors.toMap(line -> line.substring(41), line -> Digest.parse(line.substring(0, 40))));
    }
}
