package app.turnstone.edit.combine;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Blob;
import app.turnstone.base.Digest;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.config.json.Json;
import app.turnstone.edit.terrain.GroundEffects;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.terrain.Ground;
import app.turnstone.things.Changes;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;

/** Brings a whole other map into this one. The base keeps its settings, lighting, size and name. */
public final class Merge {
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

    private Merge() {}

    /** The catalogue should know the assets of both maps. */
    public static Proposal of(Level base, Level other, Choices choices, Catalogue catalogue, Progress progress) {
        return Proposal.of(base, findings -> {
            if (!Shift.fits(other, choices.at, catalogue, findings)) {
                return base;
            }
            Level own = Shift.tiled(base, "This map's", findings);
            Level tiled = Shift.tiled(other, "The other map's", findings);
            Level result = GroundMoves.merge(own, tiled, choices, findings, progress);
            Ground merged = result.ground();
            Ground alone = GroundMoves.shift(tiled, choices.at, new Proposal.Findings(), progress)
                    .ground();
            result = GroundEffects.followed(new Things(result, catalogue), own.ground(), merged);
            findings.notices.addAll(GroundEffects.notices(own, result).stream()
                    .map(notice -> StringUtils.chop(notice))
                    .toList());
            Level moved = GroundEffects.followed(
                    new Things(Shift.things(tiled, choices.at, catalogue, findings), catalogue), alone, merged);
            if (!moved.get(LevelFile.NAV_BOUNDS).areas().isEmpty()) {
                findings.notices.add(
                        "The other map's navigation meshes come along; bake those again whose ground was replaced or blended");
            }
            progress.checkCancelled();
            result = addThings(result, moved, catalogue, findings);
            result = ListMerges.navigation(ListMerges.roads(ListMerges.spawns(result, moved), moved, findings), moved);
            result = addAssets(BakedMoves.foliage(result, true, tiled, choices.at, findings), other, findings);
            noteWater(base, other, choices.at, findings);
            Resize.noteBorder(base, result, catalogue, findings);
            return result;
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
            findings.notices.add("The other map's picture area now decides what Map.png and Chart.png cover");
        }
        return result.update(
                LevelFile.HIERARCHY,
                hierarchy -> hierarchy.plus(moved.hierarchy().items().stream()
                        .filter(item -> item.type() == null)
                        .toList()));
    }

    /** What the other map's things are made of: its own bundles, and the Workshop items that it needs. */
    private static Level addAssets(Level base, Level other, Proposal.Findings findings) {
        Level result = base;
        List<String> clashes = new ArrayList<>();
        for (Map.Entry<String, Blob> file : other.carriedUnder("Bundles/").entrySet()) {
            LevelFile<Blob> own = LevelFile.carried(file.getKey());
            if (!base.has(own)) {
                result = result.with(own, file.getValue());
            } else if (!Uncheck.get(() -> Digest.of(base.get(own)).equals(Digest.of(file.getValue())))) {
                clashes.add(file.getKey());
            }
        }
        if (!clashes.isEmpty()) {
            findings.notices.add(
                    "Both maps have " + Words.some(clashes, 3) + " with different content; this map's stay");
        }
        List<Long> needed = Stream.of(base, other)
                .flatMap(level -> level.config().requiredWorkshopIds().stream())
                .distinct()
                .toList();
        return base.config().requiredWorkshopIds().containsAll(needed)
                ? result
                : result.update(
                        LevelFile.CONFIG,
                        config -> config.set(
                                "RequiredWorkshopFileIds",
                                Json.list(needed.stream()
                                        .map(id -> new Json.Num(Long.toUnsignedString(id)))
                                        .toList())));
    }

    private static void noteWater(Level base, Level other, Offset at, Proposal.Findings findings) {
        Water own = Water.of(base);
        Water theirs = Water.of(other);
        double step = own.seaLevel() - theirs.seaLevel();
        if (theirs.legacySea().isPresent() && own.legacySea().isEmpty()) {
            findings.notices.add(
                    "The other map's sea does not come along, and this map has none; add a water volume for it");
        } else if (theirs.legacySea().isPresent() && Math.abs(step - at.y()) > 0.5) {
            findings.notices.add(Words.format(
                    "This map's sea lies %.1f m %s the other map's shoreline; a Y of %.1f would match them",
                    Math.abs(step - at.y()), step > at.y() ? "above" : "below", step));
        }
    }
}
