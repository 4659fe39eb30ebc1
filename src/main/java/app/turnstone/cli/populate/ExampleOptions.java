package app.turnstone.cli.populate;

import app.turnstone.cli.session.Session;
import app.turnstone.example.ExampleLibrary;
import app.turnstone.operation.populate.ExampleChoice;
import app.turnstone.store.find.Installation;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options of every command that learns from example maps. */
public final class ExampleOptions {
    @Option(
            names = "--like",
            paramLabel = "MAP",
            description = "Learn from this map first, and then from the game's own. It can be given several times.")
    private List<String> like = new ArrayList<>();

    @Option(
            names = "--require-mods",
            description = "Also use the examples' Workshop assets, and make the map require their items.")
    private boolean requiresMods;

    public ExampleChoice choice(Session session, Installation installation) {
        return new ExampleChoice(
                new ExampleLibrary(),
                installation,
                session.catalogue(installation),
                like.stream().map(session::folder).toList(),
                requiresMods);
    }

    public boolean areGiven() {
        return !like.isEmpty() || requiresMods;
    }
}
