package app.turnstone.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.turnstone.RealMaps;
import app.turnstone.store.find.UserData;
import app.turnstone.store.find.UserSettings;
import app.turnstone.ui.Launch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.spi.ToolProvider;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;

/**
 * From starting the process to its first picture, from the checkout and from the Debian package, where that is installed. The empty window
 * and the checkout's have a class archive from an earlier run, as the launcher's has. The package has the one that it made on installing.
 */
public record LaunchBench(String java, String jar, Path scratch) {
    private static final int RUNS = 15;
    private static final Path PACKAGE = Path.of("/opt/turnstone/lib");

    public static void main(String[] args) throws IOException {
        Path scratch = Files.createTempDirectory("turnstone-bench");
        try {
            // A class archive takes classes only from jars.
            ToolProvider.findFirst("jar")
                    .orElseThrow()
                    .run(
                            System.out,
                            System.err,
                            "-cf",
                            scratch.resolve("tests.jar").toString(),
                            "-C",
                            Launch.class
                                    .getProtectionDomain()
                                    .getCodeSource()
                                    .getLocation()
                                    .getPath(),
                            "app");
            UserSettings settings = new UserSettings(new UserData(scratch.resolve("home")));
            settings.put("windowWidth", 1280);
            settings.put("windowHeight", 720);
            new LaunchBench(ProcessHandle.current().info().command().orElseThrow(), "target/run/turnstone.jar", scratch)
                    .compare("the checkout", Optional.empty());
            if (Files.isDirectory(PACKAGE)) {
                new LaunchBench(PACKAGE + "/runtime/bin/java", PACKAGE + "/app/turnstone.jar", scratch)
                        .compare("the package", Optional.of(PACKAGE.resolve("app/turnstone.jsa")));
            }
        } finally {
            PathUtils.deleteDirectory(scratch, StandardDeleteOption.OVERRIDE_READ_ONLY);
        }
    }

    private void compare(String from, Optional<Path> given) throws IOException {
        String[] map = {
            "--steam",
            RealMaps.steam().toString(),
            "--read-only",
            RealMaps.folder("Washington").toString()
        };
        // This run also fills the asset cache.
        Path recorded = makeArchive(map);
        Path emptyArchive = makeArchive();
        double[] ours = new double[RUNS];
        double[] empty = new double[RUNS];
        for (int i = 0; i < RUNS; i++) {
            ours[i] = launch("-XX:SharedArchiveFile=" + given.orElse(recorded), map);
            empty[i] = launch("-XX:SharedArchiveFile=" + emptyArchive);
        }
        Bench.report(
                "Launch to Washington's first picture, from " + from + " / an empty window",
                5,
                Bench.median(ours),
                Bench.median(empty),
                "ms");
    }

    private Path makeArchive(String... arguments) throws IOException {
        Path classes = scratch.resolve("classes.txt");
        Path archive = Files.createTempDirectory(scratch, "archive").resolve("classes.jsa");
        launch("-XX:DumpLoadedClassList=" + classes, arguments);
        new ProcessBuilder(
                        java,
                        "-Xshare:dump",
                        "-XX:SharedClassListFile=" + classes,
                        "-XX:SharedArchiveFile=" + archive,
                        "-cp",
                        classPath())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .onExit()
                .join();
        return archive;
    }

    private String classPath() {
        return jar + File.pathSeparator + scratch.resolve("tests.jar");
    }

    private double launch(String archiveOption, String... arguments) throws IOException {
        ProcessBuilder command = new ProcessBuilder(
                        java,
                        "@packaging/java-options",
                        "-Dprism.forceGPU=true",
                        "-Djava.awt.headless=true",
                        archiveOption,
                        "-cp",
                        classPath(),
                        Launch.class.getName())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        command.command().addAll(List.of(arguments));
        command.environment().put("TURNSTONE_HOME", scratch.resolve("home").toString());
        long start = System.nanoTime();
        Process process = command.start();
        if (process.inputReader(UTF_8).readLine() == null) {
            throw new IOException("The window did not open");
        }
        double millis = (System.nanoTime() - start) / 1e6;
        process.onExit().join();
        return millis;
    }
}
