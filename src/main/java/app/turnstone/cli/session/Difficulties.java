package app.turnstone.cli.session;

import app.turnstone.base.Refusal;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The option that names one difficulty, or all three. */
public final class Difficulties {
    private List<Difficulty> given = List.of();

    @Option(
            names = "--difficulty",
            paramLabel = "D",
            description = "easy, normal (the default), hard, or all, for which --json prints an array.")
    void choose(String name) {
        given = Stream.of(Difficulty.values())
                .filter(each -> name.equalsIgnoreCase("all") || name.equalsIgnoreCase(each.name()))
                .toList();
        if (given.isEmpty()) {
            throw new Refusal("--difficulty takes easy, normal, hard or all, not " + name);
        }
    }

    /** Those that were named; else the one that the host plays; else none. */
    public List<Difficulty> orPlayedBy(Host host) {
        return given.isEmpty() ? host.mode().stream().toList() : given;
    }

    public boolean isAll() {
        return given.size() > 1;
    }
}
