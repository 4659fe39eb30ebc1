package app.turnstone.cli;

import app.turnstone.cli.arena.ArenaCommand;
import app.turnstone.cli.arena.LimitsCommand;
import app.turnstone.cli.assets.AssetsCommand;
import app.turnstone.cli.assets.OddsCommand;
import app.turnstone.cli.bake.BakeCommand;
import app.turnstone.cli.combine.CombineCommand;
import app.turnstone.cli.combine.ResizeCommand;
import app.turnstone.cli.combine.ShiftCommand;
import app.turnstone.cli.diff.DiffCommand;
import app.turnstone.cli.diff.GitSetupCommand;
import app.turnstone.cli.diff.HashCommand;
import app.turnstone.cli.diff.ReconcileCommand;
import app.turnstone.cli.loot.BalanceCommand;
import app.turnstone.cli.loot.LootCommand;
import app.turnstone.cli.loot.TablesCommand;
import app.turnstone.cli.map.CopyCommand;
import app.turnstone.cli.map.InfoCommand;
import app.turnstone.cli.map.ListCommand;
import app.turnstone.cli.map.NewCommand;
import app.turnstone.cli.models.BundleCommand;
import app.turnstone.cli.models.ExportCommand;
import app.turnstone.cli.models.ModelsCommand;
import app.turnstone.cli.populate.FurnishCommand;
import app.turnstone.cli.populate.PopulateCommand;
import app.turnstone.cli.populate.TownCommand;
import app.turnstone.cli.problems.CheckCommand;
import app.turnstone.cli.problems.RescueCommand;
import app.turnstone.cli.reach.ReachCommand;
import app.turnstone.cli.release.FilesCommand;
import app.turnstone.cli.release.PlayTestCommand;
import app.turnstone.cli.release.ReleaseCommand;
import app.turnstone.cli.render.LightingCommand;
import app.turnstone.cli.render.RenderCommand;
import app.turnstone.cli.session.Session;
import app.turnstone.cli.settings.ConfigCommand;
import app.turnstone.cli.snapshots.RestoreCommand;
import app.turnstone.cli.snapshots.SnapshotsCommand;
import app.turnstone.cli.story.StoryCommand;
import app.turnstone.cli.sync.HostCommand;
import app.turnstone.cli.sync.JoinCommand;
import app.turnstone.cli.terrain.ErodeCommand;
import app.turnstone.cli.terrain.HeightmapCommand;
import app.turnstone.cli.terrain.LandCommand;
import app.turnstone.cli.terrain.NatureCommand;
import app.turnstone.cli.terrain.RoadCommand;
import java.util.List;
import java.util.stream.Stream;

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
            "limits",
            "reach",
            "furnish",
            "town",
            "populate",
            "loot",
            "balance",
            "tables",
            "story",
            "render",
            "lighting",
            "bundle",
            "models",
            "export",
            "heightmap",
            "land",
            "erode",
            "nature",
            "road",
            "snapshots",
            "restore",
            "shift",
            "resize",
            "merge",
            "completion",
            "check",
            "rescue",
            "diff",
            "reconcile",
            "git-setup",
            "bake",
            "host",
            "join",
            "play-test",
            "files",
            "release");

    private Commands() {}

    /** Whether the arguments name no command, and ask for neither help nor the version. */
    static boolean areForWindow(String[] args) {
        return Stream.of(args).noneMatch(word -> NAMES.contains(word) || word.matches("--help.*|--version.*|-[hV].*"));
    }

    /** Only the command that the arguments start with, and none for the window, as setting up the others costs more than most commands do. */
    static List<Object> matching(String[] args, Session session) {
        if (areForWindow(args)) {
            return List.of();
        }
        List<String> names = NAMES.contains(args[0]) && !args[0].equals("completion") ? List.of(args[0]) : NAMES;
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
            case "reach" -> new ReachCommand(session);
            case "furnish" -> new FurnishCommand(session);
            case "town" -> new TownCommand(session);
            case "populate" -> new PopulateCommand(session);
            case "loot" -> new LootCommand(session);
            case "balance" -> new BalanceCommand(session);
            case "tables" -> new TablesCommand(session);
            case "story" -> new StoryCommand(session);
            case "limits" -> new LimitsCommand(session);
            case "bundle" -> new BundleCommand(session);
            case "models" -> new ModelsCommand(session);
            case "export" -> new ExportCommand(session);
            case "render" -> new RenderCommand(session);
            case "heightmap" -> new HeightmapCommand(session);
            case "land" -> new LandCommand(session);
            case "lighting" -> new LightingCommand(session);
            case "erode" -> new ErodeCommand(session);
            case "nature" -> new NatureCommand(session);
            case "road" -> new RoadCommand(session);
            case "snapshots" -> new SnapshotsCommand(session);
            case "restore" -> new RestoreCommand(session);
            case "shift" -> new ShiftCommand(session);
            case "resize" -> new ResizeCommand(session);
            case "merge" -> new CombineCommand(session);
            case "completion" -> new CompletionCommand(session);
            case "check" -> new CheckCommand(session);
            case "rescue" -> new RescueCommand(session);
            case "diff" -> new DiffCommand(session);
            case "reconcile" -> new ReconcileCommand(session);
            case "git-setup" -> new GitSetupCommand(session);
            case "bake" -> new BakeCommand(session);
            case "host" -> new HostCommand(session);
            case "join" -> new JoinCommand(session);
            case "play-test" -> new PlayTestCommand(session);
            case "files" -> new FilesCommand(session);
            case "release" -> new ReleaseCommand(session);
            default -> throw new IllegalArgumentException(name);
        };
    }
}
