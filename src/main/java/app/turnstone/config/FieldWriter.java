package app.turnstone.config;

import app.turnstone.config.json.Json;
import app.turnstone.config.json.JsonText;
import app.turnstone.config.json.Syntax;
import app.turnstone.config.json.Syntax.Entry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Makes a field read as a given value with the least change to the text: within a list or a dictionary only the entries
 * that differ are touched, so comments and unknown keys in it survive.
 */
final class FieldWriter {
    /** Finds a value again after a splice has moved it: the entry to take at each level, from the root. */
    private record Place(List<Integer> steps) {
        static final Place ROOT = new Place(List.of());

        Place child(int index) {
            return new Place(Stream.concat(steps.stream(), Stream.of(index)).toList());
        }

        Place parent() {
            return new Place(steps.subList(0, steps.size() - 1));
        }

        int index() {
            return steps.get(steps.size() - 1);
        }
    }

    private JsonText json;

    private FieldWriter(JsonText json) {
        this.json = json;
    }

    /** @param value in the spelling that {@link FieldReader} gives */
    static JsonText set(JsonText json, Field field, Json value) {
        FieldWriter writer = new FieldWriter(json);
        writer.setMember(List.of(Place.ROOT), field.name(), true, field.type(), value);
        return writer.json;
    }

    /** Removes every key of the root that matches. */
    static JsonText remove(JsonText json, Predicate<String> key) {
        FieldWriter writer = new FieldWriter(json);
        writer.removeAll(writer.children(List.of(Place.ROOT), key));
        return writer.json;
    }

    private void setMember(List<Place> objects, String key, boolean anyCase, FieldType type, Json value) {
        List<Place> found = children(objects, anyCase ? key::equalsIgnoreCase : key::equals);
        if (found.isEmpty()) {
            Syntax last = node(last(objects));
            json = json.insert(last, last.entries().size(), key, terse(type, value));
            return;
        }
        int first = found.size() - 1;
        while (type.accumulates()
                && first > 0
                && node(found.get(first)).isContainer()
                && node(found.get(first - 1)).isContainer()) {
            first--;
        }
        patch(found.subList(first, found.size()), type, value);
    }

    /** @param places one value, or the several that the game joins into one */
    private void patch(List<Place> places, FieldType type, Json value) {
        Syntax node = node(last(places));
        if (places.size() == 1 && read(type, node).equals(value)) {
            return;
        }
        if (!node.isContainer() || value.isNull() || type == FieldType.ANY) {
            json = json.replace(node, terse(type, value));
        } else if (type.isList()) {
            patchList(places, type.element(), value.items());
        } else if (type.isDictionary()) {
            // Adding first lets a new entry take its layout from the one that it replaces.
            value.members().forEach((key, member) -> setMember(places, key, false, type.element(), member));
            removeAll(children(places, key -> !value.members().containsKey(key)));
        } else if (type == FieldType.ASSET) {
            setMember(places, "GUID", true, FieldType.TEXT, value.get("GUID"));
        } else {
            Json old = read(type, node);
            for (Field part : type.parts()) {
                if (!old.get(part.name()).equals(value.get(part.name()))) {
                    setMember(places, part.name(), true, part.type(), value.get(part.name()));
                }
            }
        }
    }

    private void patchList(List<Place> lists, FieldType type, List<Json> items) {
        List<Place> places = children(lists, key -> true);
        List<Json> old = places.stream().map(place -> read(type, node(place))).toList();
        int shorter = Math.min(old.size(), items.size());
        int head = 0;
        while (head < shorter && old.get(head).equals(items.get(head))) {
            head++;
        }
        int tail = 0;
        while (tail < shorter - head && old.get(old.size() - 1 - tail).equals(items.get(items.size() - 1 - tail))) {
            tail++;
        }
        // An item that only moved is carried over as it was written.
        Map<Json, String> spellings = new HashMap<>();
        for (int i = head; i < old.size() - tail; i++) {
            spellings.put(old.get(i), json.spelling(node(places.get(i))));
        }
        for (int i = head; i < shorter - tail; i++) {
            String moved = spellings.get(items.get(i));
            Syntax node = node(places.get(i));
            if (moved == null) {
                patch(List.of(places.get(i)), type, items.get(i));
            } else if (!old.get(i).equals(items.get(i))) {
                json = json.respell(node.start(), node.end(), moved);
            }
        }
        int at = shorter - tail;
        removeAll(places.subList(at, old.size() - tail));
        Place list = at < places.size() ? places.get(at).parent() : last(lists);
        int index = at < places.size()
                ? places.get(at).index()
                : node(list).entries().size();
        for (Json item : items.subList(at, items.size() - tail)) {
            json = json.insert(node(list), index++, "", terse(type, item));
        }
    }

    /** Leaves out a train's default placements, as every published map does. */
    private static Json terse(FieldType type, Json value) {
        if (value instanceof Json.Arr) {
            return Json.list(value.items().stream()
                    .map(item -> terse(type.element(), item))
                    .toList());
        }
        if (type != FieldType.TRAIN || value.isNull()) {
            return value;
        }
        Map<String, Json> members = new LinkedHashMap<>(value.members());
        type.parts().stream()
                .filter(part -> part.type() == FieldType.NUMBER)
                .forEach(part -> members.remove(part.name(), part.fallback()));
        return Json.object(members);
    }

    private void removeAll(List<Place> places) {
        for (int i = places.size() - 1; i >= 0; i--) {
            json = json.remove(node(places.get(i).parent()), places.get(i).index());
        }
    }

    private List<Place> children(List<Place> containers, Predicate<String> key) {
        List<Place> found = new ArrayList<>();
        for (Place container : containers) {
            List<Entry> entries = node(container).entries();
            for (int i = 0; i < entries.size(); i++) {
                if (key.test(entries.get(i).key())) {
                    found.add(container.child(i));
                }
            }
        }
        return found;
    }

    private Syntax node(Place place) {
        Syntax node = json.root();
        for (int step : place.steps()) {
            node = node.entries().get(step).node();
        }
        return node;
    }

    private static Json read(FieldType type, Syntax node) {
        return FieldReader.read("", type, node);
    }

    private static Place last(List<Place> places) {
        return places.get(places.size() - 1);
    }
}
