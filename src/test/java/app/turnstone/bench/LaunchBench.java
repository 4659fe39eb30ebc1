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
import java.util.spi.ToolProvider;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;

/** From starting the process to its first picture. Each window has a class archive from an earlier run, as the launcher's has. */
public final class LaunchBench {
    private static final int RUNS = 9;
    private static final String JAVA = ProcessHandle.current().info().command().orElseThrow();

    private LaunchBench() {}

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
            String[] map = {
                "--steam",
                RealMaps.steam().toString(),
                "--read-only",
                RealMaps.folder("Washington").toString()
            };
            UserSettings settings = new UserSettings(new UserData(scratch.resolve("home")));
            settings.put("windowWidth", 1280);
            settings.put("windowHeight", 720);
            makeArchive(scratch, map);
            makeArchive(scratch);
            double[] ours = new double[RUNS];
            double[] empty = new double[RUNS];
            for (int i = 0; i < RUNS; i++) {
                ours[i] = launch(scratch, archive(scratch, map), map);
                empty[i] = launch(scratch, archive(scratch));
            }
            Bench.report(
                    "From launch to the first picture of Washington / an empty window with our theme",
                    5,
                    Bench.median(ours),
                    Bench.median(empty),
                    "ms");
        } finally {
            PathUtils.deleteDirectory(scratch, StandardDeleteOption.OVERRIDE_READ_ONLY);
        }
    }

    private static void makeArchive(Path scratch, String... arguments) throws IOException {
        Path classes = scratch.resolve("classes.txt");
        launch(scratch, "-XX:DumpLoadedClassList=" + classes, arguments);
        new ProcessBuilder(
                        JAVA,
                        "-Xshare:dump",
                        "-XX:SharedClassListFile=" + classes,
                        archive(scratch, arguments),
                        "-cp",
                        classPath(scratch))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .onExit()
                .join();
    }

    private static String archive(Path scratch, String... arguments) {
        return "-XX:SharedArchiveFile=" + scratch.resolve(arguments.length + ".jsa");
    }

    private static String classPath(Path scratch) {
        return "target/run/turnstone.jar" + File.pathSeparator + scratch.resolve("tests.jar");
    }

    private static double launch(Path scratch, String archiveOption, String... arguments) throws IOException {
        ProcessBuilder command = new ProcessBuilder(
                        JAVA,
                        "@packaging/java-options",
                        "-Dprism.forceGPU=true",
                        "-Djava.awt.headless=true",
                        archiveOption,
                        "-cp",
                        classPath(scratch),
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
