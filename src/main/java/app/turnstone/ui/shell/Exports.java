package app.turnstone.ui.shell;

import app.turnstone.base.Bytes;
import app.turnstone.store.maps.Outputs;
import java.nio.file.Path;

/** Writes the files that the user exports. */
public final class Exports {
    private final Tasks tasks;
    private final Notices notices;

    private final Outputs outputs;

    Exports(Tasks tasks, Notices notices, Outputs outputs) {
        this.outputs = outputs;
        this.tasks = tasks;
        this.notices = notices;
    }

    /** Makes and writes it in the background, and says so. */
    public void write(Path file, Tasks.Job<Bytes> content) {
        tasks.run(
                "Writing " + file.getFileName(),
                progress -> {
                    outputs.require(file);
                    outputs.write(file, content.run(progress), progress);
                    return file;
                },
                written -> notices.succeed("Wrote " + written));
    }
}
