package app.turnstone.operation;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.store.disk.DiskFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.ThreadUtils;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** The dedicated server of a play-test, while it runs. */
public final class TestServer {
    /** What it writes, to its console and its log, once players can join. */
    private static final String READY = "Loading level: 100%";

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(250);
    private static final int LONGEST_LOG = 16 << 20;

    private final Process process;
    private final Path log;
    private final Optional<DiskFile> earlierLog;
    private volatile boolean saidReady;

    /** {@code console} gets each line that the server prints, on another thread. */
    TestServer(ProcessBuilder builder, Path log, Consumer<String> console) throws IOException {
        this.log = log;
        earlierLog = Files.exists(log) ? Optional.of(DiskFile.at(log)) : Optional.empty();
        process = builder.redirectErrorStream(true).start();
        BasicThreadFactory.builder()
                .namingPattern("server-console")
                .daemon(true)
                .build()
                .newThread(() -> process.inputReader(StandardCharsets.UTF_8)
                        .lines()
                        .forEach(line -> {
                            console.accept(line);
                            saidReady |= line.contains(READY);
                        }))
                .start();
    }

    /** Waits for as long as the server loads, which with mods to download can be minutes. False if it has ended in good order. */
    public boolean awaitReady(Progress progress) throws IOException {
        while (process.isAlive() && !saidReady && !logSaysReady()) {
            progress.checkCancelled();
            ThreadUtils.sleepQuietly(BETWEEN_LOOKS);
        }
        if (!process.isAlive() && process.exitValue() != 0) {
            throw new Refusal("The server stopped before it was ready, with code " + process.exitValue() + ". Look in "
                    + log + ", or run it by hand");
        }
        return process.isAlive();
    }

    /** Completes with the exit code. */
    public CompletableFuture<Integer> ended() {
        return process.onExit().thenApply(Process::exitValue);
    }

    /** Completes once the server has gone. The script that was started is only its parent. */
    public CompletableFuture<Void> stop() {
        List<ProcessHandle> all = Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                .toList();
        all.forEach(ProcessHandle::destroy);
        return CompletableFuture.allOf(all.stream().map(ProcessHandle::onExit).toArray(CompletableFuture<?>[]::new));
    }

    /** On Windows the server has a console of its own, which cannot be read from here. */
    private boolean logSaysReady() throws IOException {
        if (!Files.exists(log) || earlierLog.filter(DiskFile.at(log)::looksLike).isPresent()) {
            return false;
        }
        try (InputStream in = Files.newInputStream(log)) {
            return new String(in.readNBytes(LONGEST_LOG), StandardCharsets.UTF_8).contains(READY);
        }
    }
}
