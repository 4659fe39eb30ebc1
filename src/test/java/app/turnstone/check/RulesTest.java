package app.turnstone.check;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.arena.Limits;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.TestGame;
import app.turnstone.bake.Meadow;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.check.Faults.Fault;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Provenance;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.Loadout;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.generate.land.Landform;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelLibrary;
import app.turnstone.model.ModelSource;
import app.turnstone.model.TestTown;
import app.turnstone.operation.sample.SampleIsland;
import app.turnstone.store.MapAssets;
import app.turnstone.store.SavePlan;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.UserData;
import app.turnstone.store.maps.MapStore;
import app.turnstone.store.repo.GitRisks;
import app.turnstone.store.snapshot.Snapshot;
import app.turnstone.things.Village;
import app.turnstone.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RulesTest {
    @TempDir
    static Path temp;

    private static Catalogue game;
    private static ModelSource models;
    private static final Map<LevelType, Path> HEALTHY = new EnumMap<>(LevelType.class);

    @BeforeAll
    static void install() throws IOException {
        TestGame files = new TestGame(temp.resolve("game"))
                .item(4, "Rifle")
                .table(70, "Guns", SpawnEntry.item(4, 1))
                .asset("Pistol", "Type Gun\nID 5\nCaliber 1")
                .asset("Drum", "Type Magazine\nID 6\nCalibers 1\nCaliber_0 9")
                .table(74, "Armed", SpawnEntry.item(5, 1), SpawnEntry.item(6, 1))
                .table(71, "Duds", SpawnEntry.item(998, 1))
                .table(72, "Cache", SpawnEntry.table(999, 1))
                .table(73, "Stash", SpawnEntry.table(72, 1))
                .asset("Pack", "Type Backpack\nID 8\nWidth 8\nHeight 7")
                .table(75, "Packs", SpawnEntry.item(8, 1))
                .asset("Engine", "Type Vehicle\nID 186")
                .asset("House", "Type Large\nGUID " + Village.HOUSE)
                .asset("Pine", "Type Resource\nGUID " + Village.PINE);
        Meadow.assets(files);
        TerrainMaterials.STOCK.forEach(stock -> files.asset(
                stock.name(), "Type SDG.Unturned.LandscapeMaterialAsset, Assembly-CSharp\nGUID " + stock.guid()));
        new TestGame(temp.resolve("777")).file("Object.meta", "").asset("Barn", "Type Large\nGUID " + Faults.BORROWED);
        new TestGame(temp.resolve("Donor")).file("Environment/Roads.unity3d", "UnityRaw");
        game = TestTown.install(files).load(temp.resolve("777"));
        models = ModelSource.of(ModelLibrary.in(temp.resolve("cache")), game, Progress.NONE);
        for (LevelType type : LevelType.values()) {
            HEALTHY.put(
                    type,
                    Levels.write(Levels.blank(LevelSize.TINY, type), temp.resolve(type.name()))
                            .folder());
        }
    }

    private static Subject subject(Level level, Provenance past) {
        return new Subject(
                level,
                Limits.USUAL_PLAYERS,
                past,
                level.carriedUnder("Bundles/").isEmpty()
                                && level.config().requiredWorkshopIds().isEmpty()
                        ? models
                        : ModelSource.standIns(MapAssets.overlay(game, "Isle", level)));
    }

    @ParameterizedTest
    @MethodSource("app.turnstone.check.Faults#all")
    void isFoundAndFixedAndComesBackOnUndo(Fault fault) throws IOException {
        try (MapStore store = new MapStore(new UserData(temp.resolve("home")), new Disk());
                Workspace workspace = new Workspace(Runnable::run, store)) {
            StoredMap stored = workspace
                    .open(HEALTHY.get(fault.type()), false, Progress.NONE, notice -> {})
                    .join()
                    .stored();
            Provenance past = new Provenance(
                    "Isle",
                    Optional.of(stored.level()),
                    Map.of(),
                    Optional.of(new Snapshot("0".repeat(40), "", Instant.EPOCH, "Release", true, true)),
                    Set.of(),
                    GitRisks.NONE,
                    Set.of(),
                    List.of(temp.resolve("Donor")),
                    Optional.empty());
            Checker checker = new Checker();
            Supplier<List<Problem>> found = () -> {
                Subject now = subject(workspace.map().orElseThrow().level(), past);
                Report report = checker.check(now);
                assertThat(lines(report))
                        .as("checking again, against checking afresh")
                        .isEqualTo(lines(new Checker().check(now)));
                return report.where(problem -> problem.id().key().equals(fault.id()))
                        .problems();
            };
            assertThat(found.get()).isEmpty();
            workspace.edit("Break", fault.build());
            Level broken = workspace.map().orElseThrow().level();
            assertThat(found.get()).hasSize(1);
            Problem problem = found.get().get(0);
            assertThat(problem.message()).contains(fault.says());
            assertThat(problem.severity()).isEqualTo(fault.severity());
            workspace.edit(
                    "Fix", fault.byHand().orElseGet(() -> problem.fixes().get(0).edit()));
            assertThat(found.get()).isEmpty();
            assertThat(SavePlan.of(stored, workspace.map().orElseThrow().level())
                            .level()
                            .damage())
                    .isEmpty();
            workspace.undo();
            assertThat(workspace.map().orElseThrow().level()).isSameAs(broken);
            assertThat(found.get()).extracting(Problem::key).containsExactly(problem.key());
        }
    }

    private static List<String> lines(Report report) {
        return report.problems().stream()
                .map(problem -> problem.key() + problem.message() + problem.place())
                .toList();
    }

    @Test
    void everyRuleHasAFaultHereAndARowInTheManual() throws IOException {
        List<String> ids = Rules.fresh().stream().map(rule -> rule.id().key()).toList();
        assertThat(Stream.concat(
                                Faults.all().stream().map(Fault::id),
                                Stream.of("reach.finding", "assets.unchecked", "git.unprepared", "git.unmerged"))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(ids);
        assertThat(Files.readString(Path.of("docs/problems.md")))
                .contains(ids.stream().map(id -> "| `" + id + "` |").toList());
    }

    @Test
    void withoutAGameItSaysOnceThatAssetsWereNotChecked() {
        Report report = new Checker()
                .check(new Subject(
                        Village.things(Levels.tiny())
                                .add(List.of(Village.of(Village.PINE)))
                                .level(),
                        Catalogue.EMPTY,
                        8,
                        Provenance.NONE));
        assertThat(report.problems()).extracting(problem -> problem.id().key()).containsExactly("assets.unchecked");
    }

    @Test
    void newMapsAndTheSampleAreQuiet() {
        for (LevelType type : LevelType.values()) {
            assertThat(lines(new Checker().check(subject(Levels.blank(LevelSize.SMALL, type), Provenance.NONE))))
                    .isEmpty();
        }
        Level sample = SampleIsland.on(Levels.blank(SampleIsland.SIZE, LevelType.ARENA));
        assertThat(lines(new Checker()
                        .check(new Subject(
                                sample, MapAssets.overlay(Catalogue.EMPTY, "Sample", sample), 8, Provenance.NONE))

                        // Both are true without the game, which also supplies the road textures.
                        .where(problem -> problem.id() != RuleId.ASSETS_UNCHECKED
                                && problem.id() != RuleId.ASSETS_INVISIBLE_ROAD)))
                .isEmpty();
    }

    @Test
    void whatIsDeliberateOrHarmlessRaisesNoAlarm() {
        Level level = Levels.tiny()
                .without(LevelFile.UNLOCKER)
                .with(LevelFile.carried(".UNLOCKER"), Bytes.EMPTY)
                .with(
                        LevelFile.carried("Bundles/Maybe/Maybe.dat"),
                        Bytes.utf8(
                                "GUID " + new Guid(5, 5)
                                        + "\nType Spawn\nID 50000\nTables 2\nTable_0_Asset_ID 4\nTable_0_Weight 1\nTable_1_Weight 1\n"))
                .update(
                        LevelFile.CONFIG,
                        config -> config.withLoadouts(Loadout.SPAWN, List.of(new Loadout(50_000, 1))));
        Level edited = level.update(LevelFile.LIGHTING, light -> light.withSeaLevel(0.05f));
        Provenance neverReleased = new Provenance(
                "Isle",
                Optional.of(level),
                Map.of(),
                Optional.empty(),
                Set.of(),
                GitRisks.NONE,
                Set.of(),
                List.of(),
                Optional.empty());

        assertThat(lines(new Checker().check(subject(edited, neverReleased)))).isEmpty();
    }

    @Test
    void aNewHordeMapHasAMeshOnItsGround() {
        Level hills = Landform.HILLS.on(Levels.blank(LevelSize.TINY, LevelType.HORDE), 3, Progress.NONE);
        BinaryReader mesh = new BinaryReader(hills.get(LevelFile.navmesh(0)).read(1 << 20)).at(25);
        int vertices = 0;
        for (int tiles = mesh.u8() * mesh.u8(); tiles > 0; tiles--) {
            mesh.list(mesh.u16(), mesh::u16);
            for (int left = mesh.u16(); left > 0; left--, vertices++) {
                Vec3 at = Vec3.of(mesh.i32() / 1000.0, mesh.i32() / 1000.0, mesh.i32() / 1000.0);
                assertThat(at.y() - hills.ground().heightAt(at.x(), at.z())).isBetween(-0.01, 0.11);
            }
        }

        assertThat(vertices).isGreaterThan(600);
        assertThat(lines(new Checker().check(subject(hills, Provenance.NONE)))).isEmpty();
    }

    @Test
    void stitchingACornerLeavesNoCrackInAnyOfItsFourTiles() {
        Level cracked = Levels.tiny().with(LevelFile.heights(new TileCoord(0, 0)), HeightTile.FLAT);
        Repairs repairs = Repairs.of(
                subject(cracked, Provenance.NONE),
                problem -> problem.fixes().stream()
                        .findFirst()
                        .filter(fix -> problem.id() == RuleId.TERRAIN_CRACKED_EDGES));
        assertThat(Levels.crackedSamples(cracked.ground())).isPositive();
        assertThat(Levels.crackedSamples(repairs.level().ground())).isZero();
    }

    @Test
    void onTheRealMapsOnlyTreesAndBuildablesOfAbsentModsAreErrors() throws IOException {
        Catalogue real = Installation.find(Optional.of(RealMaps.steam()), Optional.empty())
                .catalogue(Progress.NONE);
        for (String name : RealMaps.names()) {
            Level level = Levels.load(RealMaps.folder(name)).level();
            Report errors = new Checker()
                    .check(new Subject(level, MapAssets.overlay(real, name, level), 8, Provenance.NONE))
                    // The test copy of A6 Polaris comes without its master bundle.
                    .where(problem -> problem.severity() == Severity.ERROR
                            && !(name.equals("A6 Polaris") && problem.id() == RuleId.ASSETS_ABSENT_BUNDLE));
            assertThat(errors.groups().stream().map(group -> group.id().key()).toList())
                    .as(name)
                    .isEqualTo(Set.of("Mozitaur", "RogueRP").contains(name) ? List.of("assets.missing") : List.of());
        }
    }
}
