package app.turnstone.cli.sync;

import app.turnstone.assets.Catalogue;
import app.turnstone.cli.session.Session;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.maps.MapStore;
import app.turnstone.sync.SyncContext;
import app.turnstone.sync.SyncListener;
import app.turnstone.workspace.Workspace;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** A workspace with no window: the command's own thread runs its work until the command ends or is interrupted. */
class Headless implements SyncListener, AutoCloseable {
    final Workspace workspace;

    private final Session session;
    private final MapStore store;
    private final BlockingQueue<Runnable> work = new LinkedBlockingQueue<>();
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile boolean stopping;

    Headless(Session session) {
        this.session = session;
        store = new MapStore(session.data(), new Disk());
        store.onWarning(session::note);
        workspace = new Workspace(work::add, store);
        Runtime.getRuntime().addShutdownHook(new Thread(this::stopAndWait));
    }

    SyncContext context() {
        return new SyncContext(workspace, work::add, store, () -> Catalogue.EMPTY, this);
    }

    /** Runs the work until the condition holds, or the user stops the command. {@code tick} runs twice a second. */
    void runUntil(BooleanSupplier done, Runnable tick) {
        long next = System.nanoTime();
        while (!stopping && !done.getAsBoolean()) {
            step();
            if (System.nanoTime() - next >= 0) {
                tick.run();
                next = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(500);
            }
        }
    }

    /** Runs the work until this has completed, even once the command is stopping. */
    <T> T await(CompletableFuture<T> future) {
        while (!future.isDone()) {
            step();
        }
        try {
            return future.join();
        } catch (CompletionException e) {
            throw ExceptionUtils.asRuntimeException(Objects.requireNonNullElse(e.getCause(), e));
        }
    }

    @Override
    public void notice(String text) {
        session.note(text);
    }

    @Override
    public void warning(String text) {
        session.note(text);
    }

    @Override
    public void failed(Throwable failure) {
        session.log().write(ExceptionUtils.getStackTrace(failure));
    }

    @Override
    public void close() {
        workspace.close();
        closed.countDown();
    }

    private void step() {
        try {
            Optional.ofNullable(work.poll(50, TimeUnit.MILLISECONDS)).ifPresent(Runnable::run);
        } catch (InterruptedException e) {
            stopping = true;
        }
    }

    private void stopAndWait() {
        stopping = true;
        try {
            closed.await(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
