package app.turnstone.generate.land;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.edit.placing.ArenaLobby;
import app.turnstone.edit.placing.HordeArea;
import app.turnstone.edit.terrain.GreyImage;
import app.turnstone.edit.terrain.Heightmaps;
import app.turnstone.generate.nature.GroundPainting;
import app.turnstone.generate.nature.NatureRules;
import app.turnstone.generate.nature.Planting;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Water;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Site;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The ground of a map that is fresh from the template: shaped, painted, and with its spawns on dry land. */
public final class NewLand {
    private static final double STEEPEST_START = 12;

    private NewLand() {}

    /** With no trees; {@link #planted} adds those. */
    public static Level of(Level blank, LandPlan plan, Progress progress) {
        return plan.form() == Landform.FLAT ? blank : dressed(LandStage.wholeMap(blank, plan, progress), progress);
    }

    /** All that a new map gets: with {@code plants}, also its woods and rocks. */
    public static Level finished(
            Level blank, LandPlan plan, boolean plants, Supplier<Catalogue> catalogue, Progress progress) {
        Level land = of(blank, plan, progress);
        return plants && plan.form() != Landform.FLAT ? planted(land, catalogue.get(), progress) : land;
    }

    /** From a picture, which covers the level's square. Beyond that its edge goes on. */
    public static Level fromHeightmap(Level blank, GreyImage image, Heightmaps.Range range, Progress progress) {
        double side = blank.info().size().side();
        return dressed(
                Heightmaps.shaped(
                        blank,
                        progress,
                        (x, z) -> image.metres().orElse(range).height(image.sample(0.5 + x / side, 0.5 - z / side))),
                progress);
    }

    /** With the woods and rocks of the usual rules. */
    public static Level planted(Level land, Catalogue catalogue, Progress progress) {
        return Planting.apply(
                Site.of(land, ModelSource.standIns(catalogue)), NatureRules.of(land), Optional.empty(), progress);
    }

    /** Paints fresh ground by the usual rules, and stands the spawns on it. */
    public static Level dressed(Level shaped, Progress progress) {
        Level level = GroundPainting.apply(
                Site.of(shaped, ModelSource.standIns(Catalogue.EMPTY)),
                NatureRules.of(shaped),
                Optional.empty(),
                true,
                progress);
        Water water = Water.of(level);
        Level settled = level.update(
                LevelFile.PLAYERS,
                players -> players.withPoints(
                        players.points().map(point -> point.withPosition(footing(level, water, point.position())))));
        return switch (level.info().type()) {
            case HORDE -> HordeArea.onNewGround(settled);
            case ARENA -> ArenaLobby.onNewGround(settled);
            case SURVIVAL -> settled;
        };
    }

    /** The nearest dry and gentle ground, searched in a spiral; where there is none, the ground at the place itself. */
    private static Vec3 footing(Level level, Water water, Vec3 place) {
        Ground ground = level.ground();
        int half = level.info().size().playableHalf();
        UnaryOperator<Vec3> grounded = at -> at.withY(ground.heightAt(at.x(), at.z()));
        return IntStream.range(0, half * half / 64)
                .mapToObj(i -> grounded.apply(place.plus(
                        Vec3.of(Math.sin(2.4 * i), 0, Math.cos(2.4 * i)).times(8 * Math.sqrt(i)))))
                .filter(at -> Math.max(Math.abs(at.x()), Math.abs(at.z())) < half
                        && !water.contains(at.x(), at.y() - 1.5, at.z())
                        && ground.slopeAt(at.x(), at.z()) < STEEPEST_START)
                .findFirst()
                .orElseGet(() -> grounded.apply(place));
    }
}
