package app.turnstone.things;

import app.turnstone.assets.schema.OwnReferences;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Blob;
import app.turnstone.base.Guid;
import app.turnstone.level.BakeBox;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavBounds;
import app.turnstone.level.world.NavFlags;
import app.turnstone.level.world.NavZombies;
import app.turnstone.things.AttributeId.Known;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/**
 * A navigation area: its flag, with its entries in the bounds and the zombie settings, and its baked mesh. The scale's
 * x and z are its extent in metres.
 *
 * @param index its place in the three lists, and the number of its mesh file
 */
record FlagThing(ThingId id, Vec3 position, float width, float length, NavZombies.Entry zombies, int index)
        implements Thing {
    private static final float LEAST = 32;
    private static final float MOST = 1024;
    /** A server looks this far past a gap in the mesh files' numbers. */
    private static final int GAP = 5;

    @Override
    public String label() {
        return "Navigation area " + index;
    }

    @Override
    public Pose pose() {
        return Pose.at(position).withScale(new Vec3(width, 1, length));
    }

    @Override
    public Set<Ability> abilities() {
        return Set.of(Ability.SCALE);
    }

    @Override
    public Thing withPose(Pose next) {
        return new FlagThing(
                id,
                next.position(),
                extent(width, next.scale().x()),
                extent(length, next.scale().z()),
                zombies,
                index);
    }

    private static float extent(float before, float wanted) {
        return wanted == before ? before : Math.max(LEAST, Math.min(MOST, Math.abs(wanted)));
    }

    @Override
    public List<Attribute> attributes(Things in) {
        NavZombies.Entry z = zombies;
        return List.of(
                Attribute.bool(
                        Known.SPAWNS_ZOMBIES,
                        z.spawnZombies(),
                        next -> with(z.difficulty(), z.maxZombies(), next, z.hyperAgro(), z.maxBosses())),
                Attribute.whole(
                        Known.MOST_ZOMBIES,
                        z.maxZombies(),
                        0,
                        Limit.BYTE,
                        next -> with(z.difficulty(), (int) next, z.spawnZombies(), z.hyperAgro(), z.maxBosses())),
                Attribute.whole(
                        Known.MOST_BOSSES,
                        z.maxBosses(),
                        -1,
                        Integer.MAX_VALUE,
                        next -> with(z.difficulty(), z.maxZombies(), z.spawnZombies(), z.hyperAgro(), (int) next)),
                Attribute.bool(
                        Known.HYPER_AGRO,
                        z.hyperAgro(),
                        next -> with(z.difficulty(), z.maxZombies(), z.spawnZombies(), next, z.maxBosses())),
                Attribute.guid(
                        Known.ZOMBIE_DIFFICULTY,
                        "zombie difficulty",
                        Guid.parse(z.difficulty().toString()).orElse(Guid.NONE),
                        next -> with(
                                ShortText.of(next.isNone() ? "" : next.toString()),
                                z.maxZombies(),
                                z.spawnZombies(),
                                z.hyperAgro(),
                                z.maxBosses())),
                Attribute.fact(
                        Known.BAKED_MESH,
                        in.level().has(LevelFile.navmesh(index))
                                ? LevelFile.navmesh(index).name()
                                : "none: use Map > Bake"));
    }

    private Thing with(ShortText difficulty, int most, boolean spawns, boolean hyper, int bosses) {
        return new FlagThing(
                id, position, width, length, new NavZombies.Entry(difficulty, most, spawns, hyper, bosses), index);
    }

    /** The bake box with its margin. */
    private NavBounds.Area bounds(Level level) {
        return BakeBox.of(level, position, width, length).bounds();
    }

    record Store() implements ThingStore<FlagThing> {
        @Override
        public List<LevelFile<?>> files() {
            return List.of(LevelFile.NAV_FLAGS, LevelFile.NAV_ZOMBIES);
        }

        @Override
        public RecordList<?> records(Level level) {
            return new RecordList<>(
                    LevelFile.NAV_FLAGS,
                    flags(level),
                    "navigation flag",
                    it -> ThingKind.NAV_FLAG,
                    it -> it.position().isFinite() && Float.isFinite(it.width() + it.height()));
        }

        @Override
        public Stream<FlagThing> all(Things in) {
            return flags(in.level())
                    .ids()
                    .mapToObj(row -> Objects.requireNonNull(find(in, new ThingId(ThingKind.NAV_FLAG, row))));
        }

        private static Rows<NavFlags.Flag> flags(Level level) {
            return level.get(LevelFile.NAV_FLAGS).rows();
        }

        @Override
        public @Nullable FlagThing find(Things in, ThingId id) {
            NavFlags file = in.level().get(LevelFile.NAV_FLAGS);
            NavFlags.Flag flag = file.rows().find(id.row());
            if (flag == null) {
                return null;
            }
            int index = file.rows().indexOf(id.row());
            return new FlagThing(
                    id,
                    flag.position(),
                    file.extent(flag.width()),
                    file.extent(flag.height()),
                    in.level().get(LevelFile.NAV_ZOMBIES).get(index),
                    index);
        }

        @Override
        public Stream<ThingId> changed(Level a, Level b) {
            IntStream rows = a.differs(b, LevelFile.NAV_ZOMBIES) || flags(a).size() != flags(b).size()
                    ? IntStream.concat(flags(a).ids(), flags(b).ids()).distinct()
                    : Rows.changedIds(flags(a), flags(b));
            return rows.mapToObj(row -> new ThingId(ThingKind.NAV_FLAG, row));
        }

        @Override
        public Level replace(Things in, List<FlagThing> things) {
            Level level = in.level();
            for (FlagThing next : things) {
                FlagThing old = Objects.requireNonNull(find(in, next.id));
                level = level.update(LevelFile.NAV_FLAGS, file -> {
                    NavFlags.Flag stored = file.rows().get(next.id.row());
                    return file.withRows(file.rows()
                            .with(
                                    next.id.row(),
                                    new NavFlags.Flag(
                                            next.position,
                                            next.width == old.width ? stored.width() : file.stored(next.width),
                                            next.length == old.length ? stored.height() : file.stored(next.length))));
                });
                if (!next.bounds(level).equals(old.bounds(level))) {
                    level = withBounds(
                            level, bounds(in.on(level), old.index + 1).with(old.index, next.bounds(level)));
                }
                if (!next.zombies.equals(old.zombies)) {
                    level = withZombies(level, zombies(level, old.index + 1).with(old.index, next.zombies));
                }
            }
            return level;
        }

        @Override
        public Level remove(Things in, List<ThingId> ids) {
            List<Integer> gone =
                    ids.stream().map(id -> flags(in.level()).indexOf(id.row())).toList();
            int before = flags(in.level()).size();
            // Areas that have bounds and no flag move up too.
            int inPlay = Math.max(
                    before, in.level().get(LevelFile.NAV_BOUNDS).areas().size());
            Level level = OwnReferences.renumber(
                    in.level(),
                    ReferenceKind.AREA,
                    area -> gone.contains(area)
                            ? ReferenceKind.NO_AREA
                            : area >= inPlay
                                    ? area
                                    : area
                                            - (int) gone.stream()
                                                    .filter(index -> index < area)
                                                    .count());
            for (ThingId id : ids) {
                int index = flags(level).indexOf(id.row());
                int count = flags(level).size() - 1;
                level = level.update(
                        LevelFile.NAV_FLAGS, file -> file.withRows(file.rows().without(id.row())));
                level = withBounds(
                        level, without(level.get(LevelFile.NAV_BOUNDS).areas(), index));
                level = withZombies(
                        level, without(level.get(LevelFile.NAV_ZOMBIES).entries(), index));
                for (int mesh = index; mesh < count; mesh++) {
                    LevelFile<Blob> from = LevelFile.navmesh(mesh + 1);
                    level = level.has(from)
                            ? level.with(LevelFile.navmesh(mesh), level.get(from))
                            : level.without(LevelFile.navmesh(mesh));
                }
                level = withoutMeshesFrom(level, count);
            }
            return level;
        }

        /** A copy has no mesh: those are baked in world space. */
        @Override
        public Level add(Things in, List<FlagThing> things, Consumer<ThingId> added) {
            Level level = withoutMeshesFrom(in.level(), flags(in.level()).size());
            for (FlagThing thing : things) {
                int index = flags(level).size();
                added.accept(new ThingId(ThingKind.NAV_FLAG, flags(level).nextId()));
                level = level.update(
                        LevelFile.NAV_FLAGS,
                        file -> file.withRows(file.rows()
                                .plus(new NavFlags.Flag(
                                        thing.position, file.stored(thing.width), file.stored(thing.length)))));
                level = withBounds(level, bounds(in.on(level), index).plus(index, thing.bounds(level)));
                level = withZombies(level, zombies(level, index).plus(index, thing.zombies));
            }
            return level;
        }

        /** The stored bounds, filled up to {@code count} from the flags; real levels have too few and too many. */
        private PVector<NavBounds.Area> bounds(Things in, int count) {
            List<NavBounds.Area> stored = in.level().get(LevelFile.NAV_BOUNDS).areas();
            return TreePVector.from(stored)
                    .plusAll(
                            stored.size() >= count
                                    ? List.of()
                                    : all(in).limit(count)
                                            .skip(stored.size())
                                            .map(flag -> flag.bounds(in.level()))
                                            .toList());
        }

        private static PVector<NavZombies.Entry> zombies(Level level, int count) {
            List<NavZombies.Entry> stored = level.get(LevelFile.NAV_ZOMBIES).entries();
            return TreePVector.from(stored)
                    .plusAll(Collections.nCopies(Math.max(0, count - stored.size()), NavZombies.Entry.DEFAULT));
        }

        private static <T> List<T> without(List<T> list, int index) {
            return index < list.size() ? TreePVector.from(list).minus(index) : list;
        }

        private static Level withBounds(Level level, List<NavBounds.Area> areas) {
            return level.update(LevelFile.NAV_BOUNDS, file -> new NavBounds(file.version(), areas));
        }

        private static Level withZombies(Level level, List<NavZombies.Entry> entries) {
            return level.update(LevelFile.NAV_ZOMBIES, file -> new NavZombies(file.version(), entries));
        }

        private static Level withoutMeshesFrom(Level level, int first) {
            Level result = level;
            for (int mesh = first; mesh <= Limit.BYTE + GAP; mesh++) {
                result = result.without(LevelFile.navmesh(mesh));
            }
            return result;
        }
    }
}
