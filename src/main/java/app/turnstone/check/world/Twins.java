package app.turnstone.check.world;

import app.turnstone.assets.Catalogue;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RowFindings;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Buildable;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.Tree;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Things that lie exactly on a copy of themselves, as a paste that was never moved leaves them. */
public final class Twins extends Rule {
    private final RowFindings<LevelObject, Object> objects = new RowFindings<>();
    private final RowFindings<Tree, Object> trees = new RowFindings<>();
    private final RowFindings<Buildable, Object> buildables = new RowFindings<>();

    public Twins() {
        super(
                RuleId.RECORD_TWINS,
                "Exact twins in one place",
                LevelFile.Kind.OBJECTS,
                LevelFile.Kind.TREES,
                LevelFile.Kind.BUILDABLES);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        scan(
                objects,
                LevelFile.OBJECTS,
                ThingKind.OBJECT,
                level.get(LevelFile.OBJECTS).rows(),
                LevelObject::position,
                it -> it.isPlaceholder()
                        ? null
                        : List.of(
                                it.position(),
                                it.guid(),
                                it.id(),
                                it.rotation(),
                                it.scale(),
                                it.palette(),
                                it.materialIndex()),
                found);
        scan(
                trees,
                LevelFile.TREES,
                ThingKind.TREE,
                level.get(LevelFile.TREES).rows(),
                Tree::position,
                it -> it.isPlaceholder() ? null : List.of(it.position(), it.guid(), it.id(), it.rotation(), it.scale()),
                found);
        scan(
                buildables,
                LevelFile.BUILDABLES,
                ThingKind.BUILDABLE,
                level.get(LevelFile.BUILDABLES).rows(),
                Buildable::position,
                it -> it.isPlaceholder() ? null : List.of(it.position(), it.itemId(), it.rotation()),
                found);
    }

    private <T> void scan(
            RowFindings<T, Object> findings,
            LevelFile<?> file,
            ThingKind kind,
            Rows<T> rows,
            Function<T, Vec3> position,
            Function<T, @Nullable Object> likeness,
            List<Problem> found) {
        List<ThingId> copies = findings
                .update(
                        rows,
                        "",
                        likeness,
                        (unused, same) -> same.size() < 2
                                ? Optional.empty()
                                : Optional.of(
                                        notice(file, "", "").at(Place.of(kind, same.tailSet(same.first(), false)))))
                .stream()
                .flatMap(one -> ((Place.Placed) one.place()).ids().stream())
                .sorted(Comparator.comparingInt(ThingId::row))
                .toList();
        if (!copies.isEmpty()) {
            found.add(notice(
                            file,
                            are(copies.size(), kind.label().toLowerCase(Locale.ROOT))
                                    + " the exact twin of another in the same place, "
                                    + where(
                                            copies.size(),
                                            position.apply(
                                                    rows.get(copies.get(0).row()))),
                            "The game draws both, and a door or tree seems to stay when its twin is opened or felled")
                    .at(new Place.Placed(copies))
                    .offer("Keep one of each", level -> new Things(level, Catalogue.EMPTY).remove(copies)));
        }
    }
}
