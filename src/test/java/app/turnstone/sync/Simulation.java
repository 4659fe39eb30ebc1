package app.turnstone.sync;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.find.UserData;
import app.turnstone.store.maps.MapStore;
import app.turnstone.sync.files.CopyPlace;
import app.turnstone.sync.protocol.Link;
import app.turnstone.sync.protocol.Message;
import app.turnstone.sync.protocol.MessageCodec;
import app.turnstone.sync.protocol.Person;
import app.turnstone.sync.protocol.Person.Right;
import app.turnstone.sync.protocol.SyncLimits;
import app.turnstone.things.Village;
import app.turnstone.workspace.OpenMap;
import app.turnstone.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * A host and its guests with real workspaces and folders, on one thread and a clock of their own. Messages pass through
 * the codec, and wait in each line until the test delivers them.
 */
final class Simulation implements AutoCloseable {
    /** One direction of a connection. */
    static final class Line implements Link {
        final Deque<Runnable> waiting = new ArrayDeque<>();
        final List<Message> sent = new ArrayList<>();
        Receiver far;
        Line back;
        UnaryOperator<Message> tamper = message -> message;
        boolean stalled;
        private boolean closed;

        @Override
        public void send(Message message) {
            if (!closed) {
                sent.add(message);
                byte[] bytes = MessageCodec.encode(tamper.apply(message));
                assertThat(bytes.length).isLessThan(SyncLimits.MESSAGE_BYTES);
                waiting.add(() -> far.received(MessageCodec.decode(bytes)));
            }
        }

        @Override
        public void close() {
            for (Line line : List.of(this, back)) {
                if (!line.closed) {
                    line.closed = true;
                    line.waiting.add(() -> line.far.closed("The connection was lost", false));
                }
            }
        }

        /** Loses all that is on its way. */
        void cut() {
            if (!closed) {
                waiting.clear();
                back.waiting.clear();
                close();
            }
        }

        long fetched() {
            return sent.stream()
                    .filter(Message.Data.class::isInstance)
                    .mapToLong(data -> ((Message.Data) data).bytes().length())
                    .sum();
        }
    }

    /** A machine, and all that its user was told. */
    final class Peer implements SyncListener {
        final Path home;
        final Workspace workspace;
        final SyncContext context;
        final List<String> told = new ArrayList<>();
        final List<Person.Step> steps = new ArrayList<>();
        List<Person> people = List.of();
        GuestSession guest;
        Line up;
        Line down;
        Consumer<Peer> onConnect = peer -> {};

        Peer(String name) {
            home = root.resolve(name);
            MapStore store = new MapStore(new UserData(home), new Disk());
            workspace = new Workspace(work::add, store);
            context = new SyncContext(workspace, work::add, store, () -> Village.CATALOGUE, this, limits, () -> now);
            peers.add(this);
        }

        Level level() {
            return workspace.map().orElseThrow().history().level();
        }

        Path folder(String map) {
            return home.resolve("joined").resolve(map);
        }

        @Override
        public void notice(String text) {
            told.add(text);
        }

        @Override
        public void warning(String text) {
            told.add(text);
        }

        @Override
        public void failed(Throwable failure) {
            throw new AssertionError(failure);
        }

        @Override
        public void people(List<Person> all) {
            people = all;
            if (guest == null) {
                note(all.get(0).step());
            }
        }

        @Override
        public void status(GuestStatus status) {
            note(status.me().step());
        }

        private void note(Person.Step step) {
            if (steps.isEmpty() || steps.get(steps.size() - 1) != step) {
                steps.add(step);
            }
        }
    }

    final Peer host;
    final HostSession session;
    final List<Line> lines = new ArrayList<>();

    private final Path root;
    private final SyncLimits limits;
    private final List<Peer> peers = new ArrayList<>();
    private final BlockingQueue<Runnable> work = new LinkedBlockingQueue<>();
    private long now;

    Simulation(Path root, SyncLimits limits) {
        this.root = root;
        this.limits = limits;
        host = new Peer("host");
        session = new HostSession(host.context, work::add, "Host");
        host.workspace.addListener(() -> {
            OpenMap open = host.workspace.phase() == Workspace.Phase.LOADED
                    ? host.workspace.map().orElse(null)
                    : null;
            work.add(() -> session.follow(open));
        });
    }

    Path write(String name, Level level) throws IOException {
        return Levels.write(level, root.resolve(name)).folder();
    }

    /** Opens a map on the host, and delivers nothing. */
    void open(Path folder) {
        await(host.workspace.open(folder, false, Progress.NONE, notice -> {}));
    }

    void save() {
        await(host.workspace.save(Progress.NONE));
    }

    Peer join(String name, Right right) {
        return join(name, session.guests.members.secret(right), peer -> {});
    }

    Peer join(String name, String secret, Consumer<Peer> onConnect) {
        Peer peer = new Peer(name);
        peer.onConnect = onConnect;
        peer.guest = new GuestSession(
                peer.context,
                work::add,
                (opened, receiver) -> {
                    peer.up = new Line();
                    peer.down = new Line();
                    peer.up.back = peer.down;
                    peer.down.back = peer.up;
                    peer.down.far = receiver;
                    peer.up.far = session.guests.accept(peer.down);
                    lines.addAll(List.of(peer.up, peer.down));
                    peer.onConnect.accept(peer);
                    opened.accept(peer.up);
                },
                secret,
                name,
                true,
                CopyPlace.byName(peer::folder));
        peer.workspace.addListener(
                () -> peer.workspace.map().ifPresent(open -> work.add(() -> peer.guest.follower.edited(open))));
        peer.guest.connect();
        return peer;
    }

    <T> T await(CompletableFuture<T> future) {
        while (!future.isDone()) {
            try {
                Optional.ofNullable(work.poll(5, TimeUnit.MILLISECONDS)).ifPresent(Runnable::run);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }
        runWork();
        return future.join();
    }

    void runWork() {
        while (!work.isEmpty()) {
            work.remove().run();
        }
    }

    /** Runs one piece of any machine's own work. */
    void runOne() {
        Optional.ofNullable(work.poll()).ifPresent(Runnable::run);
    }

    /** Delivers everything that is not stalled, and all that follows from it. */
    void deliver() {
        for (boolean moved = true; moved; ) {
            runWork();
            moved = false;
            for (Line line : List.copyOf(lines)) {
                if (!line.stalled && !line.waiting.isEmpty()) {
                    line.waiting.removeFirst().run();
                    moved = true;
                }
            }
        }
    }

    void tick() {
        now += 1000;
        session.tick();
        peers.stream().filter(peer -> peer.guest != null).forEach(peer -> peer.guest.tick());
    }

    void pass(int seconds) {
        for (int i = 0; i < seconds; i++) {
            tick();
            deliver();
        }
    }

    @Override
    public void close() {
        peers.forEach(peer -> peer.workspace.close());
    }
}
