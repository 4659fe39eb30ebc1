package app.turnstone.cli.assets;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Odds;
import app.turnstone.assets.SpawnTables;
import app.turnstone.base.Refusal;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.Session;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "odds", description = "Prints the exact chance of each item in one roll of a spawn table.")
public final class OddsCommand implements Callable<Integer> {
    private final Session session;

    @Parameters(paramLabel = "TABLE_ID", description = "A spawn table's legacy id.")
    private int id;

    @Mixin
    private CatalogueOption assets = new CatalogueOption();

    @Mixin
    private JsonOption json = new JsonOption();

    public OddsCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        SpawnTables tables = assets.load(session).spawnTables();
        Asset table = tables.table(id)
                .orElseThrow(
                        () -> new Refusal("There is no spawn table " + id + "; \"turnstone assets NAME\" finds one"));
        Odds odds = tables.odds(id);
        odds.problems().forEach(session::note);
        if (json.on) {
            session.printJson(odds.items());
            return Exit.DONE;
        }
        List<List<String>> rows = new ArrayList<>();
        odds.items().entrySet().stream()
                .sorted(Map.Entry.<Integer, Double>comparingByValue().reversed())
                .forEach(item -> rows.add(List.of(percent(item.getValue()), tables.itemLabel(item.getKey()))));
        rows.add(List.of(percent(odds.nothing()), "nothing"));
        session.print(table.label() + ", from " + table.source().label());
        session.printTable(rows);
        return Exit.DONE;
    }

    private static String percent(double chance) {
        return String.format(Locale.ROOT, "%8.4f%%", chance * 100);
    }
}
