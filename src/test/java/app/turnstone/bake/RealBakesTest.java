package app.turnstone.bake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.bake.foliage.FoliageAsset;
import app.turnstone.bake.foliage.FoliageBake;
import app.turnstone.bake.foliage.StaleFoliage;
import app.turnstone.bake.navigation.MeshFit;
import app.turnstone.bake.navigation.NavArea;
import app.turnstone.bake.navigation.NavigationBake;
import app.turnstone.base.Digest;
import app.turnstone.base.Progress;
import app.turnstone.base.Words;
import app.turnstone.format.baked.Navmesh;
import app.turnstone.format.foliage.Foliage;
import app.turnstone.format.foliage.FoliageBlob;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.format.foliage.Instances;
import app.turnstone.geometry.EngineGround;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.model.ModelLibrary;
import app.turnstone.model.ModelSource;
import app.turnstone.operation.BakeOperation;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.UserData;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Our bakes against the game's own, on the shared maps. */
class RealBakesTest {
    @TempDir
    static Path temp;

    private static ModelLibrary library;
    private static ModelSource models;

    @BeforeAll
    static void install() {
        library = ModelLibrary.in(temp.resolve("models"));
        models = ModelSource.of(
                library,
                Installation.find(Optional.of(RealMaps.steam()), Optional.empty())
                        .catalogue(Progress.NONE),
                Progress.NONE);
    }

    @AfterAll
    static void close() {
        Optional.ofNullable(library).ifPresent(ModelLibrary::close);
    }

    private static Level load(String name) throws IOException {
        return Levels.load(name.startsWith("baked/") ? RealMaps.steam().resolveSibling(name) : RealMaps.folder(name))
                .level();
    }

    private static Level baked(Level level) {
        return new BakeOperation(
                        Optional.of(new BakeOperation.FoliagePart(
                                false,
                                Optional.empty(),
                                Set.of(FoliageAsset.Kind.values()),
                                1,
                                FoliageBake.USUALLY_CLEAR)),
                        Optional.empty(),
                        false,
                        progress -> models,
                        new UserData(temp))
                .apply(level, Progress.NONE)
                .accept();
    }

    private static Map<String, Integer> counts(Level level, boolean baked) {
        Map<String, Integer> counts = new HashMap<>();
        new Foliage(level)
                .tiles()
                .values()
                .forEach(tile -> tile.read()
                        .forEach((asset, all) -> counts.merge(
                                asset.toString(),
                                all.where(i -> all.isBaked(i) == baked).count(),
                                Integer::sum)));
        return counts;
    }

    private static List<Instances> painted(Level level) {
        return new Foliage(level)
                .tiles().values().stream()
                        .flatMap(tile -> tile.read().values().stream())
                        .flatMap(all -> IntStream.range(0, all.count())
                                .filter(i -> !all.isBaked(i))
                                .mapToObj(all::one))
                        .toList();
    }

    private static JsonNode expected(String name) throws IOException {
        return new ObjectMapper()
                .readTree(RealMaps.expected("foliage.json").toFile())
                .get(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"baked/Washington Shore", "baked/Germany Valley", "baked/Mozitaur Runway"})
    void bothFormsAreRead(String name) throws IOException {
        Level level = load(name);
        Map<String, Integer> baked = counts(level, true);
        Map<String, Integer> painted = counts(level, false);
        assertThat(new Foliage(level).tiles())
                .hasSize(expected(name).get("tiles").asInt());
        expected(name)
                .get("meshes")
                .properties()
                .forEach(mesh -> assertThat(
                                List.of(baked.getOrDefault(mesh.getKey(), 0), painted.getOrDefault(mesh.getKey(), 0)))
                        .containsExactly(
                                mesh.getValue().get("baked").asInt(),
                                mesh.getValue().get("painted").asInt()));
    }

    @Test
    void aBlobOfTheGamesIsWrittenBackIdenticallyAndNeverBakedAwayUnasked() throws IOException {
        Level level = load("baked/Mozitaur Runway");
        Map<TileCoord, FoliageTile> read = new LinkedHashMap<>();
        FoliageBlob.in(level).tiles().forEach((at, tile) -> read.put(at, FoliageTile.of(tile.read())));
        assertThat(Digest.of(FoliageBlob.in(level))).isEqualTo(Digest.of(level.get(LevelFile.FOLIAGE)));
        assertThat(FoliageBlob.in(level).with(read).content()).isSameAs(level.get(LevelFile.FOLIAGE));

        assertThat(new StaleFoliage().of(level, models).values()).containsOnly(StaleFoliage.State.UNKNOWN);
        assertThat(Digest.of(baked(level).get(LevelFile.FOLIAGE))).isEqualTo(Digest.of(level.get(LevelFile.FOLIAGE)));
    }

    @Test
    void theGamesOwnBakeIsFreshAndLiesOnOurGround() throws IOException {
        Level level = load("baked/Washington Shore");
        assertThat(new StaleFoliage().of(level, models)).isEmpty();
        assertThat(shareOnTheGround(level)).isGreaterThan(0.99);
    }

    @ParameterizedTest
    @ValueSource(strings = {"baked/Washington Shore", "baked/Germany Valley", "Washington"})
    void aFreshBakeFollowsTheRule(String name) throws IOException {
        Level before = load(name);
        Level level = baked(before);
        Map<String, Integer> counts = counts(level, true);
        new Things(level, models.catalogue())
                .all(ThingKind.TREE)
                .filter(tree ->
                        level.get(LevelFile.TREES).rows().get(tree.id().row()).generated())
                .filter(tree -> level.items(ItemType.FOLIAGE_VOLUME).stream()
                        .anyMatch(volume -> volume.text("Mode").equals("ADDITIVE")
                                && volume.volume().contains(tree.position())))
                .forEach(tree -> Placed.asset(tree)
                        .ifPresent(asset -> counts.merge(asset.guid().toString(), 1, Integer::sum)));
        Stream.of("meshes", "trees")
                .map(expected(name)::get)
                .flatMap(kind -> kind.properties().stream())
                .forEach(asset -> {
                    double rule = asset.getValue().get("rule").asDouble();

                    assertThat((double) counts.getOrDefault(asset.getKey(), 0))
                            .as(asset.getValue().toString())
                            .isCloseTo(rule, within(4 * Math.sqrt(rule) + 2));
                });
        assertThat(shareOnTheGround(level)).isGreaterThan(0.99);
        assertThat(new HashSet<>(painted(level))).isEqualTo(new HashSet<>(painted(before)));
        assertThat(new Foliage(level)
                        .listed()
                        .containsAll(new Foliage(level).tiles().keySet()))
                .isTrue();
        assertThat(new StaleFoliage().of(level, models)).isEmpty();
        assertThat(baked(level).changedSince(level)).isEmpty();
    }

    private static double shareOnTheGround(Level level) {
        return new Foliage(level)
                .tiles().values().stream()
                        .flatMap(tile -> tile.read().values().stream())
                        .flatMapToInt(all -> IntStream.range(0, Math.min(40, all.count()))
                                .filter(all::isBaked)
                                .map(i -> EngineGround.cellAt(level.ground(), all.x(i), all.z(i))
                                                .filter(cell ->
                                                        Math.abs(cell.heightAt(all.x(i), all.z(i)) - all.y(i)) < 0.001)
                                                .isPresent()
                                        ? 1
                                        : 0))
                        .average()
                        .orElseThrow();
    }

    private static MeshChecks.Match match(Level level, NavArea area) {
        Navmesh games = area.mesh(level).orElseThrow();
        Navmesh ours = area.mesh(new NavigationBake(new Things(level, models.catalogue()), models, area)
                        .run(level, Optional.empty(), Progress.NONE)
                        .level())
                .orElseThrow();
        MeshChecks.assertKeepsTheRules(ours);
        assertThat(List.of(ours.columns(), ours.rows())).containsExactly(games.columns(), games.rows());
        return MeshChecks.compare(games, ours);
    }

    @ParameterizedTest
    @CsvSource({"Washington,20", "Washington,1", "baked/Germany Valley,2", "PEI 2015,17"})
    void openTilesAreTheGames(String name, int index) throws IOException {
        Level level = load(name);
        MeshChecks.Match match = match(level, NavArea.all(level).get(index));
        assertThat(match.openCovered()).isGreaterThanOrEqualTo(0.98);
        assertThat(match.openError()).isLessThanOrEqualTo(0.07);
    }

    /** Prints the figures of docs/baking.md: every area of the maps that are named. */
    public static void main(String[] names) throws IOException {
        temp = Files.createTempDirectory("turnstone-bakes");
        install();
        for (String name : names) {
            Level level = load(StringUtils.substringBefore(name, ":"));
            for (NavArea area : NavArea.all(level)) {
                Things things = new Things(level, models.catalogue());
                MeshFit fit = MeshFit.of(area, things, models);
                boolean wanted = !name.contains(":")
                        || List.of(StringUtils.substringAfter(name, ":").split(",", -1))
                                .contains("" + area.index());
                System.out.println(Words.format(
                        "%s %d (%d by %d): %s at %s, %d unknown; %s",
                        name,
                        area.index(),
                        area.columns(),
                        area.rows(),
                        fit.state(),
                        Words.some(fit.places(), 1),
                        fit.unknown(),
                        wanted ? match(level, area) : ""));
            }
        }
        FileUtils.deleteQuietly(temp.toFile());
    }
}
