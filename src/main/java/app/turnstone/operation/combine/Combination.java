package app.turnstone.operation.combine;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.config.json.Json;
import app.turnstone.edit.team.TeamUpkeep;
import app.turnstone.edit.terrain.GroundEffects;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.terrain.Ground;
import app.turnstone.links.MergedLinks;
import app.turnstone.operation.Proposal;
import app.turnstone.things.Changes;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Brings a whole other map into this one. The base keeps its settings, lighting, size and name. */
public final class Combination {
    /**
     * How the grounds meet.
     *
     * @param baseWins whether the base's ground stays where both have some
     * @param blend the width of the seam in metres
     */
    public record Choices(Offset at, boolean baseWins, double blend) {
        public static final int USUAL_BLEND = 64;
        public static final int MAX_BLEND = 512;

        public Choices {
            if (!(blend >= 0 && blend <= MAX_BLEND)) {
                throw new Refusal("The seam is from 0 to " + MAX_BLEND + " m wide");
            }
        }
    }

    /** One of the two maps, with the name that messages call it by. */
    public record Source(String name, Level level) {
        /** Runs a step that depends on this map, and names the map in its refusal. */
        <T> T blamed(Supplier<T> step) {
            try {
                return step.get();
            } catch (Refusal e) {
                throw new Refusal(name + ": " + e.getMessage(), e);
            }
        }
    }

    private Combination() {}

    /** The catalogue should know the assets of both maps. */
    public static Proposal of(Source base, Source other, Choices choices, Catalogue catalogue, Progress progress) {
        return Proposal.of(base.level, findings -> {
            if (!Shift.fits(other.level, choices.at, catalogue, findings)) {
                findings.obstacles.replaceAll(obstacle -> other.name + ": " + obstacle);
                return base.level;
            }
            MergedLinks links = MergedLinks.of(base.level, other.level, other.name, catalogue);
            findings.notices.addAll(links.notices());
            Level own = base.blamed(() -> Shift.tiled(links.base(), base.name + "'s", findings));
            Level tiled = other.blamed(() -> Shift.tiled(links.other(), other.name + "'s", findings));
            Level alone = other.blamed(() -> GroundMoves.shift(tiled, choices.at, new Proposal.Findings(), progress));
            Level moved = other.blamed(() -> Shift.things(tiled, choices.at, catalogue, findings));
            return base.blamed(() -> {
                Level result = GroundMoves.merge(own, tiled, choices, findings, progress);
                Ground merged = result.ground();
                result = TeamUpkeep.edited(
                        own, GroundEffects.followed(new Things(result, catalogue), own.ground(), merged));

                findings.notices.addAll(GroundEffects.notices(own, result).stream()
                        .map(StringUtils::chop)
                        .toList());
                Level settled = GroundEffects.followed(new Things(moved, catalogue), alone.ground(), merged);
                if (!settled.get(LevelFile.NAV_BOUNDS).areas().isEmpty()) {
                    findings.notices.add(other.name
                            + "'s navigation meshes come along; bake those again whose ground was replaced or blended");
                }
                progress.checkCancelled();
                result = addThings(result, settled, catalogue, findings);
                result = CombinedLists.navigation(
                        CombinedLists.roads(CombinedLists.spawns(result, settled), settled, findings), settled);
                result = TeamUpkeep.combined(result, TeamUpkeep.moved(tiled, settled, choices.at.toMove()), other.name);
                result = FoliageMoves.moved(result, true, tiled, choices.at, findings);
                result = FoliageAreas.keepOpen(
                        FoliageAreas.keepOpen(result, base.name, own, findings), other.name, alone, findings);
                result = requireWorkshopItems(
                        CombinedBundles.of(
                                result,
                                new Source(base.name, links.base()),
                                new Source(other.name, links.other()),
                                findings),
                        other.level);
                noteWater(base, other, choices.at, findings);
                Resize.noteBorder(base.level, result, catalogue, findings);
                return result;
            });
        });
    }

    private static Level addThings(Level base, Level moved, Catalogue catalogue, Proposal.Findings findings) {
        Things incoming = new Things(moved, catalogue);
        Level result = new Things(base, catalogue)
                .add(ThingKind.without(ThingKind.Trait.TIED_TO_INDICES)
                        .flatMap(incoming::all)
                        .toList())
                .level();
        findings.notices.addAll(Changes.notices(base, result).stream()
                .map(notice -> StringUtils.chop(notice))
                .toList());
        if (base.hierarchy().first(ItemType.CARTOGRAPHY).isEmpty()
                && moved.hierarchy().first(ItemType.CARTOGRAPHY).isPresent()) {
            findings.notices.add("The added map's picture area now decides what Map.png and Chart.png cover");
        }
        return result.update(
                LevelFile.HIERARCHY,
                hierarchy -> hierarchy.plus(moved.hierarchy().items().stream()
                        .filter(item -> item.type() == null)
                        .toList()));
    }

    private static Level requireWorkshopItems(Level base, Level other) {
        List<Long> needed = Stream.of(base, other)
                .flatMap(level -> level.config().requiredWorkshopIds().stream())
                .distinct()
                .toList();
        return base.config().requiredWorkshopIds().containsAll(needed)
                ? base
                : base.update(
                        LevelFile.CONFIG,
                        config -> config.set(
                                "RequiredWorkshopFileIds",
                                Json.list(needed.stream()
                                        .map(id -> new Json.Num(Long.toUnsignedString(id)))
                                        .toList())));
    }

    private static void noteWater(Source base, Source other, Offset at, Proposal.Findings findings) {
        Water own = Water.of(base.level);
        Water theirs = Water.of(other.level);
        double step = own.seaLevel() - theirs.seaLevel();
        if (theirs.legacySea().isPresent() && own.legacySea().isEmpty()) {
            findings.notices.add(other.name + "'s sea does not come along, and " + base.name
                    + " has none; add a water volume for it");
        } else if (theirs.legacySea().isPresent() && Math.abs(step - at.y()) > 0.5) {
            findings.notices.add(Words.format(
                    "%s's sea lies %.1f m %s %s's shoreline; a Y of %.1f would match them",
                    base.name, Math.abs(step - at.y()), step > at.y() ? "above" : "below", other.name, step));
        }
    }
}
