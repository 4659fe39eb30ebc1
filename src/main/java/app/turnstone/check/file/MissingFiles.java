package app.turnstone.check.file;

import app.turnstone.check.rule.Fix;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LetterCase;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.store.LevelTemplate;
import java.util.List;
import org.apache.commons.lang3.Strings;

/** Files and folders that a copy has lost, judged by what the rest of the map says that it had. */
public final class MissingFiles extends Rule {
    /** The game's editor fills each of these at every save. */
    private static final List<String> FOLDERS = List.of("Level", "Environment", "Spawns", "Terrain");

    private static final String REMEDY = ". Copy the map again with all its subfolders, or restore a snapshot";

    public MissingFiles() {
        super(RuleId.FILE_MISSING, "Missing files", EVERY_FILE);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        if (!level.has(LevelFile.INFO)) {
            found.add(error(LevelFile.INFO, "Level.dat is missing", "The game does not list the folder as a map")
                    .with(InfoGuess.fix(level)));
        }
        List<String> gone =
                FOLDERS.stream().filter(folder -> !hasAnyIn(level, folder)).toList();
        if (gone.size() > 1) {
            found.add(error(
                    LevelFile.carried(gone.get(0)),
                    "The folders " + String.join(", ", gone) + " are missing or empty",
                    "The game loads the map without the objects, light, roads, spawns or trees that they held"
                            + REMEDY));
        }
        if (isMissing(level, LevelFile.LIGHTING)) {
            found.add(error(
                            LevelFile.LIGHTING,
                            "Lighting.dat is missing",
                            "The world is black, and has no sea" + REMEDY)
                    .with(new Fix(
                            "Write a new map's lighting",
                            false,
                            "Lost: the map's own colours, weather and sea level.",
                            next -> next.withPart(Part.present(LevelFile.LIGHTING, LevelTemplate.lighting())))));
        }
        if (level.hasLegacyGround()
                && level.hierarchy().tiles().isEmpty()
                && isMissing(level, LevelFile.of("Terrain/Heightmap.png"))
                && subject.canRead(LevelFile.HIERARCHY)
                && gone.size() < 2) {
            found.add(warning(
                    LevelFile.of("Terrain/Heightmap.png"),
                    "The map has neither tiles nor Heightmap.png",
                    "The ground is a flat sheet at 7.68 m" + REMEDY));
        }
        if (gone.size() < 2) {
            expect(level, LevelFile.OBJECTS, true, "objects", found);
            expect(level, LevelFile.TREES, level.has(LevelFile.OBJECTS), "trees", found);
            expect(
                    level,
                    LevelFile.ITEM_POINTS,
                    !level.get(LevelFile.ITEM_TABLES).tables().isEmpty(),
                    "item spawns for its tables",
                    found);
            expect(
                    level,
                    LevelFile.ZOMBIE_POINTS,
                    !level.get(LevelFile.ZOMBIE_TABLES).tables().isEmpty(),
                    "zombie spawns for its tables",
                    found);
            expect(
                    level,
                    LevelFile.NAV_BOUNDS,
                    level.get(LevelFile.NAV_FLAGS).rows().size() > 0,
                    "zombies in its navigation areas",
                    found);
        }
    }

    private <T> void expect(Level level, LevelFile<T> file, boolean expected, String what, List<Problem> found) {
        if (expected && isMissing(level, file)) {
            found.add(warning(file, file.name() + " is missing", "The map has no " + what + REMEDY)
                    .offer("Write an empty file", next -> next.withPart(Part.present(file, file.empty()))));
        }
    }

    /** Old maps have region files in place of some, and a name in the wrong case is another rule's. */
    private static boolean isMissing(Level level, LevelFile<?> file) {
        return !level.has(file)
                && level.get(file) == file.empty()
                && !LetterCase.misspelt(level).containsValue(file);
    }

    private static boolean hasAnyIn(Level level, String folder) {
        return LevelFile.fixedFiles().stream().anyMatch(file -> file.path().startsWith(folder + "/") && level.has(file))
                || level.parts()
                        .anyMatch(part -> Strings.CI.startsWith(part.file().path(), folder + "/"));
    }
}
