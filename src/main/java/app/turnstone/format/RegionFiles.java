package app.turnstone.format;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.format.codec.Malformed;
import app.turnstone.level.Damage;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.value.Regions;
import app.turnstone.level.value.Rows;
import app.turnstone.level.world.LevelObjects;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The oldest layout: one file a region, which the game reads only where the combined file is missing. */
public final class RegionFiles {
    /** Far more than the 65,535 records that one can hold. */
    private static final int MAX_BYTES = 4 << 20;

    private RegionFiles() {}

    /** Gives each missing combined file the content of its region files. Its first edit then creates it. */
    public static Level fillIn(Level level) {
        long[] ordinal = {0};
        Level filled = fill(
                level,
                LevelFile.OBJECTS,
                "Objects/Objects_",
                LevelObjects.EMPTY::withRows,
                (in, region) -> ObjectsFormat.readObject(in, 1, region, ++ordinal[0]));
        filled = fill(
                filled,
                LevelFile.ITEM_POINTS,
                "Spawns/Items_",
                LevelFile.ITEM_POINTS.empty()::withPoints,
                SpawnFormats.Grid::readPoint);
        return fill(
                filled,
                LevelFile.ZOMBIE_POINTS,
                "Spawns/Animals_",
                LevelFile.ZOMBIE_POINTS.empty()::withPoints,
                SpawnFormats.Grid::readPoint);
    }

    private static <T, R> Level fill(
            Level level,
            LevelFile<T> file,
            String prefix,
            Function<Rows<R>, T> wrap,
            BiFunction<BinaryReader, Integer, R> record) {
        Map<String, Blob> files = level.has(file) ? Map.of() : level.carriedUnder(prefix);
        if (files.isEmpty()) {
            return level;
        }
        List<R> records = new ArrayList<>();
        Damage damage = null;
        for (int region = 0; region < Regions.COUNT; region++) {
            String path = prefix + region / Regions.PER_SIDE + "_" + region % Regions.PER_SIDE + ".dat";
            Blob content = files.get(path);
            try {
                if (content != null) {
                    BinaryReader in = new BinaryReader(content.read(MAX_BYTES));
                    for (int left = in.u8() == 0 ? 0 : in.u16(); left > 0; left--) {
                        records.add(record.apply(in, region));
                    }
                }
            } catch (Malformed e) {
                damage = e.in(LevelFile.carried(path));
            } catch (Refusal | UncheckedIOException e) {
                damage = new Damage(path, 0, Refusal.describe(e), false);
            }
        }
        Part<T> part = new Part<>(file, wrap.apply(Rows.of(records)), false, damage, Bytes.EMPTY);
        return part.equals(level.part(file)) ? level : level.withPart(part);
    }
}
