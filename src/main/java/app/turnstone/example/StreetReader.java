package app.turnstone.example;

import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Buildings;
import app.turnstone.model.site.Occupancy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Reads how a map's street pieces meet, what stands on them, and what lines its roads. */
final class StreetReader {
    /** A piece of street is a flat square; bridges and tunnels are not. In metres. */
    private static final double THICKEST = 2;

    /** A cap reaches this much further to one side. */
    private static final double OVERHANG = 0.5;

    private final SiteReader reader;
    private final List<Body> streets;

    StreetReader(SiteReader reader) {
        this.reader = reader;
        streets = reader.objects.stream()
                .filter(body -> Occupancy.isStreet(body)
                        && SiteReader.isUpright(body)
                        && isFlatSquare(body.placed().model().box())
                        && Math.abs(reader.aboveGround(body.thing().position())) < 1)
                .toList();
    }

    private static boolean isFlatSquare(Box box) {
        return box.size().y() < THICKEST
                && box.size().x() > 8
                && Math.abs(box.size().x() - box.size().z()) < 0.2 * box.size().x();
    }

    List<StreetPiece> pieces() {
        return streets.stream()
                .collect(Collectors.groupingBy(
                        body -> SiteReader.assetOf(body).internalName(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(this::piece)
                .toList();
    }

    private StreetPiece piece(List<Body> uses) {
        Box box = uses.get(0).placed().model().box();
        double[] reaches = {box.maxZ(), box.maxX(), -box.minZ(), -box.minX()};
        double half = NumberUtils.min(reaches);
        int cap = IntStream.range(0, 4)
                .filter(side -> reaches[side] > half + OVERHANG)
                .findFirst()
                .orElse(-1);
        int open = IntStream.range(0, 4)
                .filter(side -> side == cap
                        || 2
                                        * uses.stream()
                                                .filter(use -> goesOn(use, side, half))
                                                .count()
                                > uses.size())
                .map(side -> 1 << side)
                .sum();
        return new StreetPiece(
                SiteReader.assetOf(uses.get(0)),
                2 * half,
                open,
                cap,
                SiteReader.median(uses.stream()
                        .mapToDouble(use -> reader.aboveGround(use.thing().position()))),
                uses.stream().map(this::dressing).toList());
    }

    /** Whether another piece or a road lies against one of its sides. */
    private boolean goesOn(Body piece, int side, double half) {
        Vector3f beyond = piece.placed()
                .matrix()
                .transformPosition(new Vector3f(0, 0, (float) (half + 4)).rotateY((float) (side * Math.PI / 2)));
        Vec3 at = new Vec3(beyond.x, beyond.y, beyond.z);
        return reader.occupancy.road(at.x(), at.z(), 0).isPresent()
                || reader.site.within(Box.around(at, Vec3.ONE)).stream()
                        .anyMatch(other -> other != piece
                                && Occupancy.isStreet(other)
                                && other.placed().distanceTo(at) < 1);
    }

    /** Without what hangs in the air over it. */
    private Arrangement dressing(Body piece) {
        List<Body> on = reader
                .held(
                        piece,
                        id -> reader.site
                                .body(id)
                                .filter(body -> body.radius() > 8 && body.isSolid())
                                .isEmpty())
                .stream()
                .filter(body -> Occupancy.gap(
                                piece,
                                body.thing().position().x(),
                                body.thing().position().z())
                        == 0)
                .toList();
        return reader.arrangement(on.stream()
                        .filter(body -> body.box().minY() < piece.box().maxY() + 0.2
                                || on.stream()
                                        .anyMatch(other -> other != body
                                                && other.real()
                                                && other.box().grown(0.2).intersects(body.box())))
                        .toList())
                .transformed(SiteReader.into(piece));
    }

    /** The tall, thin object that stands beside its roads most often. */
    Optional<Roadside> roadside() {
        Map<Body, Occupancy.OnRoad> beside = new LinkedHashMap<>();
        reader.objects.stream()
                .filter(body -> body.placed().size().y() > 6
                        && body.placed().size().y()
                                > 1.5
                                        * Math.max(
                                                body.placed().size().x(),
                                                body.placed().size().z())
                        && !Buildings.isBuilding(SiteReader.assetOf(body)))
                .forEach(body -> reader.occupancy
                        .road(
                                body.thing().position().x(),
                                body.thing().position().z(),
                                10)
                        .filter(road -> road.gap() > 0)
                        .ifPresent(road -> beside.put(body, road)));
        return SiteReader.commonest(beside.keySet().stream().map(SiteReader::assetOf))
                .flatMap(asset -> {
                    List<Body> poles = beside.keySet().stream()
                            .filter(body -> SiteReader.assetOf(body) == asset)
                            .toList();
                    double spacing = SiteReader.median(poles.stream()
                            .mapToDouble(pole -> poles.stream()
                                    .filter(other -> other != pole)
                                    .mapToDouble(other -> other.thing()
                                            .position()
                                            .minus(pole.thing().position())
                                            .length())
                                    .min()
                                    .orElse(0)));
                    double along = SiteReader.median(poles.stream()
                            .mapToDouble(pole -> Math.abs(pole.thing()
                                    .pose()
                                    .rotation()
                                    .transform(new Vector3d(0, 0, 1))
                                    .dot(Objects.requireNonNull(beside.get(pole))
                                            .way()
                                            .toVector()))));
                    return Optional.of(new Roadside(
                                    asset,
                                    spacing,
                                    SiteReader.median(
                                            poles.stream().map(beside::get).mapToDouble(Occupancy.OnRoad::gap)),
                                    along > 0.7 ? 0 : 90))
                            .filter(unused -> poles.size() >= 8 && spacing > 10);
                });
    }
}
