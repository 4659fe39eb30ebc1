package app.turnstone.assets;

import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A game install made of a few text assets of our own. */
public record TestGame(Path folder) {
    public static Guid guid(int number) {
        return new Guid(0xabc, number);
    }

    /** Writes a file, by its path from the install folder. */
    public TestGame file(String path, String text) {
        try {
            FileUtils.writeStringToFile(folder.resolve(path).toFile(), text, StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    public TestGame asset(String name, String text) {
        return file("Bundles/" + name + "/" + name + ".dat", text);
    }

    public TestGame item(int id, String name) {
        return asset("Item_" + id, "GUID " + guid(id) + "\nType Gun\nID " + id)
                .file("Bundles/Item_" + id + "/English.dat", "Name " + name);
    }

    public TestGame table(int id, String name, SpawnEntry... children) {
        return asset(
                name,
                new String(
                        SpawnTableFile.create(guid(100_000 + id), id, List.of(children))
                                .bytes()
                                .array(),
                        StandardCharsets.UTF_8));
    }

    /** An asset in the newer syntax, whose type is a class. */
    public TestGame modern(String name, int guid, String type, String body) {
        return file(
                "Bundles/Assets/" + name + ".asset",
                "Metadata\n{\nGUID %s\nType SDG.Unturned.%s, Assembly-CSharp\n}\nAsset\n{\n%s\n}\n"
                        .formatted(guid(guid), type, body));
    }

    /** Makes every file an hour older, as the files of a real install are not new. */
    public TestGame aged() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (Files.getLastModifiedTime(file)
                        .toInstant()
                        .isAfter(Instant.now().minusSeconds(600))) {
                    Files.setLastModifiedTime(file, FileTime.from(Instant.now().minusSeconds(3600)));
                }
            }
        }
        return this;
    }

    public List<AssetSource> sources() {
        return AssetSource.discover(Optional.of(folder), List.of());
    }

    public Catalogue load(Path... workshopItems) {
        return Catalogue.load(AssetSource.discover(Optional.of(folder), List.of(workshopItems)), Progress.NONE);
    }
}
