package app.turnstone.format;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.config.ConfigDocument;
import app.turnstone.format.codec.BinaryCodec;
import app.turnstone.format.codec.Codec;
import app.turnstone.format.codec.Malformed;
import app.turnstone.level.Damage;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.HoleTile;
import app.turnstone.level.terrain.SplatTile;
import app.turnstone.level.world.LevelObjects;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;

/** Reads and writes any file of a level. */
public final class Formats {
    /** For a file that is parsed. The largest real ones have a few megabytes. */
    public static final int MAX_BYTES = 128 << 20;

    private Formats() {}

    /** Never fails on bad content: that gives an unreadable part, which keeps the content. */
    @SuppressWarnings("unchecked")
    public static <T> Part<T> decode(LevelFile<T> file, Blob content) {
        if (file.kind() == LevelFile.Kind.CARRIED) {
            return Part.present(file, (T) content);
        }
        Bytes bytes;
        try {
            bytes = content instanceof Bytes inMemory ? inMemory : content.read(MAX_BYTES);
        } catch (Refusal | UncheckedIOException e) {
            return Part.unreadable(file, file.empty(), new Damage(file.path(), 0, Refusal.describe(e), false), content);
        }
        try {
            if (file.kind() != LevelFile.Kind.CONFIG) {
                requireData(
                        bytes,
                        file.kind() != LevelFile.Kind.HIERARCHY,
                        isVersioned(file)
                                || file.kind() == LevelFile.Kind.HIERARCHY
                                || file.kind() == LevelFile.Kind.HOLES);
            }
            return codec(file).read(file, bytes);
        } catch (Malformed e) {
            return Part.unreadable(file, file.empty(), e.in(file), bytes);
        }
    }

    /** The file's content. An unreadable part gives back exactly what was read. */
    public static <T> Blob encode(Part<T> part) {
        if (part.file().kind() == LevelFile.Kind.CARRIED) {
            return (Blob) part.value();
        }
        if (!part.isReadable()) {
            return part.kept();
        }
        try {
            return codec(part.file()).write(part.value()).plus(part.kept().read(MAX_BYTES));
        } catch (Refusal e) {
            throw new Refusal(part.file() + ": " + e.getMessage(), e);
        }
    }

    /** The version in which these objects would be saved. An edit can raise it above the one that was read. */
    public static int savedVersion(LevelObjects objects) {
        return new ObjectsFormat().versionFor(objects);
    }

    /** Whether the file's first byte is its version. */
    public static boolean isVersioned(LevelFile<?> file) {
        return file.kind() != LevelFile.Kind.CARRIED && codec(file) instanceof BinaryCodec;
    }

    /** Version control and crashes leave these in place of data. {@code headed} says that a real file never starts with zero. */
    private static void requireData(Bytes bytes, boolean binary, boolean headed) {
        String head = new String(bytes.array(), 0, Math.min(bytes.length(), 32), StandardCharsets.ISO_8859_1);
        if (head.startsWith("version https://git-lfs")) {
            throw new Malformed(0, "it is a Git LFS pointer, not the file itself");
        }
        if (headed && bytes.length() > 1 && bytes.isAllZeros()) {
            throw new Malformed(0, "it holds nothing but zeros, as a power cut or a failed copy leaves a file");
        }
        if (binary && head.startsWith("<<<<<<< ")) {
            throw new Malformed(0, "it holds merge-conflict markers in place of data");
        }
    }

    @SuppressWarnings("unchecked")
    static <T> Codec<T> codec(LevelFile<T> file) {
        return (Codec<T>)
                switch (file.kind()) {
                    case INFO -> new InfoFormat();
                    case CONFIG ->
                        new Verbatim<>(bytes -> Part.ofConfig(ConfigDocument.parse(bytes)), ConfigDocument::bytes);
                    case HIERARCHY -> new HierarchyFormat();
                    case OBJECTS -> new ObjectsFormat();
                    case BUILDABLES -> new BuildablesFormat();
                    case VISIBILITY -> new EditorFormats.Layers();
                    case LIGHTING -> new LightingFormat();
                    case ROAD_MATERIALS -> new RoadFormats.Materials();
                    case ROADS -> new RoadFormats.Paths();
                    case NAV_BOUNDS -> new NavigationFormats.Areas();
                    case NAV_FLAGS -> new NavigationFormats.Flags();
                    case NAV_ZOMBIES -> new NavigationFormats.Zombies();
                    case NODES -> new NodesFormat();
                    case TREES -> new TreesFormat();
                    case ITEM_TABLES -> new SpawnFormats.WithTables(SpawnKind.ITEM, 4);
                    case ITEM_POINTS -> new SpawnFormats.Grid(4);
                    case PLAYERS -> new SpawnFormats.Players();
                    case ZOMBIE_TABLES -> new ZombieTablesFormat();
                    case ZOMBIE_POINTS -> new SpawnFormats.Grid(1);
                    case VEHICLES -> new SpawnFormats.WithTables(SpawnKind.VEHICLE, 4);
                    case ANIMALS -> new SpawnFormats.WithTables(SpawnKind.ANIMAL, 3);
                    case EDITOR_VIEW -> EditorFormats.VIEW;
                    case EDITOR_SNAPPING -> EditorFormats.SNAPPING;
                    case EDITOR_BRUSH -> EditorFormats.BRUSH;
                    case HEIGHTS -> new TileFormat<>(HeightTile.LENGTH, HeightTile::new, HeightTile::bytes);
                    case SPLATS -> new TileFormat<>(SplatTile.LENGTH, SplatTile::new, SplatTile::bytes);
                    case HOLES -> new TileFormat<>(HoleTile.LENGTH, HoleTile::new, HoleTile::bytes);
                    case LEGACY_IMAGE -> new LegacyImageFormat();
                    case LEGACY_BYTES ->
                        new Verbatim<Bytes>(bytes -> Part.present((LevelFile<Bytes>) file, bytes), bytes -> bytes);
                    case CARRIED -> throw new IllegalArgumentException(file + " is not parsed");
                };
    }

    /** A value that carries its own bytes. */
    private record Verbatim<T>(Function<Bytes, Part<T>> reader, Function<T, Bytes> writer) implements Codec<T> {
        @Override
        public Part<T> read(LevelFile<T> file, Bytes bytes) {
            return reader.apply(bytes);
        }

        @Override
        public Bytes write(T value) {
            return writer.apply(value);
        }
    }
}
