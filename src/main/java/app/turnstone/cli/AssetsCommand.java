package app.turnstone.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "assets")
final class AssetsCommand implements Callable<Integer> {
    private final Session session;

    AssetsCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() {
        session.note("Not available");
        return Cli.FAILED;
    }
}
