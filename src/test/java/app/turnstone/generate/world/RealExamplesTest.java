package app.turnstone.generate.world;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.base.Progress;
import app.turnstone.check.Checker;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Provenance;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.example.ExampleLibrary;
import app.turnstone.example.Examples;
import app.turnstone.generate.furnish.Furnishing;
import app.turnstone.generate.land.LandPlan;
import app.turnstone.generate.land.Landform;
import app.turnstone.generate.land.NewLand;
import app.turnstone.generate.land.Sketch;
import app.turnstone.generate.town.RoadLinks;
import app.turnstone.generate.town.TownPlan;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.model.ModelLibrary;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Site;
import app.turnstone.operation.populate.ExampleChoice;
import app.turnstone.operation.populate.NewWorld;
import app.turnstone.store.LevelTemplate;
import app.turnstone.store.find.Installation;
import app.turnstone.things.ThingKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Furnishes real maps and makes a whole one, from the game's own examples. */
class RealExamplesTest {
    @TempDir
    Path temp;

    private ModelLibrary library;
    private ModelSource models;
    private Examples examples;

    @BeforeEach
    void readExamples() {
        library = ModelLibrary.in(temp.resolve("models"));
        Installation installation = Installation.find(Optional.of(RealMaps.steam()), Optional.empty());
        models = ModelSource.of(library, installation.catalogue(Progress.NONE), Progress.NONE);
        examples = new ExampleChoice(new ExampleLibrary(), installation, models.catalogue(), List.of(), false)
                .read(models, Progress.NONE);
    }

    @AfterEach
    void close() {
        library.close();
    }

    private Level furnished(Level level) {
        Site site = Site.of(level, models);
        return new Furnishing(site, models, examples, 1)
                .apply(
                        site.things()
                                .all(ThingKind.OBJECT)
                                .flatMap(thing -> site.body(thing.id()).stream())
                                .filter(Furnishing::isBuilding)
                                .toList(),
                        false,
                        Progress.NONE)
                .level();
    }

    private List<String> warnings(Level level) {
        return new Checker()
                .check(new Subject(level, 24, Provenance.NONE, models)).problems().stream()
                        .filter(problem -> problem.severity() != Severity.NOTICE)
                        .map(Problem::key)
                        .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Devons City", "RogueRP"})
    void fewBuildingsStayBareAndNothingGetsWorse(String name) throws IOException {
        Level before = Levels.load(RealMaps.folder(name)).level();
        Level after = furnished(before);
        assertThat(WorldFigures.of(before, models).bare()).isGreaterThan(0.7);
        assertThat(WorldFigures.of(after, models).bare()).isLessThan(0.25);
        assertThat(WorldFigures.of(after, models).withoutLoot()).isLessThan(0.1);
        assertThat(warnings(after)).isSubsetOf(warnings(before));
        assertThat(furnished(after)).isSameAs(after);
    }

    @Test
    void aMediumIslandHoldsWhatAFinishedMapDoesAndARoadLeadsToEveryPlace() throws IOException {
        Level land = NewLand.of(
                LevelTemplate.create(LevelSize.MEDIUM, LevelType.SURVIVAL, Optional.empty()),
                new LandPlan(Landform.ISLAND, 4, NewWorld.LAND, LandPlan.USUAL, LandPlan.USUAL, Sketch.NONE),
                Progress.NONE);
        List<TownPlan> plans = NewWorld.plan(land, models, examples, OptionalInt.empty(), 4);
        Population.Result built = new Population(models, examples, 4, Progress.NONE).ofNewMap(land, plans, plans);
        assertThat(WorldFigures.of(built.level(), models).shortfalls()).isEmpty();
        assertThat(RoadLinks.largest(Site.of(built.level(), models), built.towns())
                        .towns())
                .hasSameSizeAs(plans);
        assertThat(SpawnKind.ITEM.tableNames(built.level())).noneMatch(name -> name.startsWith("Arena"));
        assertThat(warnings(built.level())).allMatch(key -> key.startsWith("navigation.no-mesh"));
    }
}
