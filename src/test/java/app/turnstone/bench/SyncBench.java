package app.turnstone.bench;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Vec3;
import app.turnstone.patch.Patch;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.Listing;
import app.turnstone.sync.LoopbackPeer;
import app.turnstone.sync.files.Contents;
import app.turnstone.sync.net.Network;
import app.turnstone.sync.protocol.Invitation;
import app.turnstone.sync.protocol.Link;
import app.turnstone.sync.protocol.Message;
import app.turnstone.sync.protocol.MessageCodec;
import app.turnstone.sync.protocol.Person.Right;
import app.turnstone.sync.protocol.SyncLimits;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;

/** Level sync on loopback, against bare messages through connections of the same kind. */
public final class SyncBench {
    private static final int GUESTS = 16;
    private static final double FRAME = 1000 / 60.0;

    private SyncBench() {}

    public static void main(String[] args) throws IOException {
        Path scratch = Files.createTempDirectory("turnstone-bench");
        try {
            Path washington = RealMaps.copy("Washington", scratch);
            sizes(Levels.load(washington).level());
            joining(washington, scratch);
            latency(washington, scratch);
        } finally {
            FileUtils.deleteQuietly(scratch.toFile());
        }
    }

    private static Level moved(Level level) {
        return new Things(level, Catalogue.EMPTY)
                .transform(List.of(new ThingId(ThingKind.OBJECT, 0)), pose -> pose.moved(Vec3.of(0.01, 0, 0)));
    }

    private static void sizes(Level level) {
        Bench.report("A moved object / 1 kB", 1, bytes(level, moved(level)), 1000, "bytes");
        Random random = new Random(1);
        Level dabbed = level.update(
                LevelFile.heights(new TileCoord(0, 0)),
                old -> HeightTile.of(
                        (row, column) -> (row < 33 && column < 33) ? random.nextInt(65_536) : old.raw(row, column)));
        Bench.report(
                "A dab of 33 by 33 random heights / 1 kB and 6 bytes a sample",
                1,
                bytes(level, dabbed),
                1000 + 6 * 33 * 33,
                "bytes");
    }

    private static int bytes(Level before, Level after) {
        Contents contents = new Contents();
        return MessageCodec.encode(new Message.Propose(
                        UUID.randomUUID().toString(),
                        1,
                        1,
                        contents.offer(contents.encode(Patch.between(before, after)))))
                .length;
    }

    private static void joining(Path map, Path scratch) throws IOException {
        Map<String, DiskFile> files = Listing.of(map);
        AtomicInteger runs = new AtomicInteger();
        try (LoopbackPeer host = new LoopbackPeer(scratch.resolve("host")).host(map);
                Network server = new Network(Runnable::run)) {
            Network.Listening listening = server.listen(
                    "127.0.0.1",
                    0,
                    link -> receiver(request -> {
                        for (DiskFile file : files.values()) {
                            Bytes all = file.read(Integer.MAX_VALUE);
                            for (int at = 0; at < all.length(); at += SyncLimits.PIECE_BYTES) {
                                link.send(new Message.Data(
                                        0, all.slice(at, Math.min(all.length(), at + SyncLimits.PIECE_BYTES))));
                            }
                        }
                        link.send(new Message.Live());
                    }));
            Bench.compare(
                    "Joining Washington / streaming its files into one file",
                    2,
                    21,
                    () -> {
                        try (LoopbackPeer guest = new LoopbackPeer(scratch.resolve("guest"))) {
                            guest.copy(
                                    host.hosting.invitation(Right.WATCH),
                                    scratch.resolve("copy" + runs.incrementAndGet()));
                        }
                    },
                    () -> {
                        CompletableFuture<Void> done = new CompletableFuture<>();
                        try (Network client = new Network(Runnable::run);
                                OutputStream out =
                                        Files.newOutputStream(scratch.resolve("stream" + runs.incrementAndGet()))) {
                            client.connect(
                                    invitation(listening), link -> link.send(new Message.Ping()), receiver(message -> {
                                        if (message instanceof Message.Data data) {
                                            Uncheck.run(
                                                    () -> out.write(data.bytes().array()));
                                        } else {
                                            done.complete(null);
                                        }
                                    }));
                            done.join();
                        }
                    });
        }
    }

    private static void latency(Path map, Path scratch) throws IOException {
        Semaphore arrived = new Semaphore(0);
        List<LoopbackPeer> guests = new ArrayList<>();
        List<Network> clients = new ArrayList<>();
        List<Link> served = new CopyOnWriteArrayList<>();
        List<Link> links = new CopyOnWriteArrayList<>();
        try (LoopbackPeer host = new LoopbackPeer(scratch.resolve("host")).host(map);
                Network server = new Network(Runnable::run)) {
            Network.Listening listening = server.listen("127.0.0.1", 0, link -> {
                served.add(link);
                arrived.release();
                return receiver(message -> served.forEach(each -> each.send(message)));
            });
            for (int i = 0; i < GUESTS; i++) {
                guests.add(new LoopbackPeer(scratch.resolve("guest" + i))
                        .join(host.hosting.invitation(Right.EDIT), "Guest"));
                clients.add(new Network(Runnable::run));
                clients.get(i).connect(invitation(listening), links::add, receiver(message -> arrived.release()));
            }
            arrived.acquireUninterruptibly(GUESTS);
            guests.forEach(guest -> guest.workspace.addListener(arrived::release));
            double[] edits = new double[300];
            double[] echoes = new double[edits.length];
            for (int i = -edits.length; i < edits.length; i++) {
                edits[Math.max(0, i)] = Bench.time(() -> {
                    guests.get(0).edit(SyncBench::moved);
                    arrived.acquireUninterruptibly(GUESTS);
                });
                echoes[Math.max(0, i)] = Bench.time(() -> {
                    links.get(0).send(new Message.Data(0, Bytes.wrap(new byte[500])));
                    arrived.acquireUninterruptibly(GUESTS);
                });
            }
            Bench.report(
                    "An edit of Washington reaching 16 guests / three bare echoes and a frame",
                    1,
                    Bench.median(edits),
                    3 * Bench.median(echoes) + FRAME,
                    "ms");
            guests.forEach(LoopbackPeer::close);
            clients.forEach(Network::close);
        }
    }

    private static Invitation invitation(Network.Listening listening) {
        return new Invitation("127.0.0.1", listening.port(), listening.fingerprint(), "");
    }

    private static Link.Receiver receiver(Consumer<Message> received) {
        return new Link.Receiver() {
            @Override
            public void received(Message message) {
                received.accept(message);
            }

            @Override
            public void closed(String reason, boolean lasting) {}
        };
    }
}
