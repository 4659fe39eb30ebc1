package app.turnstone.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "odds")
final class OddsCommand implements Callable<Integer> {
    private final Session session;

    OddsCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() {
        session.note("Not available");
        return Cli.FAILED;
    }
}
