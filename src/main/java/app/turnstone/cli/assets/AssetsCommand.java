package app.turnstone.cli.assets;

import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.Session;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "assets", description = "Searches the assets of the game, the Workshop and the installed maps.")
public final class AssetsCommand implements Callable<Integer> {
    /** An asset in the JSON output. It has null for an id or a GUID that it lacks. */
    record Entry(
            String name,
            String type,
            @Nullable Integer id,
            @Nullable String guid,
            String source,
            String path) {}

    private final Session session;

    @Parameters(arity = "1..*", paramLabel = "QUERY", description = "Words of a name or type, an id, or a GUID.")
    private List<String> words = new ArrayList<>();

    @Mixin
    private CatalogueOption assets = new CatalogueOption();

    @Mixin
    private JsonOption json = new JsonOption();

    public AssetsCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        List<Entry> found = assets.load(session).search(String.join(" ", words)).stream()
                .map(asset -> new Entry(
                        asset.name(),
                        asset.type(),
                        asset.id() == 0 ? null : asset.id(),
                        asset.guid().isNone() ? null : asset.guid().toString(),
                        asset.source().label(),
                        asset.path()))
                .toList();
        if (json.on) {
            session.printJson(found);
        } else if (found.isEmpty()) {
            session.note("No asset matches");
        } else {
            session.printTable(found.stream()
                    .map(entry -> List.of(
                            Objects.toString(entry.id, "-"),
                            StringUtils.normalizeSpace(entry.name),
                            entry.type,
                            Objects.toString(entry.guid, "-"),
                            entry.source))
                    .toList());
        }
        return Exit.DONE;
    }
}
