package app.turnstone.things;

import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.Regions;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.Rows;
import app.turnstone.things.AttributeId.Known;
import app.turnstone.things.indexed.TableSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A spawn point of any of the five kinds, with the tables that its index refers to. */
record SpawnThing(ThingId id, SpawnKind spawns, SpawnPoint row, TableSet tables) implements Thing {
    private static final Rgb PLAYER = Rgb.of(0x4DA3FF);
    private static final Rgb ARENA_START = Rgb.of(0xFF7A45);

    @Override
    public String label() {
        if (spawns == SpawnKind.PLAYER) {
            return row.alternate() ? "Arena start" : "Player spawn";
        }
        return tables.has(row.table()) ? tables.name(row.table()) : "Missing table " + row.table();
    }

    @Override
    public Pose pose() {
        return Pose.at(row.position()).withYaw(row.yaw());
    }

    @Override
    public Set<Ability> abilities() {
        return spawns == SpawnKind.VEHICLE || spawns == SpawnKind.PLAYER ? Set.of(Ability.TURN) : Set.of();
    }

    @Override
    public Thing withPose(Pose next) {
        if (spawns.inGrid()) {
            Regions.require(next.position(), spawns.label() + " spawns");
        }
        SpawnPoint moved = row.withPosition(next.position());
        return with(
                abilities().contains(Ability.TURN) && next.turnsFrom(pose())
                        ? moved.withYaw(next.angles().y())
                        : moved);
    }

    @Override
    public Optional<Rgb> colour() {
        if (spawns == SpawnKind.PLAYER) {
            return Optional.of(row.alternate() ? ARENA_START : PLAYER);
        }
        return tables.has(row.table()) ? Optional.of(tables.colour(row.table())) : Optional.empty();
    }

    @Override
    public List<Attribute> attributes(Things in) {
        if (spawns == SpawnKind.PLAYER) {
            return List.of(Attribute.bool(
                    Known.ARENA_START,
                    row.alternate(),
                    next -> with(new SpawnPoint(0, row.position(), row.yawStep(), next, row.region()))));
        }
        return List.of(Attribute.choice(
                new AttributeId.Table(spawns), row.table(), tables.numberedNames(), next -> with(row.withTable(next))));
    }

    private Thing with(SpawnPoint next) {
        return new SpawnThing(id, spawns, next, tables);
    }

    static final class Store extends RowStore<SpawnPoint, SpawnThing> {
        private static final ToIntFunction<SpawnPoint> REGION = SpawnPoint::region;

        private final SpawnKind spawns;

        Store(SpawnKind spawns) {
            super(ThingKind.of(spawns));
            this.spawns = spawns;
        }

        @Override
        public List<LevelFile<?>> files() {
            return List.of(spawns.pointsFile());
        }

        @Override
        public RecordList<?> records(Level level) {
            return new RecordList<>(
                    spawns.pointsFile(),
                    rows(level),
                    "spawn point",
                    it -> kind,
                    it -> it.position().isFinite());
        }

        @Override
        Rows<SpawnPoint> rows(Level level) {
            return spawns.points(level);
        }

        @Override
        Level store(Level level, Rows<SpawnPoint> rows) {
            return level.update(spawns.pointsFile(), file -> file.withPoints(rows));
        }

        @Override
        SpawnThing wrap(Things in, ThingId id, SpawnPoint row) {
            return new SpawnThing(id, spawns, row, in.tables(spawns));
        }

        @Override
        SpawnPoint unwrap(SpawnThing thing) {
            return thing.row;
        }

        @Override
        @Nullable
        ToIntFunction<SpawnPoint> filing(Level level) {
            return spawns.inGrid() ? REGION : null;
        }

        /** A point also changes with its table's name and colour. */
        @Override
        public Stream<ThingId> changed(Level a, Level b) {
            TableSet before = TableSet.of(a, spawns);
            TableSet after = TableSet.of(b, spawns);
            if (before.equals(after)) {
                return super.changed(a, b);
            }
            Rows<SpawnPoint> rows = rows(b);
            IntStream renamed = rows.ids()
                    .filter(id -> !before.looksSame(after, rows.get(id).table()));
            return Stream.concat(super.changed(a, b), renamed.mapToObj(id -> new ThingId(kind, id)))
                    .distinct();
        }

        /** Brings along the tables that the level lacks. */
        @Override
        public Level add(Things in, List<SpawnThing> things, Consumer<ThingId> added) {
            Level level = in.level();
            IdentityHashMap<TableSet, Map<Integer, Integer>> indices = new IdentityHashMap<>();
            List<SpawnPoint> rows = new ArrayList<>();
            for (SpawnThing thing : things) {
                Map<Integer, Integer> known = indices.computeIfAbsent(thing.tables, source -> new HashMap<>());
                int table = thing.row.table();
                if (spawns != SpawnKind.PLAYER && !known.containsKey(table)) {
                    TableSet.Imported imported = thing.tables.importInto(level, table);
                    level = imported.level();
                    known.put(table, imported.index());
                }
                rows.add(((SpawnThing) thing.movedTo(thing.position())).row.withTable(known.getOrDefault(table, 0)));
            }
            return append(level, rows, added);
        }
    }
}
