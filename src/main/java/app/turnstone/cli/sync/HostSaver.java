package app.turnstone.cli.sync;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.cli.session.Session;
import app.turnstone.level.LevelFile;
import app.turnstone.level.MapFiles;
import app.turnstone.store.disk.FolderWatch;
import app.turnstone.workspace.Autosave;
import app.turnstone.workspace.OutsideChanges;
import app.turnstone.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;

/** Keeps a hosted map's folder and its workspace in step: it saves the guests' edits, and takes in other programs'. */
final class HostSaver implements AutoCloseable {
    /** Another program's save is over once the folder has been still for this long. */
    private static final Duration STILL = Duration.ofSeconds(1);
    /** A folder that is never still holds a save up for no longer. */
    private static final Duration LONGEST_DELAY = Duration.ofSeconds(15);
    /** For the changes that the system does not report. */
    private static final Duration BETWEEN_FULL_LOOKS = Duration.ofMinutes(1);

    private static final Duration BETWEEN_TRIES = Duration.ofSeconds(2);

    private final Session session;
    private final Headless headless;
    private final Workspace workspace;
    private final FolderWatch watch;
    private CompletableFuture<?> saving = CompletableFuture.completedFuture(null);
    private long lookedAt = System.nanoTime();
    private long idleAt = System.nanoTime();
    private String reported = "";

    HostSaver(Session session, Headless headless, Path folder) throws IOException {
        this.session = session;
        this.headless = headless;
        workspace = headless.workspace;
        watch = new FolderWatch(folder);
    }

    /** Takes in what an earlier run could not save. Other unsaved work is only offered, unless {@code any} is set. */
    void recover(boolean any) {
        List<Autosave.Leftover> leftovers = headless.await(workspace.leftovers());
        for (Autosave.Leftover work : leftovers) {
            String what = Words.some(work.paths(), 5);
            boolean safe = work.wasUnattended() && work.changedSince().isEmpty();
            if (work == leftovers.get(0) && (any || safe)) {
                headless.await(workspace.recover(work));
                session.note("Recovered the unsaved edits of " + what);
            } else {
                session.note("There are unsaved edits of " + what + " in " + work.folder()
                        + (work.replaced().isEmpty()
                                ? ""
                                : ", which would replace later changes to " + Words.some(work.replaced(), 3))
                        + ". To recover them, start with --recover, or open the map in the window");
            }
        }
    }

    void tick() {
        boolean wanted = watch.changedAt() - lookedAt > 0
                || hasPassed(BETWEEN_FULL_LOOKS, lookedAt)
                || (!workspace.map().orElseThrow().edited().isEmpty()
                        && (reported.isEmpty() || hasPassed(BETWEEN_TRIES, lookedAt)));
        if (!wanted || !saving.isDone()) {
            idleAt = System.nanoTime();
        } else if (hasPassed(STILL, watch.changedAt()) || hasPassed(LONGEST_DELAY, idleAt)) {
            lookedAt = System.nanoTime();
            saving = save().handle((plan, failure) -> failure).thenCompose(unused -> report());
        }
    }

    /** Saves for the last time. If that fails it refuses, and says where the edits are. */
    void finish() throws IOException {
        headless.await(saving);
        headless.await(save().handle((plan, failure) -> true));
        Optional<String> failure = workspace.saveFailure();
        if (failure.isPresent() && !workspace.map().orElseThrow().edited().isEmpty()) {
            throw new Refusal("Not saved: " + failure.get() + ". " + keep());
        }
    }

    private String keep() throws IOException {
        try {
            return "The edits are kept in " + headless.await(workspace.keepUnsaved())
                    + ", for the next time that the map is hosted or opened";
        } catch (Refusal noRoom) {
            Path copy = Files.createTempDirectory("turnstone-unsaved-")
                    .resolve(workspace.map().orElseThrow().name());
            return "The map with the edits is in " + headless.await(workspace.saveCopy(copy, Progress.NONE))
                    + " until the system clears that away";
        }
    }

    private CompletableFuture<?> save() {
        return workspace
                .saveUnattended(Catalogue.EMPTY, this::describe)
                .thenAccept(saved -> saved.filter(plan -> !plan.changes().isEmpty())
                        .ifPresent(plan -> session.note("Saved " + Words.some(new TreeSet<>(plan.paths()), 4))));
    }

    private void describe(OutsideChanges changes) {
        List<LevelFile<?>> passed = changes.files().stream()
                .filter(file -> MapFiles.isListed(file.path()))
                .toList();
        if (!passed.isEmpty()) {
            session.note("Changed by another program, and passed on: " + Words.some(passed, 4));
        }
        changes.merged()
                .conflicts()
                .forEach(conflict -> session.note("A guest's edit of " + conflict.what()
                        + " was kept in place of the other program's, which is in the snapshots"));
    }

    /** Says once why saving fails, after setting the edits aside. */
    private CompletableFuture<?> report() {
        String failure = workspace.saveFailure().orElse("");
        boolean isNew = !failure.equals(reported);
        reported = failure;
        if (failure.isEmpty() || !isNew) {
            return CompletableFuture.completedFuture(null);
        }
        return workspace.keepUnsaved().handle((folder, notKept) -> {
            session.note("Not saved yet: " + failure + ". "
                    + (notKept == null ? "The edits are kept in " + folder + ", and saving" : "Saving")
                    + " is tried again");
            return true;
        });
    }

    private static boolean hasPassed(Duration time, long since) {
        return System.nanoTime() - since >= time.toNanos();
    }

    @Override
    public void close() throws IOException {
        watch.close();
    }
}
