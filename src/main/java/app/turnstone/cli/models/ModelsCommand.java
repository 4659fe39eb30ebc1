package app.turnstone.cli.models;

import app.turnstone.base.Words;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.model.ModelCensus;
import app.turnstone.model.ModelSource;
import app.turnstone.store.StoredMap;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "models",
        description = "Counts how many of a map's things have their real model, and says why the rest do not.")
public final class ModelsCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Mixin
    private JsonOption json = new JsonOption();

    @Option(names = "--clear-cache", description = "First delete the unpacked copies of large bundles.")
    private boolean clear;

    public ModelsCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        StoredMap stored = session.read(map.name);
        if (clear) {
            session.modelLibrary().clear();
        }
        ModelSource models = session.models(stored);
        ModelCensus census = ModelCensus.of(stored.level(), models);
        int unpacked = session.modelLibrary().cache().passes();
        if (json.on) {
            session.printJson(new ObjectMapper().<ObjectNode>valueToTree(census).put("unpackedBundles", unpacked));
        } else {
            print(census);
        }
        if (unpacked > 0) {
            session.note("Unpacked " + Words.count(unpacked, "bundle") + " into the cache, for the next time");
        }
        if (!models.catalogue().hasGame()) {
            session.note("No game install was found to read models from; give --game DIR or --steam DIR");
        }
        models.faults().forEach(fault -> session.note(fault.message()));
        return models.faults().isEmpty() ? Exit.DONE : Exit.FOUND;
    }

    private void print(ModelCensus census) {
        session.printTable(List.of(
                List.of("", "Placed", "With a model", "Triangles"),
                row("Objects", census.objects()),
                row("Trees", census.trees()),
                row("Buildables", census.buildables())));
        if (!census.withoutModel().isEmpty()) {
            session.print("");
            session.printTable(Stream.concat(
                            Stream.of(List.of("Without a model", "Placed", "Because")),
                            census.withoutModel().stream()
                                    .map(asset -> List.of(
                                            StringUtils.normalizeSpace(asset.name()),
                                            Words.format("%,d", asset.placed()),
                                            StringUtils.normalizeSpace(asset.reason()))))
                    .toList());
        }
    }

    private static List<String> row(String kind, ModelCensus.Count count) {
        return List.of(
                kind,
                Words.format("%,d", count.placed()),
                Words.format("%,d", count.modelled()),
                Words.format("%,d", count.triangles()));
    }
}
