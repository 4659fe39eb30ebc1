package app.turnstone.bake;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.bake.navigation.NavGraph;
import app.turnstone.format.baked.Navmesh;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** Measures a navigation mesh against the rules of the game's loader, and against another mesh. */
final class MeshChecks {
    /**
     * Shares of surface, sampled every 2 m, that the other mesh has within 0.75 m.
     *
     * @param openCovered of the tiles that the game covers whole with two triangles
     * @param openError the median difference in height there, in metres
     */
    record Match(double covered, double extra, double openCovered, double openError) {}

    private MeshChecks() {}

    static void assertKeepsTheRules(Navmesh mesh) {
        assertThat(mesh.tiles()).hasSize(mesh.columns() * mesh.rows());
        assertThat(mesh.staysInItsTiles()).isTrue();
        for (Navmesh.Tile tile : mesh.tiles()) {
            assertThat(tile.vertices()).doesNotHaveDuplicates().hasSizeLessThanOrEqualTo(4094);
            List<List<Integer>> edges = new ArrayList<>();
            for (int first = 0; first < tile.indices().size(); first += 3) {
                List<Integer> ids = tile.indices().subList(first, first + 3);
                assertThat(Navmesh.winding(
                                tile.vertices().get(ids.get(0)),
                                tile.vertices().get(ids.get(1)),
                                tile.vertices().get(ids.get(2))))
                        .isNegative();
                IntStream.range(0, 3).forEach(i -> edges.add(List.of(ids.get(i), ids.get((i + 1) % 3))));
            }
            assertThat(edges).doesNotHaveDuplicates();
        }
    }

    static Match compare(Navmesh games, Navmesh ours) {
        NavGraph game = new NavGraph(games);
        NavGraph own = new NavGraph(ours);
        DoubleSummaryStatistics covered = new DoubleSummaryStatistics();
        DoubleSummaryStatistics extra = new DoubleSummaryStatistics();
        List<Double> open = new ArrayList<>();
        for (double x = 0.53; x < games.columns() * Navmesh.TILE; x += 2) {
            for (double z = 0.71; z < games.rows() * Navmesh.TILE; z += 2) {
                List<Double> theirs = game.heightsAt(games.borderX(0) / 1000.0 + x, games.borderZ(0) / 1000.0 + z);
                List<Double> mine = own.heightsAt(games.borderX(0) / 1000.0 + x, games.borderZ(0) / 1000.0 + z);
                theirs.forEach(y -> covered.accept(gap(y, mine) <= 0.75 ? 1 : 0));
                mine.forEach(y -> extra.accept(gap(y, theirs) <= 0.75 ? 0 : 1));
                if (isOpen(
                        games.tiles().get(((int) (z / Navmesh.TILE)) * games.columns() + (int) (x / Navmesh.TILE)))) {
                    theirs.forEach(y -> open.add(gap(y, mine)));
                }
            }
        }
        return new Match(
                covered.getAverage(),
                extra.getAverage(),
                open.stream().mapToDouble(gap -> gap <= 0.75 ? 1 : 0).average().orElse(1),
                open.stream().sorted().skip(open.size() / 2).findFirst().orElse(0.0));
    }

    private static boolean isOpen(Navmesh.Tile tile) {
        List<Navmesh.Vertex> at =
                tile.indices().stream().map(tile.vertices()::get).toList();
        return at.size() == 6
                && -(Navmesh.winding(at.get(0), at.get(1), at.get(2))
                                + Navmesh.winding(at.get(3), at.get(4), at.get(5)))
                        > 2 * 12_790L * 12_790;
    }

    private static double gap(double y, List<Double> heights) {
        return heights.stream().mapToDouble(other -> Math.abs(other - y)).min().orElse(Double.MAX_VALUE);
    }
}
