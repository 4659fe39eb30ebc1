package app.turnstone.check.site;

import app.turnstone.base.Words;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.edit.terrain.RoadGrading;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Site;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Roads with a stretch that most vehicles cannot climb. */
public final class SteepRoads extends Rule {
    /** In percent, over two sections, which is 10 m: one alone is a bump. */
    private static final double TOO_STEEP = 35;

    private static final double GRADED = 15;

    private final SiteSurvey survey;

    public SteepRoads(SiteSurvey survey) {
        super(
                RuleId.ROAD_TOO_STEEP,
                "Roads that are too steep to drive",
                GROUND,
                LevelFile.Kind.ROADS,
                LevelFile.Kind.ROAD_MATERIALS);
        this.survey = survey;
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        if (!subject.knowsGround() || !subject.canRead(LevelFile.ROADS)) {
            return;
        }
        Site site = survey.site(subject);
        Iterator<Integer> rows =
                subject.level().get(LevelFile.ROADS).rows().ids().iterator();
        int index = 0;
        for (RoadCurve road : site.roads()) {
            int row = rows.next();
            String name = "Road " + index++;
            ToDoubleFunction<Integer> steepness = i -> Math.min(road.steepness(i), road.steepness(i + 1));
            IntStream.range(0, road.sections().size() - 2)
                    .boxed()
                    .filter(i -> site.ground()
                            .isSolid(
                                    road.sections().get(i).centre().x(),
                                    road.sections().get(i).centre().z()))
                    .max(Comparator.comparingDouble(steepness))
                    .filter(i -> steepness.applyAsDouble(i) > TOO_STEEP)
                    .ifPresent(i -> {
                        Vec3 at = road.sections().get(i + 1).centre();
                        Vec3 start = road.road().joints().get(0).position();
                        found.add(notice(
                                        LevelFile.ROADS,
                                        Words.format(
                                                "%s climbs at %.0f%% %s",
                                                name, steepness.applyAsDouble(i), where(1, at)),
                                        "Most vehicles stall or slide there")
                                .about(Words.format("%.0f,%.0f", start.x(), start.z()))
                                .at(new Place.Spot(at, 30))
                                .offer(
                                        Words.format("Grade the road to %.0f%%", GRADED),
                                        level -> new RoadGrading(OptionalDouble.of(GRADED), 0, Optional.empty(), false)
                                                .apply(Site.of(level, subject.models()), List.of(row), id -> true)));
                    });
        }
    }
}
