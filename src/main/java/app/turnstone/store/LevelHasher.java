package app.turnstone.store;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.Rejection;
import app.turnstone.format.Formats;
import app.turnstone.format.foliage.FoliageHeader;
import app.turnstone.level.Damage;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.HoleTile;
import app.turnstone.level.terrain.SplatTile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Computes the level hash exactly as the game does. Refuses a map on which the game's load aborts, as it has none. */
public final class LevelHasher {
    private static final long WHOLE = Long.MAX_VALUE;

    /** {@code always} says that a missing file still has an entry, of zeros. */
    private record Source(String label, LevelFile<?> file, long limit, boolean always) {
        Source(LevelFile<?> file, long limit) {
            this(file.name(), file, limit, false);
        }
    }

    private LevelHasher() {}

    /** Parses only the two files that say what is hashed; hashing the result streams the rest. */
    public static StoredMap loadForHashing(Path folder) throws IOException {
        return LevelLoader.load(folder, file -> file == LevelFile.CONFIG || file == LevelFile.HIERARCHY, Progress.NONE);
    }

    public static LevelHash of(StoredMap map) {
        return of(map.level(), map.files()::get, path -> null);
    }

    /** Of a level that has no folder, such as a snapshot's. */
    public static LevelHash of(Level level) {
        return of(
                level,
                path -> null,
                path -> level.has(LevelFile.of(path)) ? Formats.encode(level.part(LevelFile.of(path))) : null);
    }

    /** The hash that the map will have once the plan is saved. */
    public static LevelHash after(SavePlan plan) {
        Map<String, SavePlan.Change> changes = plan.changes().stream()
                .collect(Collectors.toMap(change -> change.file().path(), change -> change));
        return of(
                plan.level(),
                path -> changes.containsKey(path) ? null : plan.base().files().get(path),
                path -> changes.containsKey(path) ? changes.get(path).content() : null);
    }

    private static LevelHash of(
            Level level, Function<String, @Nullable StoredFile> stored, Function<String, @Nullable Blob> pending) {
        // A task for each file: their sizes differ too much for a parallel stream's even split.
        List<ForkJoinTask<Optional<LevelHash.Entry>>> tasks = sources(level).stream()
                .map(source -> ForkJoinTask.adapt(
                        () -> entry(source, stored.apply(source.file.path()), pending.apply(source.file.path()))))
                .toList();
        return new LevelHash(ForkJoinTask.invokeAll(tasks).stream()
                .flatMap(task -> task.join().stream())
                .toList());
    }

    private static Optional<LevelHash.Entry> entry(Source source, @Nullable StoredFile stored, @Nullable Blob pending) {
        Blob content = stored != null ? stored.disk() : pending;
        if (content == null) {
            return source.always
                    ? Optional.of(new LevelHash.Entry(source.label, source.file.path(), Digest.ZERO))
                    : Optional.empty();
        }
        try {
            long limit = source.file == LevelFile.FOLIAGE ? FoliageHeader.length(content) : source.limit;
            return Optional.of(new LevelHash.Entry(
                    source.label,
                    source.file.path(),
                    stored != null ? stored.digest(limit) : Digest.of(content, limit)));
        } catch (IOException | Refusal e) {
            throw unhashable(Refusal.describe(e));
        }
    }

    private static List<Source> sources(Level level) {
        Part<Hierarchy> part = level.part(LevelFile.HIERARCHY);
        Damage damage = part.damage();
        if (damage != null && (damage.abortsLoad() || !(part.kept() instanceof Bytes))) {
            throw unhashable(damage.toString());
        }
        Hierarchy hierarchy = part.value();
        List<Source> sources = new ArrayList<>();
        for (ListedTile tile : hierarchy.tiles()) {
            sources.add(new Source(LevelFile.heights(tile.coord()), HeightTile.LENGTH));
            sources.add(new Source(LevelFile.splats(tile.coord()), SplatTile.LENGTH));
            sources.add(new Source(LevelFile.holes(tile.coord()), HoleTile.LENGTH));
        }
        if (hierarchy.usesFoliageBlob()) {
            boolean first = sources.isEmpty()
                    || hierarchy
                                    .items()
                                    .indexOf(hierarchy
                                            .ids(ItemType.FOLIAGE_SYSTEM)
                                            .get(0))
                            < hierarchy
                                    .items()
                                    .indexOf(hierarchy.ids(ItemType.LANDSCAPE).get(0));
            sources.add(first ? 0 : sources.size(), new Source("Foliage", LevelFile.FOLIAGE, WHOLE, false));
        }
        sources.add(new Source(LevelFile.HIERARCHY, hierarchy.encoding().hashedBytes()));
        sources.add(new Source(LevelFile.INFO, WHOLE));
        if (configCounts(level.part(LevelFile.CONFIG))) {
            sources.add(new Source(LevelFile.CONFIG, WHOLE));
        }
        Stream.of(LevelFile.LIGHTING, LevelFile.NODES, LevelFile.OBJECTS)
                .forEach(file -> sources.add(new Source(file.name(), file, WHOLE, true)));
        sources.add(new Source("Resources.dat", LevelFile.TREES, WHOLE, true));
        return sources;
    }

    /** A rejected file has no entry. Where we could not read it but the game might, there is no telling. */
    private static boolean configCounts(Part<ConfigDocument> config) {
        if (config.damage() != null
                && config.value().rejection().filter(Rejection::byGame).isEmpty()) {
            throw unhashable(config.damage().toString());
        }
        return config.isReadable();
    }

    private static Refusal unhashable(String why) {
        return new Refusal("The map cannot be hashed: " + why);
    }
}
