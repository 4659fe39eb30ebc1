package app.turnstone.operation;

import app.turnstone.base.Blob;
import app.turnstone.base.Images;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.level.BuiltInTriggers;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.LevelType;
import app.turnstone.render.export.MapPicture;
import app.turnstone.store.MapWriter;
import app.turnstone.store.disk.DiskFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/**
 * All that the user chooses for a release.
 *
 * @param target the new folder
 * @param workshop whether that folder is the one to give to the game's uploader, with the map inside it
 * @param preview the picture for the Workshop page, in place of the map's Preview.png
 * @param creator a Steam id to write into Level.dat
 * @param lock whether to leave .unlocker out
 */
public record ReleaseChoices(
        String version, Path target, boolean workshop, Optional<Path> preview, OptionalLong creator, boolean lock) {
    private static final int MOST_PREVIEW_BYTES = 1_000_000;
    private static final int MOST_PATH = 128;
    private static final int MOST_TITLE = 24;
    private static final LevelFile<Blob> PREVIEW = LevelFile.carried("Preview.png");

    /** Where the map itself goes. */
    public Path mapFolder(String mapName) {
        return workshop ? target.resolve(mapName) : target;
    }

    /** What would go wrong with these choices, as sentences. None of it stops a release. */
    public List<String> warnings(String mapName, Level level, ReleaseVersions versions) {
        List<String> warnings =
                new ArrayList<>(versions.warning(version).stream().toList());
        BuiltInTriggers.onRenaming(mapName, MapWriter.nameOf(mapFolder(mapName)))
                .forEach(warnings::add);
        if (creator.orElse(level.info().creator()) == 0
                && (lock || unlockers(level).isEmpty())) {
            warnings.add("The copy has neither a creator nor an .unlocker, so the game's editor opens it for nobody");
        }
        if (workshop) {
            Path picture = preview.orElse(mapFolder(mapName).resolve(PREVIEW.path()));
            previewFault(level).ifPresent(warnings::add);
            List<String> absent = Stream.of(MapPicture.SATELLITE, MapPicture.CHART)
                    .map(kind -> kind.file().path())
                    .filter(name ->
                            level.parts().noneMatch(part -> part.file().path().equalsIgnoreCase(name)))
                    .toList();
            if (level.info().type() == LevelType.SURVIVAL && !absent.isEmpty()) {
                warnings.add(
                        "Without " + String.join(" and ", absent)
                                + ", players have no picture of the map to find their way by. Use Map > Draw the map's pictures, or \"turnstone render\"");
            }
            Stream.of(target, picture)
                    .map(path -> path.toAbsolutePath().normalize().toString())
                    .filter(path -> path.length() > MOST_PATH)
                    .findFirst()
                    .ifPresent(path -> warnings.add("The uploader takes paths of up to " + MOST_PATH
                            + " characters, and this has " + path.length() + ": " + path));
            if (mapName.length() > MOST_TITLE) {
                warnings.add("The uploader takes a title of up to " + MOST_TITLE
                        + " characters, so the Workshop page needs a shorter one than " + mapName);
            }
        }
        return warnings;
    }

    /** In any letter case, as Windows finds them. */
    public static List<String> unlockers(Level level) {
        return level.carriedUnder(".").keySet().stream()
                .filter(LevelFile.UNLOCKER.path()::equalsIgnoreCase)
                .toList();
    }

    private Optional<String> previewFault(Level level) {
        String name = preview.map(path -> String.valueOf(path.getFileName())).orElse(PREVIEW.path());
        if (preview.isEmpty() && !level.has(PREVIEW)) {
            return Optional.of(
                    "A new Workshop item needs a preview image, and the map has no Preview.png to use as one");
        }
        try {
            Blob picture = preview.isPresent() ? DiskFile.at(preview.get()) : level.get(PREVIEW);
            if (picture.size() > MOST_PREVIEW_BYTES) {
                return Optional.of(Words.format(
                        "The preview image %s has %,d bytes, and the uploader takes at most %,d. Shrink it, or save it as a JPEG",
                        name, picture.size(), MOST_PREVIEW_BYTES));
            }
            Images.decode(picture, 8192);
            return Optional.of("The uploader expects a preview image that ends in .png or .jpg, not " + name)
                    .filter(text -> !Strings.CI.endsWithAny(name, ".png", ".jpg"));
        } catch (IOException | UncheckedIOException | Refusal e) {
            return Optional.of("The preview image " + name + " cannot be used: " + Refusal.describe(e));
        }
    }
}
