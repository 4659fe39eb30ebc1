package app.turnstone.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "config")
final class ConfigCommand implements Callable<Integer> {
    private final Session session;

    ConfigCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() {
        session.note("Not available");
        return Cli.FAILED;
    }
}
