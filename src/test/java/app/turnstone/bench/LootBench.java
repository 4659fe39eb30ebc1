package app.turnstone.bench;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.edit.loadouts.MapTables;
import app.turnstone.level.Level;
import app.turnstone.loot.HostedMap;
import app.turnstone.loot.Stock;
import app.turnstone.loot.balance.PlaceFigures;
import app.turnstone.store.find.Installation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Times all the loot figures of A6 Polaris after one weight has changed, against six frames at 60 Hz. */
public final class LootBench {
    private LootBench() {}

    public static void main(String[] args) throws IOException {
        Level level = Levels.load(RealMaps.folder("A6 Polaris")).level();
        Catalogue catalogue =
                LinksBench.load(Installation.find(Optional.of(RealMaps.steam()), Optional.empty()), level);
        HostedMap map = new HostedMap("A6 Polaris", level, catalogue, Difficulty.NORMAL, Host.SERVER);
        Asset table = catalogue.search("Frost_Civilian_Guns").get(0);
        double[] times = new double[41];
        for (int run = 0; run < times.length; run++) {
            List<SpawnEntry> entries = new ArrayList<>(MapTables.entries(level, table));
            entries.set(0, entries.get(0).withWeight(1000 + run));
            Level edited = MapTables.withEntries(level, table, entries);
            times[run] = Bench.time(() ->
                    PlaceFigures.of(Stock.onEachDifficulty(map.with(edited)).get(Difficulty.NORMAL)));
        }
        Bench.report(
                "Loot on three difficulties and by place, after a weight edit / a 60 Hz frame",
                6,
                Bench.median(times),
                1000 / 60.0,
                "ms");
    }
}
