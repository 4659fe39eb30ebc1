package app.turnstone.check.world;

import app.turnstone.assets.Catalogue;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RowFindings;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Rows;
import app.turnstone.things.RecordList;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.indexed.RoadLists;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** NaN or infinity in a record's position, rotation or size. */
public final class NotANumber extends Rule {
    private final Map<Object, RowFindings<?, Boolean>> lists = new HashMap<>();

    public NotANumber() {
        super(RuleId.RECORD_NOT_A_NUMBER, "Positions that are not numbers", EVERY_FILE);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Set<LevelFile<?>> seen = new HashSet<>();
        for (ThingKind kind : ThingKind.values()) {
            RecordList<?> records = kind.records(subject.level());
            if (seen.add(records.file())) {
                found.addAll(scan(records));
            }
        }
    }

    @SuppressWarnings("unchecked")
    private <T> Collection<Problem> scan(RecordList<T> records) {
        LevelFile<?> file = records.file();
        Rows<T> rows = records.rows();
        RowFindings<T, Boolean> findings =
                (RowFindings<T, Boolean>) lists.computeIfAbsent(file, unused -> new RowFindings<T, Boolean>());
        return findings.update(rows, "", row -> records.finite().test(row) ? null : true, (unused, bad) -> {
            List<ThingId> ids = bad.stream()
                    .map(id -> new ThingId(records.kind().apply(rows.get(id)), id))
                    .toList();
            Set<Integer> roads = Set.copyOf(bad);
            return Optional.of(error(
                            file,
                            are(ids.size(), records.noun()) + " placed, turned or sized by NaN or infinity",
                            "The game does not check for this, and such a thing is lost to play")
                    .at(new Place.Placed(ids))
                    .offer(
                            "Remove them",
                            level -> file.equals(LevelFile.ROADS)
                                    ? RoadLists.remove(level, roads)
                                    : new Things(level, Catalogue.EMPTY).remove(ids)));
        });
    }
}
