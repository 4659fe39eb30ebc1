package app.turnstone.ui.diff;

import app.turnstone.base.Words;
import app.turnstone.diff.Change;
import app.turnstone.diff.MapDiff;
import app.turnstone.diff.ThingChange;
import app.turnstone.diff.TileChange;
import app.turnstone.geometry.Box;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.TreeItem;
import javafx.scene.paint.Color;

/** A line of the Differences panel. A group's line stands for all the changes under it. */
record DiffRow(
        String text, List<? extends Change> changes, Optional<Color> colour, Optional<Vec3> place, double radius) {
    private static final int MOST_ROWS = 2000;

    DiffRow(String text, List<? extends Change> changes) {
        this(text, changes, Optional.empty(), Optional.empty(), 0);
    }

    static List<TreeItem<DiffRow>> of(MapDiff diff) {
        List<TreeItem<DiffRow>> groups = new ArrayList<>();
        group(groups, new DiffRow(Words.count(diff.settings().size(), "setting"), diff.settings()));
        diff.thingGroups().forEach((title, things) -> {
            Box area = Box.of(things.stream().map(ThingChange::to).filter(Vec3::isFinite));
            group(
                    groups,
                    new DiffRow(
                            title,
                            things,
                            Optional.of(DiffPainter.colour(things.get(0).how())),
                            Optional.of(area).filter(box -> !box.isEmpty()).map(Box::centre),
                            Math.max(20, area.radius())));
        });
        group(
                groups,
                new DiffRow(
                        Words.count(diff.terrain().size(), "tile")
                                + ": on the map, orange is higher, blue lower, and pink repainted",
                        diff.terrain(),
                        Optional.of(DiffPainter.RAISED),
                        Optional.empty(),
                        0));
        group(groups, new DiffRow(Words.count(diff.files().size(), "file"), diff.files()));
        return groups;
    }

    private static DiffRow of(Change change) {
        double half = TileCoord.SIDE / 2.0;
        if (change instanceof ThingChange thing) {
            return new DiffRow(
                    change.describe(),
                    List.of(change),
                    Optional.empty(),
                    Optional.of(thing.to()),
                    Math.max(20, thing.to().minus(thing.from()).length()));
        } else if (change instanceof TileChange tile) {
            return new DiffRow(
                    change.describe(),
                    List.of(change),
                    Optional.empty(),
                    Optional.of(
                            Vec3.of(tile.coord().minX() + half, 0, tile.coord().minZ() + half)),
                    half);
        }
        return new DiffRow(change.describe(), List.of(change));
    }

    private static void group(List<TreeItem<DiffRow>> groups, DiffRow title) {
        int count = title.changes.size();
        if (count > 0) {
            TreeItem<DiffRow> head = new TreeItem<>(title);
            title.changes.stream()
                    .limit(MOST_ROWS)
                    .forEach(change -> head.getChildren().add(new TreeItem<>(of(change))));
            if (count > MOST_ROWS) {
                head.getChildren()
                        .add(new TreeItem<>(new DiffRow(Words.format("and %,d more", count - MOST_ROWS), List.of())));
            }
            head.setExpanded(count <= 3);
            groups.add(head);
        }
    }
}
