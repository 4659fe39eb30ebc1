package app.turnstone.cli.session;

import picocli.CommandLine.Parameters;

/** The MAP that most commands start with. */
public final class MapArgument {
    @Parameters(index = "0", paramLabel = "MAP", description = "A map's folder, or the name of a discovered map.")
    public String name = "";
}
