package app.turnstone.story;

import app.turnstone.assets.Asset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.OrderingStrategy;
import org.eclipse.elk.core.RecursiveGraphLayoutEngine;
import org.eclipse.elk.core.options.CoreOptions;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.core.util.ElkUtil;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * The graph from one character or object, with a place for each asset and a route for each arrow. In pixels.
 *
 * @param returning those that also lead back to the first dialogue, which nearly all do, so that no arrow is drawn for it
 */
public record StoryLayout(Map<Asset, Vector2dc> corners, List<List<Vector2dc>> arrows, Set<Asset> returning) {
    public static final double WIDTH = 120;
    public static final double HEIGHT = 38;

    private static final int MOST_NODES = 300;

    public static StoryLayout of(StoryGraph graph, Asset start) {
        ElkNode root = ElkGraphUtil.createGraph();
        root.setProperty(CoreOptions.DIRECTION, Direction.RIGHT);
        root.setProperty(CoreOptions.SPACING_NODE_NODE, 10.0);
        root.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 24.0);
        root.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.DEPTH_FIRST);
        root.setProperty(LayeredOptions.MERGE_EDGES, true);
        // Keeps the order of the responses.
        root.setProperty(LayeredOptions.CONSIDER_MODEL_ORDER_STRATEGY, OrderingStrategy.NODES_AND_EDGES);
        root.setProperty(LayeredOptions.CROSSING_MINIMIZATION_FORCE_NODE_MODEL_ORDER, true);
        Map<Asset, ElkNode> nodes = new LinkedHashMap<>();
        graph.from(List.of(start)).stream()
                .limit(MOST_NODES)
                .forEach(asset -> nodes.computeIfAbsent(asset, unused -> ElkGraphUtil.createNode(root))
                        .setDimensions(WIDTH, HEIGHT));
        Optional<Asset> first =
                nodes.keySet().stream().filter(StoryKind.DIALOGUE::is).findFirst();
        Set<Asset> returning = new HashSet<>();
        List<ElkEdge> edges = new ArrayList<>();
        nodes.forEach((from, node) -> graph.next(from).stream()
                .filter(nodes::containsKey)
                .forEach(to -> {
                    if (from != start && first.equals(Optional.of(to))) {
                        returning.add(from);
                    } else {
                        edges.add(ElkGraphUtil.createSimpleEdge(node, nodes.get(to)));
                    }
                }));
        new RecursiveGraphLayoutEngine().layout(root, new BasicProgressMonitor());
        Map<Asset, Vector2dc> corners = new LinkedHashMap<>();
        nodes.forEach((asset, node) -> corners.put(asset, new Vector2d(node.getX(), node.getY())));
        return new StoryLayout(
                corners,
                edges.stream()
                        .flatMap(edge -> edge.getSections().stream())
                        .map(section -> ElkUtil.createVectorChain(section).stream()
                                .<Vector2dc>map(point -> new Vector2d(point.x, point.y))
                                .toList())
                        .toList(),
                returning);
    }
}
