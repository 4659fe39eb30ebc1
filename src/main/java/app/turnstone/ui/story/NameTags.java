package app.turnstone.ui.story;

import app.turnstone.assets.Catalogue;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.links.LinkIndex;
import app.turnstone.story.StoryGraph;
import app.turnstone.story.StoryKind;
import app.turnstone.story.StoryTexts;
import app.turnstone.things.Things;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.scene.Painter;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.paint.Color;

/** Writes each placed character's name over its head, from near enough. */
final class NameTags implements Painter {
    /** From farther away, in metres for each pixel, a character is too small to be named. */
    private static final double NEAR = 0.25;

    private static final Vec3 HEAD = new Vec3(0, 2.2f, 0);

    private record Tag(Vec3 at, String name) {}

    private final Latest<List<Tag>> work;
    private List<Tag> tags = List.of();

    NameTags(CurrentMap currentMap, GameData game, Tasks tasks, Runnable repaint) {
        work = tasks.latest(found -> {
            if (!found.equals(tags)) {
                tags = found;
                repaint.run();
            }
        });
        Stream.<ObservableValue<?>>of(
                        currentMap.mapProperty(),
                        game.catalogueProperty(),
                        game.models().heldBack())
                .forEach(input -> input.addListener((property, before, after) -> {
                    Level level = currentMap.committed();
                    Catalogue catalogue = game.catalogue();
                    if (!game.models().heldBack().get()) {
                        work.request(List.of(level, catalogue), () -> find(level, catalogue));
                    }
                }));
        currentMap.beforeSwitch(() -> {
            work.drop();
            tags = List.of();
        });
    }

    @Override
    public void paint(WorldCanvas canvas) {
        tags.stream()
                .filter(tag -> canvas.view().depth(tag.at) > 0
                        && canvas.view().metresPerPixel(tag.at) < (canvas.view().isFlat() ? NEAR : NEAR / 4))
                .forEach(tag -> canvas.label(tag.at, tag.name, Color.WHITE));
    }

    private static List<Tag> find(Level level, Catalogue catalogue) {
        Things things = new Things(level, catalogue);
        return new StoryGraph(LinkIndex.of(level, catalogue))
                .placed().entrySet().stream()
                        .filter(placed -> StoryKind.CHARACTER.is(placed.getKey()))
                        .flatMap(placed -> {
                            String name = StoryTexts.title(placed.getKey(), catalogue);
                            return things.find(placed.getValue()).stream()
                                    .map(thing -> new Tag(thing.position().plus(HEAD), name));
                        })
                        .toList();
    }
}
