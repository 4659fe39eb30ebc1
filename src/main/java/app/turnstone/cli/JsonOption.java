package app.turnstone.cli;

import picocli.CommandLine.Option;

/** The option of every command that has data to give. */
final class JsonOption {
    @Option(names = "--json", description = "Print JSON.")
    boolean on;
}
