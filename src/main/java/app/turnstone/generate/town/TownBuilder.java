package app.turnstone.generate.town;

import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.edit.terrain.TerrainDraft;
import app.turnstone.example.Arrangement;
import app.turnstone.example.Examples;
import app.turnstone.example.Placement;
import app.turnstone.generate.land.Reshaping;
import app.turnstone.generate.roads.RoadEnd;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.geometry.field.Noise;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import app.turnstone.things.AttributeId;
import app.turnstone.things.NewThings;
import app.turnstone.things.Thing;
import app.turnstone.things.Things;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Builds places on a level, one after another. For one thread. */
public final class TownBuilder {
    /** How many layouts are tried, of which the one with most buildings is built. */
    private static final int LAYOUTS = 6;

    /** In metres: how far the level ground reaches past what is built, and how wide a bank is for each metre of height. */
    private static final double APRON = Occupancy.HELD;

    private static final double BANK = 5;
    private static final double WIDEST_BANK = 56;

    private final ModelSource models;
    private final Examples examples;
    private final LotChooser chooser;
    private final StreetPaving paving;
    private Level level;

    /** The models must wait for their bundles. */
    public TownBuilder(Level level, ModelSource models, Examples examples) {
        this.level = RoadMaterialChoice.withTextures(level, examples);
        this.models = models;
        this.examples = examples;
        chooser = new LotChooser(examples);
        paving = new StreetPaving(examples, models);
    }

    /** With all that has been built so far. */
    public Level level() {
        return examples.credited(level);
    }

    /** Refuses a site that has no room for it. Its zombies need the navigation area to be baked. */
    public Town build(TownPlan plan, boolean withZombies) {
        if (!plan.kind().isTaughtBy(examples)) {
            throw new Refusal("None of the example maps has the buildings of a "
                    + plan.kind().label().toLowerCase(Locale.ROOT));
        }
        Site site = Site.of(level, models);
        int best = 0;
        int most = -1;
        for (int attempt = 0;
                attempt < (plan.streets().isEmpty() ? LAYOUTS : 1) && most < plan.buildings();
                attempt++) {
            TownLayout tried = layOut(site, plan, attempt, new LotChooser(examples));
            int score = tried.gates.isEmpty() ? tried.buildings / 4 : tried.buildings;
            best = score > most ? attempt : best;
            most = Math.max(most, score);
        }
        chooser.startPlace();
        TownLayout layout = layOut(site, plan, best, chooser);
        if (layout.buildings == 0) {
            throw new Refusal(
                    "There is no room for " + plan.name() + " there: it needs dry, open ground that is not too steep");
        }
        TownGround ground = layout.ground;
        Box area = ground.box(layout.taken);
        Level cleared = site.things()
                .remove(site.within(area.grown(8)).stream()
                        .filter(body -> TownGround.isCleared(body.thing())
                                && gap(layout, body.thing().position()) < 2 + (body.isSolid() ? body.radius() : 2))
                        .map(body -> body.thing().id())
                        .toList());
        Level shaped = painted(levelled(Site.of(cleared, models), layout, area), layout, area);
        Arrangement all = new Arrangement("", layout.objects, layout.points).transformed(ground.toWorld);
        Thing location = NewThings.of(ItemType.LOCATION).movedTo(ground.world(0, 0));
        Things things = new Things(withLane(shaped, layout, plan.kind()), models.catalogue());
        Level built = things.add(Stream.concat(
                                all.objects().stream().map(Placement::toThing),
                                Stream.of(location.with(
                                        things,
                                        new AttributeId.ItemKey(ItemType.LOCATION.field("LocationName")),
                                        plan.name())))
                        .toList())
                .level();
        level = new TownSpawns(layout, plan, examples, models).add(built, all, area, withZombies);
        return new Town(
                plan,
                ground.world(0, 0),
                layout.gates.stream()
                        .map(gate -> {
                            Vec3 at = ground.world(gate.at().x(), gate.at().z());
                            return new RoadEnd(
                                    at,
                                    ground.world(
                                                    gate.at().x() + StreetGrid.EAST[gate.way()],
                                                    gate.at().z() + StreetGrid.NORTH[gate.way()])
                                            .minus(at));
                        })
                        .toList(),
                area,
                layout.buildings,
                ground.shape(layout.clearings));
    }

    private TownLayout layOut(Site site, TownPlan plan, int attempt, LotChooser lots) {
        RandomGenerator random = new SplittableRandom(31 * plan.seed() + attempt);
        Vec3 way = plan.towards().minus(plan.centre()).withY(0);
        double yaw = way.length() == 0 || attempt > 1
                ? random.nextDouble(360)
                : Math.toDegrees(Math.atan2(way.x(), way.z())) - 90;
        TownLayout layout = new TownLayout(new TownGround(
                site,
                plan,
                plan.streets().isEmpty() ? plan.centre() : plan.streets().get(0).get(0),
                yaw));
        OptionalDouble side = paving.side();
        List<Frontage> frontages;
        if (side.isPresent() && (plan.kind().hasStreets() || !plan.streets().isEmpty())) {
            StreetGrid grid = plan.streets().isEmpty()
                    ? StreetGrid.grown(layout.ground, side.getAsDouble(), plan.radius(), random)
                    : StreetGrid.drawn(layout.ground, side.getAsDouble(), plan.streets());
            paving.pave(grid, layout, random);
            frontages = grid.frontages();
        } else {
            frontages = lane(layout, plan);
        }
        new LotDivision(layout, plan, lots, examples, models, random).fill(frontages);
        if (layout.buildings > 0) {
            Compound.finish(layout, plan.kind(), examples, models, random);
        }
        return layout;
    }

    private List<Frontage> lane(TownLayout layout, TownPlan plan) {
        double half = level.get(LevelFile.ROAD_MATERIALS)
                        .get(RoadMaterialChoice.of(level, examples)
                                .styleFor(plan.kind())
                                .material())
                        .halfWidth()
                + 3;
        for (double reach = (plan.kind() == TownKind.FARM ? 0.45 : 0.72) * plan.radius(); reach >= 16; reach -= 6) {
            Rectangle2D lane = new Rectangle2D.Double(-reach, -half, 2 * reach, 2 * half);
            if (layout.ground.isFree(lane)) {
                layout.addWay(lane);
                layout.addVerge(lane);
                layout.addGate(Vec3.of(reach, 0, 0), 1);
                layout.addGate(Vec3.of(-reach, 0, 0), 3);
                layout.hasLane = true;
                layout.surface = 0.3;
                return List.of(
                        new Frontage(Vec3.of(-reach, 0, half), 0, 2 * reach),
                        new Frontage(Vec3.of(reach, 0, -half), 2, 2 * reach));
            }
        }
        return List.of();
    }

    private Level withLane(Level shaped, TownLayout layout, TownKind kind) {
        Rectangle2D lane = layout.ways.get(0);
        return !layout.hasLane
                ? shaped
                : RoadEdits.draw(
                        shaped,
                        List.of(layout.ground.world(lane.getMinX(), 0), layout.ground.world(lane.getMaxX(), 0)),
                        RoadMaterialChoice.of(shaped, examples).styleFor(kind).material(),
                        Guid.NONE);
    }

    private static double gap(TownLayout layout, Vec3 place) {
        Vec3 at = layout.ground.local(place);
        double least = Double.POSITIVE_INFINITY;
        for (Rectangle2D area : layout.taken) {
            least = Math.min(least, TownGround.gap(area, at));
        }
        return least;
    }

    /** Banks ease into the land around, and water stays as it is. */
    private static Level levelled(Site site, TownLayout layout, Box area) {
        Reshaping reshaping = new Reshaping(site, Optional.of(area.grown(APRON + 2 * WIDEST_BANK)));
        HeightField field = reshaping.heights();
        Water water = Water.of(site.things().level());
        double flat = layout.ground.level;
        return reshaping.apply(field.set(index -> {
            double old = field.values[index];
            double gap = gap(layout, Vec3.of(field.x(index), 0, field.z(index))) - APRON;
            boolean wet = gap > 0 && water.contains(field.x(index), old, field.z(index));
            return wet
                    ? old
                    : flat + (old - flat) * Noise.step(0, Math.min(WIDEST_BANK, 8 + BANK * Math.abs(old - flat)), gap);
        }));
    }

    /** Only with materials that the ground has already. */
    private Level painted(Level shaped, TownLayout layout, Box area) {
        TerrainDraft draft = new TerrainDraft(shaped);
        for (int row = (int) Math.floor(area.minZ() / HeightTile.SPACING) - 1;
                row <= area.maxZ() / HeightTile.SPACING + 1;
                row++) {
            for (int column = (int) Math.floor(area.minX() / HeightTile.SPACING) - 1;
                    column <= area.maxX() / HeightTile.SPACING + 1;
                    column++) {
                Vec3 middle = Vec3.of(column + 0.5, 0, row + 0.5).times(HeightTile.SPACING);
                Vec3 at = layout.ground.local(middle);
                Tile tile = draft.start().tileAt(middle.x(), middle.z());
                for (TownLayout.Paint paint : layout.paints) {
                    double share = Noise.step(3, 0, TownGround.gap(paint.area(), at));
                    Optional<Guid> material = share > 0 && tile != null
                            ? material(tile, paint.material()).or(() -> material(tile, "Dirt"))
                            : Optional.empty();
                    if (material.isPresent()) {
                        draft.paint(column, row, material.get(), share);
                    }
                }
            }
        }
        return draft.level();
    }

    private Optional<Guid> material(Tile tile, String word) {
        return tile.materials().stream()
                .filter(guid -> models.catalogue()
                        .find(guid)
                        .filter(asset -> asset.internalName().contains(word))
                        .isPresent())
                .findFirst();
    }
}
