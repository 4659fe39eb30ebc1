package app.turnstone.render.figure;

import app.turnstone.geometry.Box;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Gives things their figures. Not for several threads at once. */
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
    private final Map<Object, StandIn> standIns = new HashMap<>();

    public Figures(FigureOptions looks) {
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
                    .map(this::standIn)
                    .map(standIn ->
                            figure(thing, standIn == StandIn.MISSING ? Pose.at(pose.position()) : pose, standIn, null))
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
                        figure(
                                thing,
                                unscaled,
                                new StandIn(StandInShape.GEM, new Vec3(0.55f, 0.9f, 0.55f), 0, colour),
                                DrawDistance.NEAR);
                    case ZOMBIE_SPAWN ->
                        figure(
                                thing,
                                unscaled,
                                new StandIn(StandInShape.PERSON, new Vec3(0.8f, 2.1f, 0.6f), 0, colour),
                                DrawDistance.MIDDLE);
                    case ANIMAL_SPAWN ->
                        figure(
                                thing,
                                unscaled,
                                new StandIn(StandInShape.GEM, new Vec3(1.6f, 1.6f, 1.6f), 0, colour),
                                DrawDistance.MIDDLE);
                    case VEHICLE_SPAWN ->
                        figure(
                                thing,
                                unscaled,
                                new StandIn(StandInShape.ARROW, new Vec3(3, 1.8f, 5.5f), 0, colour),
                                DrawDistance.FAR);
                    case PLAYER_SPAWN ->
                        figure(
                                thing,
                                unscaled,
                                new StandIn(StandInShape.ARROW, new Vec3(2, 2.4f, 3), 0, colour),
                                DrawDistance.FAR);
                    case VOLUME ->
                        figure(
                                thing,
                                Pose.at(pose.position()),
                                new StandIn(StandInShape.GEM, Vec3.all(1.2), 0.5, colour),
                                DrawDistance.NEAR);
                    case NAV_FLAG ->
                        figure(
                                thing,
                                unscaled,
                                new StandIn(StandInShape.PIN, new Vec3(2, 9, 2), 0, NAVIGATION),
                                DrawDistance.FAR);
                    case ROAD_JOINT, ROAD_HANDLE ->
                        figure(
                                thing,
                                unscaled,
                                new StandIn(StandInShape.GEM, new Vec3(1.4f, 2.6f, 1.4f), 0, JOINT),
                                DrawDistance.MIDDLE);
                    default ->
                        figure(
                                thing,
                                unscaled,
                                new StandIn(StandInShape.PIN, new Vec3(1.6f, 6, 1.6f), 0, colour),
                                DrawDistance.FAR);
                });
    }

    /** With the size that the user gave it, if any. */
    public StandIn standIn(AssetRef ref) {
        // An asset's own hash would walk its whole text.
        return standIns.computeIfAbsent(List.of(ref.guid(), ref.id(), ref.space()), key -> {
            Vec3 size = looks.sizes().get(ref.key());
            return size == null
                    ? StandIn.of(ref)
                    : (ref.missing()
                            ? new StandIn(StandInShape.BOX, size, 0, StandIn.MISSING.colour())
                            : StandIn.of(ref).withSize(size));
        });
    }

    private static Figure figure(Thing thing, Pose pose, StandIn standIn, @Nullable DrawDistance reach) {
        Vec3 at = pose.position();
        Matrix4x3f matrix = new Matrix4x3f()
                .translate(at.x(), at.y(), at.z())
                .rotate(new Quaternionf(pose.rotation()))
                .scale(
                        pose.scale().x() * standIn.size().x(),
                        pose.scale().y() * standIn.size().y(),
                        pose.scale().z() * standIn.size().z())
                .translate(0, (float) -standIn.sink(), 0);
        Vector3f min = new Vector3f();
        Vector3f max = new Vector3f();
        matrix.transformAab(-0.5f, 0, -0.5f, 0.5f, 1, 0.5f, min, max);
        Box box = new Box(min.x, min.y, min.z, max.x, max.y, max.z);
        return new Figure(
                thing,
                standIn.model(),
                matrix,
                thing.kind() == ThingKind.TREE ? varied(standIn.colour(), at) : standIn.colour(),
                box,
                reach != null ? reach : DrawDistance.of(box));
    }

    /** One of four shades by place, so that a wood is not one flat mass. */
    private static int varied(int colour, Vec3 at) {
        return colour - (Math.floorMod((int) (at.x() * 7 + at.z() * 13), 4) * ((colour >> 4) & 0x0F0F0F));
    }
}
