package app.turnstone.ui.things.selection;

import app.turnstone.base.Words;
import app.turnstone.edit.placing.Grounding;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Attribute;
import app.turnstone.things.Pose;
import app.turnstone.things.Sort;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * What the selected things have in common. A value on which they differ is absent.
 *
 * @param parts the counts of its kinds, or if it has only one, of its assets or tables
 * @param numbers position, angles and scale, three each, as text. The position of several is their middle
 * @param attributes those that every one of the things has
 * @param asset the one asset that all are instances of
 */
record Summary(
        Set<ThingId> ids,
        String title,
        String subtitle,
        List<Share> parts,
        Set<Thing.Ability> abilities,
        boolean sized,
        List<Optional<String>> numbers,
        List<Shared> attributes,
        Optional<AssetRef> asset) {
    /** An attribute as the first thing has it, and its text if that is the same for all. */
    record Shared(Attribute attribute, Optional<String> text) {}

    /** Some of the things, and what they are. */
    record Share(String label, List<ThingId> ids) {}

    /** {@code things} is not empty. */
    static Summary of(Things in, Set<ThingId> ids, List<Thing> things) {
        Thing first = things.get(0);
        Map<List<Object>, Shared> shared = new LinkedHashMap<>();
        first.attributes(in)
                .forEach(attribute -> shared.put(key(attribute), new Shared(attribute, Optional.of(attribute.text()))));
        for (int i = 1; i < things.size() && !shared.isEmpty(); i++) {
            Map<List<Object>, String> texts =
                    things.get(i).attributes(in).stream().collect(Collectors.toMap(Summary::key, Attribute::text));
            shared.keySet().retainAll(texts.keySet());
            shared.replaceAll((key, known) ->
                    new Shared(known.attribute, known.text.filter(text -> text.equals(texts.get(key)))));
        }
        Pose middle = Pose.at(Grounding.pivot(things));
        List<Pose> poses = things.stream().map(Thing::pose).toList();
        List<Optional<String>> numbers = IntStream.range(0, 9)
                .mapToObj(index -> index < 3 && things.size() > 1
                        ? Optional.of(format(number(middle, index)))
                        : same(poses.stream().map(pose -> number(pose, index))).map(Summary::format))
                .toList();
        Optional<AssetRef> asset = first.asset()
                .filter(ref -> things.stream()
                        .allMatch(thing -> thing.asset().map(AssetRef::key).equals(Optional.of(ref.key()))));
        List<Share> kinds = things.stream()
                .collect(Collectors.groupingBy(
                        Thing::kind, TreeMap::new, Collectors.mapping(Thing::id, Collectors.toList())))
                .entrySet()
                .stream()
                .map(entry -> new Share(
                        (entry.getValue().size() == 1 && things.size() > 1 ? "1 " : "")
                                + entry.getKey().counted(entry.getValue().size()),
                        entry.getValue()))
                .toList();
        List<Share> parts = kinds.size() > 1
                ? kinds
                : Sort.group(things.stream()).entrySet().stream()
                        .map(entry -> new Share(
                                Words.format(
                                        "%,d × %s",
                                        entry.getValue().size(), entry.getKey().label()),
                                entry.getValue().stream().map(Thing::id).toList()))
                        .sorted(Comparator.comparingInt(share -> -share.ids.size()))
                        .toList();
        return new Summary(
                ids,
                same(things.stream().map(Thing::label)).orElse(ThingKind.describe(ids)),
                parts.size() > 1
                        ? ""
                        : StringUtils.capitalize(kinds.get(0).label)
                                + asset.map(AssetRef::asset)
                                        .map(found -> " from " + found.source().label())
                                        .orElse(""),
                parts.size() > 1 ? parts : List.of(),
                things.stream().flatMap(thing -> thing.abilities().stream()).collect(Collectors.toSet()),
                things.stream().allMatch(thing -> thing.kind().has(ThingKind.Trait.SIZED_IN_METRES)),
                numbers,
                List.copyOf(shared.values()),
                asset);
    }

    private static List<Object> key(Attribute attribute) {
        return List.of(attribute.id(), attribute.type(), attribute.space());
    }

    private static <T> Optional<T> same(Stream<T> values) {
        List<T> distinct = values.distinct().limit(2).toList();
        return distinct.size() == 1 ? Optional.of(distinct.get(0)) : Optional.empty();
    }

    /** Pitch and roll run from -180 to 180, so that a slight tilt either way reads as slight. */
    static float number(Pose pose, int index) {
        Vec3 triple = index < 3 ? pose.position() : index < 6 ? pose.angles() : pose.scale();
        float value = (float) triple.toVector().get(index % 3);
        return (index == 3 || index == 5) && value > 180 ? value - 360 : value;
    }

    static String format(float value) {
        return Float.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(Math.abs(value) < 100 ? 3 : 2, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString()
                : Float.toString(value);
    }

    /** Summaries that agree in this are shown by the same rows. */
    List<Object> layout() {
        return List.of(
                ids,
                abilities,
                sized,
                attributes.stream().map(shared -> key(shared.attribute)).toList(),
                asset.isPresent());
    }
}
