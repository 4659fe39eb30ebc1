package app.turnstone.things;

import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Anything placed in a level. It is a value that carries what it needs, its spawn table for one, so it can be added
 * to another level. Changing it changes no level until it is given to {@link Things#replace} or {@link Things#add}.
 */
public interface Thing {
    /** What its record can store besides a position. */
    enum Ability {
        /** About the vertical. */
        TURN,
        /** About the other two axes. */
        TILT,
        SCALE
    }

    ThingId id();

    default ThingKind kind() {
        return id().kind();
    }

    /** The asset's, table's or place's name, or failing those the type's. */
    String label();

    Pose pose();

    default Vec3 position() {
        return pose().position();
    }

    Set<Ability> abilities();

    /** Takes what it can store of the pose, rounded as its file rounds. Parts that are equal keep their stored bits. */
    Thing withPose(Pose next);

    default Thing movedTo(Vec3 position) {
        return withPose(pose().withPosition(position));
    }

    /** What an object, buildable or tree is an instance of. */
    default Optional<AssetRef> asset() {
        return Optional.empty();
    }

    /** Itself, unless it is an instance of an asset from the same id space. */
    default Thing withAsset(AssetRef next) {
        return this;
    }

    /** A spawn point's table colour. */
    default Optional<Rgb> colour() {
        return Optional.empty();
    }

    /** The hierarchy item behind a volume, node or old-style object. */
    default Optional<HierarchyItem> item() {
        return Optional.empty();
    }

    /** Whether it is the name of a place on the chart. */
    default boolean isNamedPlace() {
        return item().filter(item -> item.type() == ItemType.LOCATION).isPresent();
    }

    /** Whether the game puts it at the ground's height wherever it is moved. */
    default boolean clingsToGround() {
        return false;
    }

    /** Whether its file stores no rotation and scale, so that the game works them out from its position. */
    default boolean takesLookFromPlace() {
        return false;
    }

    /** Every property besides the pose. */
    List<Attribute> attributes(Things in);

    /** Itself, unless it has an attribute with this id. */
    default Thing with(Things in, AttributeId id, String text) {
        return attributes(in).stream()
                .filter(attribute ->
                        attribute.id().equals(id) && !attribute.text().equals(text))
                .findFirst()
                .map(attribute -> attribute.setter().apply(text))
                .orElse(this);
    }
}
