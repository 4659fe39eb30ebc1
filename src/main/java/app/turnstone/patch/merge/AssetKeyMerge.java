package app.turnstone.patch.merge;

import app.turnstone.assets.Dat;
import app.turnstone.assets.DatEdits;
import app.turnstone.assets.DatFile;
import app.turnstone.assets.DatTree;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.AssetKey;
import app.turnstone.assets.schema.EntryEdits;
import app.turnstone.assets.schema.EntryPairs;
import app.turnstone.base.Refusal;
import app.turnstone.config.json.Json;
import app.turnstone.level.LevelFile;
import app.turnstone.links.AssetFiles;
import app.turnstone.links.EntryWords;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Merges one text asset with its language files. First the entries of each list get the same places on all three sides. Then each key
 * is merged by itself, and theirs are spliced into our text.
 */
final class AssetKeyMerge {
    /** An entry of the result, by its index on each side; {@link EntryEdits#BLANK} where a side lacks it. */
    private record Slot(int base, int ours, int theirs) {}

    private static final int NONE = EntryEdits.BLANK;

    private final Merging merging;
    private final EntryWords words;
    private final String name;
    private final String path;
    private ThreeVersions<AssetDraft> drafts;

    AssetKeyMerge(Merging merging, ThreeVersions<AssetDraft> drafts) {
        this.merging = merging;
        this.drafts = drafts;
        words = new EntryWords(merging.result, merging.catalogue);
        name = AssetFiles.name(drafts.ours());
        path = drafts.ours().path();
    }

    /** Refuses where the sides write one list in different forms. */
    AssetDraft result() {
        align(drafts.ours().root());
        AssetDraft merged = drafts.ours().withFile(keys(path, drafts.map(AssetDraft::file)));
        for (String language : drafts.stream()
                .flatMap(draft -> draft.languages().keySet().stream())
                .distinct()
                .toList()) {
            if (drafts.base().languages().containsKey(language)
                    && !drafts.stream().allMatch(draft -> draft.languages().containsKey(language))) {
                merged = new AssetDraft(path, merged.file(), merged.languages().minus(language));
            } else {
                merged = merged.withLanguage(
                        language,
                        drafts.ours().languages().containsKey(language)
                                ? keys(merged.pathOf(language), drafts.map(draft -> draft.language(language)))
                                : drafts.theirs().language(language));
            }
        }
        return merged;
    }

    private void align(AssetEntry at) {
        List<AssetEntry> shared = new ArrayList<>();
        for (AssetKey list : at.lists()) {
            ThreeVersions<AssetEntry> parents = drafts.map(draft -> at.in(draft.file()));
            ThreeVersions<List<AssetEntry>> entries = parents.map(parent -> parent.entries(list));
            if (parents.stream().anyMatch(parent -> parent.get(list.name()).isDictionary())) {
                continue;
            }
            List<Boolean> listed = entries.stream()
                    .filter(some -> !some.isEmpty())
                    .map(some -> some.get(0).isListed())
                    .distinct()
                    .toList();
            if (listed.size() > 1) {
                throw new Refusal(list.name() + " is numbered on one side and a list on the other");
            }
            List<Slot> slots = slots(entries);
            ThreeVersions<ToIntFunction<Slot>> index = new ThreeVersions<>(Slot::base, Slot::ours, Slot::theirs);
            ThreeVersions<AssetDraft> before = drafts;
            drafts = ThreeVersions.of(side -> EntryEdits.arrange(
                    before.get(side),
                    at,
                    list,
                    slots.stream().map(slot -> index.get(side).applyAsInt(slot)).toList(),
                    listed.contains(true)));
            List<AssetEntry> arranged = at.in(drafts.ours().file()).entries(list);
            IntStream.range(0, slots.size())
                    .filter(i -> slots.get(i).base != NONE)
                    .forEach(i -> shared.add(arranged.get(i)));
        }
        shared.forEach(this::align);
    }

    private List<Slot> slots(ThreeVersions<List<AssetEntry>> entries) {
        List<Integer> ours = EntryPairs.origins(drafts.base(), entries.base(), drafts.ours(), entries.ours());
        List<Integer> theirs = EntryPairs.origins(drafts.base(), entries.base(), drafts.theirs(), entries.theirs());
        BiFunction<Side, Integer, Map<String, String>> content = (side, index) ->
                EntryPairs.content(drafts.get(side), entries.get(side).get(index));
        List<Slot> slots = new ArrayList<>();
        for (int i = 0; i < ours.size(); i++) {
            int base = ours.get(i);
            if (base != NONE && theirs.contains(base)) {
                slots.add(new Slot(base, i, theirs.indexOf(base)));
            } else if (base == NONE || stays(entries.base().get(base), Side.OURS, content.apply(Side.OURS, i))) {
                slots.add(new Slot(NONE, i, NONE));
            }
        }
        followTheirOrder(slots);
        int next = 0;
        for (int i = 0; i < theirs.size(); i++) {
            int index = i;
            int base = theirs.get(i);
            OptionalInt there = IntStream.range(0, slots.size())
                    .filter(place -> slots.get(place).theirs == index
                            || (base == NONE
                                    && slots.get(place).theirs == NONE
                                    && isTwin(
                                            entries.ours().get(slots.get(place).ours),
                                            entries.theirs().get(index))))
                    .findFirst();
            if (there.isPresent()) {
                slots.set(
                        there.getAsInt(),
                        new Slot(slots.get(there.getAsInt()).base, slots.get(there.getAsInt()).ours, i));
                next = there.getAsInt() + 1;
            } else if (base == NONE || stays(entries.base().get(base), Side.THEIRS, content.apply(Side.THEIRS, i))) {
                while (next < slots.size() && slots.get(next).theirs == NONE) {
                    next++;
                }
                slots.add(next++, new Slot(NONE, NONE, i));
            }
        }
        return slots;
    }

    /** Where we left the common entries in their order, they take the order that theirs has. */
    private static void followTheirOrder(List<Slot> slots) {
        List<Slot> common = slots.stream().filter(slot -> slot.base != NONE).toList();
        if (common.equals(
                common.stream().sorted(Comparator.comparingInt(Slot::base)).toList())) {
            Iterator<Slot> ordered = common.stream()
                    .sorted(Comparator.comparingInt(Slot::theirs))
                    .iterator();
            slots.replaceAll(slot -> slot.base == NONE ? slot : ordered.next());
        }
    }

    /** Both added the same entry; in a spawn table, one for the same thing. */
    private boolean isTwin(AssetEntry ours, AssetEntry theirs) {
        return ours.is("Table")
                ? EntryPairs.targets(ours).equals(EntryPairs.targets(theirs))
                : EntryPairs.content(drafts.ours(), ours).equals(EntryPairs.content(drafts.theirs(), theirs));
    }

    /** For an entry that one side removed and the other still has. */
    private boolean stays(AssetEntry base, Side keeper, Map<String, String> kept) {
        return !kept.equals(EntryPairs.content(drafts.base(), base))
                && merging.decide(
                                LevelFile.carried(path),
                                name + ", " + words.title(base),
                                keeper == Side.OURS ? "changed" : "removed",
                                keeper == Side.OURS ? "removed" : "changed")
                        == keeper;
    }

    private DatFile keys(String file, ThreeVersions<DatFile> files) {
        return dictionary(file, files, files.ours(), DatFile::root, "");
    }

    /** {@code at} finds the dictionary in any version of the file. */
    private DatFile dictionary(
            String file, ThreeVersions<DatFile> files, DatFile start, Function<DatFile, Dat> at, String above) {
        ThreeVersions<Dat> sides = files.map(at);
        DatFile result = start;
        for (String key : Stream.concat(
                        sides.theirs().keys().stream(),
                        sides.base().keys().stream()
                                .filter(old -> !sides.theirs().has(old)))
                .toList()) {
            ThreeVersions<Dat> values = sides.map(side -> side.get(key));
            ThreeVersions<Optional<Json>> said =
                    sides.map(side -> side.has(key) ? Optional.of(DatTree.toJson(side.get(key))) : Optional.empty());
            Optional<Side> winner = said.winner(Object::equals);
            Function<DatFile, Dat> inner = at.andThen(side -> side.get(key));
            if (winner.equals(Optional.of(Side.OURS))) {
                continue;
            }
            if (values.ours().isDictionary() && values.theirs().isDictionary()) {
                result = dictionary(file, files, result, inner, key.equals("Asset") ? above : above + key + ".");
            } else if (values.stream()
                    .allMatch(list -> list.isList()
                            && list.items().size() == values.ours().items().size()
                            && list.items().stream().allMatch(Dat::isDictionary))) {
                for (int i = 0; i < values.ours().items().size(); i++) {
                    int index = i;
                    result = dictionary(
                            file,
                            files,
                            result,
                            inner.andThen(list -> list.items().get(index)),
                            above + key + "[" + i + "].");
                }
            } else if (Stream.of(values.ours(), values.theirs())
                    .allMatch(list -> list.isList()
                            && list.items().stream()
                                    .allMatch(item -> item.text().isPresent()))) {
                result = members(files.theirs(), values, result, inner);
            } else if (winner.orElseGet(() -> decide(file, above + key, said)) == Side.THEIRS) {
                result = said.theirs().isEmpty()
                        ? DatEdits.unset(result, at.apply(result), key)
                        : values.ours().text().isPresent()
                                        && values.theirs().text().isPresent()
                                ? DatEdits.set(
                                        result,
                                        at.apply(result),
                                        key,
                                        values.theirs().text().orElseThrow())
                                : DatEdits.put(
                                        result,
                                        at.apply(result),
                                        key,
                                        DatEdits.spelling(files.theirs(), sides.theirs(), key));
            }
        }
        return result;
    }

    /** A list of plain values keeps what either side added, and loses what either removed. */
    private static DatFile members(DatFile theirs, ThreeVersions<Dat> lists, DatFile start, Function<DatFile, Dat> at) {
        ThreeVersions<List<Json>> items = lists.map(list -> DatTree.toJson(list).items());
        List<Json> wanted = new ArrayList<>(ThreeVersions.members(items));
        DatFile result = start;
        for (int i = items.ours().size() - 1; i >= 0; i--) {
            result = wanted.remove(items.ours().get(i)) ? result : DatEdits.remove(result, at.apply(result), i);
        }
        for (Json added : wanted) {
            result = DatEdits.insert(
                    result,
                    at.apply(result),
                    at.apply(result).items().size(),
                    DatEdits.spelling(theirs, lists.theirs(), items.theirs().indexOf(added)));
        }
        return result;
    }

    private Side decide(String file, String key, ThreeVersions<Optional<Json>> said) {
        ThreeVersions<String> texts = said.map(value -> value.map(it -> StringUtils.abbreviate(
                        StringUtils.defaultIfBlank(it.text().strip(), "set"), "…", 80))
                .orElse("removed"));
        for (AssetEntry entry : drafts.ours().root().entries("Tables")) {
            if (entry.path("Weight").equalsIgnoreCase(key)) {
                ThreeVersions<String> shares = ThreeVersions.of(
                        side -> EntryWords.share(entry.in(drafts.get(side).file())) + ", weight " + texts.get(side));
                return merging.decide(
                        LevelFile.carried(file), name + ", " + words.title(entry), shares.ours(), shares.theirs());
            }
        }
        return merging.decide(LevelFile.carried(file), name + ", " + key, texts.ours(), texts.theirs());
    }
}
