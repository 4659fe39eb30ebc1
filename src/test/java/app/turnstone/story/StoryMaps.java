package app.turnstone.story;

import app.turnstone.Levels;
import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.loot.LootMaps;
import app.turnstone.things.NewThings;
import app.turnstone.things.Pose;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import java.util.List;

/** A small game with zombies in one area, on which stories are written. */
public final class StoryMaps {
    private StoryMaps() {}

    /** Beans lie about, and nothing else does. */
    public static Level level() {
        Level level =
                LootMaps.with(LootMaps.with(Levels.tiny(), SpawnKind.ITEM, 70, 1, 2), SpawnKind.ZOMBIE, 0, 1, 2, 3, 4);
        return new Things(level, Catalogue.EMPTY)
                .add(List.of(NewThings.navigationFlag()
                        .withPose(Pose.at(Village.at(0, 0)).withScale(new Vec3(100, 1, 100)))))
                .level();
    }

    /** An asset of the map's own, from lines that are separated by semicolons. */
    public static Level own(Level level, String name, String lines) {
        return level.with(
                LevelFile.carried("Bundles/" + name + "/" + name + ".dat"),
                Bytes.utf8("GUID " + new Guid(77, name.hashCode()) + "\n" + lines.replace("; ", "\n") + "\n"));
    }

    public static Level placed(Level level, String name) {
        return level.update(
                LevelFile.OBJECTS,
                file -> file.withRows(
                        file.rows()
                                .plus(LevelObject.placed(
                                        new Guid(77, name.hashCode()), 0, Village.at(9, 9), file.freeInstanceId())),
                        file.freeInstanceId() + 1));
    }

    public static Asset named(Catalogue catalogue, String name) {
        return catalogue.search(name).get(0);
    }
}
