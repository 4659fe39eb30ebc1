package app.turnstone.cli.diff;

import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.operation.GitSetupOperation;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "git-setup",
        description =
                "Writes a .gitattributes and a .gitignore, so that Git never converts or merges a map's files by lines.")
public final class GitSetupCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Mixin
    private DryRun dryRun = new DryRun();

    public GitSetupCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        GitSetupOperation operation = new GitSetupOperation();
        session.apply(map.name, dryRun.on, operation);
        if (!dryRun.on) {
            session.note(operation.finish(session.folder(map.name)));
        }
        return Exit.DONE;
    }
}
