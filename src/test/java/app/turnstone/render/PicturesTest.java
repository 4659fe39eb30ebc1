package app.turnstone.render;

import static app.turnstone.things.Village.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.assets.IdSpace;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.GroundChanges;
import app.turnstone.geometry.Ray;
import app.turnstone.geometry.SpatialIndex;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.HoleTile;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LightSlot;
import app.turnstone.level.world.Lighting;
import app.turnstone.model.ModelSource;
import app.turnstone.model.StandIn;
import app.turnstone.model.StandInShape;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.FigureOptions;
import app.turnstone.render.figure.FigureSet;
import app.turnstone.render.figure.Figures;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Changes;
import app.turnstone.things.NewThings;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class PicturesTest {
    private static final TileCoord TILE = new TileCoord(0, 0);
    private static final Box AREA = Box.column(-128, -128, 128, 128);

    private static final ModelSource STAND_INS = ModelSource.standIns(Village.CATALOGUE);
    private final Level village = Village.modern();

    private static Color pixel(BufferedImage image, double x, double z) {
        return new Color(image.getRGB((int) (x + 128), (int) (128 - z)));
    }

    private static Level rough(Level level) {
        Random random = new Random(1);
        return level.with(
                LevelFile.heights(TILE), HeightTile.of((row, column) -> HeightTile.toRaw(60 + random.nextDouble(25))));
    }

    @Test
    void neighbouringPatchesAndTheirSkirtsAreLitAlikeAlongTheirEdge() {
        Level level = rough(village);
        Tile tile = level.ground().tile(TILE);
        Map<List<Float>, Vector3f> byPlace = new HashMap<>();
        for (TerrainPatch patch : TerrainPatch.WHOLE.quarters()) {
            MeshData mesh = patch.mesh(tile);
            float[] normals = patch.normals(mesh, new GroundColours(level, STAND_INS).sampler());
            for (int i = 0; i < normals.length; i += 3) {
                Vector3f normal = new Vector3f(normals[i], normals[i + 1], normals[i + 2]);
                assertThat(normal.distance(byPlace.computeIfAbsent(
                                List.of(mesh.points()[i], mesh.points()[i + 2]), place -> normal)))
                        .isLessThan(0.01f);
            }
        }
        assertThat(byPlace).hasSize(65 * 65);
        assertThat(byPlace.values()).allMatch(normal -> normal.y > 0.2).anyMatch(normal -> normal.y < 0.8);
    }

    @Test
    void aGroundTexturesMarginRepeatsItsOwnEdge() {
        int[] framed = MeshData.framed(new int[] {1, 2, 3, 4});
        int side = 2 + 2 * MeshData.MARGIN;
        assertThat(List.of(framed[0], framed[side - 1], framed[side * (side - 1)], framed[side * side - 1]))
                .containsExactly(1, 2, 3, 4);
        assertThat(Arrays.stream(framed).filter(pixel -> pixel == 1).count()).isEqualTo(framed.length / 4);
    }

    @Test
    void aFenceTooThinToSeeFromAboveIsALineOnTheMap() {
        Thing crate = Village.of(Village.CRATE);
        Level fenced = Village.things(Village.bare())
                .add(List.of(crate.withPose(Pose.at(Village.at(50, 50.1)).withScale(new Vec3(20, 2, 0.02f)))))
                .level();
        Function<Level, List<Integer>> across = level -> {
            BufferedImage map = new Satellite(level, Village.CATALOGUE).render(Frame.of(AREA, 256, 256), Progress.NONE);
            return IntStream.of(48, 50, 51, 53)
                    .mapToObj(z -> pixel(map, 53, z).getGreen())
                    .toList();
        };
        assertThat(across.apply(Village.bare()))
                .containsOnly(across.apply(fenced).get(0));
        assertThat(across.apply(fenced).get(2)).isLessThan(across.apply(fenced).get(0) - 25);
    }

    @Test
    void theSatelliteShowsGrassWaterHolesRoadsAndRoofsWithNorthUp() {
        byte[] holes = HoleTile.SOLID.bytes().array().clone();
        HoleTile.put(holes, 5, 5, true);
        Level level = village.with(
                        LevelFile.heights(TILE),
                        HeightTile.of((row, column) -> HeightTile.toRaw(row > 20 ? -20 : Village.GROUND)))
                .with(LevelFile.holes(TILE), new HoleTile(Bytes.wrap(holes)));
        Satellite satellite = new Satellite(level, Village.CATALOGUE);
        BufferedImage ground = satellite.terrain(Frame.of(AREA, 256, 256), Progress.NONE);
        assertThat(pixel(ground, 100, -110)).matches(grass -> grass.getGreen() > grass.getBlue() + 20);
        assertThat(pixel(ground, 100, 110)).matches(sea -> sea.getBlue() > sea.getRed() + 40);
        assertThat(pixel(ground, 22, 22).getGreen()).isLessThan(20);

        BufferedImage whole = satellite.render(Frame.of(AREA, 256, 256), Progress.NONE);
        assertThat(pixel(whole, 0, -90)).matches(road -> Math.abs(road.getGreen() - road.getRed()) < 8);
        assertThat(pixel(whole, -57, 0)).matches(roof -> roof.getRed() > roof.getGreen() + 20);
        assertThat(pixel(whole, -100, 100)).isEqualTo(pixel(ground, -100, 100));
    }

    @Test
    void aCartographyVolumeTurnsTheMappedArea() {
        Thing volume = NewThings.of(ItemType.CARTOGRAPHY);
        Level level = Village.things(village)
                .add(List.of(volume.withPose(Pose.at(at(100, 0)).withYaw(90).withScale(new Vec3(400, 50, 200)))))
                .level();
        Frame frame = Frame.mapped(level, 400);
        assertThat(frame.height()).isEqualTo(200);
        assertThat(frame.toWorld().transformPosition(new Vector2d(200, 0)).distance(200, 0))
                .as("its top edge faces east")
                .isLessThan(0.01);
    }

    @Test
    void aSkirtReachesBelowTheEdgeOfEveryOtherStep() {
        Tile tile = rough(village).ground().tile(TILE);
        for (int step = 1; step <= 8; step *= 2) {
            float[] points = new TerrainPatch(0, 0, step).mesh(tile).points();
            for (int column = 0; column <= 32; column += step) {
                int x = 4 * column;
                double hem = IntStream.range(0, points.length / 3)
                        .filter(i -> points[3 * i] == x && points[3 * i + 2] == 0)
                        .mapToDouble(i -> points[3 * i + 1])
                        .min()
                        .orElseThrow();
                for (int other = 1; other <= 8; other *= 2) {
                    int past = column % other;
                    float from = tile.heights().metres(0, column - past);
                    assertThat(hem)
                            .isLessThan(from + (tile.heights().metres(0, column - past + other) - from) * past / other);
                }
            }
        }
    }

    @Test
    void aHoleTakesItsCellOutOfTheMeshFromNearButNotFromAfar() {
        byte[] holes = HoleTile.SOLID.bytes().array().clone();
        HoleTile.put(holes, 5, 9, true);
        Tile solid = village.ground().tile(TILE);
        Tile holed = solid.withHoles(new HoleTile(Bytes.wrap(holes)));
        TerrainPatch near = new TerrainPatch(0, 0, 1);
        assertThat(near.mesh(holed).triangles()).isEqualTo(near.mesh(solid).triangles() - 2);
        assertThat(TerrainPatch.WHOLE.mesh(holed).triangles())
                .isEqualTo(TerrainPatch.WHOLE.mesh(solid).triangles());
        assertThat(new Ray(new Vector3d(38, 100, 22), new Vector3d(0, -1, 0), 0, 0).hits(new Ground(List.of(holed))))
                .isEqualTo(Ray.MISS);
    }

    @Test
    void aChangedSampleMarksOnlyTheBlocksThatHoldIt() {
        byte[] heights = village.get(LevelFile.heights(TILE)).bytes().array().clone();
        HeightTile.put(heights, 32, 70, 0);
        Level after = village.with(LevelFile.heights(TILE), new HeightTile(Bytes.wrap(heights)));
        assertThat(GroundChanges.between(village.ground(), after.ground()))
                .containsExactly(
                        new GroundChanges.Patch(TILE, 0, 64, 32, true),
                        new GroundChanges.Patch(TILE, 32, 64, 32, true));
    }

    @Test
    void aRayMeetsRoughGroundOnItsSurface() {
        Ground ground = rough(village).ground();
        Ray ray = new Ray(new Vector3d(10, 400, 10), new Vector3d(1, -1, 0.7).normalize(), 0, 0);
        Vec3 hit = ray.at(ray.hits(ground));
        assertThat((double) hit.y()).isCloseTo(ground.heightAt(hit.x(), hit.z()), within(0.02));
        assertThat(new Ray(ray.origin(), new Vector3d(0, 1, 0), 0, 0).hits(ground))
                .isEqualTo(Ray.MISS);
    }

    @Test
    void everyModelFacesOutwardsEvenWhenMirrored() {
        for (StandInShape model : StandInShape.values()) {
            for (float mirror : new float[] {1, -1}) {
                double[] volume = {0};
                Vector3f inside = new Vector3f(0, 0.45f, -0.05f);
                model.inColours(0, 0, false)
                        .forEach(
                                new Matrix4x3f().scaling(mirror, 1, 1),
                                (a, b, c) -> volume[0] += b.sub(a, new Vector3f())
                                        .cross(c.sub(a, new Vector3f()))
                                        .dot(a.sub(inside, new Vector3f())));
                assertThat(volume[0]).as("%s", model).isPositive();
            }
        }
    }

    @Test
    void pickingThroughTheIndexAgreesWithTryingEveryFigureAfterEdits() {
        Random random = new Random(7);
        Things things = Village.things(village);
        FigureSet set = new FigureSet(things, FigureOptions.PLAIN, STAND_INS);
        Things.Added added = things.add(Stream.generate(() -> Village.of(Village.HOUSE)
                        .movedTo(at(random.nextInt(400), random.nextInt(400)).withY(random.nextDouble(60))))
                .limit(1500)
                .toList());
        set.update(added.level(), Changes.between(village, added.level()));
        Level moved = things.on(added.level())
                .transform(added.ids().subList(0, 300), pose -> pose.moved(new Vec3(-90, 3, 40)));
        assertThat(set.update(moved, Changes.between(added.level(), moved)).bodies().stream()
                        .map(Figure::box)
                        .toList())
                .hasSize(600);
        List<Figure> all = new FigureSet(things.on(moved), FigureOptions.PLAIN, STAND_INS)
                .within(Box.column(-1e4, -1e4, 1e4, 1e4), group -> true);
        for (int i = 0; i < 50; i++) {
            Ray ray = new Ray(
                    new Vector3d(random.nextInt(400), 200, -100),
                    new Vector3d(random.nextDouble(-0.3, 0.3), -0.6, 1).normalize(),
                    0,
                    0.005);
            assertThat(set.pick(ray, Ray.MISS, figure -> true)
                            .map(SpatialIndex.Hit::distance)
                            .orElse(Ray.MISS))
                    .isEqualTo(all.stream()
                            .mapToDouble(figure -> figure.distance(ray))
                            .min()
                            .orElseThrow());
        }
    }

    @Test
    void eachSideSeesOnlyWhatItLoads() {
        Function<FigureOptions.Side, Set<ThingKind>> kinds = side -> new FigureSet(
                        Village.things(village),
                        new FigureOptions(side, FigureOptions.Holiday.NONE, Map.of()),
                        STAND_INS)
                .within(Box.column(-1e4, -1e4, 1e4, 1e4), group -> true).stream()
                        .map(figure -> figure.thing().kind())
                        .collect(Collectors.toSet());
        assertThat(kinds.apply(FigureOptions.Side.CLIENT))
                .containsOnly(
                        ThingKind.OBJECT,
                        ThingKind.TREE,
                        ThingKind.PLAYER_SPAWN,
                        ThingKind.VOLUME,
                        ThingKind.NODE,
                        ThingKind.ROAD_JOINT);
        assertThat(kinds.apply(FigureOptions.Side.SERVER))
                .contains(ThingKind.ITEM_SPAWN, ThingKind.BUILDABLE)
                .doesNotContain(ThingKind.NAV_FLAG);
        assertThat(kinds.apply(FigureOptions.Side.EDITOR)).contains(ThingKind.NAV_FLAG);
    }

    @Test
    void aHolidaySwapsAssetsAndAGivenSizeReplacesTheGuess() {
        Things things = Village.things(village);
        Thing pine = Village.of(Village.PINE);
        assertThat(new Figures(FigureOptions.PLAIN, STAND_INS)
                        .of(pine, things)
                        .orElseThrow()
                        .placed()
                        .model()
                        .box()
                        .size()
                        .y())
                .isCloseTo(15, within(1e-4f));
        Figures festive = new Figures(
                new FigureOptions(
                        FigureOptions.Side.EDITOR,
                        FigureOptions.Holiday.CHRISTMAS,
                        Map.of(Village.CRATE.toString(), new Vec3(4, 9, 2))),
                STAND_INS);
        assertThat(festive.of(pine, things)
                        .orElseThrow()
                        .placed()
                        .model()
                        .box()
                        .size()
                        .y())
                .as("the frosted pine")
                .isCloseTo(14, within(1e-4f));
        Box crate = festive.of(Village.of(Village.CRATE), things).orElseThrow().box();
        assertThat(crate.maxY() - crate.minY()).isCloseTo(9, within(1e-4f));
        assertThat(StandIn.of(new AssetRef(Village.NOT_INSTALLED, IdSpace.OBJECT, 0, null, true)))
                .isSameAs(StandIn.MISSING);
    }

    @Test
    void daylightHoldsMiddayAndBlendsIntoDusk() {
        Lighting lighting = village.get(LevelFile.LIGHTING);
        Daylight noon = Daylight.noon(village);
        assertThat(noon.tint(LightSlot.Tint.SKY))
                .isEqualTo(lighting.slots().get(1).get(LightSlot.Tint.SKY).packed());
        assertThat(noon.sunlight().y).isCloseTo(-1, within(1e-6));
        assertThat(Daylight.of(village, noon.bias()).tint(LightSlot.Tint.SUN))
                .isEqualTo(lighting.slots().get(2).get(LightSlot.Tint.SUN).packed());
    }
}
