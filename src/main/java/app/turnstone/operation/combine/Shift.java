package app.turnstone.operation.combine;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.edit.team.TeamUpkeep;
import app.turnstone.edit.terrain.LegacyConversion;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.TeamFile;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.value.Regions;
import app.turnstone.level.value.Rotations;
import app.turnstone.level.value.Turn;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.EditorState;
import app.turnstone.level.world.Lighting;
import app.turnstone.operation.Proposal;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Moves or turns every layer of a map together. */
public final class Shift {
    /** The game's editor clamps an object's height to this when it saves. */
    private static final double OBJECT_HEIGHT = 1023.9;

    private Shift() {}

    public static Proposal of(Level level, Offset by, Catalogue catalogue, Progress progress) {
        return Proposal.of(level, findings -> {
            if (by.equals(Offset.NONE) || !fits(level, by, catalogue, findings)) {
                return level;
            }
            Level tiled = tiled(level, "The", findings);
            Level moved = FoliageMoves.moved(
                    things(GroundMoves.shift(tiled, by, findings, progress), by, catalogue, findings),
                    false,
                    tiled,
                    by,
                    findings);
            Level result = TeamUpkeep.moved(level, withCamera(withLevels(moved, by, findings), by), by.toMove());
            Resize.noteBorder(level, result, catalogue, findings);
            return result;
        });
    }

    /** Whether all that must lie in the region grid still would. What would not becomes an obstacle. */
    static boolean fits(Level level, Offset by, Catalogue catalogue, Proposal.Findings findings) {
        level.damage().stream()
                .filter(damage -> !LevelFile.isEditorState(damage.file()))
                .forEach(damage -> findings.obstacles.add("A damaged file cannot be moved with the rest: " + damage));
        TeamFile.problem(level)
                .ifPresent(problem ->
                        findings.obstacles.add("Notes and bookmarks cannot be moved with the rest: " + problem));
        Things things = new Things(level, catalogue);
        for (ThingKind kind : ThingKind.with(ThingKind.Trait.IN_REGION_GRID).toList()) {
            List<Vec3> outside = things.all(kind)
                    .map(thing -> by.apply(thing.position()))
                    .filter(at -> Regions.of(at) == Regions.NONE
                            || (kind == ThingKind.OBJECT && by.y() != 0 && Math.abs(at.y()) > OBJECT_HEIGHT))
                    .toList();
            if (!outside.isEmpty()) {
                findings.obstacles.add(Words.format(
                        "%s would fall outside the grid that the level format stores them in (4,096 m from the centre), the first at %.0f, %.0f, %.0f",
                        StringUtils.capitalize(kind.counted(outside.size())),
                        outside.get(0).x(),
                        outside.get(0).y(),
                        outside.get(0).z()));
                findings.outside.addAll(outside);
            }
        }
        return findings.obstacles.isEmpty();
    }

    /** {@code whose} starts the notice, as in "Washington's". */
    static Level tiled(Level level, String whose, Proposal.Findings findings) {
        if (level.hasLegacyGround()) {
            findings.notices.add(whose + " legacy terrain is converted to tiles, as the game's editor would");
        }
        return LegacyConversion.ifNeeded(level);
    }

    /** All but the ground and the foliage. Navigation goes its own way, since its meshes move too. */
    static Level things(Level level, Offset by, Catalogue catalogue, Proposal.Findings findings) {
        Things things = new Things(level, catalogue);
        Level moved = things.replace(things.all()
                .filter(thing -> !thing.kind().has(ThingKind.Trait.HAS_BAKED_MESH))
                .map(thing -> moved(thing, by))
                .toList());
        long restyled = things.all()
                .filter(thing -> thing.takesLookFromPlace() && looksDifferent(thing, by))
                .count();
        if (restyled > 0) {
            findings.notices.add(
                    Words.count(restyled, "tree")
                            + " will be turned or sized differently: this old Trees.dat stores only their places, from which the game works out the rest");
        }
        moved = moved.update(
                LevelFile.HIERARCHY,
                hierarchy -> hierarchy.withItems(
                        hierarchy.items().map(item -> item.type() == null ? unknownItem(item, by) : item)));
        return BakedMoves.navigation(moved, by, findings);
    }

    private static Thing moved(Thing thing, Offset by) {
        Pose pose = thing.pose().withPosition(by.apply(thing.position()));
        return thing.withPose(
                by.turn() == Turn.NONE || thing.takesLookFromPlace()
                        ? pose
                        : pose.withRotation(by.turn().rotation(pose.rotation())));
    }

    private static boolean looksDifferent(Thing thing, Offset by) {
        Pose now = moved(thing, by).pose();
        return Rotations.degreesBetween(by.turn().rotation(thing.pose().rotation()), now.rotation()) > 1
                || now.scale().minus(thing.pose().scale()).length() > 0.01;
    }

    /** An item of a type from a newer game is moved by the keys that all placed types have. */
    private static HierarchyItem unknownItem(HierarchyItem item, Offset by) {
        HierarchyItem moved =
                item.body().first("Position").isPresent() ? item.withPosition(by.apply(item.position())) : item;
        return by.turn() != Turn.NONE && item.body().first("Rotation").isPresent()
                ? moved.withRotation(by.turn().rotation(item.rotation()))
                : moved;
    }

    /** The sea and the snow line go up and down with the land. */
    private static Level withLevels(Level level, Offset by, Proposal.Findings findings) {
        boolean sea = Water.of(level).legacySea().isPresent();
        if (sea && (by.x() != 0 || by.z() != 0)) {
            findings.notices.add("The map-wide sea stays centred on the origin");
        }
        float rise = (float) (by.y() / 256);
        return rise == 0
                ? level
                : level.update(
                        LevelFile.LIGHTING,
                        lighting -> lighting.edit(now -> {
                            boolean snow =
                                    now.snowLevel() > 0.01f && level.config().bool("Use_Legacy_Snow_Height");
                            if ((sea && now.seaLevel() + rise >= 0.99f) || (snow && now.snowLevel() + rise <= 0.01f)) {
                                throw new Refusal(
                                        sea && rise > 0
                                                ? "The sea would rise past 253 m, where the game switches it off"
                                                : "The snow line would sink under 2.6 m, where the game switches it off");
                            }
                            return new Lighting(
                                    now.version(),
                                    now.cycle(),
                                    now.seaLevel() + (sea ? rise : 0),
                                    now.snowLevel() + (snow ? rise : 0),
                                    now.rain(),
                                    now.snow(),
                                    now.slots());
                        }));
    }

    private static Level withCamera(Level level, Offset by) {
        return level.has(LevelFile.EDITOR_VIEW)
                        && level.part(LevelFile.EDITOR_VIEW).isReadable()
                ? level.update(
                        LevelFile.EDITOR_VIEW,
                        view -> new EditorState.View(
                                view.version(),
                                by.apply(view.position()),
                                view.pitch(),
                                by.turn() == Turn.NONE
                                        ? view.yaw()
                                        : (view.yaw() + by.turn().degrees()) % 360))
                : level;
    }
}
