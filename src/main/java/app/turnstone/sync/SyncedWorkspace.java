package app.turnstone.sync;

import app.turnstone.level.Level;
import app.turnstone.patch.merge.Reconciliation;
import app.turnstone.workspace.History;
import app.turnstone.workspace.OpenMap;
import app.turnstone.workspace.Workspace;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** One opening of a map in a workspace, as a session on another thread sees it. */
final class SyncedWorkspace implements SyncedMap {
    private final SyncContext context;
    private final Executor session;
    private final int opening;

    SyncedWorkspace(SyncContext context, Executor session, int opening) {
        this.context = context;
        this.session = session;
        this.opening = opening;
    }

    /** Never completes once another map has been opened. */
    @Override
    public CompletableFuture<Level> takeIn(Level from, Level to, Map<History.Edit, History.Edit> outcomes) {
        CompletableFuture<Level> taken = new CompletableFuture<>();
        Workspace workspace = context.workspace();
        Runnable attempt = new Runnable() {
            @Override
            public void run() {
                OpenMap open =
                        workspace.map().filter(map -> map.opening() == opening).orElse(null);
                if (open != null && open.preview() != null) {
                    workspace.whenChanged(() -> context.owner().execute(this));
                } else if (open != null) {
                    try {
                        Reconciliation merged = workspace.takeIn(
                                from, to, outcomes, context.catalogue().get());
                        context.tellLost(Revisions.describe(merged.conflicts()));
                        session.execute(() -> taken.complete(merged.level()));
                    } catch (RuntimeException e) {
                        session.execute(() -> taken.completeExceptionally(e));
                    }
                }
            }
        };
        context.owner().execute(attempt);
        return taken;
    }
}
