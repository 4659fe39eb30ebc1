package app.turnstone.ui.shell;

import app.turnstone.base.Bytes;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the files that the user exports. */
public final class Exports {
    private final Tasks tasks;
    private final Notices notices;

    Exports(Tasks tasks, Notices notices) {
        this.tasks = tasks;
        this.notices = notices;
    }

    /** Makes and writes it in the background, and says so. */
    public void write(Path file, Tasks.Job<Bytes> content) {
        tasks.run(
                "Writing " + file.getFileName(),
                progress -> Files.write(file, content.run(progress).array()),
                written -> notices.succeed("Wrote " + written));
    }
}
