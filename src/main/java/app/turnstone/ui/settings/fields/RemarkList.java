package app.turnstone.ui.settings.fields;

import app.turnstone.config.Remark;
import app.turnstone.ui.controls.FindingList;
import app.turnstone.ui.form.Panel;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.MapEdits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;

/** The keys that have no effect and whatever else the game passes over in silence, each with its cure. */
final class RemarkList implements Panel {
    private final CurrentMap currentMap;
    private final MapEdits edits;

    private final FindingList findings = new FindingList("remarks");

    RemarkList(CurrentMap currentMap, MapEdits edits) {
        this.currentMap = currentMap;
        this.edits = edits;
    }

    @Override
    public Node node() {
        return findings.node();
    }

    @Override
    public void refresh() {
        List<Remark> remarks = currentMap.document().remarks();
        List<String> ignored =
                remarks.stream().filter(Remark::isIgnoredKey).map(Remark::key).toList();
        int others = remarks.size() - ignored.size();
        String title = Stream.of(
                        ignored.isEmpty()
                                ? ""
                                : ignored.size() + (ignored.size() == 1 ? " key has" : " keys have") + " no effect",
                        others == 0 ? "" : others + (others == 1 ? " value needs" : " values need") + " a look")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("; "));
        findings.show(
                title, remarks.stream().anyMatch(remark -> remark.kind() != Remark.Kind.RETIRED), remarks, remark -> {
                    List<FindingList.Fix> fixes = new ArrayList<>();
                    remark.suggestion()
                            .ifPresent(key -> fixes.add(new FindingList.Fix(
                                    "Rename",
                                    () -> edits.configure(
                                            "Rename " + remark.key(), config -> config.rename(remark.key(), key)))));
                    if (remark.isIgnoredKey()) {
                        fixes.add(new FindingList.Fix(
                                "Remove",
                                () -> edits.configure("Remove " + remark.key(), config -> config.unset(remark.key()))));
                    }
                    return new FindingList.Finding(remark.message(), fixes);
                });
    }
}
