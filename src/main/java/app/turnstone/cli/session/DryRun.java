package app.turnstone.cli.session;

import picocli.CommandLine.Option;

/** The option of every command that changes or creates a map. */
public final class DryRun {
    @Option(names = "--dry-run", description = "Say what would be written, and write nothing.")
    public boolean on;
}
