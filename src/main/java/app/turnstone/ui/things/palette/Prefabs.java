package app.turnstone.ui.things.palette;

import app.turnstone.base.Refusal;
import app.turnstone.edit.placing.Prefab;
import app.turnstone.store.FolderNames;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The user's prefabs: one file each in a folder, which can be shared by copying it. */
record Prefabs(Path folder) {
    private static final String SUFFIX = ".prefab";

    List<String> names() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> name.endsWith(SUFFIX))
                    .map(name -> name.substring(0, name.length() - SUFFIX.length()))
                    .sorted(String.CASE_INSENSITIVE_ORDER)
                    .toList();
        }
    }

    /** Refuses a name that some system could not store. */
    Path file(String name) {
        FolderNames.problem(name).ifPresent(why -> {
            throw new Refusal(why);
        });
        return folder.resolve(name + SUFFIX);
    }

    Prefab read(String name) {
        try {
            return Prefab.read("The prefab " + name, DiskFile.at(folder.resolve(name + SUFFIX)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void write(String name, Prefab prefab) throws IOException {
        Path draft = Files.createTempFile(Files.createDirectories(folder), "prefab", ".draft");
        new Disk().move(Files.write(draft, prefab.toBytes().array()), file(name));
    }
}
