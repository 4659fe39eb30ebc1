package app.turnstone.cli.session;

import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The option that names one difficulty, or all three. */
public final class Difficulties {
    private enum Choice {
        EASY,
        NORMAL,
        HARD,
        ALL
    }

    @Option(
            names = "--difficulty",
            paramLabel = "D",
            description = "easy, normal (the default), hard, or all, for which --json prints an array.")
    private Choice choice = Choice.NORMAL;

    @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
    private CommandLine.Model.@Nullable CommandSpec command;

    /** Those that were named; else the one that the host plays; else none. */
    public List<Difficulty> orPlayedBy(Host host) {
        return (command != null && command.commandLine().getParseResult().hasMatchedOption("--difficulty"))
                ? Stream.of(Difficulty.values())
                        .filter(each -> isAll() || each.name().equals(choice.name()))
                        .toList()
                : host.mode().stream().toList();
    }

    public boolean isAll() {
        return choice == Choice.ALL;
    }
}
