package app.turnstone.cli.session;

import picocli.CommandLine.Option;

/** The option of every command that has data to give. */
public final class JsonOption {
    @Option(names = "--json", description = "Print JSON.")
    public boolean on;
}
