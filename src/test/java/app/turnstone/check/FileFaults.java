package app.turnstone.check;

import static app.turnstone.check.Faults.ORIGIN;
import static app.turnstone.check.Faults.at;
import static app.turnstone.check.Faults.bytes;
import static app.turnstone.check.Faults.error;
import static app.turnstone.check.Faults.hierarchy;
import static app.turnstone.check.Faults.item;
import static app.turnstone.check.Faults.json;
import static app.turnstone.check.Faults.notice;
import static app.turnstone.check.Faults.object;
import static app.turnstone.check.Faults.raw;
import static app.turnstone.check.Faults.tree;
import static app.turnstone.check.Faults.warning;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Images;
import app.turnstone.check.Faults.Fault;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.world.Lighting;
import app.turnstone.model.ModelSource;
import app.turnstone.things.Village;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** Files that are damaged, missing or lost. */
final class FileFaults {
    private FileFaults() {}

    static List<Fault> files() {
        return List.of(
                error(
                        "file.letter-case",
                        "must be spelt Level/Objects.dat",
                        level -> level.with(LevelFile.carried("Level/objects.dat"), bytes(level, LevelFile.OBJECTS))
                                .without(LevelFile.OBJECTS)),
                error(
                        "file.lfs-pointer",
                        "Foliage.blob is a Git LFS pointer",
                        level -> level.with(
                                LevelFile.FOLIAGE,
                                Bytes.utf8("version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 600\n"))),
                error(
                        "file.conflict-markers",
                        "unresolved merge",
                        hierarchy(text -> text.replaceFirst(
                                "(\"Available_Instance_ID\" \"\\d+\"\r?\n)",
                                "<<<<<<< HEAD\n$1=======\n$1>>>>>>> theirs\n"))),
                error(
                        "file.conflict-markers",
                        "Players.dat holds",
                        level -> raw(
                                level,
                                LevelFile.PLAYERS,
                                Bytes.utf8("<<<<<<< HEAD\n")
                                        .plus(bytes(level, LevelFile.PLAYERS))
                                        .plus(Bytes.utf8("\n=======\nx\n>>>>>>> theirs\n")))),
                error(
                        "file.aborts-load",
                        "unknown value \"Egg\"",
                        level -> hierarchy(text -> text.replace("\"Box\"", "\"Egg\""))
                                .apply(item(level, ItemType.SAFEZONE, at(0, 0), 10))),
                error("file.aborts-load", "inside its header", level -> level.with(LevelFile.FOLIAGE, Bytes.EMPTY)),
                error(
                        "file.aborts-load",
                        "moon",
                        level -> level.update(
                                LevelFile.LIGHTING,
                                light -> light.withCycle(new Lighting.Cycle(0, 0.6f, 0.5f, 0.3f, 9)))),
                error(
                        "file.damaged",
                        "Lighting.dat is damaged at byte",
                        level -> raw(
                                level,
                                LevelFile.LIGHTING,
                                bytes(level, LevelFile.LIGHTING).slice(0, 100))),
                error(
                        "file.damaged",
                        "cut short",
                        level -> raw(
                                level,
                                LevelFile.heights(ORIGIN),
                                bytes(level, LevelFile.heights(ORIGIN)).slice(0, 9000))),
                notice(
                        "file.trailing-bytes",
                        "3 bytes after",
                        level -> raw(
                                level,
                                LevelFile.PLAYERS,
                                bytes(level, LevelFile.PLAYERS).plus(Bytes.utf8("abc")))),
                error("file.trailing-bytes", "count is too low", level -> {
                    byte[] trees = bytes(tree(tree(level, Village.PINE), Village.PINE), LevelFile.TREES)
                            .array();
                    trees[1]--;
                    return raw(level, LevelFile.TREES, Bytes.wrap(trees));
                }),
                warning("release.version-unchanged", "Objects.dat changed", level -> object(level, Village.HOUSE, 1)));
    }

    static List<Fault> losses() {
        LevelFile<Blob> asset = LevelFile.carried("Bundles/Mine/Mine.unity3d");
        return List.of(
                error(
                        "file.damaged",
                        "Objects.dat is damaged at byte 0: it holds nothing but zeros",
                        zeroed(LevelFile.OBJECTS)),
                error("file.damaged", "Trees.dat is damaged at byte 0", zeroed(LevelFile.TREES)),
                error("file.damaged", "Level.dat is damaged at byte 0", zeroed(LevelFile.INFO)),
                error("file.damaged", "nothing but zeros", zeroed(LevelFile.HIERARCHY)),
                error(
                        "file.damaged",
                        "web page",
                        hierarchy(text -> "<html><body class=\"error\">Not found</body></html>")),
                error(
                        "file.damaged",
                        "run of zeros",
                        level -> raw(level, LevelFile.ITEM_POINTS, Bytes.wrap(Arrays.copyOf(new byte[] {4}, 40_000)))),
                error("file.zero-filled", "Tile_0_0_Source.heightmap", zeroed(LevelFile.heights(ORIGIN))),
                error("file.zero-filled", "Tile_0_0_Source.splatmap", zeroed(LevelFile.splats(ORIGIN))),
                error("file.zero-filled", "Mine.unity3d", level -> level.with(asset, Bytes.wrap(new byte[9000]))),
                error("file.missing", "Level.dat", level -> level.without(LevelFile.INFO)),
                error("file.missing", "Lighting.dat", level -> level.without(LevelFile.LIGHTING)),
                warning("file.missing", "Objects.dat", level -> level.without(LevelFile.OBJECTS)),
                error(
                        "terrain.wrong-size",
                        "made for Small",
                        level -> raw(
                                json("{}").apply(level.without(LevelFile.CONVERTED_MARKER)),
                                LevelFile.of("Terrain/Heightmap.png"),
                                Images.png(new BufferedImage(129, 129, BufferedImage.TYPE_INT_ARGB)))),
                warning(
                                "assets.damaged-bundle",
                                "Charts.unity3d is damaged: it does not start like a Unity bundle",
                                level -> level.with(ModelSource.CHARTS, Bytes.utf8("<html>")))
                        .curedBy(level -> level.without(ModelSource.CHARTS)),
                warning(
                        "assets.stale-hash",
                        "mine.masterbundle.hash is stale",
                        level -> level.with(LevelFile.carried("Bundles/mine.masterbundle"), Bytes.utf8("UnityFS"))
                                .with(
                                        LevelFile.carried("Bundles/mine.masterbundle.hash"),
                                        Bytes.utf8("\2" + "x".repeat(60)))));
    }

    private static UnaryOperator<Level> zeroed(LevelFile<?> file) {
        return level -> raw(level, file, Bytes.wrap(new byte[bytes(level, file).length()]));
    }
}
