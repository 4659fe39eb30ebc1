package app.turnstone.player;

import app.turnstone.level.value.Vec3;
import app.turnstone.model.StandIn;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The objects that have no model here, and so may hide a floor, a wall or a way. */
public final class UnknownThings {
    /** How far from its position one may reach, in metres, before its own scale. */
    private static final double LARGE = 48;

    private static final double MEDIUM = 8;

    private final List<Thing> things;

    public UnknownThings(Solids solids) {
        things = solids.unknown().stream().filter(thing -> reach(thing) > 0).toList();
    }

    public List<Thing> all() {
        return things;
    }

    public Optional<Thing> near(Vec3 place) {
        return things.stream()
                .filter(thing -> thing.position().minus(place).withY(0).length() <= reach(thing))
                .min(Comparator.comparingDouble(
                        thing -> thing.position().minus(place).length()));
    }

    /** One that is not installed may be of any size. */
    private static double reach(Thing thing) {
        String size = thing.asset().map(AssetRef::asset).map(StandIn::sizeClass).orElse("Large");
        if (thing.kind() == ThingKind.TREE || size.equals("Small")) {
            return 0;
        }
        return (size.equals("Large") && thing.kind() != ThingKind.BUILDABLE ? LARGE : MEDIUM)
                * Math.max(1, Math.abs(thing.pose().scale().x()));
    }
}
