package app.turnstone.patch.merge;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.base.Bytes;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.Train;
import app.turnstone.edit.terrain.TileEdits;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.EditorState;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.Lighting;
import app.turnstone.patch.RandomEdits;
import app.turnstone.patch.match.Alignment;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Village;
import app.turnstone.things.indexed.RoadLists;
import app.turnstone.things.indexed.TableLists;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The parts that refer to each other, and the files that are not lists of things. */
class ReconciliationTest {
    private static final Level BASE = RandomEdits.reloaded(Village.modern());
    private static final TileCoord WEST = new TileCoord(-1, 0);
    private static final TileCoord EAST = new TileCoord(0, 0);

    private static Reconciliation merge(Level base, Level ours, Level theirs, Side choice) {
        return Reconciliation.of(
                new ThreeVersions<>(base, ours, theirs).map(RandomEdits::reloaded),
                Village.CATALOGUE,
                conflict -> choice);
    }

    private static Level clean(Level ours, Level theirs) {
        Reconciliation merged = merge(BASE, ours, theirs, Side.OURS);
        assertThat(merged.conflicts()).isEmpty();
        return RandomEdits.reloaded(merged.level());
    }

    private static Level withPoint(SpawnKind kind, int table) {
        return BASE.update(
                kind.pointsFile(),
                file -> file.withPoints(file.points().plus(SpawnPoint.of(table, Village.at(77, 77)))));
    }

    private static Level withConfig(String text) {
        return BASE.withPart(Part.ofConfig(ConfigDocument.parse(Bytes.utf8(text))));
    }

    private static Level withJoint(Level level, int road, int joint, Vec3 by) {
        return Village.things(level)
                .transform(List.of(new ThingId(ThingKind.ROAD_JOINT, road, joint)), pose -> pose.moved(by));
    }

    private static Level raised(Level level, TileCoord at, int column, int by) {
        return level.update(
                LevelFile.heights(at),
                old -> HeightTile.of((r, c) -> old.raw(r, c) + (r == 9 && c == column ? by : 0)));
    }

    @ParameterizedTest
    @EnumSource(value = SpawnKind.class, names = "PLAYER", mode = EnumSource.Mode.EXCLUDE)
    void aPointFollowsItsTableAndNotItsNumber(SpawnKind kind) {
        Level merged = clean(TableLists.remove(BASE, kind, 0), withPoint(kind, 1));

        assertThat(kind.tableNames(merged))
                .containsExactly(kind.tableNames(BASE).get(1));
        assertThat(kind.points(merged).stream())
                .allMatch(point -> point.table() == 0)
                .anyMatch(point -> point.position().x() == 77);
    }

    @Test
    void aTableThatOneSideRemovedAndTheOtherUsedIsAConflict() {
        Level ours = TableLists.remove(BASE, SpawnKind.ITEM, 0);
        Level theirs = withPoint(SpawnKind.ITEM, 0);

        Reconciliation kept = merge(BASE, ours, theirs, Side.THEIRS);

        assertThat(kept.conflicts())
                .singleElement()
                .extracting(conflict -> conflict.theirs().text())
                .isEqualTo("given 1 new spawn point");
        assertThat(Village.things(kept.level()).all(ThingKind.ITEM_SPAWN).map(Thing::label))
                .containsExactlyInAnyOrderElementsOf(Village.things(theirs)
                        .all(ThingKind.ITEM_SPAWN)
                        .map(Thing::label)
                        .toList());
        assertThat(RandomEdits.files(merge(BASE, ours, theirs, Side.OURS).level()))
                .isEqualTo(RandomEdits.files(ours));
    }

    @Test
    void bothSidesAddToOneTier() {
        IntFunction<Level> adding = id -> TableLists.withTables(
                BASE,
                SpawnKind.ITEM,
                tables -> tables.with(
                        0,
                        tables.get(0).withTiers(List.of(new SpawnTable.Tier(ShortText.of("New"), 1, List.of(4, id))))));

        assertThat(clean(adding.apply(8), adding.apply(9))
                        .get(LevelFile.ITEM_TABLES)
                        .tables()
                        .get(0)
                        .tiers())
                .singleElement()
                .extracting(SpawnTable.Tier::ids)
                .isEqualTo(List.of(4, 8, 9));
    }

    @Test
    void aNewTrainStaysOnItsRoadWhenAnEarlierRoadGoes() {
        Level theirs = BASE.update(
                LevelFile.CONFIG,
                config -> config.withTrains(Stream.concat(BASE.config().trains().stream(), Stream.of(new Train(999, 2)))
                        .toList()));

        assertThat(clean(RoadLists.remove(BASE, Set.of(0)), theirs).config().trains())
                .extracting(Train::roadIndex)
                .containsExactly(0, 1, 1);
        assertThat(merge(BASE, RoadLists.remove(BASE, Set.of(2)), theirs, Side.OURS)
                        .conflicts())
                .singleElement()
                .extracting(conflict -> conflict.theirs().text())
                .isEqualTo("given a train");
    }

    @Test
    void twoJointsOfOneRoadMergeAndSettlingIsNoEdit() {
        Vec3 east = new Vec3(5, 0, 0);
        Level both = withJoint(withJoint(BASE, 0, 0, east), 0, 1, east);

        assertThat(clean(withJoint(BASE, 0, 0, east), withJoint(BASE, 0, 1, east))
                        .get(LevelFile.ROADS))
                .isEqualTo(both.get(LevelFile.ROADS));
        assertThat(clean(withJoint(BASE, 0, 0, new Vec3(0, -9, 0)), RoadLists.remove(BASE, Set.of(0)))
                        .get(LevelFile.ROADS)
                        .rows()
                        .size())
                .isEqualTo(2);
        assertThat(merge(BASE, withJoint(BASE, 0, 0, east), withJoint(BASE, 0, 0, east.times(2)), Side.OURS)
                        .conflicts())
                .hasSize(1);
    }

    @Test
    void aNewBakeStaysWithItsAreaWhenAnEarlierAreaGoes() {
        Level merged = clean(
                Village.things(BASE)
                        .remove(Village.ids(BASE, ThingKind.NAV_FLAG).subList(0, 1)),
                BASE.with(LevelFile.navmesh(2), Bytes.utf8("baked again")));

        assertThat(merged.get(LevelFile.navmesh(1))).isEqualTo(Bytes.utf8("baked again"));
        assertThat(merged.has(LevelFile.navmesh(2))).isFalse();
        assertThat(merged.get(LevelFile.NAV_BOUNDS).areas())
                .isEqualTo(BASE.get(LevelFile.NAV_BOUNDS).areas().subList(1, 3));
    }

    @Test
    void settingsMergeByKeyAndKeepOurLayout() {
        Level base = withConfig("{\"Thanks\": [\"A\"], \"Tips\": 1, \"Mine\": 1.0}");
        Level ours = withConfig("{ // ours\n  \"Thanks\": [\"A\", \"B\"], \"Tips\": 2, \"Mine\": 1}");
        Level theirs = withConfig(
                "{\"thanks\": [\"C\"], \"Tips\": 3, \"Mine\": 5, \"Mode_Config_Overrides\": {\"Items.Spawn_Chance\": 1}}");

        Reconciliation merged = merge(base, ours, theirs, Side.THEIRS);

        assertThat(merged.conflicts()).extracting(Conflict::what).containsExactly("Tips");
        assertThat(merged.level().config().get("Thanks").texts()).containsExactly("B", "C");
        assertThat(merged.level().get(LevelFile.CONFIG).text())
                .contains("// ours", "\"Tips\": 3", "\"Mine\": 5", "Items.Spawn_Chance");
    }

    @Test
    void theirCommentsStayWhereTheLinesMerge() {
        String text = "{\n\"Tips\": 1,\n\"Version\": \"3.0.0.0\",\n\"Has_Atmosphere\": true\n}\n";

        Level merged = merge(
                        withConfig(text),
                        withConfig(text.replace("1,", "2,")),
                        withConfig(text.replace("true", "false // space")),
                        Side.OURS)
                .level();

        assertThat(merged.get(LevelFile.CONFIG).text())
                .isEqualTo(text.replace("1,", "2,").replace("true", "false // space"));
    }

    @Test
    void editorStateNeverConflictsAndOtherFilesDo() {
        IntFunction<Level> saved = n -> BASE.with(LevelFile.EDITOR_VIEW, new EditorState.View(1, Vec3.all(n), 0, 0))
                .with(LevelFile.carried("English.dat"), Bytes.utf8("Name " + n))
                .update(
                        LevelFile.LIGHTING,
                        light -> light.withCycle(new Lighting.Cycle(
                                light.cycle().azimuth(),
                                light.cycle().bias(),
                                light.cycle().fade(),
                                n / 9f,
                                light.cycle().moon())));

        assertThat(merge(BASE, saved.apply(1), saved.apply(2), Side.OURS).conflicts())
                .extracting(Conflict::file)
                .containsExactly("English.dat");
    }

    @Test
    void aDamagedFileNeverReplacesAGoodOneUnasked() {
        Level theirs = BASE.withPart(Formats.decode(LevelFile.OBJECTS, Bytes.utf8("<<<<<<< HEAD")));

        Reconciliation merged = merge(BASE, BASE, theirs, Side.OURS);

        assertThat(merged.conflicts())
                .singleElement()
                .extracting(conflict -> conflict.theirs().text())
                .asString()
                .startsWith("damaged at byte 0");
        assertThat(merged.level().damage()).isEmpty();
    }

    @Test
    void conflictsThatMeetOnAnEdgeAreSettledAsOne() {
        IntFunction<Level> edge = by -> raised(raised(BASE, WEST, 256, by), EAST, 0, by);

        assertThat(merge(BASE, edge.apply(5), edge.apply(9), Side.OURS).conflicts())
                .hasSize(2)
                .extracting(Conflict::key)
                .containsOnly(LevelFile.heights(WEST).path());
    }

    @Test
    void aNewTileMeetsTheEdgeThatTheOtherSideMoved() {
        Level merged = clean(raised(BASE, EAST, 256, 500), TileEdits.add(BASE, new TileCoord(1, 0)));

        assertThat(merged.ground().tiles()).hasSize(5);
        assertThat(merged.get(LevelFile.heights(EAST)).raw(9, 256))
                .isEqualTo(BASE.get(LevelFile.heights(EAST)).raw(9, 256) + 500);
        assertThat(Levels.crackedSamples(merged.ground())).isZero();
    }

    @Test
    void aTileThatOneSideRemovedAndTheOtherSculptedIsAConflict() {
        Reconciliation merged = merge(BASE, TileEdits.remove(BASE, EAST), raised(BASE, EAST, 9, 5), Side.THEIRS);

        assertThat(merged.conflicts()).extracting(Conflict::what).containsExactly("Tile 0, 0");
        assertThat(merged.level().ground().tile(EAST).heights())
                .isEqualTo(raised(BASE, EAST, 9, 5).get(LevelFile.heights(EAST)));
    }

    @Test
    void moreThanTheFormatHoldsIsAConflict() {
        IntFunction<Level> crowded = x -> BASE.update(
                LevelFile.PLAYERS,
                file -> file.withPoints(file.points()
                        .plusAll(IntStream.range(0, 200)
                                .mapToObj(z -> SpawnPoint.player(Village.at(x, z), 0, false))
                                .toList())));

        assertThat(merge(BASE, crowded.apply(1), crowded.apply(2), Side.OURS).conflicts())
                .singleElement()
                .extracting(Conflict::what)
                .asString()
                .contains("Player spawns, which cannot be combined", "255");
    }

    @Test
    void idsOutliveAReload() {
        List<ThingId> ids = Village.ids(BASE, ThingKind.OBJECT);
        Level saved = BASE.update(
                LevelFile.OBJECTS,
                file -> file.withRows(Rows.of(file.rows().stream()
                        .skip(1)
                        .sorted(Comparator.comparingLong(LevelObject::instanceId)
                                .reversed())
                        .toList())));
        Level reread = RandomEdits.reloaded(saved);

        Level aligned = Alignment.of(reread, BASE, List.of());

        assertThat(Village.things(aligned).find(ids))
                .isEqualTo(Village.things(BASE).find(ids.subList(1, ids.size())));
        assertThat(RandomEdits.files(aligned)).isEqualTo(RandomEdits.files(reread));
    }
}
