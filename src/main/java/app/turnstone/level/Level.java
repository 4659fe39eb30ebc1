package app.turnstone.level;

import app.turnstone.base.Blob;
import app.turnstone.base.Lazy;
import app.turnstone.base.Refusal;
import app.turnstone.config.LevelConfig;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.spawn.Spawns;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Limit;
import app.turnstone.level.world.LevelInfo;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/**
 * A whole map as an immutable value: a part for each of its files. An edit gives a new level that shares every part
 * it did not touch, so a part is unsaved, or needs redrawing, exactly when it is not the same object as before.
 */
public final class Level {
    /** A level with no files. */
    public static final Level EMPTY = new Level(TreePMap.empty(), TreePMap.empty(), null, null);

    private final PSortedMap<String, Part<?>> parsed;

    /** Apart from the parsed files, because a map may carry thousands and most edits leave them all alone. */
    private final PSortedMap<String, Part<?>> carried;

    private final Lazy<GroundSource.Converted> converted;
    private final Lazy<Ground> ground;

    private Level(
            PSortedMap<String, Part<?>> parsed,
            PSortedMap<String, Part<?>> carried,
            @Nullable Lazy<GroundSource.Converted> converted,
            @Nullable Lazy<Ground> ground) {
        this.parsed = parsed;
        this.carried = carried;
        this.converted = converted != null ? converted : new Lazy<>(() -> GroundSource.convert(this));
        this.ground = ground != null ? ground : new Lazy<>(() -> GroundSource.assemble(this, this.converted));
    }

    @SuppressWarnings("unchecked")
    public <T> Part<T> part(LevelFile<T> file) {
        Part<?> part = mapOf(file).get(file.path());
        return part == null ? Part.absent(file, file.empty()) : (Part<T>) part;
    }

    /** The file's content for showing: for an unreadable file, what could be read of it. */
    public <T> T get(LevelFile<T> file) {
        return part(file).value();
    }

    /** The file's content for an edit that depends on it; refuses an unreadable file by name. */
    public <T> T require(LevelFile<T> file) {
        Part<T> part = part(file);
        if (part.damage() != null) {
            throw new Refusal("This needs " + file + ", which is damaged and stays read-only ("
                    + part.damage().cause()
                    + "). Restore it from a snapshot, or repair it in Problems or with \"turnstone check\"");
        }
        return part.value();
    }

    public boolean has(LevelFile<?> file) {
        Part<?> part = mapOf(file).get(file.path());
        return part != null && part.exists();
    }

    /** Changes a file, creating it if it is absent. An equal value changes nothing, and creates nothing. */
    public <T> Level with(LevelFile<T> file, T value) {
        Part<T> old = part(file);
        boolean creates = file.kind() == LevelFile.Kind.CARRIED && !old.exists();
        if (!creates && (old.value() == value || old.value().equals(value))) {
            return this;
        }
        require(file);
        if (value instanceof Spawns spawns) {
            requireRoom(file, spawns.points().size());
        }
        return withPart(new Part<>(file, value, true, null, old.kept()));
    }

    public <T> Level update(LevelFile<T> file, UnaryOperator<T> change) {
        return with(file, change.apply(require(file)));
    }

    /** Deletes a file. */
    public Level without(LevelFile<?> file) {
        return mapOf(file).containsKey(file.path())
                ? replacing(file, mapOf(file).minus(file.path()))
                : this;
    }

    /** Puts a part in as it is, even over a damaged one: for loading, restoring and repairs that the user asked for. */
    public Level withPart(Part<?> part) {
        return replacing(part.file(), mapOf(part.file()).plus(part.file().path(), part));
    }

    /** Takes one file over from another level, or drops it where that level has none. */
    public Level withPartOf(Level source, LevelFile<?> file) {
        Part<?> part = source.mapOf(file).get(file.path());
        return part == null ? without(file) : withPart(part);
    }

    /** The parts of the files that exist. */
    public Stream<Part<?>> parts() {
        return Stream.concat(parsed.values().stream(), carried.values().stream())
                .filter(Part::exists);
    }

    /** The carried files whose path starts with this, such as {@code Bundles/}, by path. */
    public Map<String, Blob> carriedUnder(String prefix) {
        Map<String, Blob> found = new TreeMap<>();
        carried.subMap(prefix, prefix + Character.MAX_VALUE)
                .forEach((path, part) -> found.put(path, (Blob) part.value()));
        return found;
    }

    public List<Damage> damage() {
        return parsed.values().stream()
                .flatMap(part -> Stream.ofNullable(part.damage()))
                .toList();
    }

    /** The files whose part is not the same object in both levels, by path. */
    public List<LevelFile<?>> changedSince(Level other) {
        Map<String, LevelFile<?>> changed = new TreeMap<>();
        collectChanges(parsed, other.parsed, changed);
        collectChanges(carried, other.carried, changed);
        return List.copyOf(changed.values());
    }

    /** Whether any of these files differs between the two levels. */
    public boolean differs(Level other, LevelFile<?>... files) {
        return Stream.of(files)
                .anyMatch(file ->
                        mapOf(file).get(file.path()) != other.mapOf(file).get(file.path()));
    }

    public LevelInfo info() {
        return get(LevelFile.INFO);
    }

    /** The settings in force: the defaults where Config.json is absent or rejected. */
    public LevelConfig config() {
        return get(LevelFile.CONFIG).values();
    }

    public Hierarchy hierarchy() {
        return get(LevelFile.HIERARCHY);
    }

    /** The items of a type that the game ends up with: those of the hierarchy, then those it makes of legacy nodes. */
    public List<HierarchyItem> items(ItemType type) {
        return Stream.concat(
                        hierarchy().items(type).stream(),
                        get(LevelFile.NODES).pending().stream().filter(item -> item.type() == type))
                .toList();
    }

    public List<Volume> volumes(ItemType type) {
        return volumes(type, item -> true);
    }

    public List<Volume> volumes(ItemType type, Predicate<HierarchyItem> wanted) {
        return items(type).stream().filter(wanted).map(hierarchy()::volumeOf).toList();
    }

    /** Whether the game builds the ground from the legacy images at every load, over any tiles in their range. */
    public boolean hasLegacyGround() {
        return config().bool("Use_Legacy_Ground") && !has(LevelFile.CONVERTED_MARKER);
    }

    /** The terrain as the game would have it, and none for {@link #EMPTY}. The first call on a legacy level takes a moment. */
    public Ground ground() {
        return this == EMPTY ? Ground.NONE : ground.get();
    }

    private PSortedMap<String, Part<?>> mapOf(LevelFile<?> file) {
        return file.kind() == LevelFile.Kind.CARRIED ? carried : parsed;
    }

    private Level replacing(LevelFile<?> file, PSortedMap<String, Part<?>> next) {
        return switch (file.kind()) {
            case CARRIED -> new Level(parsed, next, converted, null);
            case INFO, LEGACY_IMAGE, LEGACY_BYTES -> new Level(next, carried, null, null);
            case CONFIG, HIERARCHY, HEIGHTS, SPLATS, HOLES -> new Level(next, carried, converted, null);
            default -> new Level(next, carried, converted, ground);
        };
    }

    /** Goes through both in step, since looking up each of some thousands of paths is far slower. */
    private static void collectChanges(
            PSortedMap<String, Part<?>> a, PSortedMap<String, Part<?>> b, Map<String, LevelFile<?>> changed) {
        if (a == b) {
            return;
        }
        Deque<Part<?>> others = new ArrayDeque<>(b.values());
        Consumer<Part<?>> note = part -> changed.put(part.file().path(), part.file());
        for (Part<?> part : a.values()) {
            while (!others.isEmpty()
                    && others.peek() != part
                    && others.element().file().path().compareTo(part.file().path()) <= 0) {
                note.accept(others.remove());
            }
            if (others.peek() == part) {
                others.remove();
            } else {
                note.accept(part);
            }
        }
        others.forEach(note);
    }

    private static void requireRoom(LevelFile<?> file, int points) {
        switch (file.kind()) {
            case PLAYERS -> Limit.require(points, Limit.BYTE, "player spawns");
            case VEHICLES -> Limit.require(points, Limit.SHORT, "vehicle spawns");
            case ANIMALS -> Limit.require(points, Limit.SHORT, "animal spawns");
            default -> {}
        }
    }
}
