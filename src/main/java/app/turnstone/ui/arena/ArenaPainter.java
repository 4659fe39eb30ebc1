package app.turnstone.ui.arena;

import app.turnstone.arena.Arena;
import app.turnstone.arena.Circle;
import app.turnstone.arena.Exposure;
import app.turnstone.arena.Flight;
import app.turnstone.arena.Round;
import app.turnstone.arena.StartCircle;
import app.turnstone.arena.Survey;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.export.HeatMap;
import app.turnstone.ui.viewport.scene.Painter;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.FillRule;

/** Draws the arena over either view: circles, spawns and markers, and then the heat map or the moment on the timeline. */
final class ArenaPainter implements Painter {
    static final Color WALL = Color.web("#ff5d4d");

    private static final Color GOOD = Color.web("#7ee787");
    private static final Color BAD = Color.web("#ff7b72");
    private static final Color DROP = Color.web("#ffd33d");
    private static final Color PROBE = Color.web("#ff9bff");
    private static final Color IDLE = Color.gray(0.6);

    /** In metres. Spawns that differ by less do not span the whole range of colours. */
    private static final double FAIR_SPREAD = 30;

    private final ArenaModel model;
    private final BooleanSupplier walking;

    ArenaPainter(ArenaModel model, BooleanSupplier walking) {
        this.walking = walking;
        this.model = model;
    }

    @Override
    public void paint(WorldCanvas sketch) {
        ArenaModel.Setup setup = model.setup.get();
        ArenaModel.Findings findings = model.findings.get();
        if (!model.onShow.get() || setup == null || walking.getAsBoolean()) {
            return;
        }
        if (setup.type() != LevelType.ARENA) {
            setup.arena()
                    .markers()
                    .forEach(marker -> sketch.dot(marker.position(), 4, marker.tableMissing() ? BAD : DROP));
            model.flight(setup).ifPresent(flight -> flight(sketch, flight, model.time.get()));
            return;
        }
        Ground ground = setup.arena().level().ground();
        setup.arena().limits().area().ifPresent(area -> {
            List<Vec3> corners = Stream.of(
                            new Circle(area.west(), area.north(), 0),
                            new Circle(area.east(), area.north(), 0),
                            new Circle(area.east(), area.south(), 0),
                            new Circle(area.west(), area.south(), 0),
                            new Circle(area.west(), area.north(), 0))
                    .map(corner -> centre(corner, ground))
                    .toList();
            sketch.pen(GOOD, 2).path(corners);
            sketch.label(corners.get(0), "Play area", GOOD);
        });
        if (findings != null && findings.verdict().concernsBorder()) {
            int half = setup.arena().rules().size().playableHalf();
            sketch.pen(BAD, 1.5)
                    .path(IntStream.rangeClosed(0, 4)
                            .mapToObj(corner -> centre(
                                    new Circle(corner % 4 < 2 ? -half : half, (corner + 1) % 4 < 2 ? -half : half, 0),
                                    ground))
                            .toList());
        }
        if (model.showsHeat.get() && findings != null && !model.dragsCircle.get()) {
            heat(sketch, findings, ground);
        } else {
            round(sketch, setup, ground);
        }
        for (StartCircle start : setup.arena().circles()) {
            boolean chosen = model.circle.get().orElse(-1) == start.index();
            Vec3 centre = centre(start.circle(), ground);
            if (!chosen) {
                sketch.pen(Color.gray(1, 0.3), 1).ring(centre, start.circle().radius());
            } else {
                sketch.pen(Color.WHITE, 2).ring(centre, start.circle().radius());
                sketch.pen(GOOD.deriveColor(0, 1, 1, 0.7), 1)
                        .ring(centre, Math.abs(start.circle().radius() - 32));
            }
            sketch.dot(centre, chosen ? 6 : 4, Color.WHITE);
        }
        // Where labels overlap, the first is kept.
        setup.arena().circles().stream()
                .filter(start -> model.circle.get().orElse(-1) == start.index())
                .forEach(start -> sketch.label(
                        centre(start.circle(), ground),
                        "Circle " + start.index() + " seats " + start.eligible().size(),
                        Color.WHITE));
        setup.arena()
                .circles()
                .forEach(start ->
                        sketch.label(centre(start.circle(), ground), Integer.toString(start.index()), Color.WHITE));
    }

    private void heat(WorldCanvas sketch, ArenaModel.Findings findings, Ground ground) {
        double half = findings.survey().arena().rules().size().side() / 2.0;
        if (!sketch.picture(findings.heat(), half)) {
            findings.survey().outcomes().stream()
                    .limit(500)
                    .filter(outcome -> Double.isFinite(outcome.seconds()))
                    .forEach(outcome -> sketch.dot(
                            centre(new Circle(outcome.x(), outcome.z(), 0), ground),
                            1.5,
                            WorldCanvas.colour(HeatMap.RAMP.get(3))));
        }
        DoubleSummaryStatistics range = findings.fairness().stream()
                .mapToDouble(Survey.Fairness::meanDistance)
                .filter(Double::isFinite)
                .summaryStatistics();
        findings.fairness()
                .forEach(spawn -> sketch.dot(
                        spawn.spawn(),
                        3.5,
                        spawn.usableShare() == 0
                                ? IDLE
                                : GOOD.interpolate(
                                        Color.web("#2f81f7"),
                                        (spawn.meanDistance() - range.getMin())
                                                / Math.max(FAIR_SPREAD, range.getMax() - range.getMin()))));
    }

    private void round(WorldCanvas sketch, ArenaModel.Setup setup, Ground ground) {
        Round round = setup.round();
        double time = model.time.get();
        Circle wall = round.shrink().at(time);
        Circle target = round.shrink().stageAt(time).target();
        veilOutside(sketch, wall);
        sketch.pen(WALL, 2.5).ring(centre(wall, ground), Math.max(1, wall.radius()));
        if (round.rules().compactor() && target.radius() > 0) {
            sketch.pen(Color.web("#79c0ff"), 1.5).ring(centre(target, ground), target.radius());
        }
        boolean waiting = time < round.rules().warmUp();
        setup.arena().starts().stream()
                .filter(spawn -> waiting || model.dragsCircle.get())
                .forEach(spawn -> sketch.dot(spawn, 3, round.start().circle().admitsSpawn(spawn) ? GOOD : BAD));
        List<Arena.Marker> reachable = setup.reachable().get(round.start().index());
        setup.arena()
                .markers()
                .forEach(marker -> sketch.dot(marker.position(), 3.5, reachable.contains(marker) ? DROP : IDLE));
        round.flight()
                .filter(flight -> !waiting)
                .ifPresent(flight -> flight(sketch, flight, time - round.rules().warmUp()));
        model.probe.get().ifPresent(at -> {
            int health =
                    model.exposure().map(exposure -> exposure.healthAt(time)).orElse(Exposure.HEALTH);
            sketch.dot(at, 5, PROBE);
            sketch.label(at, health == 0 ? "Probe: dead" : "Probe: " + health + " health", PROBE);
        });
        for (Round.Placed player : round.placed()) {
            if (round.isAlive(player, time)) {
                Vec3 at = round.positionOf(player, time);
                sketch.dot(
                        at.equals(player.spawn()) ? at : at.withY(ground.heightAt(at.x(), at.z())),
                        5,
                        Color.hsb(player.team() * 137.5, 0.65, 1));
            }
        }
    }

    private static void flight(WorldCanvas sketch, Flight flight, double seconds) {
        if (!Double.isFinite(flight.releaseAt())) {
            return;
        }
        Vec3 release = flight.at(flight.releaseAt());
        if (seconds < flight.vanishesAt()) {
            sketch.pen(DROP.deriveColor(0, 1, 1, 0.55), 1).line(flight.at(0), flight.at(flight.vanishesAt()));
            sketch.dot(flight.at(seconds), 5, DROP);
            sketch.label(flight.at(seconds), "Plane", DROP);
        }
        if (seconds >= flight.releaseAt()) {
            sketch.pen(DROP, 1.5).line(release, flight.marker());
            sketch.label(flight.marker(), "Airdrop", DROP);
        }
    }

    private static void veilOutside(WorldCanvas sketch, Circle wall) {
        Vec3 middle = Vec3.of(wall.x(), 0, wall.z());
        Point2D centre = sketch.view().project(middle);
        if (sketch.view().isFlat() && centre != null) {
            double radius = Math.max(0, wall.radius()) / sketch.view().metresPerPixel(middle);
            GraphicsContext graphics = sketch.graphics();
            graphics.save();
            graphics.setFillRule(FillRule.EVEN_ODD);
            graphics.setFill(WALL.deriveColor(0, 1, 0.6, 0.3));
            graphics.beginPath();
            graphics.rect(0, 0, sketch.view().width(), sketch.view().height());
            graphics.moveTo(centre.getX() + radius, centre.getY());
            graphics.arc(centre.getX(), centre.getY(), radius, radius, 0, 360);
            graphics.fill();
            graphics.restore();
        }
    }

    private static Vec3 centre(Circle circle, Ground ground) {
        return Vec3.of(circle.x(), ground.heightAt(circle.x(), circle.z()), circle.z());
    }
}
