package app.turnstone.story;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.links.Holder;
import app.turnstone.links.LinkIndex;
import app.turnstone.links.Reference;
import app.turnstone.things.ThingId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** What leads to what: from each NPC through its dialogues to its quests and vendors, whatever the conditions. */
public record StoryGraph(LinkIndex links) {
    private static final Set<ReferenceKind> FOLLOWED =
            Set.of(ReferenceKind.DIALOGUE, ReferenceKind.QUEST, ReferenceKind.VENDOR, ReferenceKind.REWARDS_LIST);

    /** The placed instances of each object that takes part in the story. */
    public Map<Asset, List<ThingId>> placed() {
        Map<Asset, List<ThingId>> placed = new LinkedHashMap<>();
        for (Reference reference : links.ofLevel()) {
            if (reference.kind() == ReferenceKind.OBJECT && reference.holder() instanceof Holder.InThings in) {
                reference
                        .target(links.catalogue())
                        .filter(StoryKind::takesPart)
                        .ifPresent(asset -> placed.computeIfAbsent(asset, unused -> new ArrayList<>())
                                .addAll(in.ids()));
            }
        }
        return placed;
    }

    public List<Asset> placedCharacters() {
        return placed().keySet().stream().filter(StoryKind.CHARACTER::is).toList();
    }

    /** What it opens, shows or gives. A condition that only asks about a quest leads nowhere. */
    public List<Asset> next(Asset from) {
        return links.from(from).stream()
                .filter(StoryGraph::leads)
                .flatMap(reference -> reference.target(links.catalogue()).stream())
                .filter(to -> to != from && StoryKind.takesPart(to))
                .distinct()
                .toList();
    }

    /** These and all that they lead to, the nearest first. */
    public List<Asset> from(Collection<Asset> starts) {
        return closure(starts, this::next);
    }

    /** The characters and objects from which the story comes to an asset; or failing those, whatever it starts at. */
    public List<Asset> startsOf(Asset asset) {
        Function<Asset, List<Asset>> before = each -> links.usedBy(each).stream()
                .filter(StoryGraph::leads)
                .flatMap(reference -> reference.owner().stream())
                .filter(StoryKind::takesPart)
                .toList();
        List<Asset> all = closure(List.of(asset), before);
        List<Asset> starts =
                all.stream().filter(each -> each.space() == IdSpace.OBJECT).toList();
        return starts.isEmpty() ? List.of(all.get(all.size() - 1)) : starts;
    }

    /** The map's own story assets, and those of others that it leads to. */
    public List<Asset> ofMap() {
        Catalogue catalogue = links.catalogue();
        return Stream.concat(catalogue.assets().stream().filter(catalogue::isInOpenMap), links.inUse().all().stream())
                .filter(StoryKind::takesPart)
                .distinct()
                .toList();
    }

    private static boolean leads(Reference reference) {
        return FOLLOWED.contains(reference.kind())
                && reference
                        .entry()
                        .filter(entry -> !entry.isWithin("Condition"))
                        .isPresent();
    }

    private static List<Asset> closure(Collection<Asset> starts, Function<Asset, List<Asset>> step) {
        Set<Asset> found = new LinkedHashSet<>(starts);
        for (Deque<Asset> open = new ArrayDeque<>(found); !open.isEmpty(); ) {
            step.apply(open.pop()).stream().filter(found::add).forEach(open::add);
        }
        return List.copyOf(found);
    }
}
