package app.turnstone.ui.sync;

import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.Viewpoint;
import app.turnstone.sync.protocol.Presence;
import app.turnstone.ui.arena.ArenaChoices;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.viewport.ViewMode;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.map.MapView;
import app.turnstone.ui.viewport.world.WorldView;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.collections.MapChangeListener;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;

/** Tells the others what this window shows, and makes it show what one of them sees. */
final class Following {
    static final int NOBODY = -1;

    /** The id of the person who is followed. */
    final IntegerProperty person = new SimpleIntegerProperty(NOBODY);

    private final Sharing sharing;
    private final Views views;
    private final Docks docks;
    private final ArenaChoices arena;
    private @Nullable Presence told;

    Following(Sharing sharing, Views views, Docks docks, ArenaChoices arena) {
        this.sharing = sharing;
        this.views = views;
        this.docks = docks;
        this.arena = arena;
        Timeline telling = new Timeline(new KeyFrame(javafx.util.Duration.millis(80), event -> tell()));
        telling.setCycleCount(Animation.INDEFINITE);
        sharing.role.addListener((property, before, role) -> {
            told = null;
            person.set(NOBODY);
            if (role == Sharing.Role.ALONE) {
                telling.stop();
            } else {
                telling.play();
            }
        });
        // Taking the camera in hand ends it.
        Stream.concat(views.world().stream(), Stream.of(views.map())).forEach(view -> {
            view.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> person.set(NOBODY));
            view.addEventFilter(ScrollEvent.SCROLL, event -> person.set(NOBODY));
        });
        sharing.presences.addListener((MapChangeListener<Integer, Presence>) change -> {
            if (change.getKey() == person.get()) {
                follow();
            }
        });
        person.addListener((property, before, now) -> {
            follow();
            views.repaint();
        });
    }

    /** Repeated while following, since a newly loaded map resets the views. */
    private void tell() {
        follow();
        MapView map = views.map();
        try {
            Presence now = new Presence(
                    views.current().isFlat(),
                    views.world().map(WorldView::viewpoint).orElse(new Viewpoint(Vec3.ZERO, 0, 0)),
                    map.toWorld(map.width() / 2, map.height() / 2),
                    Math.max(1, map.scale() * Math.min(map.width(), map.height()) / 2),
                    views.editing().selection().ids().stream()
                            .limit(Presence.MOST_SELECTED)
                            .toList(),
                    arena.read());
            if (!now.equals(told)) {
                told = now;
                sharing.show(now);
            }
        } catch (Refusal outOfRange) {
            told = null;
        }
    }

    private void follow() {
        Presence seen = sharing.presences.get(person.get());
        if (seen == null || views.editing().level() == Level.EMPTY) {
            return;
        }
        if (!seen.choices().isEmpty()) {
            docks.show(Dock.ARENA);
            arena.apply(seen.choices());
        } else {
            views.show(seen.onMap() ? ViewMode.MAP : ViewMode.WORLD);
        }
        Viewpoint camera = seen.camera();
        if (seen.onMap()) {
            views.map().place(seen.mapCentre(), seen.mapRadius());
        } else {
            views.world()
                    .ifPresentOrElse(
                            world -> {
                                if (!world.viewpoint().equals(camera)) {
                                    world.place(camera.position(), camera.yaw(), camera.pitch());
                                }
                            },
                            () -> views.map().place(camera.position(), 150));
        }
    }
}
