package app.turnstone.ui.things.palette;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Words;
import app.turnstone.ui.controls.FindingList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;

/** What is amiss with the installed assets: missing Workshop items, files that do not load, and ids used twice. */
final class AssetFindings {
    private final FindingList list = new FindingList("asset-findings");

    Node node() {
        return list.node();
    }

    void show(Catalogue catalogue, List<Long> required) {
        List<Long> missing = catalogue.missingWorkshopItems(required);
        List<String> amiss = Stream.of(
                        missing.stream()
                                .map(id -> "Required Workshop item " + Long.toUnsignedString(id)
                                        + " is not installed or has no assets, so the game's menus refuse this map"),
                        catalogue.problems().stream(),
                        catalogue.clashes().stream()
                                .sorted(Comparator.comparing(clash -> !catalogue.isInOpenMap(clash.winner())
                                        && !catalogue.isInOpenMap(clash.loser())))
                                .map(Catalogue.Clash::describe))
                .flatMap(lines -> lines)
                .toList();
        list.show(
                Words.count(amiss.size(), "fault") + " in the assets",
                !missing.isEmpty(),
                amiss,
                text -> new FindingList.Finding(text, List.of()));
    }
}
