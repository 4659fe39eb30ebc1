package app.turnstone.sync;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.Note;
import app.turnstone.patch.match.Parts;
import app.turnstone.store.MapWriter;
import app.turnstone.store.StoredMap;
import app.turnstone.sync.files.SharedPaths;
import app.turnstone.sync.protocol.Person;
import app.turnstone.workspace.OpenMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;

/** What a live guest does to its workspace. Calls come from the session's thread, and the futures complete there. */
final class JoinedWorkspace {
    private final SyncContext context;
    private final Executor session;
    private final Supplier<GuestStatus> status;

    JoinedWorkspace(SyncContext context, Executor session, Supplier<GuestStatus> status) {
        this.context = context;
        this.session = session;
        this.status = status;
    }

    CompletableFuture<OpenMap> open(StoredMap stored, Level level) {
        return onOwner(() -> context.workspace().openJoined(stored, level, this::requireAllowed));
    }

    void noteSaved(int opening, StoredMap stored) {
        context.owner()
                .execute(
                        () -> map(opening).ifPresent(open -> context.workspace().noteHostSaved(stored)));
    }

    /**
     * If the map has edits since {@code base}, writes it with and without them among the user's maps, which is what
     * reconciling needs. Says whether it did.
     */
    CompletableFuture<Boolean> keepUnsent(int opening, Level base) {
        return onOwner(() -> map(opening))
                .thenApply(found -> found.filter(open -> open.history().level().changedSince(base).stream()
                                .anyMatch(file -> !SharedPaths.isPersonal(file)
                                        && !Parts.same(base, open.history().level(), file)))
                        .map(open -> Uncheck.get(() -> writeCopies(open, base)))
                        .isPresent());
    }

    private Path writeCopies(OpenMap open, Level base) throws IOException {
        Path maps = context.store().data().maps();
        String name = IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> StringUtils.left(open.name(), 60) + (n == 1 ? "" : " " + n))
                .filter(free -> !Files.exists(maps.resolve(free + " (my edits)"))
                        && !Files.exists(maps.resolve(free + " (before my edits)")))
                .findFirst()
                .orElseThrow();
        Path edited = maps.resolve(name + " (my edits)");
        MapWriter.copy(open.stored(), open.history().level(), edited, Progress.NONE);
        MapWriter.copy(open.stored(), base, maps.resolve(name + " (before my edits)"), Progress.NONE);
        context.tell(face -> face.warning("The edits that the host does not have are kept in " + edited
                + ". To reconcile them later, use \"" + name + " (before my edits)\" beside it as the common version"));
        return edited;
    }

    private void requireAllowed(Level before, Level after) {
        GuestStatus now = status.get();
        if (now.connection() == GuestStatus.Connection.CONNECTED && now.me().step() != Person.Step.IDLE) {
            throw new Refusal("The host's map is being loaded. Edits go on once everyone has it");
        } else if (now.me().right() == Person.Right.WATCH
                && Note.onlyChanges(before, after).isEmpty()
                && !after.changedSince(before).isEmpty()) {
            throw new Refusal(SharedMap.WATCHING);
        }
    }

    private Optional<OpenMap> map(int opening) {
        return context.workspace().map().filter(open -> open.opening() == opening);
    }

    private <T> CompletableFuture<T> onOwner(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, context.owner()).whenCompleteAsync((result, failure) -> {}, session);
    }
}
