package app.turnstone.ui.walk;

import app.turnstone.base.Words;
import app.turnstone.level.value.Vec3;
import app.turnstone.player.Physics;
import app.turnstone.player.Probe;
import app.turnstone.player.Solid;
import app.turnstone.player.Solids;
import app.turnstone.player.Stance;
import app.turnstone.player.UnknownThings;
import app.turnstone.player.Walker;
import app.turnstone.player.graph.Route;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import app.turnstone.ui.viewport.world.WorldView;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** One walk, from its start until Escape: a body, the doors that it has opened, and what it sees. */
final class Walk {
    private static final String KEYS =
            "WASD walks · drag looks · Shift sprints · Space jumps · X crouches · Z lies · F uses · N pins a note · Esc leaves";
    private static final double FIELD_OF_VIEW = 90;
    private static final double SPRINT_WIDENING = 10;

    /** In metres. */
    private static final double NAMES_WITHIN = 10;

    private static final double TALK_WITHIN = 4;

    private static final int NEWS_TICKS = 50;

    /** What a walk needs that takes time to make. */
    record World(Solids solids, Physics physics, UnknownThings unknown, LootSample loot, List<Thing> talkers) {}

    final WalkInput input;
    final Walker body;
    private final World world;
    private final Set<Solid> open = new HashSet<>();
    private final Probe probe;
    private final Vec3 start;
    private final Deque<Route.Moment> route;
    private final Function<Walker, String> companion;
    private Vec3 eyesBefore;
    private Vec3 eyes;
    private double sinceTick;
    private double fieldOfView = FIELD_OF_VIEW;
    private String situation = "";
    private String news = "";
    private int newsAge;
    private List<LootSample.Lying> inSight = List.of();

    /** {@code companion} runs after each tick, and gives a line to show. A route is played before the player takes over. */
    Walk(World world, Vec3 feet, double yaw, List<Route.Moment> route, Function<Walker, String> companion) {
        this.world = world;
        this.route = new ArrayDeque<>(route);
        this.companion = companion;
        start = feet;
        input = new WalkInput(yaw);
        probe = new Probe(world.solids, open::contains);
        body = new Walker(probe, world.physics, new SplittableRandom()::nextInt).place(feet);
        eyes = eyesOf(body.feet(), body.stance());
        eyesBefore = eyes;
    }

    /** Moves on by a frame, and puts the camera between the last two ticks. */
    void advance(double seconds, WorldView view) {
        input.advance(seconds);
        for (sinceTick += seconds; sinceTick >= Physics.TICK; sinceTick -= Physics.TICK) {
            tick();
        }
        fieldOfView += (FIELD_OF_VIEW + (body.stance() == Stance.SPRINT ? SPRINT_WIDENING : 0) - fieldOfView)
                * Math.min(1, 8 * seconds);
        view.seeAsPlayer(
                eyesBefore.plus(eyes.minus(eyesBefore).times(sinceTick / Physics.TICK)),
                input.yaw,
                input.pitch,
                fieldOfView);
        view.showLoose(
                Walk.class,
                world.loot.near(eyes, 64).flatMap(item -> item.model().stream()).toList());
    }

    private void tick() {
        eyesBefore = eyes;
        Route.Moment moment = route.poll();
        double health = body.vitals().health();
        if (moment == null) {
            body.tick(input.next(body.stance() == Stance.SWIM));
            eyes = eyesOf(body.feet(), body.stance());
        } else {
            body.place(moment.feet());
            input.yaw += 0.3 * Math.IEEEremainder(moment.order().yaw() - input.yaw, 360);
            eyes = eyesOf(moment.feet(), moment.stance());
        }
        if (body.vitals().health() < health) {
            tell(Words.format(
                    "%.0f health lost%s",
                    health - body.vitals().health(), body.vitals().legsBroken() ? ", and the legs are broken" : ""));
        }
        situation = companion.apply(body);
        newsAge++;
        inSight = world.loot
                .near(eyes, NAMES_WITHIN)
                .filter(item -> probe.sees(eyes, item.at().plus(Vec3.of(0, 0.4, 0)), solid -> true))
                .toList();
    }

    private static Vec3 eyesOf(Vec3 feet, Stance stance) {
        return feet.plus(Vec3.of(0, Math.min(stance.eyes, stance.height - 0.1), 0));
    }

    /** Opens, closes or breaks what the player looks at. The dead start again. */
    void use() {
        if (body.vitals().isDead()) {
            body.place(start);
            return;
        }
        probe.movableAlong(eyes, input.sight()).ifPresent(solid -> {
            if (!open.remove(solid)) {
                open.add(solid);
            }
        });
    }

    /** The nearest character or object with a dialogue that the player stands near and faces. */
    Optional<Thing> partner() {
        return world.talkers.stream()
                .filter(thing -> {
                    Vec3 way = thing.position().minus(body.feet());
                    return !body.vitals().isDead()
                            && way.length() < TALK_WITHIN
                            && Math.abs(Math.IEEEremainder(
                                            Math.toDegrees(Math.atan2(way.x(), way.z())) - input.yaw, 360))
                                    < FIELD_OF_VIEW / 3;
                })
                .min(Comparator.comparingDouble(
                        thing -> thing.position().minus(body.feet()).length()));
    }

    /** The things that are out of the way, and so are not drawn. */
    Set<ThingId> opened() {
        return open.stream()
                .flatMap(solid -> solid.thing().stream())
                .map(Thing::id)
                .collect(Collectors.toSet());
    }

    private void tell(String text) {
        news = text;
        newsAge = 0;
    }

    List<String> lines() {
        String ahead = body.vitals().isDead()
                ? "Dead. F starts again"
                : partner().isPresent()
                        ? "F talks"
                        : probe.movableAlong(eyes, input.sight())
                                .map(solid -> (open.contains(solid) ? "F closes " : "F opens or breaks ")
                                        + solid.thing().map(Thing::label).orElse(""))
                                .orElse("");
        String unknown = world.unknown.all().stream()
                .filter(thing -> thing.position().minus(eyes).length() < 2 * NAMES_WITHIN)
                .findFirst()
                .map(thing -> thing.label() + " has no model here, so it is a stand-in that one walks through")
                .orElse("");
        return Stream.of(
                        route.isEmpty() ? KEYS : "Playing the route, with every door open · Esc leaves",
                        situation,
                        newsAge < NEWS_TICKS ? news : "",
                        ahead,
                        unknown)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    void paint(WorldCanvas canvas) {
        inSight.forEach(item -> {
            canvas.dot(item.at(), 3, Color.GOLD);
            canvas.label(item.at(), item.name(), Color.GOLD);
        });
        WalkHud.paint(canvas, world.solids.level(), body.vitals(), lines());
    }
}
