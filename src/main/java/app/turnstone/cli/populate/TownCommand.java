package app.turnstone.cli.populate;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Numbers;
import app.turnstone.cli.session.Session;
import app.turnstone.generate.town.PlaceNames;
import app.turnstone.generate.town.TownKind;
import app.turnstone.generate.town.TownPlan;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.Operation;
import app.turnstone.operation.populate.ExampleChoice;
import app.turnstone.operation.populate.PopulateOperation;
import app.turnstone.operation.populate.RerollOperation;
import app.turnstone.store.StoredMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "town",
        description =
                "Builds a named place with its streets, furnished buildings, spawns and navigation, and joins it to the roads.")
public final class TownCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Option(names = "--at", paramLabel = "X,Z", description = "Its middle.")
    private @Nullable String at;

    @Option(
            names = "--kind",
            paramLabel = "K",
            description = "village (the default), town, farm, military, industry or camp.")
    private TownKind kind = TownKind.VILLAGE;

    @Option(names = "--radius", paramLabel = "M", description = "In metres. Each kind has its usual one.")
    private @Nullable Double radius;

    @Option(
            names = "--street",
            paramLabel = "X,Z;X,Z;...",
            description = "A line for a street to follow, in place of --at. It can be given several times.")
    private List<String> streets = new ArrayList<>();

    @Option(
            names = "--outline",
            paramLabel = "X,Z;X,Z;...",
            description = "The corners of the ground to build on, in place of --at.")
    private @Nullable String outline;

    @Option(names = "--name", paramLabel = "NAME", description = "Otherwise one is made up.")
    private @Nullable String name;

    @Option(
            names = "--again",
            description = "Put other buildings in the place of those within the radius. Locked groups stay.")
    private boolean again;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same place (default 1).")
    private long seed = 1;

    @Mixin
    private ExampleOptions examples = new ExampleOptions();

    @Mixin
    private DryRun dryRun = new DryRun();

    public TownCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        if ((at == null ? 0 : 1) + (streets.isEmpty() ? 0 : 1) + (outline == null ? 0 : 1) != 1) {
            throw new Refusal("Say where, with one of --at, --street and --outline");
        }
        StoredMap stored = session.open(map.name, dryRun.on);
        ExampleChoice choice = examples.choice(session, session.installation(stored));
        Vec3 centre = at == null ? Vec3.ZERO : line("--at", at, 1).get(0);
        double reach = Objects.requireNonNullElse(radius, kind.radius);
        Operation operation = again
                ? new RerollOperation(
                        choice,
                        List.of(),
                        Box.column(centre.x() - reach, centre.z() - reach, centre.x() + reach, centre.z() + reach),
                        Set.of(),
                        seed,
                        session.data())
                : new PopulateOperation(
                        choice,
                        List.of(drawn(TownPlan.of(
                                        kind,
                                        name != null
                                                ? name
                                                : PlaceNames.next(
                                                        kind,
                                                        PlaceNames.of(stored.level()),
                                                        new SplittableRandom(seed)),
                                        centre,
                                        seed)
                                .withRadius(reach))),
                        seed,
                        true,
                        session.data());
        Level level = session.propose(stored, operation);
        session.save(stored, dryRun.on, unused -> level);
        return Exit.DONE;
    }

    private TownPlan drawn(TownPlan plan) {
        if (outline != null) {
            return plan.drawn(List.of(line("--outline", outline, 3)), true);
        }
        return streets.isEmpty()
                ? plan
                : plan.drawn(
                        streets.stream()
                                .map(street -> line("--street", street, 2))
                                .toList(),
                        false);
    }

    private static List<Vec3> line(String option, String text, int least) {
        List<Vec3> points = Stream.of(StringUtils.split(text, ';'))
                .map(point -> Numbers.parse(option, "X,Z", point))
                .map(xz -> Vec3.of(xz[0], 0, xz[1]))
                .toList();
        if (points.size() < least) {
            throw new Refusal(option + " needs at least " + Words.count(least, "point") + ", with ; between them");
        }
        return points;
    }
}
