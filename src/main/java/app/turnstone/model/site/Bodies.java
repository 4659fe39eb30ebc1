package app.turnstone.model.site;

import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.StandIn;
import app.turnstone.model.StandInShape;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.things.Changes;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.Things;
import java.util.List;
import java.util.Optional;

/** An index of bodies for work that has no view to borrow one from. An update costs only as much as what changed. */
public final class Bodies extends ThingIndex<Body, Boolean> {
    private static final Model POINT = new StandIn(StandInShape.GEM, Vec3.all(0.2), 0, 0).marker();

    private record Plain(Thing thing, PlacedModel placed, boolean real) implements Body {}

    private final ModelSource models;

    public Bodies(Things things, ModelSource models) {
        super(things.all().flatMap(thing -> indexed(thing, things.level(), models).stream()), body -> true);
        this.models = models;
    }

    /** The body of any thing, in a level or not. */
    public static Body of(Thing thing, Level level, ModelSource models) {
        Optional<PlacedModel> real = thing.asset().flatMap(ref -> models.real(thing, ref, level));
        return new Plain(
                thing,
                real.or(() -> models.place(thing, level))
                        .orElseGet(() -> PlacedModel.at(POINT, Pose.at(thing.position()), 0)),
                real.isPresent());
    }

    /** Moves on to another version of the level, and gives the bodies that went or came. */
    public List<Body> update(Things next, Changes changes) {
        return update(changes, id -> next.find(id).flatMap(thing -> indexed(thing, next.level(), models)))
                .bodies();
    }

    private static Optional<Body> indexed(Thing thing, Level level, ModelSource models) {
        return Optional.of(of(thing, level, models))
                .filter(body ->
                        thing.pose().isFinite() && Double.isFinite(body.box().radius()));
    }
}
