package app.turnstone.render.light;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LightSlot;
import app.turnstone.model.ModelLibrary;
import app.turnstone.render.Daylight;
import app.turnstone.render.Light;
import app.turnstone.render.Scenery;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GroundShadeTest {
    private static final Box SQUARE = new Box(-64, Village.GROUND, -64, 64, Village.GROUND, 64);
    private static final int CLEAR = 3 * 255;
    private static ModelLibrary library;
    private static LitYard yard;

    @BeforeAll
    static void build(@TempDir Path temp) throws IOException {
        library = ModelLibrary.in(temp.resolve("cache"));
        yard = LitYard.in(temp.resolve("game"), library);
    }

    @AfterAll
    static void close() {
        library.close();
    }

    private static GroundShade shade(Level level, double hour) {
        return GroundShade.of(
                SQUARE,
                256,
                new Surround(
                        level,
                        yard.models(),
                        level.get(LevelFile.ROADS).rows().stream()
                                .map(road ->
                                        RoadCurve.of(road, level, yard.models().catalogue()))
                                .toList(),
                        Scenery.figures(level, yard.models(), thing -> true).toList()),
                Light.working(Daylight.atHour(level, hour)));
    }

    private static int at(int[] pixels, double x, double z) {
        return LitYard.brightness(pixels[256 * (int) (2 * z + 128) + (int) (2 * x + 128)]);
    }

    @Test
    void aShadowFallsAwayFromTheSunAndIsAsLongAsItsAngleSays() {
        int[] morning = shade(yard.level(), 9).ground();
        assertThat(at(morning, 17.5, 0)).isLessThan(CLEAR * 3 / 4);
        assertThat(List.of(at(morning, 20, 0), at(morning, -15, 0), at(morning, 15, 9)))
                .containsOnly(CLEAR);
        int[] afternoon = shade(yard.level(), 15).ground();
        assertThat(at(afternoon, -17.5, 0)).isLessThan(CLEAR * 3 / 4);
        assertThat(at(afternoon, 15, 0)).isEqualTo(CLEAR);
    }

    @Test
    void atNightOnlyTheFootOfThingsIsDarkAndThatSoftly() {
        int[] night = shade(yard.level(), 0).ground();
        assertThat(List.of(at(night, 0, 0), at(night, 10.2, 0), at(night, 11.2, 0), at(night, 14, 0)))
                .isSorted()
                .doesNotHaveDuplicates()
                .endsWith(CLEAR);
    }

    @Test
    void theLevelsShadowStrengthCounts() {
        Level faint = yard.level()
                .update(
                        LevelFile.LIGHTING,
                        light -> light.withSlot(1, light.slots().get(1).with(LightSlot.Amount.SHADOWS, 0.3f)));
        assertThat(at(shade(faint, 9).ground(), 16, 0))
                .isStrictlyBetween(at(shade(yard.level(), 9).ground(), 16, 0) + 50, CLEAR);
    }

    @Test
    void aRoadTakesALongShadowButDoesNotShadeItself() {
        GroundShade early = shade(yard.level(), 7);
        assertThat(at(early.pavement(), 30, 0)).isLessThan(CLEAR - 40);
        assertThat(at(early.pavement(), 30, 30)).isEqualTo(CLEAR);
        assertThat(early.sheets())
                .filteredOn(sheet -> sheet.road().isPresent())
                .singleElement()
                .satisfies(sheet -> assertThat(sheet.shape().box().maxZ()).isLessThanOrEqualTo(64));
    }

    @Test
    void aHillOutsideTheSquareShadesIt() {
        Level hilly = yard.level()
                .with(
                        LevelFile.heights(new TileCoord(-1, 0)),
                        HeightTile.of((row, column) -> HeightTile.toRaw(Village.GROUND + (column < 235 ? 60 : 0))));
        int[] pixels = shade(hilly, 9).ground();
        assertThat(at(pixels, -45, 40)).isLessThan(CLEAR * 3 / 4);
        assertThat(at(pixels, 0, 40)).isEqualTo(CLEAR);
    }

    @Test
    void onlyWhatLiesTowardsTheSunOrCloseByReachesASquare() {
        Predicate<Box> reaches = Shadows.reaching(SQUARE, Light.of(Daylight.atHour(yard.level(), 9)));
        BiFunction<Integer, Integer, Box> tower = (x, z) -> Box.around(Village.at(x, z), new Vec3(2, 50, 2));
        assertThat(reaches)
                .accepts(tower.apply(-100, 0), tower.apply(67, 0))
                .rejects(tower.apply(-200, 0), tower.apply(200, 0), tower.apply(-100, 100));
    }

    @Test
    void aPartOfTheSquareIsDarkenedByItsOwnPartOfTheShade() {
        int[] pixels = new int[64 * 64];
        Arrays.fill(pixels, 0xFF808080);
        shade(yard.level(), 9).darken(pixels, Box.column(0, 0, 64, 64));
        assertThat(pixels[2 * 64 + 16] & 255).isLessThan(0x70);
        assertThat(pixels[12 * 64 + 16]).isEqualTo(0xFF808080);
    }
}
