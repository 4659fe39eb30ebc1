package app.turnstone.cli;

import picocli.CommandLine.Parameters;

/** The MAP that most commands start with. */
final class MapArgument {
    @Parameters(index = "0", paramLabel = "MAP", description = "A map's folder, or the name of a discovered map.")
    String name = "";
}
