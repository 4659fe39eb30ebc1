package app.turnstone.cli.assets;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Refusal;
import app.turnstone.cli.session.Session;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of the commands that look at assets. */
public final class CatalogueOption {
    @Option(names = "--map", paramLabel = "MAP", description = "Include this map's own assets, ahead of the game's.")
    private @Nullable String map;

    Catalogue load(Session session) throws IOException {
        Catalogue catalogue = map == null ? session.catalogue() : session.catalogue(session.read(map));
        if (catalogue.assets().isEmpty()) {
            throw new Refusal("No game install was found to read assets from; give --game DIR or --steam DIR");
        }
        if (!catalogue.hasGame()) {
            session.note("No game install was found, so the game's own assets are left out");
        }
        return catalogue;
    }
}
