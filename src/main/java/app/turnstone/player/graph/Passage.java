package app.turnstone.player.graph;

import app.turnstone.level.value.Vec3;
import app.turnstone.player.Physics;
import app.turnstone.player.Walker;
import java.util.Optional;

/**
 * A manoeuvre that a body has carried out.
 *
 * @param end where the body came to rest, or where it began to fall out of the world
 * @param damage the health that it cost
 */
record Passage(Manoeuvre manoeuvre, Vec3 end, boolean leavesWorld, double seconds, double damage) {
    /** Nothing where the body dies, or does not come to rest. */
    static Optional<Passage> attempt(Manoeuvre manoeuvre, Stepping stepping) {
        Walker body = new Walker(stepping.probe, stepping.physics, exits -> manoeuvre.exit() % exits)
                .place(manoeuvre.from().position());
        int ticks = manoeuvre.perform(body, body::tick);
        if (body.hasLeftTheWorld()) {
            return Optional.of(new Passage(manoeuvre, manoeuvre.target(), true, 0, 0));
        }
        return Optional.of(new Passage(
                        manoeuvre,
                        body.feet(),
                        false,
                        ticks * Physics.TICK,
                        100 - body.vitals().health()))
                .filter(passage -> body.isAtRest() && !body.vitals().isDead());
    }
}
