package app.turnstone.reach;

import app.turnstone.level.value.Vec3;
import app.turnstone.player.graph.Foothold;
import app.turnstone.things.ThingId;
import java.util.Optional;

/**
 * An item point, vehicle point or NPC, and whether players get at it.
 *
 * @param rest where it comes to lie
 * @param stand where a player stands to use it
 * @param why for one that is not reached, such as "inside House #3"
 */
public record Target(
        Kind kind,
        ThingId id,
        String label,
        Vec3 position,
        Vec3 rest,
        Access access,
        Optional<Foothold> stand,
        String why) {
    public enum Kind {
        ITEM("item point"),
        VEHICLE("vehicle point"),
        NPC("NPC");

        public final String noun;

        Kind(String noun) {
            this.noun = noun;
        }
    }
}
