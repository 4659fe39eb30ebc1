package app.turnstone.check.file;

import app.turnstone.base.Blob;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;

/** A file that Windows finds and Linux does not. */
public final class WrongLetterCase extends Rule {
    private static final Pattern NAVMESH =
            Pattern.compile("Environment/Navigation_(\\d{1,3})\\.dat", Pattern.CASE_INSENSITIVE);
    private static final List<String> OTHERS = List.of(
            "English.dat",
            "Icon.png",
            "Preview.png",
            "Level.png",
            "Map.png",
            "Chart.png",
            "Environment/Roads.unity3d",
            "Environment/Ambience.unity3d");
    private static final String EFFECT =
            "A Linux server does not find it, and loads the map without it. If it is part of the level hash, players on Windows are then refused";

    public WrongLetterCase() {
        super(RuleId.FILE_LETTER_CASE, "Names that fail on Linux servers", LevelFile.Kind.CARRIED);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        subject.provenance()
                .misspelt()
                .forEach((proper, name) ->
                        found.add(describe(level, name, LevelFile.of(proper), ". Rename it in the file manager")));
        for (String path : level.carriedUnder("").keySet()) {
            proper(path)
                    .filter(file -> !file.path().equals(path) && !level.has(file))
                    .ifPresent(file -> found.add(describe(level, path, file, "")
                            .cure("Rename it", next -> rename(next, LevelFile.carried(path), file))));
        }
    }

    private Problem describe(Level level, String name, LevelFile<?> proper, String advice) {
        return problem(
                FileRole.severity(level, proper),
                LevelFile.carried(name),
                name + " must be spelt " + proper.path(),
                EFFECT + advice);
    }

    private static Optional<LevelFile<?>> proper(String path) {
        Matcher mesh = NAVMESH.matcher(path);
        if (mesh.matches()) {
            return Optional.of(LevelFile.navmesh(Integer.parseInt(mesh.group(1))));
        }
        if (Strings.CI.startsWith(path, "Bundles/")) {
            return Optional.of(LevelFile.carried("Bundles/" + path.substring("Bundles/".length())));
        }
        return LevelFile.knownAs(path)
                .or(() -> OTHERS.stream()
                        .filter(path::equalsIgnoreCase)
                        .findFirst()
                        .map(LevelFile::carried));
    }

    /** A save replaces a file only if it is the one that was read, so on Windows this is refused and loses nothing. */
    private static Level rename(Level level, LevelFile<Blob> from, LevelFile<?> to) {
        return level.has(from)
                ? level.withPart(Formats.decode(to, level.get(from))).without(from)
                : level;
    }
}
