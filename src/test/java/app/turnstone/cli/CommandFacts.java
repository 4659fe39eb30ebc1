package app.turnstone.cli;

import app.turnstone.cli.session.Session;
import app.turnstone.store.find.UserData;
import java.io.PrintWriter;
import java.io.Writer;
import java.lang.reflect.Constructor;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/** What the command line offers, as one sentence for each thing that a script can depend on. */
public final class CommandFacts {
    public static final String REQUIRED = " is required";

    /** What an argument holds when it has no default. */
    private static final Set<String> UNSET = Set.of("null", "", "[]", "false");

    private CommandFacts() {}

    public static SortedSet<String> all() throws ReflectiveOperationException {
        PrintWriter silent = new PrintWriter(Writer.nullWriter());
        try (Session session = new Session(() -> new UserData(Path.of("unused")), silent, silent)) {
            Constructor<Cli> root = Cli.class.getDeclaredConstructor(Session.class, Cli.WindowOpener.class);
            root.setAccessible(true);
            CommandLine line = new CommandLine(root.newInstance(session, null));
            Commands.matching(new String[] {"--help"}, session).forEach(line::addSubcommand);
            SortedSet<String> facts = new TreeSet<>();
            describe(line.getCommandSpec(), facts);
            return facts;
        }
    }

    private static void describe(CommandSpec command, Set<String> facts) {
        String name = command.qualifiedName() + ":";
        facts.add(name + " exists");
        command.options().forEach(option -> {
            for (String spelling : option.names()) {
                facts.add(name + " " + spelling + (option.arity().min() == 0 ? " stands alone" : " takes a value"));
            }
            describe(name + " " + option.longestName(), option, facts);
        });
        command.positionalParameters()
                .forEach(parameter ->
                        describe(name + " parameter " + (parameter.index().min() + 1), parameter, facts));
        command.subcommands().values().forEach(child -> describe(child.getCommandSpec(), facts));
    }

    private static void describe(String name, ArgSpec argument, Set<String> facts) {
        facts.add(name + " exists");
        if (argument.isMultiValue()) {
            facts.add(name + " may be repeated");
        }
        if (argument.completionCandidates() != null) {
            argument.completionCandidates().forEach(value -> facts.add(name + " accepts " + lower(value)));
        }
        if (argument.required() && argument.group() == null) {
            facts.add(name + REQUIRED);
        } else {
            String value = lower(argument.defaultValue() != null ? argument.defaultValue() : argument.initialValue());
            if (!UNSET.contains(value)) {
                facts.add(name + " defaults to " + value);
            }
        }
    }

    private static String lower(Object value) {
        return String.valueOf(value).toLowerCase(Locale.ROOT);
    }
}
