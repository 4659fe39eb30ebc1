package app.turnstone.check.assets;

import app.turnstone.base.Words;
import app.turnstone.links.Holder;
import app.turnstone.links.LinkIndex;
import app.turnstone.links.Reference;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sums up what follows from a mod that is not installed, so that it is one finding. */
final class AbsentMod {
    private AbsentMod() {}

    /** Such as "12 assets are missing, for 340 placed things and 3 references in tables and assets". Empty where nothing is. */
    static String consequences(LinkIndex links) {
        List<Reference> placed = links.missingPlaced();
        List<Reference> all = Stream.concat(
                        links.ofLevel().stream(),
                        links.catalogue().assets().stream()
                                .filter(links.catalogue()::isInOpenMap)
                                .flatMap(asset -> links.from(asset).stream()))
                .filter(reference -> reference.kind().isAsset() && links.dangles(reference))
                .toList();
        long assets = all.stream()
                .map(reference -> reference.kind().space() + reference.value())
                .distinct()
                .count();
        return all.isEmpty()
                ? ""
                : Words.count(assets, "asset") + (assets == 1 ? " is" : " are") + " missing, for "
                        + Stream.of(
                                        Words.count(things(links).size(), "placed thing"),
                                        Words.count(all.size() - placed.size(), "reference") + " in tables and assets")
                                .filter(part -> !part.startsWith("0 "))
                                .collect(Collectors.joining(" and "));
    }

    static List<ThingId> things(LinkIndex links) {
        return links.missingPlaced().stream()
                .flatMap(reference -> ((Holder.InThings) reference.holder()).ids().stream())
                .toList();
    }

    /** The game's editor keeps objects whose asset is missing, and erases trees and buildables. */
    static boolean wouldBeErased(List<ThingId> things) {
        return things.stream().anyMatch(id -> id.kind() == ThingKind.TREE || id.kind() == ThingKind.BUILDABLE);
    }
}
