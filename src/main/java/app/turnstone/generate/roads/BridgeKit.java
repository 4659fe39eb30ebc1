package app.turnstone.generate.roads;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.geometry.Ray;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Bodies;
import app.turnstone.model.site.Body;
import app.turnstone.things.AssetRef;
import app.turnstone.things.NewThings;
import app.turnstone.things.Thing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** A straight piece of bridge with its end cap, from the installed assets. A cap's outer end is its south. */
record BridgeKit(Body line, Body cap) {
    private static final Pattern LINE = Pattern.compile("(.*Bridge_Line)_(\\d+)");
    private static final double LONGEST = 420;

    /** Of the kits that have models and a level deck, the one with the shortest pieces, which fits a gap best. */
    static Optional<BridgeKit> find(Level level, ModelSource models) {
        Catalogue catalogue = models.catalogue();
        Map<String, Asset> pieces = new TreeMap<>();
        catalogue.assets().stream()
                .filter(asset -> asset.space() == IdSpace.OBJECT
                        && asset.internalName().contains("Bridge_Line")
                        && catalogue.reachesPlayers(asset))
                .forEach(asset -> pieces.put(asset.internalName(), asset));
        Function<Asset, Body> body = asset -> Bodies.of(NewThings.of(AssetRef.of(asset)), level, models);
        return pieces.values().stream()
                .flatMap(asset -> Optional.of(LINE.matcher(asset.internalName()))
                        .filter(Matcher::matches)
                        .map(name -> pieces.get(name.group(1) + "_Cap_" + name.group(2)))
                        .map(cap -> new BridgeKit(body.apply(asset), body.apply(cap)))
                        .stream())
                .filter(kit -> hasLevelDeck(kit.line) && hasLevelDeck(kit.cap))
                .min(Comparator.comparingDouble(kit -> kit.length(0)));
    }

    private static boolean hasLevelDeck(Body piece) {
        double half = piece.box().maxZ();
        return piece.real()
                && half >= 4
                && DoubleStream.of(-0.95, 0, 0.95)
                        .allMatch(share -> piece.hit(Ray.of(Vec3.of(1, 2, share * half), Ray.DOWN))
                                .filter(hit -> Math.abs(hit.distance() - 2) < 0.15)
                                .isPresent());
    }

    /** Of a bridge with so many pieces between its two caps, in metres. */
    double length(int pieces) {
        return 4 * cap.box().maxZ() + pieces * line.box().size().z();
    }

    /** The longest bridge that fits within so many metres; 0 if none does. */
    double longestWithin(double metres) {
        int pieces = (int) Math.floor(
                (Math.min(metres, LONGEST) - length(0)) / line.box().size().z());
        return pieces < 0 ? 0 : length(pieces);
    }

    /** The shortest bridge that spans so many metres; 0 if none does. */
    double shortestOver(double metres) {
        double length = length(Math.max(
                0, (int) Math.ceil((metres - length(0)) / line.box().size().z())));
        return length > LONGEST ? 0 : length;
    }

    double longest() {
        return longestWithin(LONGEST);
    }

    /** How far its piers reach down. */
    double depth() {
        return -line.box().minY();
    }

    double halfWidth() {
        return line.box().maxX();
    }

    /** The pieces of a level bridge from one end of its deck to the other, which are one of its lengths apart. */
    List<Thing> between(Vec3 from, Vec3 to) {
        double length = to.minus(from).length();
        Vec3 way = to.minus(from).times(1 / length);
        double yaw = Math.toDegrees(Math.atan2(way.x(), way.z()));
        double half = cap.box().maxZ();
        double step = line.box().size().z();
        List<Thing> pieces = new ArrayList<>(List.of(
                placed(cap, from.plus(way.times(half)), yaw), placed(cap, to.minus(way.times(half)), yaw + 180)));
        for (int i = 0; i < Math.round((length - length(0)) / step); i++) {
            pieces.add(placed(line, from.plus(way.times(2 * half + (i + 0.5) * step)), yaw));
        }
        return pieces;
    }

    private static Thing placed(Body piece, Vec3 at, double yaw) {
        return piece.thing().withPose(piece.thing().pose().withPosition(at).withYaw(yaw));
    }
}
