package app.turnstone.patch.merge;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.bake.Meadow;
import app.turnstone.base.Progress;
import app.turnstone.config.Loadout;
import app.turnstone.diff.MapDiff;
import app.turnstone.diff.ThingChange;
import app.turnstone.diff.ThingChange.How;
import app.turnstone.format.foliage.Foliage;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.format.foliage.Instances;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.combine.Offset;
import app.turnstone.operation.combine.Shift;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Village;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Changes of two sides that touch no common record, and still cannot both be kept as they are. */
class HiddenConflictsTest {
    @TempDir
    Path temp;

    /** Through the disk, so that it shares no row ids with any other level. */
    private Level reread(Level level) {
        return Uncheck.get(() -> Levels.write(
                        level, Files.createTempDirectory(temp, "side").resolve("Map"))
                .level());
    }

    private Reconciliation merge(Level base, UnaryOperator<Level> ours, UnaryOperator<Level> theirs) {
        return Reconciliation.of(
                new ThreeVersions<>(base, ours.apply(base), theirs.apply(base)).map(this::reread),
                Village.CATALOGUE,
                conflict -> Side.OURS);
    }

    private static UnaryOperator<Level> moveFirst(ThingKind kind, double east) {
        return level -> Village.things(level)
                .transform(Village.ids(level, kind).subList(0, 1), pose -> pose.moved(Vec3.of(east, 0, 3)));
    }

    @ParameterizedTest
    @EnumSource(names = {"TREE", "BUILDABLE", "ITEM_SPAWN", "PLAYER_SPAWN"})
    void twoMovesOfOneThingConflict(ThingKind kind) {
        Reconciliation merged = merge(Village.modern(), moveFirst(kind, 6), moveFirst(kind, -6));
        assertThat(merged.conflicts())
                .singleElement()
                .satisfies(conflict -> assertThat(conflict.theirs().text()).contains("moved by"));
        assertThat(Village.ids(merged.level(), kind)).hasSameSizeAs(Village.ids(Village.modern(), kind));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 6, 100, 400})
    void theDiffAndTheMergeAgreeThatATreeHasMoved(double metres) {
        UnaryOperator<Level> ours = moveFirst(ThingKind.TREE, metres);
        Level base = reread(Village.modern());

        assertThat(MapDiff.between(base, reread(ours.apply(base)), Village.CATALOGUE)
                        .things())
                .extracting(ThingChange::how)
                .containsExactly(How.MOVED);
        assertThat(merge(base, ours, moveFirst(ThingKind.TREE, -metres)).conflicts())
                .hasSize(1);
    }

    private static UnaryOperator<Level> loadout(int table) {
        return level -> level.update(
                LevelFile.CONFIG, config -> config.withLoadouts(Loadout.SPAWN, List.of(new Loadout(table, 1))));
    }

    @Test
    void twoTablesForOneLoadoutConflict() {
        Reconciliation merged = merge(loadout(1).apply(Village.bare()), loadout(2), loadout(3));
        assertThat(merged.conflicts()).hasSize(1);
        assertThat(merged.level().config().spawnLoadouts()).containsExactly(new Loadout(2, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2048,0,0", "8,0,0", "0,16,0"})
    void aShiftConflictsWithANewHouseButNotWithASetting(String offset) {
        UnaryOperator<Level> shift = level -> Shift.of(level, Offset.parse(offset), Village.CATALOGUE, Progress.NONE)
                .accept();
        Reconciliation merged = merge(
                Village.modern(),
                shift,
                level -> Village.things(level)
                        .add(List.of(Village.of(Village.HOUSE).movedTo(Village.at(5, 9))))
                        .level());
        assertThat(merged.conflicts())
                .singleElement()
                .satisfies(conflict -> assertThat(conflict.ours().text()).isEqualTo("moved the whole map"));
        assertThat(Village.ids(merged.level(), ThingKind.OBJECT))
                .hasSameSizeAs(Village.ids(Village.modern(), ThingKind.OBJECT));
        assertThat(merge(Village.modern(), shift, loadout(3)).conflicts()).isEmpty();
    }

    @Test
    void aRaisedMapHasMovedAlthoughSomeTreesStayedBehind() {
        Level base = Village.things(Village.bare())
                .add(IntStream.range(0, 100)
                        .mapToObj(i -> Village.of(Village.PINE).movedTo(Village.at(i, 0)))
                        .toList())
                .level();
        UnaryOperator<Level> raise = level -> Village.things(
                        Shift.of(level, Offset.parse("0,16,0"), Village.CATALOGUE, Progress.NONE)
                                .accept())
                .replace(Village.things(level).all(ThingKind.TREE).limit(15).toList());

        assertThat(merge(base, raise, moveFirst(ThingKind.TREE, 6)).conflicts())
                .extracting(conflict -> conflict.ours().text())
                .containsExactly("moved the whole map");
    }

    private static Level painted(Level level, int tile) {
        return new Foliage(level)
                .with(Map.of(
                        new TileCoord(tile, 0),
                        FoliageTile.of(Map.of(
                                Meadow.GRASS,
                                new Instances.Builder()
                                        .add(new Matrix4x3f().translate(32f * tile + 1, 32, 1), false)
                                        .build()))));
    }

    @Test
    void workInTileFilesSurvivesTheOtherSidesMoveToOneFile() {
        Level old = Village.bare().update(LevelFile.HIERARCHY, hierarchy -> {
            Hierarchy all = hierarchy.withFoliageSystem();
            return all.withItems(
                    all.items().map(item -> item.type() == ItemType.FOLIAGE_SYSTEM ? item.with("Version", "1") : item));
        });
        Level base = painted(old, 0);
        assertThat(new Foliage(base).usesTileFiles()).isTrue();
        UnaryOperator<Level> converts = level -> painted(new Foliage(level).inOneFile(), 1);
        UnaryOperator<Level> paints = level -> painted(level, 2);
        for (Reconciliation merged : List.of(merge(base, converts, paints), merge(base, paints, converts))) {
            assertThat(merged.conflicts()).isEmpty();
            assertThat(Meadow.all(merged.level(), Meadow.GRASS)).hasSize(3);
            assertThat(new Foliage(merged.level()).listed()).contains(new TileCoord(1, 0), new TileCoord(2, 0));
        }
    }
}
