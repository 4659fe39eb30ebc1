package app.turnstone.cli.populate;

import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.cli.session.WithinOption;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Site;
import app.turnstone.operation.WholeMap;
import app.turnstone.operation.populate.FurnishOperation;
import app.turnstone.store.StoredMap;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "furnish",
        description = "Furnishes bare buildings like those of example maps, and gives loot to those that have none.")
public final class FurnishCommand implements Callable<Integer> {
    record Result(int furnished, int looted, int left, Set<String> examples, List<String> notices) {}

    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Mixin
    private ExampleOptions examples = new ExampleOptions();

    @Mixin
    private WithinOption within = new WithinOption();

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The next number gives each building its next example (default 1).")
    private long seed = 1;

    @Mixin
    private JsonOption json = new JsonOption();

    @Mixin
    private DryRun dryRun = new DryRun();

    public FurnishCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        StoredMap stored = session.open(map.name, dryRun.on);
        WholeMap.require(stored.name(), stored.level());
        ModelSource models = session.models(stored);
        FurnishOperation operation = new FurnishOperation(
                examples.choice(session, session.installation(stored)), List.of(), within.area(), seed);
        FurnishOperation.Outcome outcome = operation.run(
                Site.of(stored.level(), models),
                models,
                operation.examples().read(models, session.progress()),
                session.progress());
        outcome.proposal().notices().forEach(session::note);
        session.save(stored, dryRun.on, level -> outcome.proposal().level());
        if (json.on) {
            session.printJson(new Result(
                    outcome.counts().furnished(),
                    outcome.counts().looted(),
                    outcome.counts().left(),
                    outcome.sources(),
                    outcome.proposal().notices()));
        }
        return Exit.DONE;
    }
}
