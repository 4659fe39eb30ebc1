package app.turnstone.render.figure;

import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.StandIn;
import app.turnstone.model.StandInShape;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Gives things their figures. Safe on any thread. */
public final class Figures {
    public static final int NAVIGATION = 0xF2D16B;
    public static final int JOINT = 0xFFB454;

    private static final Set<ItemType> BACKSTAGE = Set.of(
            ItemType.PLAYER_CLIP,
            ItemType.NAV_CLIP,
            ItemType.NO_STRUCTURES,
            ItemType.CULLING,
            ItemType.FOLIAGE_VOLUME,
            ItemType.UNDERGROUND_WHITELIST,
            ItemType.AMBIANCE,
            ItemType.EFFECT,
            ItemType.OXYGEN,
            ItemType.LANDSCAPE_HOLE,
            ItemType.WATER,
            ItemType.CARTOGRAPHY);

    private final FigureOptions looks;
    private final ModelSource models;
    private final Map<AssetRef, StandIn> standIns = new ConcurrentHashMap<>();

    public Figures(FigureOptions looks, ModelSource models) {
        this.models = models;
        this.looks = looks;
    }

    /** Volumes of one purpose share a hue. */
    public static int colour(ItemType type) {
        return switch (type) {
            case SAFEZONE, OXYGEN -> 0x5BE37D;
            case DEADZONE, KILL -> 0xFF5A4D;
            case ARENA_COMPACTOR, HORDE_PURCHASE, AIRDROP -> 0xFFA630;
            case WATER -> 0x43B6F0;
            case PLAYER_CLIP, NAV_CLIP, NO_STRUCTURES, LANDSCAPE_HOLE -> 0xE58FA8;
            case AMBIANCE, EFFECT -> 0xB594F6;
            case TELEPORTER_ENTRANCE, TELEPORTER_EXIT, NPC_OVERLAP, NPC_REWARD, SPAWNPOINT -> 0x4FE0D2;
            case FOLIAGE_VOLUME -> 0xB4D95B;
            case LOCATION -> 0xFFFFFF;
            default -> 0xB9C2CC;
        };
    }

    /** Levels have these by the hundred, around everything, so they are drawn only from near. */
    public static boolean isBackstage(Thing volume) {
        return volume.item()
                .map(HierarchyItem::type)
                .filter(BACKSTAGE::contains)
                .isPresent();
    }

    /** Nothing for what the chosen side or season lacks, or lies nowhere. */
    public Optional<Figure> of(Thing thing, Things in) {
        Pose pose = thing.pose();
        if (!looks.side().loads(thing.kind()) || !pose.isFinite()) {
            return Optional.empty();
        }
        if (thing.asset().isPresent()) {
            return looks.inSeason(thing.asset().get(), thing.kind(), in)
                    .map(ref -> models.real(thing, ref, in.level())
                            .map(real -> new Figure(thing, real, 0, true, DrawDistance.of(real.box())))
                            .orElseGet(() -> guessed(thing, pose, standIn(ref))))
                    .filter(figure -> Double.isFinite(figure.box().radius()));
        }
        int colour = thing.colour()
                .map(Rgb::packed)
                .or(() -> thing.item().map(HierarchyItem::type).map(Figures::colour))
                .orElse(StandIn.MISSING.colour());
        Pose unscaled = pose.withScale(Vec3.ONE);
        return Optional.of(
                switch (thing.kind()) {
                    case ITEM_SPAWN ->
                        marker(
                                thing,
                                unscaled,
                                new StandIn(StandInShape.GEM, new Vec3(0.55f, 0.9f, 0.55f), 0, colour),
                                DrawDistance.NEAR);
                    case ZOMBIE_SPAWN ->
                        marker(
                                thing,
                                unscaled,
                                new StandIn(StandInShape.PERSON, new Vec3(0.8f, 2.1f, 0.6f), 0, colour),
                                DrawDistance.MIDDLE);
                    case ANIMAL_SPAWN ->
                        marker(
                                thing,
                                unscaled,
                                new StandIn(StandInShape.BEAST, new Vec3(1.2f, 1.6f, 2), 0, colour),
                                DrawDistance.MIDDLE);
                    case VEHICLE_SPAWN ->
                        marker(
                                thing,
                                unscaled,
                                new StandIn(StandInShape.CAR, new Vec3(2.4f, 1.8f, 5), 0, colour),
                                DrawDistance.FAR);
                    case PLAYER_SPAWN ->
                        marker(
                                thing,
                                unscaled,
                                new StandIn(StandInShape.ARROW, new Vec3(2, 2.4f, 3), 0, colour),
                                DrawDistance.FAR);
                    case VOLUME ->
                        marker(
                                thing,
                                Pose.at(pose.position()),
                                new StandIn(StandInShape.GEM, Vec3.all(1.2), 0.5, colour),
                                DrawDistance.NEAR);
                    case NAV_FLAG ->
                        marker(
                                thing,
                                unscaled,
                                new StandIn(StandInShape.FLAG, new Vec3(7, 9, 1), 0, NAVIGATION),
                                DrawDistance.FAR);
                    case ROAD_JOINT, ROAD_HANDLE ->
                        marker(
                                thing,
                                unscaled,
                                new StandIn(StandInShape.CYLINDER, new Vec3(1.6f, 1.8f, 1.6f), 0, JOINT),
                                DrawDistance.MIDDLE);
                    default ->
                        marker(
                                thing,
                                unscaled,
                                new StandIn(StandInShape.PIN, new Vec3(1.6f, 6, 1.6f), 0, colour),
                                DrawDistance.FAR);
                });
    }

    /** Whether a figure is a stand-in only until more models have been read. */
    boolean isProvisional(Figure figure, Things in) {
        Thing thing = figure.thing();
        return !figure.real()
                && thing.asset()
                        .flatMap(ref -> looks.inSeason(ref, thing.kind(), in))
                        .filter(ref -> models.expects(thing, ref, in.level()))
                        .isPresent();
    }

    /** With the size that the user gave it, if any. */
    public StandIn standIn(AssetRef ref) {
        return standIns.computeIfAbsent(ref, same -> {
            Vec3 size = looks.sizes().get(ref.key());
            return size == null
                    ? StandIn.of(ref)
                    : (ref.missing()
                            ? new StandIn(StandInShape.BOX, size, 0, StandIn.MISSING.colour())
                            : StandIn.of(ref).withSize(size));
        });
    }

    private static Figure guessed(Thing thing, Pose pose, StandIn standIn) {
        StandIn shaded = thing.kind() == ThingKind.TREE
                ? standIn.withColour(varied(standIn.colour(), pose.position()))
                : standIn;
        PlacedModel placed =
                PlacedModel.at(shaded.model(), standIn == StandIn.MISSING ? Pose.at(pose.position()) : pose, 0);
        return new Figure(thing, placed, shaded.colour(), false, DrawDistance.of(placed.box()));
    }

    private static Figure marker(Thing thing, Pose pose, StandIn standIn, DrawDistance reach) {
        return new Figure(thing, PlacedModel.at(standIn.marker(), pose, 0), standIn.colour(), false, reach);
    }

    /** One of four shades by place, so that a wood is not one flat mass. */
    private static int varied(int colour, Vec3 at) {
        return colour - (Math.floorMod((int) (at.x() * 7 + at.z() * 13), 4) * ((colour >> 4) & 0x0F0F0F));
    }
}
