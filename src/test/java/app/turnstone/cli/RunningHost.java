package app.turnstone.cli;

import app.turnstone.store.find.UserData;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.testfx.util.WaitForAsyncUtils;

/** The host command on a free port of loopback, on a thread of this process. */
public final class RunningHost implements AutoCloseable {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final CompletableFuture<Integer> exit = new CompletableFuture<>();
    private final Thread thread;
    private final JsonNode invitations;

    public RunningHost(Path home, Path map, String... options) throws IOException, TimeoutException {
        thread = new Thread(() -> exit.complete(Cli.run(
                Stream.concat(Stream.of("host", map.toString(), "--port", "0", "--json"), Stream.of(options))
                        .toArray(String[]::new),
                () -> new UserData(home),
                (folder, readOnly, installation) -> {},
                new PrintWriter(out),
                new PrintWriter(err, true))));
        thread.start();
        await(() -> exit.isDone() || out.toString().contains("\n"));
        invitations = new ObjectMapper()
                .readTree(out.toString().lines().findFirst().orElseThrow(() -> new AssertionError(err)));
    }

    public static void await(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, condition);
    }

    public String watch() {
        return invitations.get("watch").asText();
    }

    public String edit() {
        return invitations.get("edit").asText();
    }

    /** What it has written to standard error so far. */
    public String said() {
        return err.toString();
    }

    /** As Ctrl+C does. Gives the exit code. */
    public int stop() {
        thread.interrupt();
        return exit.join();
    }

    @Override
    public void close() {
        stop();
    }
}
