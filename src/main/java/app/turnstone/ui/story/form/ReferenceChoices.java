package app.turnstone.ui.story.form;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.level.Level;
import app.turnstone.level.value.Limit;
import app.turnstone.links.EntryWords;
import app.turnstone.links.FlagNames;
import app.turnstone.links.LinkIndex;
import app.turnstone.links.MapNames;
import app.turnstone.links.Reference;
import app.turnstone.story.StoryGraph;
import app.turnstone.story.StoryTexts;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.shell.Picker;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** What can be picked for a value that names something, each by its name. */
public final class ReferenceChoices {
    private ReferenceChoices() {}

    /** Those that the map's players have: the map's own first. */
    public static Stream<Picker.Choice<Asset>> assets(Catalogue catalogue, ReferenceKind kind, String query) {
        return catalogue.search(query).stream()
                .filter(asset -> kind.accepts(asset)
                        && catalogue.reachesPlayers(asset)
                        && catalogue.isReachable(asset)
                        && !asset.body().has("Pro")
                        && (kind != ReferenceKind.REWARDS_LIST || !asset.is("Spawn")))
                .sorted(Comparator.comparing((Asset asset) -> !asset.name().equalsIgnoreCase(query))
                        .thenComparing(asset -> !catalogue.isInOpenMap(asset)))
                .map(asset -> new Picker.Choice<>(
                        StoryTexts.title(asset, catalogue),
                        asset.type() + ", "
                                + (catalogue.isInOpenMap(asset)
                                        ? "this map"
                                        : asset.source().label()),
                        asset));
    }

    /** Those that the team has named or the map's assets use, after a number that was typed. */
    public static Stream<Picker.Choice<Integer>> flags(Level level, Catalogue catalogue, String query) {
        LinkIndex links = LinkIndex.of(level, catalogue);
        EntryWords words = new EntryWords(level, catalogue);
        Map<Integer, List<Reference>> used = new StoryGraph(links)
                .ofMap().stream()
                        .flatMap(asset -> links.from(asset).stream())
                        .filter(reference -> reference.kind() == ReferenceKind.FLAG)
                        .collect(Collectors.groupingBy(
                                reference -> NumberUtils.toInt(reference.value().strip()),
                                TreeMap::new,
                                Collectors.toList()));
        int typed = NumberUtils.toInt(query);
        return Stream.of(
                        Stream.of(typed).filter(flag -> flag > 0 && flag <= Limit.SHORT),
                        FlagNames.of(level).keySet().stream(),
                        used.keySet().stream())
                .flatMap(flags -> flags)
                .distinct()
                .map(flag -> new Picker.Choice<>(
                        StringUtils.capitalize(words.flag(flag)),
                        Reference.holders(used.getOrDefault(flag, List.of()), 1),
                        flag))
                .filter(choice ->
                        choice.value() == typed || SearchFields.matches(query, choice.title() + " " + choice.detail()));
    }

    public static Stream<Picker.Choice<String>> ofMap(Level level, ReferenceKind kind, String query) {
        return new MapNames(level)
                .of(kind).stream()
                        .filter(named -> SearchFields.matches(query, named.label()))
                        .map(named -> new Picker.Choice<>(StringUtils.capitalize(named.label()), "", named.value()))
                        .distinct();
    }
}
