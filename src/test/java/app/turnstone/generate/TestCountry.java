package app.turnstone.generate;

import app.turnstone.Levels;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.edit.terrain.Heightmaps;
import app.turnstone.edit.terrain.Levelling;
import app.turnstone.edit.terrain.Stroke;
import app.turnstone.format.Formats;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.geometry.field.Noise;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Rows;
import app.turnstone.model.ModelLibrary;
import app.turnstone.model.ModelSource;
import app.turnstone.model.TestModels;
import app.turnstone.model.TestTown;
import app.turnstone.model.site.Site;
import app.turnstone.things.Thing;
import app.turnstone.things.Things;
import app.turnstone.unity.TestBundle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import org.apache.commons.io.FilenameUtils;

/** A cottage with a door and a kit for bridges, of our own making, and rough land to build on. */
public final class TestCountry {
    /** 12 m square, with a door 2 m wide in the middle of one wall. */
    public static final Guid COTTAGE = TestGame.guid(201);

    public static final Guid DECK = TestGame.guid(202);
    public static final Guid CAP = TestGame.guid(203);
    public static final double SEA = 24;

    private TestCountry() {}

    public static ModelSource models(Path folder) throws IOException {
        TestGame game = TestTown.install(new TestGame(folder.resolve("game")));
        game.file(
                "Bundles/Country/MasterBundle.dat",
                "Asset_Bundle_Name country.masterbundle\nAsset_Prefix Assets/Country\n");
        Map.of("Buildings/Cottage", COTTAGE, "Roads/Bridge_Line_0", DECK, "Roads/Bridge_Line_Cap_0", CAP)
                .forEach((path, guid) -> game.file(
                        "Bundles/Country/Large/" + path + "/" + FilenameUtils.getName(path) + ".dat",
                        "GUID " + guid + "\nType Large"));
        TestBundle bundle = new TestBundle();
        Object wall = bundle.paint(TestModels.WALL);
        TestBundle.Child cottage = bundle.prefab("assets/country/large/buildings/cottage/object.prefab");
        cottage.child("Foundations").at(0, 0, -1.5f).shows(bundle.box(12, 12, 3), wall);
        cottage.child("Roof").at(0, 0, 3.9f).shows(bundle.box(12, 12, 0.2f), wall);
        cottage.child("Back").at(0, 5.9f, 1.9f).shows(bundle.box(12, 0.2f, 3.8f), wall);
        for (float side : new float[] {-1, 1}) {
            cottage.child("Side").at(5.9f * side, 0, 1.9f).shows(bundle.box(0.2f, 12, 3.8f), wall);
            cottage.child("Front").at(3.5f * side, -5.9f, 1.9f).shows(bundle.box(5, 0.2f, 3.8f), wall);
        }
        for (String piece : List.of("bridge_line_0", "bridge_line_cap_0")) {
            TestBundle.Child deck = bundle.prefab("assets/country/large/roads/" + piece + "/object.prefab");
            deck.child("Deck").at(0, 0, -0.5f).shows(bundle.box(14, 24, 1), wall);
            deck.child("Pier").at(0, 0, -16).shows(bundle.box(4, 2, 30), wall);
        }
        bundle.write(game.folder().resolve("Bundles/Country/country.masterbundle"), TestBundle.Packing.NONE);
        return ModelSource.of(ModelLibrary.in(folder.resolve("cache")), game.load(), Progress.NONE);
    }

    /** A Small level with these heights, and no spawns. */
    public static Level land(DoubleBinaryOperator heights) {
        return Heightmaps.shaped(
                Levels.blank(LevelSize.SMALL, LevelType.SURVIVAL)
                        .update(LevelFile.PLAYERS, players -> players.withPoints(Rows.empty())),
                Progress.NONE,
                heights);
    }

    /** Level ground 5 m over the sea, with a river 30 m wide along x = 0 as far north as {@code end}. */
    public static Level withRiver(double end) {
        return land((x, z) -> SEA + 5 - 10 * Noise.step(30, 0, Math.hypot(x, Math.max(0, z - end))));
    }

    /** With a cottage on level ground. */
    public static Level withCottage(Level level, ModelSource models, double x, double z, double yaw) {
        Thing cottage = TestTown.at(COTTAGE, x, level.ground().heightAt(x, z) + 0.25, z);
        Things.Added added = new Things(level, models.catalogue())
                .add(List.of(cottage.withPose(cottage.pose().withYaw(yaw))));
        Site site = Site.of(added.level(), models);
        return Levelling.under(
                site, List.of(site.body(added.ids().get(0)).orElseThrow()), Stroke.Way.BOTH, id -> false);
    }

    /** The heights of the ground, one for each sample of the level's square. */
    public static HeightField heights(Level level) {
        double half = level.info().size().side() / 2.0;
        return HeightField.over(Box.column(-half, -half, half, half), HeightTile.SPACING)
                .fill(level.ground()::heightAt);
    }

    public static List<Bytes> bytes(Level level) {
        return level.parts()
                .sorted(Comparator.comparing(part -> part.file().path()))
                .map(part -> Formats.encode(part).read(1 << 26))
                .toList();
    }
}
