package app.turnstone.ui.arena;

import app.turnstone.arena.Circle;
import app.turnstone.arena.CircleEdits;
import app.turnstone.arena.LimitKey;
import app.turnstone.arena.Limits;
import app.turnstone.arena.StartCircle;
import app.turnstone.base.Words;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.ThingId;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Drags a starting circle by its centre or its rim. A click anywhere else drops the probe. */
final class CircleTool implements Tool {
    /** In pixels. */
    private static final double REACH = 9;

    private record Grip(StartCircle start, ThingId thing, boolean rim) {}

    private final Views views;
    private final ArenaModel model;
    private @Nullable Grip grip;
    private Vec3 from = Vec3.ZERO;

    CircleTool(Views views, ArenaModel model) {
        this.views = views;
        this.model = model;
    }

    @Override
    public String name() {
        return "Circles";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignT.TARGET;
    }

    @Override
    public String hint() {
        return model.drawsArea.get()
                ? "Drag from one corner of the play area to the other"
                : "Drag a circle's centre or rim · click to drop a probe";
    }

    @Override
    public void press(Pointer pointer) {
        ArenaModel.Setup setup = model.setup.get();
        Vec3 at = pointer.floor().orElse(null);
        if (setup == null || at == null || setup.type() != LevelType.ARENA) {
            return;
        }
        from = at;
        if (model.drawsArea.get()) {
            return;
        }
        double reach = REACH * pointer.view().metresPerPixel(at);
        grip = setup.arena().circles().stream()
                .sorted(Comparator.comparing(start -> model.circle.get().orElse(-1) != start.index()))
                .flatMap(start -> start.thing().stream()
                        .flatMap(id -> Stream.of(new Grip(start, id, false), new Grip(start, id, true))))
                .filter(near -> Math.abs(near.start.circle().distanceTo(at.x(), at.z())
                                - (near.rim ? near.start.circle().radius() : 0))
                        < reach)
                .findFirst()
                .orElse(null);
        if (grip != null) {
            model.circle.set(OptionalInt.of(grip.start.index()));
            model.dragsCircle.set(true);
        } else {
            model.probe.set(Optional.of(at));
        }
    }

    @Override
    public void drag(Pointer pointer) {
        Grip held = grip;
        pointer.floor().ifPresent(at -> {
            if (model.drawsArea.get()) {
                if (Math.min(Math.abs(at.x() - from.x()), Math.abs(at.z() - from.z())) > 2) {
                    views.editing()
                            .preview(things -> Limits.with(
                                    things.level(),
                                    LimitKey.PLAY_AREA,
                                    Words.format("%.0f %.0f %.0f %.0f", from.x(), from.z(), at.x(), at.z())));
                }
                return;
            }
            if (held == null) {
                model.probe.set(model.probe.get().map(old -> at));
                return;
            }
            Circle old = held.start.circle();
            Circle next = held.rim
                    ? new Circle(old.x(), old.z(), Math.max(1, Math.rint(old.distanceTo(at.x(), at.z()))))
                    : new Circle(
                            Math.rint(old.x() + at.x() - from.x()),
                            Math.rint(old.z() + at.z() - from.z()),
                            old.radius());
            views.editing().preview(things -> CircleEdits.set(things, held.thing, next));
        });
    }

    @Override
    public void release(Pointer pointer) {
        if (grip != null) {
            views.editing().commit(grip.rim ? "Resize an arena circle" : "Move an arena circle");
        } else if (model.drawsArea.get() && views.editing().isPreviewing()) {
            views.editing().commit("Draw the play area");
            model.drawsArea.set(false);
        }
        grip = null;
        model.dragsCircle.set(false);
    }

    @Override
    public boolean cancel() {
        boolean busy = grip != null || model.drawsArea.get();
        grip = null;
        model.dragsCircle.set(false);
        model.drawsArea.set(false);
        if (busy) {
            views.editing().cancel();
        }
        return busy;
    }
}
