package app.turnstone.cli.loot;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.cli.session.Difficulties;
import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.HostOption;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.config.TypedInput;
import app.turnstone.loot.HostedMap;
import app.turnstone.loot.LootChoice;
import app.turnstone.loot.LootSearch;
import app.turnstone.loot.Rolls;
import app.turnstone.loot.Stock;
import app.turnstone.loot.balance.LootShift;
import app.turnstone.operation.LootTarget;
import app.turnstone.operation.MapState;
import app.turnstone.operation.Proposal;
import app.turnstone.store.StoredMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "balance",
        description = "Works out the weights that give some items, vehicles or animals a wished amount or place.")
public final class BalanceCommand implements Callable<Integer> {
    private static final int SHOWN = 15;

    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "THING",
            description = "A kind such as food or guns, a name, an item's id, vehicle:ID or animal:ID.")
    private List<String> things = new ArrayList<>();

    @ArgGroup(multiplicity = "1")
    private Wishes wishes = new Wishes();

    @Option(
            names = "--in",
            paramLabel = "PLACE",
            description = "A named place, one of the level's tables, or part of such names. May be repeated.")
    private List<String> places = new ArrayList<>();

    @Option(names = "--all", description = "List every other thing that changes, in place of the first few.")
    private boolean all;

    @Mixin
    private Difficulties difficulties = new Difficulties();

    @Mixin
    private HostOption host = new HostOption();

    @Mixin
    private DryRun dryRun = new DryRun();

    private static final class Wishes {
        @Option(
                names = "--about",
                paramLabel = "N",
                description = "So many at the start: on the whole map, or in each place of --in.")
        private @Nullable String amount;

        @Option(names = "--like-median", description = "In each place of --in, as many as in the median town.")
        private boolean median;

        @Option(names = "--only", description = "As many as now, but only in the places of --in.")
        private boolean only;

        @Option(names = "--remove", description = "Take them out of every table.")
        private boolean remove;

        @Option(names = "--replace-with", paramLabel = "THING", description = "Put this in their place in every table.")
        private @Nullable String replacement;

        LootTarget.Wish wish(Stock stock) {
            if (amount != null) {
                return new LootTarget.Wish.Amount(TypedInput.number(amount));
            } else if (replacement != null) {
                return new LootTarget.Wish.Replacement(LootSearch.named(stock, replacement));
            }
            return median
                    ? new LootTarget.Wish.LikeMedian()
                    : only && !remove ? new LootTarget.Wish.OnlyThere() : new LootTarget.Wish.Removal();
        }
    }

    public BalanceCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        if (difficulties.isAll()) {
            throw new Refusal("All difficulties share their tables, so an amount can be met on only one");
        }
        Host runBy = host.host();
        Difficulty difficulty =
                difficulties.orPlayedBy(runBy).stream().findFirst().orElse(Difficulty.NORMAL);
        StoredMap stored = session.open(map.name, dryRun.on);
        Catalogue catalogue = session.catalogue(stored);
        Stock stock = new Stock(
                new HostedMap(stored.name(), stored.level(), catalogue, difficulty, runBy), new Rolls(catalogue));
        LootTarget target =
                new LootTarget(LootChoice.named(stock, things), wishes.wish(stock), places, difficulty, runBy);
        MapState state = new MapState(stored, stored.level(), () -> catalogue);
        Proposal proposal = target.propose(state, Progress.NONE);
        proposal.notices().forEach(session::note);
        List<LootShift> shifts = target.shifts(state, proposal.accept());
        session.printTable(shifts.stream()
                .limit(all ? shifts.size() : SHOWN)
                .map(shift -> List.of(
                        shift.thing().label(catalogue),
                        shift.source().label(),
                        shift.source().figure(shift.before()) + " → "
                                + shift.source().figure(shift.after()),
                        shift.change()))
                .toList());
        if (!all && shifts.size() > SHOWN) {
            session.print(Words.format("and %,d more (--all shows them)", shifts.size() - SHOWN));
        }
        session.save(stored, dryRun.on, level -> proposal.accept());
        return Exit.DONE;
    }
}
