package app.turnstone.cli.session;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The option of a command that writes its result into a new folder. */
public final class Destination {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DEST",
            description = "The folder to create.")
    public Path folder = Path.of("");
}
