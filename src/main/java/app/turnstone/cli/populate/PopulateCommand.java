package app.turnstone.cli.populate;

import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.generate.town.TownPlan;
import app.turnstone.level.Level;
import app.turnstone.model.ModelSource;
import app.turnstone.operation.populate.ExampleChoice;
import app.turnstone.operation.populate.NewWorld;
import app.turnstone.operation.populate.PopulateOperation;
import app.turnstone.store.StoredMap;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "populate", description = "Builds places on a map's empty ground, and joins them to its roads.")
public final class PopulateCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Option(
            names = "--towns",
            paramLabel = "N",
            description = "How many places. Default: as many as the empty ground has use for.")
    private @Nullable Integer towns;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same places (default 1).")
    private long seed = 1;

    @Mixin
    private ExampleOptions examples = new ExampleOptions();

    @Mixin
    private DryRun dryRun = new DryRun();

    public PopulateCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        StoredMap stored = session.open(map.name, dryRun.on);
        ExampleChoice choice = examples.choice(session, session.installation(stored));
        ModelSource models = session.models(stored);
        List<TownPlan> plans = NewWorld.plan(
                stored.level(),
                models,
                choice.read(models, session.progress()),
                towns == null ? OptionalInt.empty() : OptionalInt.of(towns),
                seed);
        Level level = session.propose(stored, new PopulateOperation(choice, plans, seed, true, session.data()));
        session.save(stored, dryRun.on, unused -> level);
        return Exit.DONE;
    }
}
