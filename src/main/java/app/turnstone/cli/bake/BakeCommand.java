package app.turnstone.cli.bake;

import app.turnstone.bake.foliage.FoliageAsset.Kind;
import app.turnstone.bake.foliage.FoliageBake;
import app.turnstone.base.Refusal;
import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.cli.session.WithinOption;
import app.turnstone.geometry.Box;
import app.turnstone.operation.BakeOperation;
import app.turnstone.operation.MapState;
import app.turnstone.operation.Proposal;
import app.turnstone.store.StoredMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "bake",
        description =
                "Bakes foliage or navigation, and saves. With neither flag, it bakes stale grass and navigation, and leaves the trees.")
public final class BakeCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Option(names = "--foliage", description = "Bake grass, pebbles, trees and objects. What was painted stays.")
    private boolean foliage;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same foliage. Default: " + FoliageBake.USUAL_SEED + ".")
    private long seed = FoliageBake.USUAL_SEED;

    @Mixin
    private WithinOption within = new WithinOption();

    @Option(
            names = "--only",
            split = ",",
            paramLabel = "KIND",
            description = "Of foliage, only these: meshes, trees, objects.")
    private List<Kind> only = new ArrayList<>();

    @Option(names = "--keep-clear", description = "Keep grass and pebbles off roads and out of buildings too.")
    private boolean keepsClear;

    @Option(
            names = "--anywhere",
            description = "Let trees and objects grow on roads, in buildings and in water, as the game's editor does.")
    private boolean anywhere;

    @Option(names = "--navigation", description = "Bake the meshes that zombies walk on.")
    private boolean navigation;

    @Option(
            names = "--area",
            split = ",",
            paramLabel = "N",
            description = "Only these navigation areas, counted from 0.")
    private List<Integer> areas = new ArrayList<>();

    @Option(names = "--stale", description = "With --foliage or --navigation, only what is stale.")
    private boolean stale;

    @Option(names = "--force", description = "Bake although models or assets are missing.")
    private boolean force;

    @Mixin
    private DryRun dryRun = new DryRun();

    public BakeCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        boolean neither = !foliage && !navigation;
        if (!areas.isEmpty() && !navigation) {
            throw new Refusal(
                    "--area chooses navigation areas, so add --navigation. For part of the foliage, use --within");
        }
        Optional<Box> box = within.area();
        StoredMap stored = session.open(map.name, dryRun.on);
        BakeOperation operation = new BakeOperation(
                Optional.of(new BakeOperation.FoliagePart(
                                neither || stale,
                                box,
                                only.isEmpty()
                                        ? BakeOperation.FoliagePart.usualKinds(neither || stale)
                                        : Set.copyOf(only),
                                seed,
                                Stream.of(Kind.values())
                                        .filter(kind -> kind == Kind.MESHES ? keepsClear : !anywhere)
                                        .collect(Collectors.toSet())))
                        .filter(part -> neither || foliage),
                Optional.of(new BakeOperation.NavigationPart(neither || stale, Set.copyOf(areas)))
                        .filter(part -> neither || navigation),
                force,
                progress -> session.models(stored),
                session.data());
        Proposal proposal = operation.propose(
                new MapState(stored, stored.level(), () -> session.catalogue(stored)), session.progress());
        proposal.notices().forEach(session::note);
        if (!proposal.obstacles().isEmpty()) {
            throw new Refusal(stored.name() + " was not baked. " + String.join(". ", proposal.obstacles())
                    + ". Install what is missing, or add --force");
        }
        session.save(stored, dryRun.on, level -> proposal.level());
        return Exit.DONE;
    }
}
