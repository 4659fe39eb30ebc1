package app.turnstone.ui.things.palette;

import app.turnstone.assets.Catalogue;
import app.turnstone.model.ModelSource;
import app.turnstone.model.StandIn;
import app.turnstone.model.shape.Model;
import app.turnstone.render.export.Thumbnail;
import app.turnstone.things.AssetRef;
import app.turnstone.ui.controls.Pictures;
import app.turnstone.ui.shell.Tasks;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.image.Image;

/** The palette's thumbnails, drawn in the background as their tiles come into view. */
final class TilePictures {
    static final int SIDE = 64;

    private static final int KEPT = 1500;
    private static final int BATCH = 12;

    /** Tiles that were scrolled past longer ago than this are not drawn. */
    private static final int MOST_WAITING = 90;

    /** A stand-in is shown faintly. */
    record Picture(Image image, boolean real) {}

    private final Tasks tasks;
    private final Runnable arrived;
    private final Map<String, Picture> pictures = new LinkedHashMap<>(KEPT, 0.75f, true);
    private final Deque<AssetRef> waiting = new ArrayDeque<>();
    private ModelSource models = ModelSource.standIns(Catalogue.EMPTY);
    private boolean busy;

    TilePictures(Tasks tasks, Runnable arrived) {
        this.tasks = tasks;
        this.arrived = arrived;
    }

    /** Nothing until it has been drawn. */
    Optional<Picture> of(AssetRef asset, ModelSource source) {
        if (source != models) {
            models = source;
            pictures.clear();
            waiting.clear();
        }
        Picture known = pictures.get(PaletteEntry.key(asset));
        if (known == null) {
            waiting.removeIf(other -> other == asset);
            waiting.addFirst(asset);
            if (waiting.size() > MOST_WAITING) {
                waiting.removeLast();
            }
            if (!busy) {
                busy = true;
                Platform.runLater(this::drawNext);
            }
        }
        return Optional.ofNullable(known);
    }

    private void drawNext() {
        waiting.removeIf(asset -> pictures.containsKey(PaletteEntry.key(asset)));
        List<AssetRef> batch = waiting.stream().limit(BATCH).toList();
        ModelSource source = models;
        busy = !batch.isEmpty();
        if (busy) {
            tasks.then(
                    tasks.track(
                                    "Drawing thumbnails",
                                    progress -> tasks.quietly(() -> {
                                        ModelSource reader = source.passing(progress);
                                        return batch.stream()
                                                .map(asset -> draw(asset, reader))
                                                .toList();
                                    }))
                            .whenComplete((drawn, failure) -> busy = failure == null),
                    drawn -> {
                        for (int i = 0; i < batch.size() && source == models; i++) {
                            pictures.put(PaletteEntry.key(batch.get(i)), drawn.get(i));
                        }
                        pictures.keySet()
                                .removeAll(pictures.keySet().stream()
                                        .limit(Math.max(0, pictures.size() - KEPT))
                                        .collect(Collectors.toSet()));
                        arrived.run();
                        drawNext();
                    });
        }
    }

    /** At twice the size, for dense screens. */
    private static Picture draw(AssetRef asset, ModelSource models) {
        Optional<Model> real = Optional.ofNullable(asset.asset()).flatMap(models::model);
        return new Picture(
                Pictures.of(Thumbnail.of(real.orElseGet(() -> StandIn.of(asset).model()), 2 * SIDE)), real.isPresent());
    }
}
