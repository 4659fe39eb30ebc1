package app.turnstone.cli.arena;

import app.turnstone.arena.LimitKey;
import app.turnstone.arena.Limits;
import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "limits",
        description = "Prints the limits by which an arena is signed off, or sets them in the team's file.")
public final class LimitsCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Parameters(
            index = "1..*",
            paramLabel = "KEY=VALUE",
            description =
                    "Such as players=16, longest_round=10:00 or max_out_of_bounds=5%%. No value removes the limit.")
    private Map<String, String> changes = new LinkedHashMap<>();

    @Mixin
    private JsonOption json = new JsonOption();

    @Mixin
    private DryRun dryRun = new DryRun();

    public LimitsCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        Limits limits = Limits.of(
                changes.isEmpty()
                        ? session.read(map.name).level()
                        : session.change(map.name, dryRun.on, this::change).level());
        if (json.on) {
            session.print(Json.object(new TreeMap<>(limits.values())).toString());
        } else {
            session.printTable(LimitKey.ALL.stream()
                    .map(key -> List.of(key.name(), limits.text(key).isEmpty() ? "not set" : limits.text(key)))
                    .toList());
        }
        limits.faults().forEach(session::note);
        return limits.faults().isEmpty() ? Exit.DONE : Exit.FOUND;
    }

    private Level change(Level level) {
        Level next = level;
        for (Map.Entry<String, String> change : changes.entrySet()) {
            next = Limits.with(next, LimitKey.named(change.getKey()), change.getValue());
        }
        return next;
    }
}
