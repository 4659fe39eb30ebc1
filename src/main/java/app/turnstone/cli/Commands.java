package app.turnstone.cli;

import app.turnstone.cli.design.ArenaCommand;
import app.turnstone.cli.design.AssetsCommand;
import app.turnstone.cli.design.ConfigCommand;
import app.turnstone.cli.design.OddsCommand;
import app.turnstone.cli.map.CopyCommand;
import app.turnstone.cli.map.InfoCommand;
import app.turnstone.cli.map.ListCommand;
import app.turnstone.cli.map.MergeCommand;
import app.turnstone.cli.map.NewCommand;
import app.turnstone.cli.map.ResizeCommand;
import app.turnstone.cli.map.ShiftCommand;
import app.turnstone.cli.safety.CheckCommand;
import app.turnstone.cli.safety.DiffCommand;
import app.turnstone.cli.safety.HashCommand;
import app.turnstone.cli.safety.ReleaseCommand;
import app.turnstone.cli.safety.RescueCommand;
import app.turnstone.cli.safety.RestoreCommand;
import app.turnstone.cli.safety.SnapshotsCommand;
import app.turnstone.cli.session.Session;
import app.turnstone.cli.terrain.HeightmapCommand;
import app.turnstone.cli.terrain.RenderCommand;
import java.util.List;

/** The table of commands. */
final class Commands {
    private static final List<String> NAMES = List.of(
            "list",
            "new",
            "info",
            "hash",
            "copy",
            "config",
            "odds",
            "assets",
            "arena",
            "render",
            "heightmap",
            "snapshots",
            "restore",
            "shift",
            "resize",
            "merge",
            "completion",
            "check",
            "rescue",
            "diff",
            "release");

    private Commands() {}

    /** Only the command that the arguments start with, as setting up the others costs more than most commands do. */
    static List<Object> matching(String[] args, Session session) {
        List<String> names =
                args.length > 0 && NAMES.contains(args[0]) && !args[0].equals("completion") ? List.of(args[0]) : NAMES;
        return names.stream().map(name -> create(name, session)).toList();
    }

    private static Object create(String name, Session session) {
        return switch (name) {
            case "list" -> new ListCommand(session);
            case "new" -> new NewCommand(session);
            case "info" -> new InfoCommand(session);
            case "hash" -> new HashCommand(session);
            case "copy" -> new CopyCommand(session);
            case "config" -> new ConfigCommand(session);
            case "odds" -> new OddsCommand(session);
            case "assets" -> new AssetsCommand(session);
            case "arena" -> new ArenaCommand(session);
            case "render" -> new RenderCommand(session);
            case "heightmap" -> new HeightmapCommand(session);
            case "snapshots" -> new SnapshotsCommand(session);
            case "restore" -> new RestoreCommand(session);
            case "shift" -> new ShiftCommand(session);
            case "resize" -> new ResizeCommand(session);
            case "merge" -> new MergeCommand(session);
            case "completion" -> new CompletionCommand(session);
            case "check" -> new CheckCommand(session);
            case "rescue" -> new RescueCommand(session);
            case "diff" -> new DiffCommand(session);
            case "release" -> new ReleaseCommand(session);
            default -> throw new IllegalArgumentException(name);
        };
    }
}
