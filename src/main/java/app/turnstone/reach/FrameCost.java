package app.turnstone.reach;

import app.turnstone.arena.SurveyTables;
import app.turnstone.base.Words;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.player.SolidTile;
import app.turnstone.player.Stance;
import app.turnstone.player.graph.Foothold;
import app.turnstone.player.graph.MoveGraph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** What the game has in range to draw, all round, from the places that players get to: one for each square of 32 m. The worst comes first. */
public final class FrameCost {
    /** Things are drawn only in regions that are within so many metres of the camera's, edge to edge. */
    private static final double REGION_REACH = 447;

    private static final int REGION = 128;

    /** The worst places that are listed lie at least this many metres apart. */
    private static final double APART = 192;

    /** {@code withoutModel} are among the objects, and their triangles are not known. */
    public record View(Vec3 eyes, long triangles, int objects, int lights, int withoutModel) {}

    public final List<View> views;
    private final Map<TileCoord, List<Drawn>> regions;

    public FrameCost(Reach reach, ModelSource models) {
        regions = Drawn.all(reach.level(), models).stream().collect(Collectors.groupingBy(thing -> region(thing.at())));
        MoveGraph graph = reach.reachable().graph;
        Map<TileCoord, Foothold> places = new LinkedHashMap<>();
        reach.reachable()
                .patches()
                .mapToObj(graph::middle)
                .forEach(at -> places.merge(
                        SolidTile.at(at.x(), at.z()),
                        at,
                        (one, other) -> offCentre(other) < offCentre(one) ? other : one));
        views = places.values().parallelStream()
                .map(at -> view(at.position().plus(Vec3.of(0, Stance.STAND.eyes, 0))))
                .sorted(Comparator.comparingLong(view -> -view.triangles))
                .toList();
    }

    private static double offCentre(Foothold at) {
        Vec3 centre = SolidTile.box(SolidTile.at(at.x(), at.z())).centre();
        return Math.abs(centre.x() - at.x()) + Math.abs(centre.z() - at.z());
    }

    private View view(Vec3 eyes) {
        long[] sums = new long[4];
        forEachSeen(eyes, thing -> {
            sums[0] += thing.triangles();
            sums[1]++;
            sums[2] += thing.lights();
            sums[3] += thing.hasModel() ? 0 : 1;
        });
        return new View(eyes, sums[0], (int) sums[1], (int) sums[2], (int) sums[3]);
    }

    private void forEachSeen(Vec3 eyes, Consumer<Drawn> visitor) {
        TileCoord own = region(eyes);
        int most = (int) (REGION_REACH / REGION) + 1;
        for (int x = -most; x <= most; x++) {
            for (int z = -most; z <= most; z++) {
                boolean near =
                        REGION * Math.hypot(Math.max(0, Math.abs(x) - 1), Math.max(0, Math.abs(z) - 1)) <= REGION_REACH;
                for (Drawn thing : near
                        ? regions.getOrDefault(new TileCoord(own.x() + x, own.y() + z), List.of())
                        : List.<Drawn>of()) {
                    if (thing.isSeenFrom(eyes)) {
                        visitor.accept(thing);
                    }
                }
            }
        }
    }

    private static TileCoord region(Vec3 at) {
        return new TileCoord((int) Math.floor(at.x() / REGION), (int) Math.floor(at.z() / REGION));
    }

    public long mostTriangles() {
        return views.isEmpty() ? 0 : views.get(0).triangles;
    }

    public List<View> worst(int count) {
        List<View> worst = new ArrayList<>();
        for (View view : views) {
            if (worst.size() < count
                    && view.objects > 0
                    && worst.stream()
                            .allMatch(known -> known.eyes.minus(view.eyes).length() >= APART)) {
                worst.add(view);
            }
        }
        return worst;
    }

    /** The three assets with the most triangles there, such as "Pine #1 41% (×812)". */
    public String causes(View view) {
        Map<String, LongSummaryStatistics> byAsset = new HashMap<>();
        forEachSeen(
                view.eyes,
                thing -> byAsset.computeIfAbsent(thing.thing().label(), unused -> new LongSummaryStatistics())
                        .accept(thing.triangles()));
        return byAsset.entrySet().stream()
                .sorted(Comparator.comparingLong((Map.Entry<String, LongSummaryStatistics> asset) ->
                                -asset.getValue().getSum())
                        .thenComparing(Map.Entry::getKey))
                .limit(3)
                .map(asset -> Words.format(
                        "%s %.0f%% (×%,d)",
                        asset.getKey(),
                        100.0 * asset.getValue().getSum() / Math.max(1, view.triangles),
                        asset.getValue().getCount()))
                .collect(Collectors.joining(", "));
    }

    /** Of all the objects in all the views, from 0 to 1. */
    public double shareWithoutModel() {
        return views.stream().mapToDouble(View::withoutModel).sum()
                / Math.max(1, views.stream().mapToDouble(View::objects).sum());
    }

    public String summary() {
        return Words.format(
                "At most %,d triangles are in range, at their finest and without the ground, roads and grass. %s of the objects in range have no model here.",
                mostTriangles(), SurveyTables.percent(shareWithoutModel()));
    }
}
