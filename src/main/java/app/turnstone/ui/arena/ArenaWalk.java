package app.turnstone.ui.arena;

import app.turnstone.arena.Circle;
import app.turnstone.arena.Round;
import app.turnstone.arena.SurveyTables;
import app.turnstone.base.Words;
import app.turnstone.level.value.Vec3;
import app.turnstone.player.Physics;
import app.turnstone.player.Walker;
import app.turnstone.ui.viewport.ViewMode;
import app.turnstone.ui.walk.WalkMode;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;

/** Walks as the first player of the round on the timeline, while its wall closes. */
final class ArenaWalk {
    private final ArenaModel model;
    private final WalkMode walking;
    private final ObjectProperty<ViewMode> mode;
    private double outside;

    ArenaWalk(ArenaModel model, WalkMode walking, ObjectProperty<ViewMode> mode) {
        this.model = model;
        this.walking = walking;
        this.mode = mode;
    }

    void start() {
        Optional.ofNullable(model.setup.get())
                .map(ArenaModel.Setup::round)
                .filter(round -> !round.placed().isEmpty())
                .ifPresent(round -> {
                    Vec3 spawn = round.placed().get(0).spawn();
                    Circle middle = round.start().circle();
                    mode.set(ViewMode.WORLD);
                    model.time.set(round.rules().warmUp());
                    outside = 0;
                    walking.start(
                            spawn,
                            Math.toDegrees(Math.atan2(middle.x() - spawn.x(), middle.z() - spawn.z())),
                            body -> tick(round, body));
                });
    }

    /** The wall hits once a second. */
    private String tick(Round round, Walker body) {
        model.time.set(Math.min(round.duration(), model.time.get() + Physics.TICK));
        Circle wall = round.shrink().at(model.time.get());
        double inside =
                wall.radius() - wall.distanceTo(body.feet().x(), body.feet().z());
        double before = outside;
        outside = wall.excludes(body.feet().x(), body.feet().z()) ? outside + Physics.TICK : 0;
        if ((int) outside > (int) before) {
            body.vitals().hurt(round.rules().hit(outside));
        }
        return Words.format(
                "%s · %.0f m %s the wall",
                SurveyTables.clock(model.time.get()), Math.abs(inside), outside > 0 ? "outside" : "inside");
    }
}
