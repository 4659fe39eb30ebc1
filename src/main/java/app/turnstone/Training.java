package app.turnstone;

import app.turnstone.base.Progress;
import app.turnstone.cli.Cli;
import app.turnstone.level.value.LevelType;
import app.turnstone.operation.sample.SampleIsland;
import app.turnstone.store.LevelTemplate;
import app.turnstone.store.MapWriter;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.UserData;
import app.turnstone.store.find.UserSettings;
import app.turnstone.ui.WindowStart;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * Loads the classes that are worth a class archive. It runs the common commands on maps of its own in a temporary folder. With
 * {@code --window} it then shows the sample island for a moment, which needs a display.
 */
public final class Training {
    private static final List<String> COMMANDS = List.of(
            "new A --size tiny --terrain island",
            "info A",
            "hash A",
            "copy A B",
            "config set B Gravity -5",
            "diff A B",
            "diff A B --json",
            "shift B --by 8,0,0",
            "check A",
            "check B --json",
            "bake S --navigation --force",
            "check S",
            "rescue A -o C",
            "snapshots B",
            "loot A",
            "render A --satellite --size 64 -o A.png",
            "list",
            "--help");

    private Training() {}

    public static void main(String[] args) throws IOException {
        Main.setUpGraphics();
        Path scratch = Files.createTempDirectory("turnstone-training");
        try {
            // An install of its own, so that the user's is never read.
            Path item = Files.createDirectories(scratch.resolve("game/Bundles/Items/Rock"));
            Files.writeString(item.resolve("Rock.dat"), "Type Supply\nID 1\n");
            MapWriter.create(
                    SampleIsland.on(LevelTemplate.create(SampleIsland.SIZE, LevelType.ARENA, Optional.empty())),
                    scratch.resolve("S"),
                    Progress.NONE);
            PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
            for (String command : COMMANDS) {
                Stream<String> words = Stream.of(StringUtils.split(command))
                        .map(word -> word.matches("[A-CS]([.]png)?")
                                ? scratch.resolve(word).toString()
                                : word);
                Cli.run(
                        Stream.concat(
                                        words,
                                        Stream.of(
                                                "--game",
                                                scratch.resolve("game").toString()))
                                .toArray(String[]::new),
                        () -> new UserData(scratch.resolve("home")),
                        (map, readOnly, installation) -> {},
                        nowhere,
                        nowhere);
            }
            if (List.of(args).contains("--window")) {
                showSample(scratch);
            }
        } finally {
            FileUtils.deleteQuietly(scratch.toFile());
        }
        System.exit(0);
    }

    private static void showSample(Path scratch) {
        UserData data = new UserData(scratch.resolve("home"));
        // So that there are settings to read, as in every run but the first.
        new UserSettings(data).put("windowWidth", 1280);
        WindowStart.brief(data)
                .open(
                        Optional.of(scratch.resolve("S")),
                        true,
                        Optional.of(Installation.find(Optional.empty(), Optional.of(scratch.resolve("game")))));
    }
}
