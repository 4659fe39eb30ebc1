package app.turnstone.generate.town;

import app.turnstone.assets.Asset;
import app.turnstone.example.Arrangement;
import app.turnstone.example.Examples;
import app.turnstone.example.Lot;
import app.turnstone.example.Placement;
import app.turnstone.generate.furnish.SpawnRoom;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.HeldThings;
import app.turnstone.model.site.Site;
import app.turnstone.things.AssetRef;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.joml.Matrix4d;

/** Puts other buildings, with their interiors, in the place of some. What is locked stays, and so does a building that holds it. */
public final class LotReroll {
    /** How much wider or deeper than the old one a new building may be, in metres. */
    private static final double SLACK = 1.5;

    private static final double YARD = 3;

    /** {@code areas} are around the lots that have changed. */
    public record Result(Level level, List<Box> areas) {}

    private LotReroll() {}

    public static Result apply(
            Site site, ModelSource models, Examples examples, List<Body> buildings, Set<ThingId> locked, long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        LotChooser chooser = new LotChooser(examples);
        Set<ThingId> removed = new HashSet<>();
        List<Box> areas = new ArrayList<>();
        Arrangement all = Arrangement.NONE;
        for (Body building : buildings) {
            String name = building.thing()
                    .asset()
                    .map(AssetRef::asset)
                    .map(Asset::internalName)
                    .orElse("");
            Optional<Lot> old = examples.lots(use -> true).stream()
                    .filter(lot -> lot.building().asset().internalName().equals(name))
                    .findFirst();
            Set<ThingId> gone = new HashSet<>(HeldThings.of(site, building, id -> true));
            gone.add(building.thing().id());
            Optional<Lot> next = old.filter(lot -> Collections.disjoint(gone, locked))
                    .flatMap(lot -> chooser.candidates(lot.use(), true, random).stream()
                            .filter(other ->
                                    !other.building().asset().internalName().equals(name) && fits(other, lot))
                            .findFirst());
            if (old.isPresent() && next.isPresent()) {
                // The new front wall goes where the old one stood.
                Matrix4d space = building.thing()
                        .pose()
                        .withScale(Vec3.ONE)
                        .matrix()
                        .mul(old.get().building().pose().matrix().invert())
                        .translate(
                                old.get().walls().centre().x()
                                        - next.get().walls().centre().x(),
                                0,
                                old.get().walls().minZ() - next.get().walls().minZ());
                Box walls = next.get().walls().grown(0.5);
                Matrix4d into = space.invert(new Matrix4d());
                site.within(building.box().grown(YARD)).stream()
                        .filter(body -> body.radius() < Body.LARGE
                                && !locked.contains(body.thing().id())
                                && body.thing().kind().has(ThingKind.Trait.FOLLOWS_GROUND)
                                && body.thing().item().isEmpty()
                                && body.thing().kind() != ThingKind.ROAD_JOINT
                                && walls.distanceTo(into.transformPosition(
                                                body.thing().position().toVector()))
                                        == 0)
                        .forEach(body -> gone.add(body.thing().id()));
                chooser.took(next.get());
                all = all.plus(chooser.contents(
                                new Lot(
                                        next.get().building(),
                                        next.get().use(),
                                        walls,
                                        walls,
                                        next.get().interior(),
                                        Arrangement.NONE,
                                        true,
                                        Optional.empty(),
                                        false),
                                random)
                        .transformed(space));
                removed.addAll(gone);
                areas.add(building.box().grown(YARD));
            }
        }
        Level built = site.things()
                .on(site.things().remove(removed))
                .add(all.objects().stream().map(Placement::toThing).toList())
                .level();
        Site after = Site.of(built, models);
        return new Result(
                examples.credited(after.things()
                        .add(all.withObjects(object -> false)
                                .withPoints(new SpawnRoom(after)::fits)
                                .toThings(built))
                        .level()),
                areas);
    }

    private static boolean fits(Lot lot, Lot old) {
        return lot.walls().size().x() <= old.walls().size().x() + SLACK
                && lot.walls().size().z() <= old.walls().size().z() + SLACK;
    }
}
