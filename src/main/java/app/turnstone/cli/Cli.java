package app.turnstone.cli;

import app.turnstone.base.Refusal;
import app.turnstone.base.Release;
import app.turnstone.cli.diff.HashCommand;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.Session;
import app.turnstone.store.MissingInfo;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.UserData;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The root command. */
@Command(
        name = "turnstone",
        mixinStandardHelpOptions = true,
        versionProvider = Cli.Version.class,
        scope = CommandLine.ScopeType.INHERIT,
        description = "An editor for Unturned levels. With no command, opens the window.")
public final class Cli implements Callable<Integer> {

    /** Opens the window, and returns when it has closed. */
    @FunctionalInterface
    public interface WindowOpener {
        void open(Optional<Path> map, boolean readOnly, Optional<Installation> installation);

        /** Says that {@link #open} is about to be called, unless the arguments turn out to be wrong. */
        default void expect() {}
    }

    private final Session session;
    private final WindowOpener window;

    @Parameters(arity = "0..1", paramLabel = "MAP", description = "A map's folder, or the name of a discovered map.")
    private @Nullable String map;

    @Option(names = "--read-only", description = "Open the map without being able to change it.")
    private boolean readOnly;

    private Cli(Session session, WindowOpener window) {
        this.session = session;
        this.window = window;
    }

    /** A console gets its own encoding, and a pipe or file gets UTF-8. */
    @SuppressWarnings("SystemConsoleNull")
    public static int run(String[] args, Supplier<UserData> data, WindowOpener window) {
        Charset console = System.console() == null
                ? StandardCharsets.UTF_8
                : System.console().charset();
        return run(
                args,
                data,
                window,
                new PrintWriter(System.out, false, console),
                new PrintWriter(System.err, true, console));
    }

    public static int run(
            String[] args, Supplier<UserData> data, WindowOpener window, PrintWriter out, PrintWriter err) {
        Session session = new Session(data, out, err);
        try (session) {
            if (args.length == 2 && args[0].equals("hash") && !args[1].startsWith("-")) {
                // Scripts call this one often, and setting the parser up takes longer than hashing a large map.
                return new HashCommand(session).print(args[1]);
            }
            if (Commands.areForWindow(args)) {
                window.expect();
            }
            CommandLine line = new CommandLine(new Cli(session, window));
            Commands.matching(args, session).forEach(line::addSubcommand);
            return line.setOut(out)
                    .setErr(err)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setExpandAtFiles(false)
                    .setExecutionStrategy(Cli::execute)
                    .setParameterExceptionHandler((e, unused) -> fail(
                            err,
                            e.getMessage() + " (see "
                                    + e.getCommandLine().getCommandSpec().qualifiedName() + " --help)"))
                    .setExecutionExceptionHandler((e, command, parsed) -> fail(session, err, e))
                    .execute(args);
        } catch (IOException | RuntimeException e) {
            return fail(session, err, e);
        } catch (OutOfMemoryError e) {
            return fail(err, "Out of memory. Give Java more, for example with JAVA_TOOL_OPTIONS=-Xmx4g");
        } finally {
            out.flush();
        }
    }

    @Option(
            names = "--steam",
            paramLabel = "DIR",
            scope = CommandLine.ScopeType.INHERIT,
            description = "Steam's folder, in place of searching for it.")
    void steam(Path folder) {
        session.useSteam(folder);
    }

    @Option(
            names = "--game",
            paramLabel = "DIR",
            scope = CommandLine.ScopeType.INHERIT,
            description = "The game's folder, in place of searching for it.")
    void game(Path folder) {
        session.useGame(folder);
    }

    @Override
    public Integer call() {
        window.open(Optional.ofNullable(map).map(session::folder), readOnly, session.givenInstallation());
        return Exit.DONE;
    }

    /** The window's MAP is optional, so the parser would take any stray word before a command for one. */
    private static int execute(CommandLine.ParseResult parsed) {
        if (parsed.hasSubcommand() && parsed.hasMatchedPositional(0)) {
            throw new CommandLine.ParameterException(
                    parsed.commandSpec().commandLine(), "There is no command " + parsed.matchedPositionalValue(0, ""));
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    private static int fail(Session session, PrintWriter err, Exception failure) {
        session.log().report(failure);
        return fail(
                err,
                Refusal.isExpected(failure)
                        ? Refusal.describe(failure)
                                + (failure instanceof MissingInfo ? ": turnstone rescue MAP -o DEST" : "")
                        : "Something went wrong in Turnstone: " + Refusal.describe(failure) + ". The report is in "
                                + session.log().file());
    }

    private static int fail(PrintWriter err, String message) {
        err.println("turnstone: " + StringUtils.normalizeSpace(message));
        return Exit.FAILED;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Turnstone " + Release.version()};
        }
    }
}
