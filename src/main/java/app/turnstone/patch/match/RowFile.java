package app.turnstone.patch.match;

import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.spawn.Spawns;
import app.turnstone.level.value.Rows;
import app.turnstone.level.world.Buildable;
import app.turnstone.level.world.Buildables;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.LevelObjects;
import app.turnstone.level.world.NavFlags;
import app.turnstone.level.world.Road;
import app.turnstone.level.world.Roads;
import app.turnstone.level.world.Tree;
import app.turnstone.level.world.Trees;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** A file that is mostly one list of records, with how to recognise them. */
public record RowFile<T, R>(
        LevelFile<T> file,
        Class<R> type,
        Function<T, Rows<R>> rows,
        BiFunction<T, Rows<R>, T> withRows,
        BiFunction<T, T, Likeness<R>> likeness) {
    public static final RowFile<LevelObjects, LevelObject> OBJECTS = new RowFile<>(
            LevelFile.OBJECTS,
            LevelObject.class,
            LevelObjects::rows,
            LevelObjects::withRows,
            PlacedLikeness.OfObjects::between);
    public static final RowFile<Trees, Tree> TREES =
            new RowFile<>(LevelFile.TREES, Tree.class, Trees::rows, Trees::withRows, PlacedLikeness.OfTrees::between);
    public static final RowFile<Buildables, Buildable> BUILDABLES = new RowFile<>(
            LevelFile.BUILDABLES,
            Buildable.class,
            Buildables::rows,
            Buildables::withRows,
            (a, b) -> new PlacedLikeness.OfBuildables());
    public static final RowFile<Roads, Road> ROADS =
            new RowFile<>(LevelFile.ROADS, Road.class, Roads::rows, Roads::withRows, (a, b) -> new RoadLikeness());
    public static final RowFile<NavFlags, NavFlags.Flag> FLAGS = new RowFile<>(
            LevelFile.NAV_FLAGS,
            NavFlags.Flag.class,
            NavFlags::rows,
            NavFlags::withRows,
            (a, b) -> new PlacedLikeness.OfFlags());
    public static final RowFile<Hierarchy, HierarchyItem> ITEMS = new RowFile<>(
            LevelFile.HIERARCHY,
            HierarchyItem.class,
            Hierarchy::items,
            Hierarchy::withItems,
            (a, b) -> new ItemLikeness());

    public static final List<RowFile<?, ?>> ALL = Stream.<RowFile<?, ?>>concat(
                    Stream.of(OBJECTS, TREES, BUILDABLES, ROADS, FLAGS, ITEMS),
                    Stream.of(SpawnKind.values()).map(RowFile::points))
            .toList();

    public static RowFile<Spawns, SpawnPoint> points(SpawnKind kind) {
        return new RowFile<>(
                kind.pointsFile(),
                SpawnPoint.class,
                Spawns::points,
                Spawns::withPoints,
                (a, b) -> new PlacedLikeness.OfPoints());
    }

    public static Optional<RowFile<?, ?>> of(LevelFile<?> file) {
        return ALL.stream().filter(it -> it.file.equals(file)).findFirst();
    }

    public Rows<R> rowsOf(Level level) {
        return rows.apply(level.get(file));
    }

    public Likeness<R> likenessOf(Level a, Level b) {
        return likeness.apply(a.get(file), b.get(file));
    }

    /** Whether its records can be taken out and put back one by one, to give the same file. */
    public boolean isSeparable(Level level) {
        return level.part(file).isReadable()
                && level.part(file).kept().size() == 0
                && !(level.get(file) instanceof Hierarchy hierarchy && !hierarchy.hasOneList());
    }
}
