package app.turnstone.links;

import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.base.Blob;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.pcollections.TreePMap;

/** Tells which of a level's files are text assets or language files, and which of them belong together. */
public final class AssetFiles {
    private AssetFiles() {}

    /** Under Bundles, or one of the map's own language files. */
    public static boolean isText(LevelFile<?> file) {
        String path = file.path();
        return file.kind() == LevelFile.Kind.CARRIED
                && (path.startsWith(AssetDraft.BUNDLES)
                        ? path.endsWith(".dat") || path.endsWith(".asset")
                        : path.matches("[A-Za-z]+\\.dat"));
    }

    /** For a language file, the asset that its folder is named after. For any other, itself. */
    public static String ownerOf(Level level, String path) {
        String folder = FilenameUtils.getPath(path);
        String name = FilenameUtils.getName(StringUtils.chop(folder));
        return folder.isEmpty()
                        || !FilenameUtils.getName(path).matches("[A-Za-z]+\\.dat")
                        || path.endsWith("/MasterBundle.dat")
                ? path
                : Stream.of(name + ".asset", name + ".dat", "Asset.dat")
                        .map(file -> folder + file)
                        .filter(file -> level.has(LevelFile.carried(file)))
                        .findFirst()
                        .orElse(path);
    }

    /** Empty where the level lacks it, or it is too large or no text at all. */
    public static Optional<AssetDraft> read(Level level, String path) {
        try {
            AssetDraft draft = AssetDraft.read(level, path);
            return Optional.of(
                            ownerOf(level, FilenameUtils.getPath(path) + "English.dat")
                                            .equals(path)
                                    ? draft
                                    : new AssetDraft(path, draft.file(), TreePMap.empty()))
                    .filter(text ->
                            EncodedText.decode(text.file().bytes()).text().indexOf(0) < 0);
        } catch (Refusal unreadable) {
            return Optional.empty();
        }
    }

    /** Its own file, then its language files. */
    public static List<LevelFile<Blob>> of(AssetDraft draft) {
        return Stream.concat(
                        Stream.of(draft.path()),
                        draft.languages().keySet().stream().map(draft::pathOf))
                .map(LevelFile::carried)
                .toList();
    }

    /** What players call it, or else its file. */
    public static String name(AssetDraft draft) {
        String file = FilenameUtils.getBaseName(draft.path());
        return draft.language(AssetDraft.ENGLISH)
                .text("Name")
                .map(EntryWords::plain)
                .filter(name -> !name.isEmpty())
                .orElse(
                        draft.file().type().isEmpty()
                                ? draft.path()
                                : (file.equals("Asset")
                                                ? FilenameUtils.getName(
                                                        FilenameUtils.getPathNoEndSeparator(draft.path()))
                                                : file)
                                        .replace('_', ' '));
    }
}
