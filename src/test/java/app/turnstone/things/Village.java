package app.turnstone.things;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.config.Train;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LegacyNode;
import app.turnstone.level.world.LegacyNodes;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.LevelObjects;
import app.turnstone.level.world.NavZombies;
import app.turnstone.level.world.Tree;
import app.turnstone.level.world.Trees;
import app.turnstone.store.LevelTemplate;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A small level with some of everything that can be placed, and assets of its own. */
public final class Village {
    public static final Guid HOUSE = new Guid(1, 1);
    public static final Guid CRATE = new Guid(1, 2);
    public static final Guid PINE = new Guid(2, 1);
    public static final Guid SNOWY_PINE = new Guid(2, 2);
    public static final Guid NOT_INSTALLED = new Guid(9, 9);
    public static final int PINE_ID = 600;
    public static final float GROUND = (float) HeightTile.toMetres(HeightTile.toRaw(LevelTemplate.GROUND));

    private static final Map<String, Bytes> ASSETS = Map.of(
            "Bundles/House_00/House_00.dat", Bytes.utf8("GUID " + HOUSE + "\nType Large\nID 7000\n"),
            "Bundles/Crate_00/Crate_00.dat", Bytes.utf8("GUID " + CRATE + "\nType Medium\nID 7001\n"),
            "Bundles/Pine_0/Pine_0.dat",
                    Bytes.utf8("GUID " + PINE + "\nType Resource\nID 600\nScale 0.3\nChristmas_Redirect " + SNOWY_PINE
                            + "\n"),
            "Bundles/Frost_0/Frost_0.dat", Bytes.utf8("GUID " + SNOWY_PINE + "\nType Resource\nID 601\n"),
            "Bundles/Wall/Wall.dat", Bytes.utf8("GUID " + new Guid(3, 1) + "\nType Structure\nID 7002\n"),
            "Bundles/Beans/Beans.dat", Bytes.utf8("GUID " + new Guid(3, 2) + "\nType Food\nID 7003\n"));

    public static final Catalogue CATALOGUE = Catalogue.EMPTY.withMap("Village", ASSETS, List.of());

    private Village() {}

    public static Things things(Level level) {
        return new Things(level, CATALOGUE);
    }

    public static Vec3 at(double x, double z) {
        return Vec3.of(x, GROUND, z);
    }

    public static Thing of(Guid asset) {
        return NewThings.of(AssetRef.of(CATALOGUE.find(asset).orElseThrow()));
    }

    /** Flat ground, the assets, and the template's player spawns, but no tables. */
    public static Level bare() {
        try {
            Level level = LevelTemplate.create(LevelSize.TINY, LevelType.SURVIVAL, Optional.empty());
            for (LevelFile<?> tables :
                    List.of(LevelFile.ITEM_TABLES, LevelFile.ZOMBIE_TABLES, LevelFile.VEHICLES, LevelFile.ANIMALS)) {
                level = level.without(tables);
            }
            for (Map.Entry<String, Bytes> asset : ASSETS.entrySet()) {
                level = level.with(LevelFile.carried(asset.getKey()), asset.getValue());
            }
            return level;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** In the newest versions: three roads with trains on the last two, three baked areas, two tables of each kind. */
    public static Level modern() {
        Level level = bare();
        List<Thing> things = new ArrayList<>();
        for (SpawnKind kind : List.of(SpawnKind.ITEM, SpawnKind.ZOMBIE, SpawnKind.VEHICLE, SpawnKind.ANIMAL)) {
            level = TableEdits.create(TableEdits.create(level, kind, "Farm"), kind, "Police");
            level = kind == SpawnKind.ZOMBIE
                    ? TableEdits.changeZombie(level, 1, table -> table.withLootIndex(1))
                    : level;
            for (int i = 0; i < 4; i++) {
                things.add(NewThings.spawn(level, kind, i % 2).movedTo(at(20 * i, 60 + 10 * kind.ordinal())));
            }
        }

        for (int i = 0; i < 3; i++) {
            things.add(of(HOUSE).movedTo(at(-60 + 40 * i, 0)));
            things.add(of(PINE).movedTo(at(-60 + 40 * i, -40)));
            things.add(NewThings.navigationFlag().movedTo(at(-150 + 150 * i, 150)));
            level = RoadEdits.draw(
                    level, List.of(at(-100, -80 - 20 * i), at(0, -90 - 20 * i), at(100, -80 - 20 * i)), 0, Guid.NONE);
        }
        things.add(NewThings.of(AssetRef.resolve(CATALOGUE, NOT_INSTALLED, IdSpace.OBJECT, 0))
                .movedTo(at(90, 0)));
        things.add(of(new Guid(3, 1)).movedTo(at(110, 0)));
        things.add(NewThings.of(ItemType.SAFEZONE).movedTo(at(0, 30)));
        things.add(NewThings.of(ItemType.LOCATION).movedTo(at(10, 30)));
        level = things(level).add(things).level();
        for (int i = 0; i < 3; i++) {
            level = level.with(LevelFile.navmesh(i), Bytes.utf8("mesh " + i));
        }
        return level.update(
                LevelFile.CONFIG, config -> config.withTrains(List.of(new Train(186, 1), new Train(187, 2))));
    }

    /** With id-only objects and trees, legacy nodes, an old-style object, and too few zombie settings. */
    public static Level ancient() {
        List<Integer> three = List.of(0, 1, 2);
        return modern().with(
                        LevelFile.OBJECTS,
                        new LevelObjects(
                                6,
                                0,
                                1,
                                Rows.of(three.stream()
                                        .map(i -> LevelObject.placed(Guid.NONE, 7000, at(10 * i + 1, 1), i + 1))
                                        .toList())))
                .with(
                        LevelFile.TREES,
                        new Trees(
                                5,
                                Rows.of(three.stream()
                                        .map(i -> Tree.placed(Guid.NONE, PINE_ID, at(10 * i + 1, -40)))
                                        .toList())))
                .with(LevelFile.NAV_ZOMBIES, new NavZombies(3, List.of(NavZombies.Entry.DEFAULT)))
                .update(
                        LevelFile.HIERARCHY,
                        hierarchy -> hierarchy.plus(List.of(HierarchyItem.create(ItemType.WORLD_OBJECT, at(50, 50))
                                .with("GUID", CRATE.toString()))))
                .with(
                        LevelFile.NODES,
                        new LegacyNodes(
                                5,
                                List.of(
                                        new LegacyNode(at(5, 5), new LegacyNode.Location(ShortText.of("Old Town"))),
                                        new LegacyNode(at(-5, 5), new LegacyNode.Arena(0.1f)),
                                        new LegacyNode(
                                                at(-5, -5), new LegacyNode.Safezone(0.05f, false, true, true)))));
    }

    public static List<ThingId> ids(Level level, ThingKind kind) {
        return things(level).all(kind).map(Thing::id).toList();
    }
}
