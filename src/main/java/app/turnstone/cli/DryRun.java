package app.turnstone.cli;

import picocli.CommandLine.Option;

/** The option of every command that changes or creates a map. */
final class DryRun {
    @Option(names = "--dry-run", description = "Say what would be written, and write nothing.")
    boolean on;
}
