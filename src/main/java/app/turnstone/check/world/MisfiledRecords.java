package app.turnstone.check.world;

import app.turnstone.check.rule.Fix;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RowFindings;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.spawn.Spawns;
import app.turnstone.level.value.Regions;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Buildable;
import app.turnstone.level.world.Buildables;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.LevelObjects;
import app.turnstone.level.world.Tree;
import app.turnstone.level.world.Trees;
import app.turnstone.things.ThingKind;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Records that sit in the list of another region than the one they lie in. */
public final class MisfiledRecords extends Rule {
    private final RowFindings<LevelObject, Boolean> objects = new RowFindings<>();
    private final RowFindings<Buildable, Boolean> buildables = new RowFindings<>();
    private final RowFindings<Tree, Boolean> trees = new RowFindings<>();
    private final Map<SpawnKind, RowFindings<SpawnPoint, Boolean>> points =
            Map.of(SpawnKind.ITEM, new RowFindings<>(), SpawnKind.ZOMBIE, new RowFindings<>());

    public MisfiledRecords() {
        super(
                RuleId.RECORD_MISFILED,
                "Records filed under the wrong region",
                LevelFile.Kind.OBJECTS,
                LevelFile.Kind.BUILDABLES,
                LevelFile.Kind.TREES,
                LevelFile.Kind.ITEM_POINTS,
                LevelFile.Kind.ZOMBIE_POINTS);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level now = subject.level();
        found.addAll(scan(
                objects,
                LevelFile.OBJECTS,
                ThingKind.OBJECT,
                now,
                LevelObjects::rows,
                LevelObjects::withRows,
                it -> !it.isPlaceholder() && misfiled(it.region(), it.position()),
                it -> it.withTransform(it.position(), it.rotation(), it.scale())));
        found.addAll(scan(
                buildables,
                LevelFile.BUILDABLES,
                ThingKind.BUILDABLE,
                now,
                Buildables::rows,
                Buildables::withRows,
                it -> !it.isPlaceholder() && misfiled(it.region(), it.position()),
                it -> Buildable.placed(it.position(), it.rotation(), it.itemId())));
        found.addAll(scan(
                trees,
                LevelFile.TREES,
                ThingKind.TREE,
                now,
                Trees::rows,
                Trees::withRows,
                it -> !it.isPlaceholder() && misfiled(it.region(), it.position()),
                it -> it.withTransform(it.position(), it.rotation(), it.scale())));
        points.forEach((kind, findings) -> found.addAll(scan(
                findings,
                kind.pointsFile(),
                ThingKind.of(kind),
                now,
                Spawns::points,
                Spawns::withPoints,
                it -> misfiled(it.region(), it.position()),
                it -> it.withPosition(it.position()))));
    }

    private <F, T> Collection<Problem> scan(
            RowFindings<T, Boolean> findings,
            LevelFile<F> file,
            ThingKind kind,
            Level now,
            Function<F, Rows<T>> rows,
            BiFunction<F, Rows<T>, F> withRows,
            Predicate<T> wrong,
            UnaryOperator<T> refile) {
        boolean derails = kind == ThingKind.BUILDABLE;
        return findings.update(
                rows.apply(now.get(file)),
                "",
                row -> wrong.test(row) ? true : null,
                (unused, ids) -> Optional.of(problem(
                                derails ? Severity.ERROR : Severity.NOTICE,
                                file,
                                are(ids.size(), kind.label().toLowerCase(Locale.ROOT))
                                        + " filed under another 128 m region than the one it lies in",
                                derails
                                        ? "It derails the game's editor, which then misreads the rest of the file"
                                        : "In play it comes and goes with the region that it is filed under")
                        .at(Place.of(kind, ids))
                        .with(new Fix(
                                "File them by position",
                                derails,
                                "",
                                level -> level.update(
                                        file,
                                        value -> withRows.apply(
                                                value,
                                                rows.apply(value)
                                                        .map(row -> wrong.test(row) ? refile.apply(row) : row)))))));
    }

    private static boolean misfiled(int region, Vec3 position) {
        return Regions.of(position) != region && Regions.of(position) != Regions.NONE;
    }
}
