package app.turnstone.assets;

import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;

/** Decides which files of a folder are assets, and what each one is. */
final class AssetReader {
    static final String NAMES = "English.dat";

    /** What was read from a folder or a source: its assets, and why any file was left out. */
    record Found(List<Asset> assets, List<MasterBundle> masterBundles, List<String> problems) {
        boolean isEmpty() {
            return assets.isEmpty() && masterBundles.isEmpty() && problems.isEmpty();
        }

        static Found join(List<Found> parts) {
            List<Asset> assets = new ArrayList<>();
            List<MasterBundle> masterBundles = new ArrayList<>();
            List<String> problems = new ArrayList<>();
            for (Found part : parts) {
                assets.addAll(part.assets);
                masterBundles.addAll(part.masterBundles);
                problems.addAll(part.problems);
            }
            return new Found(
                    Collections.unmodifiableList(assets),
                    Collections.unmodifiableList(masterBundles),
                    Collections.unmodifiableList(problems));
        }
    }

    private AssetReader() {}

    /** Reads a folder, whose path from the source's folder is empty or ends in a slash. */
    static Found read(AssetSource source, String folder, Collection<String> files, IOFunction<String, Bytes> content) {
        String folderName = folder.isEmpty()
                ? String.valueOf(source.folder().getFileName())
                : FilenameUtils.getName(StringUtils.chop(folder));
        List<Asset> assets = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        for (String file : assetFiles(folderName, files)) {
            try {
                String internal =
                        file.equalsIgnoreCase("Asset.dat") ? folderName : file.substring(0, file.lastIndexOf('.'));
                DatFile dat = DatFile.parse(content.apply(file));
                String name = files.contains(NAMES)
                        ? DatFile.parse(content.apply(NAMES))
                                .text("Name")
                                .orElse("")
                                .strip()
                        : "";
                assets.add(identify(
                        dat,
                        Words.withoutMarkup(name).isEmpty() ? internal : Words.withoutMarkup(name),
                        internal,
                        source,
                        folder + file));
            } catch (IOException | UncheckedIOException | Refusal e) {
                problems.add(folder + file + " of " + source.label() + " is not loaded: " + Refusal.describe(e));
            }
        }
        List<MasterBundle> masters = new ArrayList<>();
        if (files.contains(MasterBundle.FILE)) {
            try {
                masters.add(MasterBundle.of(source, folder, DatFile.parse(content.apply(MasterBundle.FILE))));
            } catch (IOException | UncheckedIOException | Refusal e) {
                problems.add(folder + MasterBundle.FILE + " of " + source.label() + " is not loaded: "
                        + Refusal.describe(e));
            }
        }
        return new Found(assets, masters, problems);
    }

    private static List<String> assetFiles(String folderName, Collection<String> files) {
        for (String name : List.of(folderName + ".asset", folderName + ".dat", "Asset.dat")) {
            if (files.contains(name)) {
                return List.of(name);
            }
        }
        List<String> loose =
                files.stream().filter(file -> file.endsWith(".asset")).sorted().toList();
        // Windows finds the file in any letter case.
        return Stream.of(folderName + ".asset", folderName + ".dat", "Asset.dat")
                .flatMap(name -> files.stream().filter(name::equalsIgnoreCase).sorted())
                .findFirst()
                .map(List::of)
                .orElse(loose);
    }

    private static Asset identify(DatFile file, String name, String internal, AssetSource source, String path) {
        Dat body = file.body();
        Dat metadata = file.root().get("Metadata");
        boolean modern = metadata.isDictionary();
        Dat header = modern ? metadata : file.root();
        Guid guid = header.guid("GUID");
        if (guid.isNone() && (modern || header.has("GUID"))) {
            throw new Refusal("its GUID is missing, malformed or all zeros");
        }
        String type = (modern ? metadata : body).text("Type").orElseThrow(() -> new Refusal("it has no Type"));
        IdSpace space = modern ? null : IdSpace.ofShortType(type).orElse(null);
        if (space == null) {
            if (!type.contains(".")) {
                throw new Refusal("the game knows no Type \"" + type + "\""
                        + (type.equals(type.strip()) ? "" : ". Spaces at the end of a line count"));
            }
            type = file.type();
            space = IdSpace.ofClass(type);
        }
        if (type.equals("Redirector") || type.equalsIgnoreCase("RedirectorAsset")) {
            space = EnumUtils.getEnumIgnoreCase(
                    IdSpace.class, body.text("AssetCategory").orElse("").strip(), IdSpace.NONE);
        }
        int id = space == IdSpace.NONE ? 0 : body.id("ID");
        if (id != 0
                && id < space.reservedBelow()
                && source.kind() != AssetSource.Kind.GAME
                && !body.has("Bypass_ID_Limit")) {
            throw new Refusal(space.label() + " ids below " + space.reservedBelow()
                    + " are reserved for the game, and it has " + id);
        }
        return new Asset(name, internal, type, space, id, guid, source, path, new AssetText(file));
    }
}
