package app.turnstone.check;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Bytes;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Guid;
import app.turnstone.check.rule.Severity;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.Tree;
import app.turnstone.things.Thing;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** For every rule, ways to build its fault into a healthy level. */
final class Faults {
    static final Guid UNKNOWN = new Guid(7, 7);
    static final Guid BORROWED = TestGame.guid(50);
    static final TileCoord ORIGIN = new TileCoord(0, 0);
    static final Vec3 NAN = new Vec3(Float.NaN, 0, 0);

    /** {@code byHand} stands in where the rule offers no fix. */
    record Fault(
            String id,
            Severity severity,
            String says,
            LevelType type,
            UnaryOperator<Level> build,
            Optional<UnaryOperator<Level>> byHand) {
        Fault onArena() {
            return new Fault(id, severity, says, LevelType.ARENA, build, byHand);
        }

        Fault onHorde() {
            return new Fault(id, severity, says, LevelType.HORDE, build, byHand);
        }

        Fault curedBy(UnaryOperator<Level> edit) {
            return new Fault(id, severity, says, type, build, Optional.of(edit));
        }

        @Override
        public String toString() {
            return id + ": " + says;
        }
    }

    private Faults() {}

    static List<Fault> all() {
        return Stream.of(
                        FileFaults.files(),
                        FileFaults.losses(),
                        PlayFaults.play(),
                        ConfigFaults.config(),
                        WorldFaults.world(),
                        WorldFaults.assets(),
                        PlayFaults.spawns(),
                        WorldFaults.site(),
                        ArenaFaults.arena(),
                        BakeFaults.all(),
                        LinkFaults.all(),
                        LoadingFaults.all())
                .flatMap(List::stream)
                .toList();
    }

    static Fault error(String id, String says, UnaryOperator<Level> build) {
        return new Fault(id, Severity.ERROR, says, LevelType.SURVIVAL, build, Optional.empty());
    }

    static Fault warning(String id, String says, UnaryOperator<Level> build) {
        return new Fault(id, Severity.WARNING, says, LevelType.SURVIVAL, build, Optional.empty());
    }

    static Fault notice(String id, String says, UnaryOperator<Level> build) {
        return new Fault(id, Severity.NOTICE, says, LevelType.SURVIVAL, build, Optional.empty());
    }

    static Vec3 at(double x, double z) {
        return Village.at(x, z);
    }

    static Bytes bytes(Level level, LevelFile<?> file) {
        return Formats.encode(level.part(file)).read(Formats.MAX_BYTES);
    }

    static Level raw(Level level, LevelFile<?> file, Bytes bytes) {
        return level.withPart(Formats.decode(file, bytes));
    }

    static UnaryOperator<Level> json(String text) {
        return level -> raw(level, LevelFile.CONFIG, Bytes.utf8(text));
    }

    static UnaryOperator<Level> hierarchy(UnaryOperator<String> change) {
        return level -> raw(
                level,
                LevelFile.HIERARCHY,
                Bytes.utf8(change.apply(
                        EncodedText.decode(bytes(level, LevelFile.HIERARCHY)).text())));
    }

    static Level add(Level level, Thing thing) {
        return new Things(level, Catalogue.EMPTY).add(List.of(thing)).level();
    }

    static Level item(Level level, ItemType type, Vec3 at, double size) {
        return level.update(
                LevelFile.HIERARCHY,
                all -> all.plus(List.of(HierarchyItem.create(type, at).withScale(Vec3.all(size)))));
    }

    static Level marker(Level level, Vec3 at, int table) {
        return level.update(
                LevelFile.HIERARCHY,
                all -> all.plus(
                        List.of(HierarchyItem.create(ItemType.AIRDROP, at).with("SpawnTable_ID", "" + table))));
    }

    static Level object(Level level, Guid asset, long id) {
        return level.update(
                LevelFile.OBJECTS,
                file -> file.withRows(file.rows().plus(LevelObject.placed(asset, 0, at(9, 9), id)), id + 1));
    }

    static Level tree(Level level, Guid asset) {
        return level.update(LevelFile.TREES, file -> file.withRows(file.rows().plus(Tree.placed(asset, 0, at(9, 9)))));
    }

    static Level point(Level level, SpawnKind kind, SpawnPoint point) {
        return level.update(
                kind.pointsFile(), file -> file.withPoints(file.points().plus(point)));
    }

    static Level player(Level level, Vec3 at, boolean alternate) {
        return point(level, SpawnKind.PLAYER, SpawnPoint.player(at, 0, alternate));
    }

    static UnaryOperator<Level> players(Predicate<SpawnPoint> unwanted) {
        return level -> level.update(
                LevelFile.PLAYERS, file -> file.withPoints(file.points().removeIf(unwanted)));
    }

    static SpawnTable.Tier tier(float chance, Integer... ids) {
        return new SpawnTable.Tier(ShortText.of("Tier"), chance, List.of(ids));
    }

    static UnaryOperator<Level> tiers(SpawnTable.Tier... tiers) {
        return level -> level.update(
                LevelFile.ITEM_TABLES,
                file -> file.withTables(List.of(new SpawnTable(Rgb.WHITE, ShortText.of("Farm"), 0, List.of(tiers)))));
    }
}
