package app.turnstone.bench;

import app.turnstone.RealMaps;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Runs every benchmark, or those named, each in a process of its own so that none warms up another. */
public final class Benchmarks {
    private static final List<String> ALL = List.of(
            "Store",
            "Catalogue",
            "Links",
            "Loot",
            "Edit",
            "Arena",
            "Terrain",
            "Land",
            "Check",
            "Snapshot",
            "Patch",
            "Sync",
            "Bake",
            "Reach",
            "Populate",
            "Brush",
            "Window",
            "Light",
            "Features",
            "Launch",
            "Commands",
            "Models",
            "Site");

    private Benchmarks() {}

    public static void main(String[] args) throws IOException {
        if (!RealMaps.present()) {
            System.err.println("The benchmarks need the real maps in ../shared; see docs/performance.md");
            System.exit(2);
        }
        boolean failed = false;
        for (String name : args.length > 0 ? List.of(args) : ALL) {
            System.out.println(name);
            failed |= new ProcessBuilder(
                                    ProcessHandle.current().info().command().orElseThrow(),
                                    "-Dprism.forceGPU=true",
                                    "-Djava.awt.headless=true",
                                    Map.of(
                                                    "Window",
                                                    "-Xmx768m",
                                                    "Brush",
                                                    "-Xmx768m",
                                                    "Models",
                                                    "-Xmx1g",
                                                    "Reach",
                                                    "-Xmx1g",
                                                    "Populate",
                                                    "-Xmx2g")
                                            .getOrDefault(name, "-Xmx4g"),
                                    "-cp",
                                    System.getProperty("java.class.path"),
                                    Benchmarks.class.getPackageName() + "." + name + "Bench")
                            .inheritIO()
                            .start()
                            .onExit()
                            .join()
                            .exitValue()
                    != 0;
        }
        System.exit(failed ? 1 : 0);
    }
}
