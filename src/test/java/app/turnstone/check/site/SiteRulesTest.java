package app.turnstone.check.site;

import static app.turnstone.model.TestTown.BLOCK;
import static app.turnstone.model.TestTown.FLOOR;
import static app.turnstone.model.TestTown.HANGAR;
import static app.turnstone.model.TestTown.assertSame;
import static app.turnstone.model.TestTown.at;
import static app.turnstone.model.TestTown.empty;
import static app.turnstone.model.TestTown.furnished;
import static app.turnstone.model.TestTown.layout;
import static app.turnstone.model.TestTown.with;
import static app.turnstone.model.TestTown.withHill;
import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.arena.Arena;
import app.turnstone.arena.Mishap;
import app.turnstone.arena.Survey;
import app.turnstone.arena.SurveyTables;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.check.Checker;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Provenance;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelLibrary;
import app.turnstone.model.ModelSource;
import app.turnstone.model.TownTest;
import app.turnstone.model.site.Floors;
import app.turnstone.store.find.Installation;
import app.turnstone.things.NewThings;
import app.turnstone.things.Thing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.apache.commons.lang3.Strings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SiteRulesTest extends TownTest {

    private static List<String> found(Checker checker, Level level, ModelSource source) {
        return checker.check(new Subject(level, 8, Provenance.NONE, source)).problems().stream()
                .filter(problem -> Strings.CS.startsWithAny(
                        problem.id().key(), "thing.", "tree.", "spawn.in-solid", "spawn.under-ground"))
                .map(problem -> problem.id() + " " + problem.message())
                .toList();
    }

    private static List<String> found(Level level) {
        return found(new Checker(), level, models);
    }

    @Test
    void aFurnishedHouseAndACellarAreFine() {
        Level cellar = with(
                with(withHill(empty(), 0, 0, 40), furnished(0, FLOOR, 0)),
                NewThings.player(false).movedTo(Vec3.of(0, FLOOR, -2)));

        assertThat(found(with(cellar, furnished(100, FLOOR, 0)))).isEmpty();
        assertThat(found(new Checker(), cellar, ModelSource.standIns(models.catalogue())))
                .singleElement()
                .asString()
                .startsWith("spawn.under-ground");
    }

    @Test
    void aHouseInTheAirIsOneProblemWhoseFixBringsItsFurniture() {
        Level level = with(empty(), furnished(0, FLOOR + 8, 0));
        List<Problem> problems = new Checker()
                .check(new Subject(level, 8, Provenance.NONE, models))
                .where(problem -> problem.id() == RuleId.THING_FLOATING)
                .problems();

        assertThat(problems)
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("1 × Villa");
        Level fixed = problems.get(0).fixes().get(0).edit().apply(level);
        assertSame(layout(fixed), layout(level));
        assertThat(found(fixed)).isEmpty();
    }

    @Test
    void takingAwayATableLeavesItsVaseFloatingUnlessSomethingUnknownIsNear() {
        Checker checker = new Checker();
        Level level = with(empty(), furnished(0, FLOOR, 0));
        assertThat(found(checker, level, models)).isEmpty();

        Level without = site(level).things().remove(List.of(object(1)));
        assertThat(found(checker, without, models)).singleElement().asString().contains("thing.floating 1 × Vase");
        assertThat(found(checker, with(without, at(HANGAR, 20, GROUND, 0)), models))
                .isEmpty();
    }

    @Test
    void aRoundThatEndsOnAFloorIsNotOverWaterAndAnUnknownFloorIsNamed() {
        Level sea = Levels.blank(LevelSize.TINY, LevelType.ARENA)
                .update(LevelFile.LIGHTING, light -> light.withSeaLevel((float) (GROUND + 5) / 256));
        Function<Level, Survey> play = level -> Survey.of(
                Arena.of(level, models.catalogue(), Difficulty.NORMAL, Host.SERVER)
                        .with(new Floors(level, models)),
                new Survey.Request(2, 2, OptionalInt.empty(), 50, 1));
        Thing deck = at(BLOCK, 0, GROUND, 0);

        assertThat(play.apply(sea).share(Mishap.OVER_WATER)).isOne();
        assertThat(play.apply(sea).waterCaveat()).isEmpty();
        assertThat(play.apply(with(sea, deck.withPose(deck.pose().withScale(new Vec3(100, 1, 100)))))
                        .share(Mishap.OVER_WATER))
                .isZero();
        assertThat(play.apply(with(sea, at(HANGAR, 0, GROUND + 9, 0))).waterCaveat())
                .get()
                .asString()
                .contains("is unknown", "Hangar");
        assertThat(SurveyTables.figures(List.of(play.apply(with(sea, at(HANGAR, 0, GROUND + 9, 0))))))
                .filteredOn(figure -> figure.mishap().equals(Optional.of(Mishap.OVER_WATER)))
                .flatMap(SurveyTables.Figure::cells)
                .containsExactly("unknown");
    }

    @ParameterizedTest
    @CsvSource({"Washington, tree.on-road 1 × Pine", "PEI 2015, thing.floating 1 × Container #3"})
    void realMapsHaveTheirSlipsAndNoFlood(String name, String misplacement, @TempDir Path cache) throws IOException {
        Catalogue real = Installation.find(Optional.of(RealMaps.steam()), Optional.empty())
                .catalogue(Progress.NONE);
        List<String> found = found(
                new Checker(),
                Levels.load(RealMaps.folder(name)).level(),
                ModelSource.of(ModelLibrary.in(cache), real, Progress.NONE));

        assertThat(found)
                .hasSize(2)
                .anyMatch(line -> line.startsWith(misplacement))
                .anyMatch(line -> line.matches("spawn.in-solid \\d item spawns.*"));
    }
}
