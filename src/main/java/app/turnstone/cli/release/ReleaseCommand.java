package app.turnstone.cli.release;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.check.Acknowledged;
import app.turnstone.check.Report;
import app.turnstone.check.rule.Severity;
import app.turnstone.cli.problems.CheckCommand;
import app.turnstone.cli.problems.PlayersOption;
import app.turnstone.cli.session.Destination;
import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.level.Level;
import app.turnstone.operation.ReleaseChoices;
import app.turnstone.operation.ReleaseExport;
import app.turnstone.operation.ReleaseVersions;
import app.turnstone.store.MapWriter;
import app.turnstone.store.StoredMap;
import app.turnstone.store.find.SteamUser;
import app.turnstone.store.snapshot.Snapshots;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "release",
        description =
                "Checks a map, raises its version, and exports a clean copy with its hash log. Exits with 1, writing nothing, on any error.")
public final class ReleaseCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Mixin
    private Destination destination = new Destination();

    @Option(
            names = "--as",
            paramLabel = "VERSION",
            description = "This version, such as 2.0.0.0, in place of the next one.")
    private @Nullable String version;

    @Option(names = "--force", description = "Export in spite of errors.")
    private boolean force;

    @Option(
            names = "--workshop",
            description = "Make DEST the folder for the game's uploader: Map.meta, and the map under its own name.")
    private boolean workshop;

    @Option(
            names = "--preview",
            paramLabel = "FILE",
            description = "With --workshop, check this picture for the Workshop page in place of Preview.png.")
    private @Nullable Path preview;

    @Option(
            names = "--creator",
            paramLabel = "STEAM_ID",
            description = "Make this user the map's creator. \"me\" is whoever last signed in to Steam here.")
    private @Nullable String creator;

    @Option(
            names = "--no-unlocker",
            description = "Leave .unlocker out, so that only the creator can open the copy in the game's editor.")
    private boolean lock;

    @Mixin
    private PlayersOption players = new PlayersOption();

    @Mixin
    private DryRun dryRun = new DryRun();

    public ReleaseCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        MapWriter.requireFree(destination.folder);
        StoredMap stored = session.open(map.name, dryRun.on);
        if (preview != null && !workshop) {
            throw new Refusal("--preview goes with --workshop");
        }
        Optional<SteamUser> me = session.installation().lastUser();
        Snapshots snapshots = session.store().snapshots(stored.folder());
        ReleaseVersions versions = ReleaseVersions.of(stored, stored.level(), snapshots);
        ReleaseChoices choices = new ReleaseChoices(
                Objects.requireNonNullElse(version, versions.next()),
                destination.folder,
                workshop,
                Optional.ofNullable(preview),
                creator(me),
                lock);
        Acknowledged accepted = Acknowledged.read(session.data(), stored.folder());
        Report report = ReleaseExport.check(stored, players.subject(session, stored), accepted);
        CheckCommand.print(session, report, false);
        if (report.count(Severity.ERROR) > 0 && !force) {
            session.note("Nothing was exported. Correct the errors, or give --force");
            return Exit.FOUND;
        }
        ReleaseExport release =
                ReleaseExport.of(stored, stored.level(), choices).withChangelog(snapshots, session.catalogue(stored));
        if (!dryRun.on) {
            release.export(Progress.NONE);
        }
        try {
            session.save(stored, dryRun.on, level -> release.versioned());
        } catch (IOException | RuntimeException e) {
            if (!dryRun.on) {
                release.withdraw();
            }
            throw e;
        }
        choices.warnings(stored.name(), stored.level(), versions)
                .forEach(warning -> session.note("Warning: " + warning));
        release.notices().forEach(session::note);
        if (workshop) {
            offer(stored.level(), me);
        }
        session.print((dryRun.on ? "Would export version " : "Exported version ")
                + release.version() + " to " + destination.folder + ", with level hash "
                + release.hash().combined());
        if (!dryRun.on) {
            release.remember(session.store(), Progress.NONE);
        }
        return Exit.DONE;
    }

    private OptionalLong creator(Optional<SteamUser> me) {
        return creator == null
                ? OptionalLong.empty()
                : OptionalLong.of(
                        creator.equalsIgnoreCase("me")
                                ? me.orElseThrow(
                                                () -> new Refusal(
                                                        "Nobody has signed in to Steam here. Give --creator the 17 digits of a Steam id"))
                                        .id()
                                : SteamUser.parseId(creator));
    }

    /** What the window offers as check boxes. */
    private void offer(Level level, Optional<SteamUser> me) {
        long now = level.info().creator();
        if (creator == null && now != me.map(SteamUser::id).orElse(now == 0 ? -1 : now)) {
            session.note("The map's creator is " + (now == 0 ? "nobody" : now) + ". "
                    + me.map(user -> "--creator me makes it " + user.label()).orElse("--creator STEAM_ID sets one"));
        }
        if (!lock && !ReleaseChoices.unlockers(level).isEmpty()) {
            session.note(
                    "The copy has .unlocker, so every subscriber can open it in the game's editor. --no-unlocker leaves it out");
        }
    }
}
