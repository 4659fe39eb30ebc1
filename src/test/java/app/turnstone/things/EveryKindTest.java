package app.turnstone.things;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.arena.Limits;
import app.turnstone.base.Progress;
import app.turnstone.check.Checker;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Provenance;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.diff.MapDiff;
import app.turnstone.diff.ThingChange;
import app.turnstone.edit.placing.Prefab;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.combine.Combination;
import app.turnstone.operation.combine.Offset;
import app.turnstone.operation.combine.Shift;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs every kind through everything that handles things in bulk. A new kind fails here until Village has one. */
class EveryKindTest {
    private static final Level LEVEL = withEveryKind();
    private static final Vec3 STEP = new Vec3(8, 0, -12);

    /** A tangent is part of its joint: it has no record, and is never listed. */
    static Stream<ThingKind> kinds() {
        return Stream.of(ThingKind.values()).filter(kind -> kind != ThingKind.ROAD_HANDLE);
    }

    private static Level withEveryKind() {
        return Village.modern()
                .update(
                        LevelFile.HIERARCHY,
                        hierarchy ->
                                hierarchy.plus(List.of(HierarchyItem.create(ItemType.WORLD_OBJECT, Village.at(50, 50))
                                        .with("GUID", Village.CRATE.toString()))));
    }

    private static List<Vec3> places(Level level, ThingKind kind) {
        return Village.things(level).all(kind).map(Thing::position).toList();
    }

    private static List<Vec3> moved(ThingKind kind) {
        List<Vec3> places =
                places(LEVEL, kind).stream().map(at -> at.plus(STEP)).toList();
        assertThat(places).as("the fixture's things of this kind").isNotEmpty();
        return places;
    }

    /** The game turns an old-style object into an ordinary one, and so does copying it. */
    private static ThingKind ofCopy(ThingKind kind) {
        return kind == ThingKind.OLD_OBJECT ? ThingKind.OBJECT : kind;
    }

    private static void assertHas(Level level, ThingKind kind, List<Vec3> wanted) {
        List<Vec3> found = places(level, kind);
        assertThat(wanted)
                .allSatisfy(at ->
                        assertThat(found).anyMatch(other -> other.minus(at).length() < 0.01));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aShiftMovesIt(ThingKind kind) {
        assertHas(
                Shift.of(LEVEL, Offset.of(8, 0, -12), Village.CATALOGUE, Progress.NONE)
                        .accept(),
                kind,
                moved(kind));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aMergeBringsItOnce(ThingKind kind) {
        Level base = Village.bare();
        Level merged = Combination.of(
                        new Combination.Source("Bare", base),
                        new Combination.Source("Village", LEVEL),
                        new Combination.Choices(Offset.of(8, 0, -12), false, 0),
                        Village.CATALOGUE,
                        Progress.NONE)
                .accept();

        assertHas(merged, ofCopy(kind), moved(kind));
        assertThat(places(merged, ofCopy(kind)))
                .hasSize(places(base, ofCopy(kind)).size()
                        + kinds().filter(other -> ofCopy(other) == ofCopy(kind))
                                .mapToInt(other -> places(LEVEL, other).size())
                                .sum());
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aDiffReportsItsMove(ThingKind kind) {
        ThingId id = Village.ids(LEVEL, kind).get(0);
        Level after = Village.things(LEVEL).transform(List.of(id), pose -> pose.moved(STEP));

        assertThat(MapDiff.between(LEVEL, after, Village.CATALOGUE).things())
                .extracting(ThingChange::id, ThingChange::how)
                .containsExactly(Tuple.tuple(id, ThingChange.How.MOVED));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void theClipboardCarriesItToAnotherMap(ThingKind kind) {
        Prefab copied = Prefab.read(
                "The clipboard",
                Prefab.of(Village.things(LEVEL), Village.ids(LEVEL, kind)).toBytes());
        Things target = Village.things(Village.bare());

        assertHas(
                target.add(copied.at(copied.anchor().plus(STEP), 0, target).toList())
                        .level(),
                ofCopy(kind),
                moved(kind));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void theChecksFindAPositionThatIsNotANumberAndRemoveIt(ThingKind kind) {
        Thing first = Village.things(LEVEL).all(kind).findFirst().orElseThrow();
        // Past the guard of Things, as a damaged file would have it.
        Level broken = kind.store()
                .replace(
                        Village.things(LEVEL),
                        List.of(first.movedTo(first.position().withY(Double.NaN))));

        List<Problem> found = new Checker()
                .check(new Subject(broken, Village.CATALOGUE, Limits.USUAL_PLAYERS, Provenance.NONE))
                .where(problem -> problem.id() == RuleId.RECORD_NOT_A_NUMBER)
                .problems();

        assertThat(found).extracting(Problem::place).containsExactly(new Place.Placed(List.of(first.id())));
        assertThat(places(found.get(0).fixes().get(0).edit().apply(broken), kind))
                .hasSizeLessThan(places(LEVEL, kind).size())
                .allMatch(Vec3::isFinite);
    }
}
