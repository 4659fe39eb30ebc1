package app.turnstone.cli.terrain;

import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.cli.session.WithinOption;
import app.turnstone.generate.nature.NatureRules;
import app.turnstone.generate.nature.NatureStage;
import app.turnstone.level.Level;
import app.turnstone.operation.shaping.NatureOperation;
import app.turnstone.store.StoredMap;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "nature", description = "Paints and plants by the map's rules, and saves. What was done by hand stays.")
public final class NatureCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Mixin
    private WithinOption within = new WithinOption();

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Gives other woods and clearings, and is kept with the rules.")
    private @Nullable Long seed;

    @Option(names = "--no-paint", description = "Only plant.")
    private boolean noPaint;

    @Option(names = "--no-plants", description = "Only paint.")
    private boolean noPlants;

    @Option(names = "--over-all", description = "Also paint over what was painted by hand.")
    private boolean overAll;

    @Mixin
    private DryRun dryRun = new DryRun();

    public NatureCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        StoredMap stored = session.open(map.name, dryRun.on);
        NatureRules rules = NatureRules.of(stored.level());
        Level next = session.propose(
                stored,
                new NatureOperation(new NatureStage(
                        seed == null ? rules : rules.withSeed(seed), within.area(), !noPaint, overAll, !noPlants)));
        session.save(stored, dryRun.on, level -> next);
        return Exit.DONE;
    }
}
