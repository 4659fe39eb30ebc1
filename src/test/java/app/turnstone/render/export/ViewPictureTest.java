package app.turnstone.render.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LightSlot;
import app.turnstone.model.ModelLibrary;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.ModelPart;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.model.shape.Shape;
import app.turnstone.model.shape.ShapeBuilder;
import app.turnstone.model.shape.Texture;
import app.turnstone.render.Daylight;
import app.turnstone.render.Haze;
import app.turnstone.render.Scenery;
import app.turnstone.render.Viewpoint;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.TreeCards;
import app.turnstone.render.light.LitYard;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ViewPictureTest {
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

    /** The colour of a point, seen from 40 m to its south and 20 m above it. */
    private static int seen(Level level, Vec3 point, double hour, ViewPicture.Quality quality) {
        Viewpoint from = new Viewpoint(point.plus(new Vec3(0, 20, -40)), 0, Math.toDegrees(Math.atan(0.5)));
        return ViewPicture.of(level, yard.models())
                .render(new ViewPicture.Shot(from, 10, 9, 9), Daylight.atHour(level, hour), quality, Progress.NONE)
                .getRGB(4, 4);
    }

    private static int light(Vec3 point, double hour) {
        return LitYard.brightness(seen(yard.level(), point, hour, ViewPicture.Quality.DRAFT));
    }

    @Test
    void aDraftAndTheFullPictureHaveTheSameShadow() {
        int shaded = light(Village.at(15, 0), 9);
        assertThat(shaded).isLessThan(light(Village.at(-15, 0), 9) * 3 / 4);
        assertThat(LitYard.brightness(seen(yard.level(), Village.at(15, 0), 9, ViewPicture.Quality.FULL)))
                .isCloseTo(shaded, within(6));
    }

    @Test
    void aLampLightsTheGroundByNightOnly() {
        assertThat(light(Village.at(0, -9), 0)).isGreaterThan(light(Village.at(0, -30), 0) * 2);
        assertThat(light(Village.at(0, -9), 12)).isCloseTo(light(Village.at(0, -30), 12), within(3));
    }

    @Test
    void thickFogHidesEverything() {
        Level foggy = yard.level()
                .update(
                        LevelFile.LIGHTING,
                        light -> light.withSlot(1, light.slots().get(1).with(LightSlot.Amount.FOG, 1)));
        Viewpoint from = new Viewpoint(Village.at(0, -150).withY(Village.GROUND + 4), 0, 0);
        Daylight noon = Daylight.noon(foggy);
        int wall = ViewPicture.of(foggy, yard.models())
                .render(new ViewPicture.Shot(from, 1, 3, 3), noon, ViewPicture.Quality.DRAFT, Progress.NONE)
                .getRGB(1, 1);
        assertThat(LitYard.brightness(wall))
                .isCloseTo(LitYard.brightness(Haze.of(noon, 4).colour()), within(6));
    }

    @Test
    void aDistantTreeIsOneCardThatFacesTheCameraAndShowsItsOwnLeavesAndGaps() {
        Figure oak = Scenery.figures(yard.level(), yard.models(), thing -> thing.kind() == ThingKind.TREE)
                .findFirst()
                .orElseThrow();
        assertThat(TreeCards.suits(oak)).isTrue();
        PlacedModel near = new TreeCards()
                .facing(List.of(oak), Village.at(50, 0).toVector())
                .large()
                .get(0);
        Shape card = new ShapeBuilder()
                .add(near.model().shape(Model.Detail.FINE), near.matrix())
                .build();
        assertThat(card.triangles()).isEqualTo(2);
        assertThat(card.box().size().x()).isLessThan(card.box().size().z() / 50);
        assertThat(card.box().maxY()).isCloseTo(oak.box().maxY(), within(0.5f));
        Texture picture = card.parts().get(0).texture();
        assertThat(List.of(picture.at(0.25, 0.8) >>> 24, picture.at(0.75, 0.8) >>> 24, picture.at(0.1, 0.2) >>> 24))
                .containsExactly(255, 0, 0);
        assertThat(picture.at(0.25, 0.8) & 255).as("the leaves").isGreaterThan(0x90);
        assertThat(picture.at(0.5, 0.2) & 255).as("the trunk").isBetween(0x10, 0x30);

        ModelPart far = new TreeCards()
                .facing(List.of(oak), Village.at(900, 0).toVector())
                .small()
                .parts()
                .get(0);
        assertThat(IntStream.range(0, 81)
                        .map(i -> far.colourAt(0, i % 9 / 18.0, Math.floorDiv(i, 9) / 18.0))
                        .boxed())
                .as("the same leaves on the sheet")
                .contains(picture.at(0.25, 0.8), 0);
    }
}
