package app.turnstone.generate.town;

import app.turnstone.example.Arrangement;
import app.turnstone.example.Examples;
import app.turnstone.example.Lot;
import app.turnstone.example.LotUse;
import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Divides the ground along some frontages into lots, from the middle of the place outwards, and fills them. */
final class LotDivision {
    /** In metres: the step along a kerb, and the gaps around a shop and around any other building. */
    private static final double STEP = 3;

    private static final double SHOP_GAP = 1.5;
    private static final double YARD_GAP = 3.5;

    private static final int TRIED = 6;

    /** The share of a town's buildings, nearest its middle, that are shops. */
    private static final double SHOPS = 0.45;

    /** Houses go on to the ends of the streets, up to so many times the usual number of buildings. */
    private static final double OUTSKIRTS = 1.25;

    /** A place on a kerb, from which a lot is tried on the side away from the middle. */
    private record Spot(Frontage frontage, double along, boolean rightwards, double fromMiddle) {}

    private final TownLayout layout;
    private final TownPlan plan;
    private final LotChooser chooser;
    private final Examples examples;
    private final ModelSource models;
    private final RandomGenerator random;

    LotDivision(
            TownLayout layout,
            TownPlan plan,
            LotChooser chooser,
            Examples examples,
            ModelSource models,
            RandomGenerator random) {
        this.layout = layout;
        this.plan = plan;
        this.chooser = chooser;
        this.examples = examples;
        this.models = models;
        this.random = random;
    }

    void fill(List<Frontage> frontages) {
        int wanted = plan.buildings();
        int extras = plan.kind().hasStreets()
                ? wanted / 16
                : plan.kind() == TownKind.INDUSTRY ? 6 : plan.kind() == TownKind.CAMP ? 0 : 2;
        for (Spot spot : frontages.stream()
                .flatMap(LotDivision::spots)
                .sorted(Comparator.comparingDouble(Spot::fromMiddle))
                .toList()) {
            boolean building = layout.buildings < (plan.kind().hasStreets() ? OUTSKIRTS : 1) * wanted
                    && (extras == 0 || plan.kind().hasStreets() || random.nextInt(3) > 0);
            if ((building || extras > 0)
                    && layout.hasRoom(Frontage.area(
                            spot.frontage.space(),
                            spot.along + (spot.rightwards ? 0 : -6),
                            0,
                            spot.along + (spot.rightwards ? 6 : 0),
                            8))) {
                boolean placed = chooser.candidates(nextUse(wanted, building), building, random).stream()
                        .limit(TRIED)
                        .anyMatch(lot -> place(lot, spot));
                layout.buildings += placed && building ? 1 : 0;
                extras -= placed && !building ? 1 : 0;
            }
        }
    }

    private static Stream<Spot> spots(Frontage frontage) {
        double middle = Math.max(
                0, Math.min(frontage.length(), frontage.space().invert().transformPosition(new Vector3d()).x));
        return IntStream.rangeClosed(0, (int) (frontage.length() / STEP))
                .boxed()
                .flatMap(i -> Stream.of(true, false).map(rightwards -> {
                    double along = middle + (rightwards ? i : -i) * STEP;
                    return new Spot(
                            frontage,
                            along,
                            rightwards,
                            frontage.space()
                                    .transformPosition(new Vector3d(along + (rightwards ? 8 : -8), 0, 0))
                                    .length());
                }))
                .filter(spot -> spot.rightwards ? spot.along < frontage.length() - 8 : spot.along > 8);
    }

    private LotUse nextUse(int wanted, boolean building) {
        if (!plan.kind().hasStreets()) {
            return plan.kind().uses.iterator().next();
        }
        LotUse inner =
                plan.kind() == TownKind.TOWN && building && layout.buildings < wanted / 5 && layout.buildings % 2 == 0
                        ? LotUse.HIGH_RISE
                        : LotUse.SHOP;
        return Stream.of(layout.buildings < SHOPS * wanted || !building ? inner : LotUse.HOME, LotUse.SHOP, LotUse.HOME)
                .filter(use -> !examples.lots(use::equals).isEmpty())
                .findFirst()
                .orElse(inner);
    }

    private boolean place(Lot lot, Spot spot) {
        boolean shop = lot.use() == LotUse.SHOP || lot.use() == LotUse.HIGH_RISE;
        Optional<Fence> fence = lot.fence()
                .filter(unused -> lot.use() == LotUse.HOME && random.nextInt(4) > 0)
                .flatMap(examples::usable)
                .flatMap(asset -> Fence.of(asset, models));
        Box bounds = lot.bounds().union(lot.walls().grown(shop ? SHOP_GAP : YARD_GAP));
        // A shop stands at the pavement, unless something of its own stands before it.
        double setBack = 0.3 - (shop ? lot.bounds().minZ() : bounds.minZ() - random.nextDouble(2));
        double width = fence.map(it -> it.rounded(bounds.size().x() + 1))
                .orElse((double) bounds.size().x());
        double behind = lot.walls().minZ() + setBack;
        double depth = fence.map(it -> behind + it.rounded(bounds.maxZ() + setBack + 1 - behind))
                .orElse(bounds.maxZ() + setBack);
        double left = spot.rightwards ? spot.along : spot.along - width - 0.6;
        Matrix4d kerb = spot.frontage.space();
        Rectangle2D area = Frontage.area(kerb, left, 0, left + width + 0.6, depth + 0.6);
        Matrix4d space = kerb.translate(left + 0.3 + width / 2 - bounds.centre().x(), 0, setBack, new Matrix4d());
        double middle = left + 0.3 + width / 2;
        if (middle < 0 || middle > spot.frontage.length() || !layout.hasRoom(area)) {
            return false;
        }
        chooser.took(lot);
        if (lot.use() == LotUse.HOME) {
            layout.taken.add(area);
        } else {
            layout.addClearing(area);
        }
        layout.add(chooser.contents(lot, random).transformed(space));
        fence.ifPresent(it -> layout.add(examples.used(new Arrangement(
                        "",
                        it.along(
                                        Vec3.of(left + 0.3, 0, behind),
                                        Vec3.of(left + 0.3, 0, depth),
                                        Vec3.of(left + 0.3 + width, 0, depth),
                                        Vec3.of(left + 0.3 + width, 0, behind))
                                .toList(),
                        List.of()))
                .transformed(kerb)));
        Box walls = lot.walls();
        boolean paved = lot.paved() && !plan.kind().isRural() && lot.use() != LotUse.HOME;
        layout.paints.add(
                shop || paved
                        ? new TownLayout.Paint(area, paved ? "Road" : "Gravel")
                        : new TownLayout.Paint(
                                Frontage.area(space, walls.minX(), walls.minZ(), walls.maxX(), walls.maxZ()), "Dirt"));
        return true;
    }
}
