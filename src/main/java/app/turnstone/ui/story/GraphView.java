package app.turnstone.ui.story;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.level.Level;
import app.turnstone.links.LinkIndex;
import app.turnstone.story.StoryGraph;
import app.turnstone.story.StoryKind;
import app.turnstone.story.StoryLayout;
import app.turnstone.story.StoryTexts;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import javafx.scene.Group;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import org.apache.commons.lang3.StringUtils;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.kordamp.ikonli.javafx.FontIcon;

/** The graph from a character through its dialogues to its quests and vendors. A click opens an asset. */
final class GraphView {
    private static final double LEAST_FIT = 0.75;

    private final Consumer<Asset> choose;
    private final Pane graph = Controls.withId(new Pane(), "story-graph");
    private final ScrollPane scroll = Controls.grow(new ScrollPane(new StackPane(new Group(graph))));
    private final Latest<Optional<StoryLayout>> work;
    private final VBox node = new VBox(
            scroll,
            Controls.styled(
                    Controls.hint("Drag to pan, Ctrl and the wheel to zoom. ↩ also leads back to the first dialogue."),
                    "tools"));
    private Optional<StoryLayout> layout = Optional.empty();
    private Optional<Asset> chosen = Optional.empty();
    private Catalogue catalogue = Catalogue.EMPTY;

    GraphView(Tasks tasks, Consumer<Asset> choose) {
        this.choose = choose;
        work = tasks.latest(this::draw);
        scroll.setPannable(true);
        scroll.setFitToWidth(true);
        scroll.addEventFilter(ScrollEvent.SCROLL, wheel -> {
            if (wheel.isShortcutDown()) {
                zoom(graph.getScaleX() * Math.pow(1.003, wheel.getDeltaY()));
                wheel.consume();
            }
        });
    }

    Region node() {
        return node;
    }

    /** It stays with the same character for as long as that leads to the chosen asset. */
    void show(Level level, Catalogue catalogue, Optional<Asset> asset) {
        chosen = asset;
        this.catalogue = catalogue;
        Optional<String> last = start().map(Asset::path);
        work.request(
                List.of(catalogue, asset),
                () -> asset.map(shown -> {
                    StoryGraph story = new StoryGraph(LinkIndex.of(level, catalogue));
                    List<Asset> starts = shown.space() == IdSpace.OBJECT ? List.of(shown) : story.startsOf(shown);
                    return StoryLayout.of(
                            story,
                            starts.stream()
                                    .filter(start -> last.equals(Optional.of(start.path())))
                                    .findFirst()
                                    .orElse(starts.get(0)));
                }));
    }

    private Optional<Asset> start() {
        return layout.flatMap(shown -> shown.corners().keySet().stream().findFirst());
    }

    private void draw(Optional<StoryLayout> next) {
        Optional<String> before = start().map(Asset::path);
        layout = next;
        graph.getChildren().clear();
        next.ifPresent(shown -> {
            shown.arrows().forEach(this::arrow);
            shown.corners().forEach((asset, corner) -> {
                StoryKind kind = StoryKind.of(asset).orElseThrow();
                Button box = Controls.styled(
                        new Button(
                                shortName(asset) + (shown.returning().contains(asset) ? " ↩" : ""),
                                new FontIcon(StoryList.icon(kind))),
                        "story-node",
                        "story-" + kind.name().toLowerCase(Locale.ROOT));
                box.setMnemonicParsing(false);
                box.setWrapText(true);
                box.setMinSize(StoryLayout.WIDTH, StoryLayout.HEIGHT);
                box.setMaxSize(StoryLayout.WIDTH, StoryLayout.HEIGHT);
                box.relocate(corner.x(), corner.y());
                box.setTooltip(new Tooltip(kind.label() + " " + StoryTexts.name(asset)));
                box.setOnAction(event -> choose.accept(asset));
                Controls.mark(box, "chosen", chosen.equals(Optional.of(asset)));
                graph.getChildren().add(box);
            });
            double width = shown.corners().values().stream()
                    .mapToDouble(corner -> corner.x() + StoryLayout.WIDTH + 24)
                    .max()
                    .orElse(1);
            if (!before.equals(start().map(Asset::path))) {
                zoom(Math.max(LEAST_FIT, Math.min(1, scroll.getWidth() / width)));
                double height = shown.corners().values().stream()
                        .mapToDouble(Vector2dc::y)
                        .max()
                        .orElse(1);
                Vector2dc focus = chosen.map(shown.corners()::get)
                        .orElse(shown.corners().values().iterator().next());
                scroll.layout();
                scroll.setHvalue(chosen.equals(start()) ? 0 : focus.x() / Math.max(1, width - StoryLayout.WIDTH));
                scroll.setVvalue(focus.y() / Math.max(1, height));
            }
        });
    }

    /** Dialogues are mostly named after their character, so what they share with it is left out. */
    private String shortName(Asset asset) {
        String shared = StringUtils.substringBeforeLast(
                StringUtils.getCommonPrefix(start().map(Asset::internalName).orElse("") + "_", asset.name()), "_");
        return asset.is("Dialogue") && asset.name().startsWith(shared + "_")
                ? asset.name().substring(shared.length() + 1).replace('_', ' ')
                : StoryTexts.title(asset, catalogue);
    }

    private void arrow(List<Vector2dc> points) {
        Vector2dc tip = points.get(points.size() - 1);
        Vector2d back = new Vector2d(points.get(points.size() - 2)).sub(tip).normalize(6);
        graph.getChildren()
                .addAll(
                        Controls.styled(
                                new Polyline(points.stream()
                                        .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                                        .toArray()),
                                "story-arrow"),
                        Controls.styled(
                                new Polygon(
                                        tip.x(),
                                        tip.y(),
                                        tip.x() + back.x - back.y / 2,
                                        tip.y() + back.y + back.x / 2,
                                        tip.x() + back.x + back.y / 2,
                                        tip.y() + back.y - back.x / 2),
                                "story-tip"));
    }

    private void zoom(double scale) {
        graph.setScaleX(Math.max(0.3, Math.min(2, scale)));
        graph.setScaleY(graph.getScaleX());
    }
}
