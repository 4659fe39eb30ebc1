package app.turnstone.edit.terrain;

import app.turnstone.base.Refusal;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.level.Level;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import app.turnstone.things.ThingId;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Makes level ground under things, at the height at which each stands. */
public final class Levelling {
    /** Heights are stored in steps of 3 cm, and must not be rounded up through a floor. */
    private static final double UNDER = 0.02;

    private static final int MAX_SAMPLES = 20_000_000;

    private Levelling() {}

    /** Where there are buildings among the things, only those count. What may move of everything else follows the ground. */
    public static Level under(Site site, List<Body> things, Stroke.Way way, Predicate<ThingId> free) {
        List<Body> buildings = things.stream()
                .filter(body -> body.isSolid() && body.radius() > Body.LARGE)
                .toList();
        List<Body> counted = buildings.isEmpty() ? things : buildings;
        if (counted.stream()
                        .mapToDouble(body -> Math.pow((body.box().radius() + Earthworks.BANK) / 2, 2))
                        .sum()
                > MAX_SAMPLES) {
            throw new Refusal("That is too much ground to flatten at once. Select fewer or smaller things");
        }
        Earthworks works = new Earthworks();
        for (Body body : counted) {
            // The cells that it reaches into have to be level too.
            double margin = HeightTile.SPACING;
            double middle = body.box().centre().y();
            double height = body.base().y() - UNDER;
            TileWalk.within(
                    body.box().grown(margin + Earthworks.BANK),
                    (x, z) -> works.want(
                            x,
                            z,
                            body.placed()
                                            .distanceTo(Vec3.of(
                                                    (double) x * HeightTile.SPACING,
                                                    middle,
                                                    (double) z * HeightTile.SPACING))
                                    - margin,
                            height));
        }
        TerrainDraft draft = new TerrainDraft(site.things().level());
        Box area = counted.stream().map(Body::box).reduce(Box.NONE, Box::union).grown(2 * Earthworks.BANK);
        Set<ThingId> ids = things.stream().map(body -> body.thing().id()).collect(Collectors.toSet());
        Occupancy around =
                new Occupancy(site, body -> !ids.contains(body.thing().id()));
        HeightField land = HeightField.over(GroundArea.of(site.ground(), Optional.of(area)), HeightTile.SPACING)
                .fill(site.ground()::heightAt);
        HeightField clear = around.clearances(land, around.waterSurfaces(land), Earthworks.BANK);
        // The ground under the things themselves is what was asked for, so only the banks give way to their neighbours.
        works.apply(
                draft,
                way,
                point -> Math.max(1e-3, clear.at(point.x(), point.z()) + Occupancy.HELD - HeightTile.SPACING / 2.0),
                around.fenceClearances(land, Earthworks.BANK));
        return GroundEffects.followed(site, draft.level(), site.ground(), free);
    }
}
