package app.turnstone.check.config;

import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.Train;
import app.turnstone.edit.settings.Trains;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.LevelType;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/** A train that never appears. */
public final class SkippedTrain extends Rule {
    public SkippedTrain() {
        super(
                RuleId.CONFIG_SKIPPED_TRAIN,
                "Trains that never appear",
                LevelFile.Kind.CONFIG,
                LevelFile.Kind.ROADS,
                LevelFile.Kind.INFO);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        List<Train> trains = level.info().type() == LevelType.ARENA || !subject.canRead(LevelFile.ROADS)
                ? List.of()
                : level.config().trains();
        for (int i = 0; i < trains.size(); i++) {
            Train train = trains.get(i);
            String name = "Train " + (i + 1) + " (vehicle " + train.vehicleId() + ", road " + train.roadIndex() + ")";
            Trains.whySkipped(level, subject.catalogue(), i)
                    .ifPresent(why -> found.add(warning(
                                    LevelFile.CONFIG,
                                    name + " is " + StringUtils.uncapitalize(why),
                                    "The game logs a line and spawns no train for it")
                            .about(train.vehicleId() + " " + train.roadIndex())
                            .at(new Place.Setting("Trains"))
                            .offer("Remove the train", configure(config -> without(config, train)))));
        }
    }

    private static ConfigDocument without(ConfigDocument config, Train train) {
        PVector<Train> trains = TreePVector.from(config.values().trains());
        return trains.contains(train) ? config.withTrains(trains.minus(trains.lastIndexOf(train))) : config;
    }
}
