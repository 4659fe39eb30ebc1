package app.turnstone.operation.combine;

import app.turnstone.base.Blob;
import app.turnstone.base.Digest;
import app.turnstone.base.Words;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.PortableName;
import app.turnstone.operation.Proposal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * Brings another map's Bundles folder into this one's. An asset takes its models from the nearest MasterBundle.dat
 * above it, so the two trees are never mixed: each keeps a folder of its own.
 */
final class CombinedBundles {
    private static final String BUNDLES = "Bundles/";
    private static final String MASTER = "MasterBundle.dat";

    private CombinedBundles() {}

    static Level of(Level merged, Combination.Source base, Combination.Source other, Proposal.Findings findings) {
        Map<String, Blob> own = base.level().carriedUnder(BUNDLES);
        Map<String, Blob> incoming = withoutTwins(other.level().carriedUnder(BUNDLES), own);
        if (incoming.isEmpty()) {
            return merged;
        }
        Level result = merged;
        if (own.keySet().stream().anyMatch((BUNDLES + MASTER)::equalsIgnoreCase)) {
            for (String path : own.keySet()) {
                result = result.without(LevelFile.carried(path));
            }
            result = inOwnFolder(result, base.name(), own, findings);
        }
        List<String> clashes = incoming.keySet().stream()
                .filter(path -> own.containsKey(path) && (path.endsWith(".dat") || path.endsWith(".asset")))
                .toList();
        if (!clashes.isEmpty()) {
            findings.notices.add(
                    "Both maps have " + Words.some(clashes, 3)
                            + ", and both versions are kept. Of two assets with one GUID, or two master bundles of one name, the game loads only one");
        }
        return inOwnFolder(result, other.name(), incoming, findings);
    }

    private static Level inOwnFolder(Level level, String name, Map<String, Blob> files, Proposal.Findings findings) {
        String folder = PortableName.unused(level, BUNDLES + PortableName.of(name), "/");
        Level result = level;
        for (Map.Entry<String, Blob> file : files.entrySet()) {
            result = result.with(
                    LevelFile.carried(folder + "/" + file.getKey().substring(BUNDLES.length())), file.getValue());
        }
        findings.notices.add(name + "'s own assets go into " + folder + ", apart from the other map's");
        return result;
    }

    /** Leaves out what the base has too, byte for byte: a whole master bundle's tree, or else one asset's folder. */
    private static Map<String, Blob> withoutTwins(Map<String, Blob> incoming, Map<String, Blob> own) {
        Map<String, Map<String, Blob>> ownUnits = units(own);
        Map<String, Blob> kept = new TreeMap<>();
        units(incoming).forEach((folder, files) -> {
            Map<String, Blob> twin = ownUnits.getOrDefault(folder, Map.of());
            if (!files.entrySet().stream()
                    .allMatch(file -> twin.containsKey(file.getKey())
                            && Uncheck.get(() -> Digest.of(file.getValue())
                                    .equals(Digest.of(Objects.requireNonNull(twin.get(file.getKey()))))))) {
                kept.putAll(files);
            }
        });
        return kept;
    }

    /** The files by the folder of their nearest MasterBundle.dat, or failing that by their own. */
    private static Map<String, Map<String, Blob>> units(Map<String, Blob> files) {
        List<String> masters = files.keySet().stream()
                .filter(path -> FilenameUtils.getName(path).equalsIgnoreCase(MASTER))
                .map(FilenameUtils::getPath)
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
        return files.entrySet().stream()
                .collect(Collectors.groupingBy(
                        file -> masters.stream()
                                .filter(file.getKey()::startsWith)
                                .findFirst()
                                .orElse(FilenameUtils.getPath(file.getKey())),
                        Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }
}
