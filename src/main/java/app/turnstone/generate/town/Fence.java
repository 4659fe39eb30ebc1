package app.turnstone.generate.town;

import app.turnstone.assets.Asset;
import app.turnstone.example.Placement;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.shape.Model;
import app.turnstone.things.Pose;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A fence's piece, to be set in straight runs. {@code alongX} says which way its model is long. */
record Fence(Asset asset, double length, boolean alongX, Vec3 middle) {
    static Optional<Fence> of(Asset asset, ModelSource models) {
        return models.model(asset)
                .map(Model::box)
                .map(box -> new Fence(
                        asset,
                        Math.floor(4 * Math.max(box.size().x(), box.size().z())) / 4,
                        box.size().x() >= box.size().z(),
                        box.centre().withY(0)))
                .filter(fence -> fence.length >= 1);
    }

    /** The least length of whole pieces that is no shorter. */
    double rounded(double metres) {
        return length * Math.ceil(metres / length - 1e-6);
    }

    Stream<Placement> between(Vec3 from, Vec3 to) {
        Vec3 way = to.minus(from);
        int count = (int) Math.round(way.length() / length);
        Pose turned = Pose.at(Vec3.ZERO).withYaw(Math.toDegrees(Math.atan2(way.x(), way.z())) - (alongX ? 90 : 0));
        Vec3 offset = Vec3.of(turned.rotation().transform(middle.toVector()));
        return IntStream.range(0, count)
                .mapToObj(i -> new Placement(
                        asset,
                        turned.withPosition(
                                from.plus(way.times((i + 0.5) / count)).minus(offset))));
    }

    /** Through some corners. */
    Stream<Placement> along(Vec3... corners) {
        return IntStream.range(1, corners.length).boxed().flatMap(i -> between(corners[i - 1], corners[i]));
    }
}
