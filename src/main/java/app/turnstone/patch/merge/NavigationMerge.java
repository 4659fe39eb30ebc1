package app.turnstone.patch.merge;

import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Blob;
import app.turnstone.base.Digest;
import app.turnstone.base.Lazy;
import app.turnstone.base.Words;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavBounds;
import app.turnstone.level.world.NavFlags;
import app.turnstone.level.world.NavZombies;
import app.turnstone.patch.match.Aspect;
import app.turnstone.patch.match.Likeness;
import app.turnstone.patch.match.Parts;
import app.turnstone.patch.match.PlacedLikeness;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Merges navigation areas. One index names an area's flag, bounds, zombie settings and mesh file, so they move as one. */
final class NavigationMerge implements RowMerge.Rules<NavigationMerge.Area>, Likeness<NavigationMerge.Area> {
    /** The flag's sizes are as version 4 stores them. */
    record Area(NavFlags.Flag flag, Optional<NavBounds.Area> bounds, NavZombies.Entry zombies, Optional<Digest> mesh) {}

    private static final Likeness<NavFlags.Flag> FLAGS = new PlacedLikeness.OfFlags();

    private final Merging merging;
    private final Map<Digest, Blob> meshes = new HashMap<>();

    private NavigationMerge(Merging merging) {
        this.merging = merging;
    }

    static void of(Merging merging) {
        NavigationMerge rules = new NavigationMerge(merging);
        rules.store(rules.merge());
    }

    /** Only finds where each side's areas are in the result, for a merge in which one side alone changed them. */
    static void number(Merging merging) {
        new NavigationMerge(merging).merge();
    }

    private Rows<Area> merge() {
        ThreeVersions<Rows<Area>> sides = merging.levels.map(this::areas);
        RowMerge<Area> merge = new RowMerge<>(merging, LevelFile.NAV_FLAGS, sides, this);
        List<RowMerge.Origin> kept = merge.origins();
        merging.numbers.put(
                ReferenceKind.AREA,
                ThreeVersions.of(side -> sides.get(side)
                        .ids()
                        .boxed()
                        .collect(Collectors.toMap(
                                sides.get(side)::indexOf,
                                id -> kept.contains(merge.origin(side, id))
                                        ? kept.indexOf(merge.origin(side, id))
                                        : ReferenceKind.NO_AREA))));
        return merge.rows();
    }

    private Rows<Area> areas(Level level) {
        NavFlags flags = level.get(LevelFile.NAV_FLAGS);
        List<NavBounds.Area> bounds = level.get(LevelFile.NAV_BOUNDS).areas();
        return flags.rows().convert(id -> {
            int index = flags.rows().indexOf(id);
            Optional<Digest> mesh = Optional.of(LevelFile.navmesh(index))
                    .filter(level::has)
                    .map(level::get)
                    .map(content -> {
                        Digest digest = Uncheck.get(() -> Digest.of(content));
                        meshes.putIfAbsent(digest, content);
                        return digest;
                    });
            return new Area(
                    scaled(flags.rows().get(id), flags.version() == 3 ? 0.5f : 1),
                    bounds.stream().skip(index).findFirst(),
                    level.get(LevelFile.NAV_ZOMBIES).get(index),
                    mesh);
        });
    }

    private static NavFlags.Flag scaled(NavFlags.Flag flag, float by) {
        return new NavFlags.Flag(flag.position(), flag.width() * by, flag.height() * by);
    }

    /** Real levels list fewer bounds than flags, or more. Those beyond the flags are in play, and are kept. */
    private void store(Rows<Area> rows) {
        List<Area> areas = rows.toList();
        Level ours = merging.levels.ours();
        NavFlags flags = ours.get(LevelFile.NAV_FLAGS);
        merging.store(
                LevelFile.NAV_FLAGS,
                flags.withRows(rows.convert(id -> scaled(rows.get(id).flag, flags.version() == 3 ? 2 : 1))));

        ThreeVersions<List<NavBounds.Area>> beyond =
                merging.levels.map(level -> level.get(LevelFile.NAV_BOUNDS).areas().stream()
                        .skip(level.get(LevelFile.NAV_FLAGS).rows().size())
                        .toList());
        List<NavBounds.Area> spare = beyond.merged(beyond::ours);
        int bounded = spare.isEmpty() ? lastWith(areas, area -> area.bounds.isPresent()) : areas.size();
        merging.store(
                LevelFile.NAV_BOUNDS,
                new NavBounds(
                        ours.get(LevelFile.NAV_BOUNDS).version(),
                        Stream.concat(
                                        areas.stream()
                                                .limit(bounded)
                                                .map(area -> area.bounds.orElseGet(() -> boundsOf(area.flag))),
                                        spare.stream())
                                .toList()));

        NavZombies zombies = ours.get(LevelFile.NAV_ZOMBIES);
        List<NavZombies.Entry> entries = Stream.concat(
                        areas.stream().map(Area::zombies),
                        zombies.entries().stream().skip(flags.rows().size()))
                .toList();
        boolean same = IntStream.range(
                        0, Math.max(entries.size(), zombies.entries().size()))
                .allMatch(i -> zombies.get(i).equals(new NavZombies(0, entries).get(i)));
        merging.store(LevelFile.NAV_ZOMBIES, same ? zombies : new NavZombies(zombies.version(), entries));

        int most = merging.levels.stream()
                .mapToInt(level -> level.get(LevelFile.NAV_FLAGS).rows().size())
                .max()
                .orElseThrow();
        for (int index = 0; index <= Limit.BYTE; index++) {
            LevelFile<Blob> file = LevelFile.navmesh(index);
            Blob mesh = index < areas.size()
                    ? areas.get(index).mesh.map(meshes::get).orElse(null)
                    : null;
            if (index >= Math.max(most, areas.size())) {
                merging.whole(file);
            } else if (mesh == null) {
                merging.result = merging.result.without(file);
            } else if (!ours.has(file) || !Parts.same(ours.get(file), mesh)) {
                merging.result = merging.result.with(file, mesh);
            }
        }
    }

    private static int lastWith(List<Area> areas, Predicate<Area> test) {
        return IntStream.range(0, areas.size())
                        .filter(i -> test.test(areas.get(i)))
                        .max()
                        .orElse(-1)
                + 1;
    }

    private static NavBounds.Area boundsOf(NavFlags.Flag flag) {
        return new NavBounds.Area(
                flag.position().withY(0),
                new Vec3(NavFlags.EMPTY.extent(flag.width()), 2048, NavFlags.EMPTY.extent(flag.height()))
                        .plus(Vec3.all(NavBounds.MARGIN)));
    }

    @Override
    public Likeness<Area> likeness(Side a, Side b) {
        return this;
    }

    @Override
    public String name(Area area) {
        return "Navigation area";
    }

    @Override
    public Vec3 position(Area area) {
        return area.flag.position();
    }

    @Override
    public boolean unchanged(Area a, Area b) {
        return FLAGS.unchanged(a.flag, b.flag)
                && a.bounds.equals(b.bounds)
                && a.zombies.equals(b.zombies)
                && a.mesh.equals(b.mesh);
    }

    /** A flag that was moved keeps its size, and its mesh until the next bake. */
    @Override
    public List<?> clues(Area area) {
        return Stream.concat(
                        area.mesh.stream(),
                        Stream.of(List.of(area.flag.width(), area.flag.height()))
                                .filter(size -> !size.equals(List.of(0f, 0f))))
                .toList();
    }

    /** The game works the bounds out again when it saves, so they follow the flag or the mesh and never conflict. */
    @Override
    public Area editedByBoth(ThreeVersions<Area> areas, Supplier<Side> choice) {
        Lazy<Side> once = new Lazy<>(choice);
        Side flag = areas.map(Area::flag).winner(FLAGS::unchanged).orElseGet(once);
        Side mesh = areas.map(Area::mesh).winner(Object::equals).orElseGet(once);
        boolean moved = !FLAGS.unchanged(areas.base().flag, areas.get(flag).flag);
        if (moved && !areas.get(flag).mesh.equals(areas.get(mesh).mesh)) {
            merging.notices.add(Words.format(
                    "Bake the navigation area at x %.0f, z %.0f again: one side moved or resized it while the other baked it",
                    areas.get(flag).flag.position().x(),
                    areas.get(flag).flag.position().z()));
        }
        return new Area(
                areas.get(flag).flag,
                areas.map(Area::bounds).merged(() -> areas.get(moved ? flag : mesh).bounds),
                merging.byAspect(
                        LevelFile.NAV_ZOMBIES,
                        Words.format(
                                "Navigation area at x %.0f, z %.0f",
                                areas.base().flag.position().x(),
                                areas.base().flag.position().z()),
                        areas.map(Area::zombies),
                        Aspect.AREA_ZOMBIES),
                areas.get(mesh).mesh);
    }
}
