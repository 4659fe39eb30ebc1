package app.turnstone.bake.foliage;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Colours;
import app.turnstone.base.Guid;
import app.turnstone.format.foliage.BlobReader;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.format.foliage.Instances;
import app.turnstone.model.ModelSource;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.Shape;
import app.turnstone.model.shape.ShapeBuilder;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Grass and pebbles as triangles: their real meshes where those can be read, and a tuft or a stone of our own where not. */
public final class FoliageShapes {
    private static final int LEAF = 0x5E9A3C;
    private static final int STONE = 0x8C8A84;
    private static final Shape TUFT = tuft();
    private static final Shape PEBBLE = pebble();

    private FoliageShapes() {}

    /** A share of a tile's instances, and fewer where that would make more than so many triangles. */
    public static Shape of(FoliageTile tile, ModelSource models, double share, int triangles) {
        Function<FoliageTile.Group, Shape> mesh = group -> models.catalogue()
                .find(group.asset())
                .flatMap(models::foliage)
                .map(model -> model.shape(Model.Detail.FINE))
                .orElse(isStone(group.asset(), models.catalogue()) ? PEBBLE : TUFT);
        double drawn = Math.min(
                share,
                triangles
                        / Math.max(
                                1.0,
                                tile.groups().stream()
                                        .mapToDouble(group -> (double) group.count()
                                                * mesh.apply(group).triangles())
                                        .sum()));
        ShapeBuilder shape = new ShapeBuilder();
        try (BlobReader cursor = new BlobReader()) {
            for (FoliageTile.Group group : tile.groups()) {
                Instances instances = group.read(cursor, (int) Math.ceil(drawn * group.count()));
                Shape one = mesh.apply(group);
                IntStream.range(0, instances.count())
                        .mapToObj(instances::matrix)
                        .filter(Matrix4x3f::isFinite)
                        .forEach(matrix -> shape.add(one, matrix));
            }
        }
        return shape.build();
    }

    /** Going by its name. */
    public static boolean isStone(Guid asset, Catalogue catalogue) {
        return catalogue
                .find(asset)
                .filter(found -> found.internalName().matches("(?i).*(pebble|rock|stone|gravel|debris).*"))
                .isPresent();
    }

    private static Shape tuft() {
        ShapeBuilder shape = new ShapeBuilder();
        for (int blade = 0; blade < 3; blade++) {
            Quaternionf turn = new Quaternionf().rotateY(2.1f * blade);
            Vector3f a = turn.transform(new Vector3f(-0.09f, 0, 0.04f));
            Vector3f b = turn.transform(new Vector3f(0.09f, 0, 0.04f));
            Vector3f tip = turn.transform(new Vector3f(0, 0.5f, 0.3f));
            shape.add(a, b, tip, Colours.times(LEAF, 1.2));
            shape.add(b, a, tip, LEAF);
        }
        return shape.build();
    }

    private static Shape pebble() {
        ShapeBuilder shape = new ShapeBuilder();
        List<Vector3f> ring =
                List.of(new Vector3f(0.09f, 0, 0), new Vector3f(-0.05f, 0, -0.08f), new Vector3f(-0.05f, 0, 0.08f));
        for (int i = 0; i < ring.size(); i++) {
            Vector3f next = ring.get((i + 1) % ring.size());
            shape.add(ring.get(i), next, new Vector3f(0, 0.07f, 0), STONE);
            shape.add(next, ring.get(i), new Vector3f(0, -0.07f, 0), STONE);
        }
        return shape.build();
    }
}
