package app.turnstone.bench;

import app.turnstone.RealMaps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;
import org.apache.commons.io.function.IORunnable;

/** Whole commands through the launcher, each against {@code info} of the same map. */
public final class CommandsBench {
    private static final int RUNS = 5;

    private CommandsBench() {}

    public static void main(String[] args) throws IOException {
        Path scratch = Files.createTempDirectory("turnstone-bench");
        try {
            String tiny = scratch.resolve("Tiny").toString();
            String other = scratch.resolve("Other").toString();
            String washington = RealMaps.folder("Washington").toString();
            command(scratch, "new", tiny, "--size", "tiny").run();
            command(scratch, "copy", tiny, other).run();
            command(scratch, "config", "set", other, "Gravity", "-5").run();
            Bench.compare(
                    "diff of one setting / info, on a tiny map",
                    2,
                    RUNS,
                    command(scratch, "diff", tiny, other),
                    command(scratch, "info", tiny));
            Bench.compare(
                    "shift / info, on a tiny map",
                    3,
                    RUNS,
                    command(scratch, "shift", other, "--by", "0,1,0"),
                    command(scratch, "info", tiny));
            Bench.compare(
                    "check / info, on Washington",
                    5,
                    RUNS,
                    command(scratch, "check", washington),
                    command(scratch, "info", washington));
            Bench.compare(
                    "rescue / copy, of Washington with --dry-run",
                    2,
                    RUNS,
                    command(scratch, "rescue", washington, "-o", tiny + "2", "--dry-run"),
                    command(scratch, "copy", washington, tiny + "2", "--dry-run"));
        } finally {
            PathUtils.deleteDirectory(scratch, StandardDeleteOption.OVERRIDE_READ_ONLY);
        }
    }

    private static IORunnable command(Path scratch, String... words) {
        ProcessBuilder command = new ProcessBuilder(Stream.of(
                                List.of("./turnstone"),
                                List.of(words),
                                List.of("--steam", RealMaps.steam().toString()))
                        .flatMap(List::stream)
                        .toList())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        command.environment().put("TURNSTONE_HOME", scratch.resolve("home").toString());
        return () -> {
            if (command.start().onExit().join().exitValue() > 1) {
                throw new IOException(String.join(" ", words) + " failed");
            }
        };
    }
}
