package app.turnstone.assets.schema;

import app.turnstone.assets.Dat;
import app.turnstone.assets.DatEdits;
import app.turnstone.assets.DatFile;
import app.turnstone.base.Refusal;
import app.turnstone.level.value.Limit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Adds, removes and moves the entries of an asset's lists. Counts, numbered keys, texts in every language and indices all follow. */
public final class EntryEdits {
    /** In an order: an entry that has no keys yet. */
    public static final int BLANK = -1;

    private EntryEdits() {}

    /** Appends an entry with the values that the table gives a new one. {@code type} is empty for a list whose entries have none. */
    public static AssetDraft add(AssetDraft draft, AssetEntry at, String listName, String type) {
        AssetEntry parent = at.in(draft.file());
        AssetKey list = parent.form().key(listName).orElseThrow();
        int count = parent.entries(list).size();
        if (count >= Limit.BYTE && !parent.is("Spawn")) {
            throw new Refusal(
                    "The game reads at most " + Limit.BYTE + " " + list.label().toLowerCase(Locale.ROOT));
        }
        AssetDraft next = arrange(
                draft,
                parent,
                list,
                IntStream.rangeClosed(0, count)
                        .map(i -> i < count ? i : BLANK)
                        .boxed()
                        .toList(),
                prefersList(parent, list));
        AssetEntry added = last(next, parent, listName);
        return withFreshValues(type.isEmpty() ? next : next.set(added, "Type", type), added);
    }

    /** The entry that {@link #add} made. */
    public static AssetEntry last(AssetDraft draft, AssetEntry parent, String list) {
        List<AssetEntry> entries = parent.in(draft.file()).entries(list);
        return entries.get(entries.size() - 1);
    }

    public static AssetDraft remove(AssetDraft draft, AssetEntry entry) {
        return reorder(draft, entry, order -> order.remove(entry.index()));
    }

    /** Moves an entry down its list, or up by a negative number. */
    public static AssetDraft move(AssetDraft draft, AssetEntry entry, int by) {
        return reorder(
                draft,
                entry,
                order -> order.add(
                        Math.max(0, Math.min(order.size() - 1, entry.index() + by)), order.remove(entry.index())));
    }

    /**
     * Rearranges one list.
     *
     * @param order for each place, the index that its entry had, or {@link #BLANK}. Entries left out are removed
     * @param listed the form to use where the file does not have the list yet
     */
    public static AssetDraft arrange(
            AssetDraft draft, AssetEntry at, AssetKey list, List<Integer> order, boolean listed) {
        AssetEntry parent = at.in(draft.file());
        int count = parent.entries(list).size();
        if (order.equals(IntStream.range(0, count).boxed().toList())) {
            return draft;
        } else if (parent.get(list.name()).isDictionary()) {
            throw new Refusal(list.name() + " holds several lists, and cannot be rearranged as one");
        } else if (parent.get(list.name()).isList() || (listed && count == 0)) {
            return draft.withFile(arrangeItems(draft.file(), parent, list, order));
        }
        // Entries beyond the count stay beyond it.
        IntUnaryOperator place = old -> old >= count ? old - count + order.size() : order.indexOf(old);
        UnaryOperator<String> rename = key -> {
            int old = parent.indexIn(list, key);
            int digits = parent.fullKey(list.stem()).length() + 1;
            return old < 0
                    ? key
                    : place.applyAsInt(old) < 0
                            ? ""
                            : key.substring(0, digits)
                                    + place.applyAsInt(old)
                                    + key.substring(
                                            digits + Integer.toString(old).length());
        };
        AssetDraft next = draft.withFile(DatEdits.renameKeys(draft.file(), parent.dictionary(), rename));
        for (Map.Entry<String, DatFile> language : draft.languages().entrySet()) {
            next = next.withLanguage(
                    language.getKey(),
                    DatEdits.renameKeys(language.getValue(), language.getValue().root(), rename));
        }
        next = order.size() == count ? next : next.set(parent, list.name(), Integer.toString(order.size()));
        return switch (list.entryForm()) {
            case "Response" -> followIndices(next, "Offer", place);
            case "Message" -> followIndices(next, "Limit", place);
            case "Condition" -> followRequirements(next, parent, list, place);
            default -> next;
        };
    }

    private static AssetDraft reorder(AssetDraft draft, AssetEntry entry, Consumer<List<Integer>> change) {
        AssetEntry.Position at = entry.in(draft.file()).position().orElseThrow();
        List<Integer> order = IntStream.range(0, at.parent().entries(at.list()).size())
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        change.accept(order);
        AssetDraft next = arrange(draft, at.parent(), at.list(), order, false);
        return entry.isListed() && at.list().entryForm().equals("Condition")
                ? followRequirements(next, at.parent(), at.list(), order::indexOf)
                : next;
    }

    private static AssetDraft withFreshValues(AssetDraft draft, AssetEntry at) {
        AssetDraft next = draft;
        for (AssetKey key : at.in(draft.file()).form().keys()) {
            if (!key.fresh().isEmpty()) {
                next = key.type() == AssetKey.Type.MARK
                        ? next.setOn(at, key.name(), true)
                        : next.set(at, key.name(), key.fresh());
            }
        }
        return next;
    }

    /** A new list takes the form of the lists beside it. */
    private static boolean prefersList(AssetEntry parent, AssetKey list) {
        return list.stem().isEmpty()
                || parent.isListed()
                || (List.of("Condition", "Reward").contains(list.entryForm())
                        && parent.lists().stream()
                                .anyMatch(other -> parent.get(other.name()).isList()));
    }

    private static DatFile arrangeItems(DatFile before, AssetEntry parent, AssetKey list, List<Integer> order) {
        Dat items = parent.get(list.name());
        String key = parent.fullKey(list.name());
        DatFile file = items.isList() ? before : DatEdits.put(before, parent.dictionary(), key, key + "\n[\n]");
        List<Integer> now =
                IntStream.range(0, items.items().size()).boxed().collect(Collectors.toCollection(ArrayList::new));
        for (int place = 0; place < Math.max(order.size(), now.size()); ) {
            Dat current = parent.in(file).get(list.name());
            if (place < now.size()
                    && !order.subList(Math.min(place, order.size()), order.size())
                            .contains(now.get(place))) {
                file = DatEdits.remove(file, current, place);
                now.remove(place);
                continue;
            }
            int wanted = order.get(place);
            if (place >= now.size() || now.get(place) != wanted) {
                file = DatEdits.insert(
                        file, current, place, wanted == BLANK ? "{\n}" : DatEdits.spelling(before, items, wanted));
                now.add(place, wanted);
            }
            place++;
        }
        return file;
    }

    /** Messages name responses by index, and responses messages. */
    private static AssetDraft followIndices(AssetDraft draft, String form, IntUnaryOperator place) {
        List<AssetEntry> indices = new ArrayList<>(draft.root().andBelow().stream()
                .filter(entry -> entry.is(form) && entry.has(""))
                .toList());
        Collections.reverse(indices);
        AssetDraft next = draft;
        for (AssetEntry entry : indices) {
            int index = place.applyAsInt(entry.whole(""));
            next = index < 0
                    ? remove(next, entry)
                    : index == entry.whole("") ? next : next.set(entry, "", Integer.toString(index));
        }
        return next;
    }

    private static AssetDraft followRequirements(
            AssetDraft draft, AssetEntry parent, AssetKey list, IntUnaryOperator place) {
        AssetDraft next = draft;
        for (AssetEntry entry : parent.in(draft.file()).entries(list)) {
            List<Integer> old = Stream.of(StringUtils.split(entry.text("UI_Requirements"), ", "))
                    .map(index -> NumberUtils.toInt(index, -1))
                    .toList();
            List<Integer> moved = old.stream()
                    .map(place::applyAsInt)
                    .filter(index -> index >= 0)
                    .toList();
            next = moved.equals(old) ? next : next.set(entry, "UI_Requirements", StringUtils.join(moved, ','));
        }
        return next;
    }
}
