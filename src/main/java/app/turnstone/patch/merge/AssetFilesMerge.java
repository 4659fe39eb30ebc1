package app.turnstone.patch.merge;

import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.assets.schema.OwnReferences;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.links.AssetFiles;
import app.turnstone.patch.match.Parts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Merges the map's text assets and language files, once all three levels name areas and zombie tables by the result's numbers. */
final class AssetFilesMerge {
    private AssetFilesMerge() {}

    static void of(Merging merging) {
        ThreeVersions<Level> given = merging.levels;
        ThreeVersions<List<LevelFile<?>>> changed = given.map(level -> level.changedSince(given.base()));
        ThreeVersions<Level> levels = renumbered(merging, changed);
        Set<String> owners = new TreeSet<>();
        Stream.concat(
                        levels.theirs().changedSince(levels.base()).stream(),
                        levels.ours().changedSince(given.ours()).stream())
                .filter(AssetFiles::isText)
                .forEach(file -> owners.add(AssetFiles.ownerOf(levels.base(), file.path())));
        merging.levels = levels;
        owners.forEach(path -> merge(merging, path));
        merging.levels = given;
        // A file that comes out as a side has it stays that side's very file.
        for (LevelFile<?> file :
                owners.isEmpty() ? List.<LevelFile<?>>of() : merging.result.changedSince(given.ours())) {
            Stream.of(given.ours(), given.theirs())
                    .filter(side -> AssetFiles.isText(file) && Parts.same(side, merging.result, file))
                    .findFirst()
                    .ifPresent(side -> merging.result = merging.result.withPartOf(side, file));
        }
    }

    private static ThreeVersions<Level> renumbered(Merging merging, ThreeVersions<List<LevelFile<?>>> changed) {
        ThreeVersions<Boolean> areas = changed.map(files -> files.contains(LevelFile.NAV_FLAGS));
        ThreeVersions<Boolean> either = changed.map(
                files -> files.stream().anyMatch(file -> file.equals(LevelFile.NAV_FLAGS) || AssetFiles.isText(file)));
        if ((areas.ours() || areas.theirs())
                && either.ours()
                && either.theirs()
                && !merging.numbers.containsKey(ReferenceKind.AREA)) {
            NavigationMerge.number(merging);
        }
        return ThreeVersions.of(side -> {
            Level level = merging.levels.get(side);
            for (Map.Entry<ReferenceKind, ThreeVersions<Map<Integer, Integer>>> kind : merging.numbers.entrySet()) {
                Map<Integer, Integer> numbers = kind.getValue().get(side);
                if (numbers.entrySet().stream()
                        .anyMatch(number -> !number.getKey().equals(number.getValue()))) {
                    level = OwnReferences.renumber(level, kind.getKey(), old -> numbers.getOrDefault(old, old));
                }
            }
            return level;
        });
    }

    private static void merge(Merging merging, String path) {
        ThreeVersions<Level> levels = merging.levels;
        List<LevelFile<?>> files = levels.stream()
                .flatMap(level ->
                        level.carriedUnder(path.contains("/") ? FilenameUtils.getPath(path) : path).keySet().stream())
                .distinct()
                .<LevelFile<?>>map(LevelFile::carried)
                .filter(file -> AssetFiles.isText(file)
                        && AssetFiles.ownerOf(levels.base(), file.path()).equals(path))
                .toList();
        boolean both = Stream.of(Side.OURS, Side.THEIRS)
                .allMatch(side -> files.stream().anyMatch(file -> merging.changed(side, file)));
        ThreeVersions<Optional<AssetDraft>> drafts =
                levels.map(level -> both ? AssetFiles.read(level, path) : Optional.empty());
        List<LevelFile<?>> left = new ArrayList<>(files);
        if (drafts.stream().allMatch(Optional::isPresent)) {
            int known = merging.conflicts.size();
            try {
                AssetDraft merged = new AssetKeyMerge(merging, drafts.map(Optional::orElseThrow)).result();
                merging.result = merged.into(merging.result);
                left.removeAll(AssetFiles.of(merged));
            } catch (Refusal otherForm) {
                merging.conflicts.subList(known, merging.conflicts.size()).clear();
            }
        }
        left.forEach(merging::whole);
    }
}
