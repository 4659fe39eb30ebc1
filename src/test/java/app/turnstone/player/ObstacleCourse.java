package app.turnstone.player;

import app.turnstone.assets.TestGame;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelLibrary;
import app.turnstone.model.ModelSource;
import app.turnstone.model.TestTown;
import app.turnstone.things.Village;
import app.turnstone.unity.TestBundle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** A flat level to build obstacles on, out of clip volumes and a few objects of our own. */
public final class ObstacleCourse {
    public static final double GROUND = Village.GROUND;

    /** 6 m high, with its rungs facing north and south. */
    public static final Guid LADDER = TestGame.guid(201);

    /** 4 m from west to east and 4 m high, around its position. */
    public static final Guid DOOR = TestGame.guid(202);

    /** A closed building, 12 m square, with a floor and a light. */
    public static final Guid VAULT = TestGame.guid(203);

    /** Large, and without a model. */
    public static final Guid RUIN = TestGame.guid(204);

    /** A medium block of 20 m a side that does not hurt to land on. */
    public static final Guid HAY = TestGame.guid(205);

    private ObstacleCourse() {}

    public static TestGame game(Path folder) throws IOException {
        TestGame game = new TestGame(folder)
                .file(
                        "Bundles/MasterBundle.dat",
                        "Asset_Bundle_Name core.masterbundle\nAsset_Prefix Assets/Core\nAsset_Bundle_Version 4")
                .asset("Ladder", "Type Medium\nGUID " + LADDER)
                .asset("Door", "Type Medium\nInteractability Binary_State\nGUID " + DOOR)
                .asset("Vault", "Type Large\nGUID " + VAULT)
                .asset("Ruin", "Type Large\nGUID " + RUIN)
                .asset("Hay", "Type Medium\nCauses_Fall_Damage false\nGUID " + HAY)
                .asset("Beans", "Type Food\nID 13");
        TestBundle core = new TestBundle();
        core.prefab("assets/core/ladder/object.prefab")
                .shows(core.box(1, 0.1f, 6), core.paint(0x808080))
                .child("Rungs")
                .at(0, 0, 3)
                .onLayer(25)
                .collides(1, 0.1f, 6);
        core.prefab("assets/core/door/object.prefab")
                .shows(core.box(4, 0.2f, 8), core.paint(0x804020))
                .child("Root")
                .onLayer(16)
                .collides(4, 0.2f, 8);
        core.prefab("assets/core/hay/object.prefab")
                .shows(core.box(20, 20, 2), core.paint(0xC0C020))
                .collides(20, 20, 2);
        TestBundle.Child vault = core.prefab("assets/core/vault/object.prefab")
                .shows(core.box(12, 12, 8), core.paint(0xC08040))
                .lit();
        vault.child("Floor").onLayer(15).collides(12, 12, 0.4f);
        vault.child("Roof").at(0, 0, 4).onLayer(15).collides(12, 12, 0.4f);
        for (int side : new int[] {-6, 6}) {
            vault.child("Wall").at(side, 0, 2).onLayer(15).collides(0.4f, 12, 4);
            vault.child("Wall").at(0, side, 2).onLayer(15).collides(12, 0.4f, 4);
        }
        core.write(folder.resolve("Bundles/core.masterbundle"), TestBundle.Packing.NONE);
        return game;
    }

    public static ModelSource models(Path folder) throws IOException {
        return ModelSource.of(
                ModelLibrary.in(folder.resolve("cache")),
                game(folder.resolve("game")).load(),
                Progress.NONE);
    }

    /** From the south-west corner to the north-east one, with heights from the ground. */
    public static Level volume(
            Level level,
            ItemType type,
            double west,
            double bottom,
            double south,
            double east,
            double top,
            double north) {
        HierarchyItem item = HierarchyItem.create(
                        type, Vec3.of((west + east) / 2, GROUND + (bottom + top) / 2, (south + north) / 2))
                .withScale(Vec3.of(east - west, top - bottom, north - south));
        return level.update(LevelFile.HIERARCHY, all -> all.plus(List.of(item)));
    }

    public static Level block(
            Level level, double west, double bottom, double south, double east, double top, double north) {
        return volume(level, ItemType.PLAYER_CLIP, west, bottom, south, east, top, north);
    }

    /** Four walls around a square of 6 m. */
    public static Level pen(Level level, double x, double z, double height) {
        Level sides =
                block(block(level, x - 4, -1, z - 4, x - 3, height, z + 4), x + 3, -1, z - 4, x + 4, height, z + 4);
        return block(block(sides, x - 4, -1, z - 4, x + 4, height, z - 3), x - 4, -1, z + 3, x + 4, height, z + 4);
    }

    public static Level object(Level level, Guid asset, double x, double z) {
        return TestTown.with(level, TestTown.at(asset, x, GROUND, z));
    }

    /** With the ground raised by a function of z, in the tile north-east of the origin. */
    public static Level shaped(Level level, DoubleUnaryOperator rise) {
        return level.update(
                LevelFile.heights(new TileCoord(0, 0)),
                old -> HeightTile.of((row, column) -> HeightTile.toRaw(GROUND + rise.applyAsDouble(4.0 * row))));
    }

    public static Vec3 at(double x, double up, double z) {
        return Vec3.of(x, GROUND + up, z);
    }
}
