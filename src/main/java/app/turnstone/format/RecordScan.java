package app.turnstone.format;

import app.turnstone.base.Bytes;
import app.turnstone.base.Words;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.format.codec.Malformed;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Regions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the records of a damaged file by how they look. It follows the stored counts while they lead to records, and
 * where they stop doing so, tries other counts for the regions just passed and keeps the one that leads furthest.
 */
final class RecordScan<R> {
    /** A count that is too low shows once the record left over, read as counts, gives one that is not zero. */
    private static final int LOOK_BACK = 64;

    private static final int MAX_REPAIRS = 256;
    private static final int LONGEST_RECORD = 84;

    /** The longest run of unrecognisable bytes that is searched for the next record. */
    private static final int MAX_GAP = 1 << 20;

    /**
     * One kind of record.
     *
     * @param reader given the region that the record is filed under
     * @param distinctive whether stray bytes can hardly pass for one, so that it can be found with no count to go by
     */
    record Shape<R>(BiFunction<BinaryReader, Integer, R> reader, Predicate<R> plausible, boolean distinctive) {}

    /**
     * What was found.
     *
     * @param whole whether every byte of the file is accounted for
     * @param lostBytes those in which no record was recognised
     */
    record Result<R>(List<R> records, List<String> repairs, boolean whole, int lostBytes) {}

    /** Where following the counts ended: at a record of this region that is not one, or after the last region. */
    private record Stop(int region, int offset, int lastRecordEnd) {}

    private final Bytes bytes;
    private final BinaryReader in;
    private final Shape<R> shape;
    private final Map<Integer, Integer> counts = new TreeMap<>();

    /** The offsets of records that look odd, such as one holding NaN, but fit in between the others. */
    private final Set<Integer> odd = new HashSet<>();

    RecordScan(Bytes bytes, Shape<R> shape) {
        this.bytes = bytes;
        this.shape = shape;
        in = new BinaryReader(bytes);
    }

    /** For a file of 4096 counted lists, starting at this offset. */
    Result<R> grid(int start) {
        int[] starts = new int[Regions.COUNT];
        List<R> records = new ArrayList<>();
        Stop stop = walk(0, start, starts, records);
        for (int left = MAX_REPAIRS; left > 0 && !isEnd(stop) && repair(stop, starts); left--) {
            records.clear();
            stop = walk(0, start, starts, records);
        }
        List<String> repairs = counts.entrySet().stream()
                .map(count -> Words.format(
                        "the count at byte %d (region %d, %d) was %d and is now %d",
                        starts[count.getKey()],
                        count.getKey() / Regions.PER_SIDE,
                        count.getKey() % Regions.PER_SIDE,
                        in.at(starts[count.getKey()]).u16(),
                        count.getValue()))
                .toList();
        return new Result<>(records, repairs, isEnd(stop), isEnd(stop) ? 0 : search(stop.offset, records, false));
    }

    /** For one list, whatever its count says. */
    Result<R> flat(int start) {
        List<R> records = new ArrayList<>();
        int lost = search(start, records, true);
        return new Result<>(records, List.of(), lost == 0, lost);
    }

    private boolean isEnd(Stop stop) {
        return stop.region == Regions.COUNT && stop.offset == bytes.length();
    }

    private Stop walk(int firstRegion, int start, int @Nullable [] starts, @Nullable List<R> records) {
        int offset = start;
        int lastRecordEnd = start;
        for (int region = firstRegion; region < Regions.COUNT; region++) {
            if (starts != null) {
                starts[region] = offset;
            }
            if (offset + 2 > bytes.length()) {
                return new Stop(region, offset, lastRecordEnd);
            }
            int count = counts.getOrDefault(region, in.at(offset).u16());
            offset += 2;
            for (; count > 0; count--) {
                R record = read(offset, region);
                if (record == null) {
                    return new Stop(region, offset, lastRecordEnd);
                }
                if (records != null) {
                    records.add(record);
                }
                offset = in.position();
                lastRecordEnd = offset;
            }
        }
        return new Stop(Regions.COUNT, offset, lastRecordEnd);
    }

    /** Makes the one change that gets furthest past the stop, if any does. */
    private boolean repair(Stop stop, int[] starts) {
        // At a cut there is too little left to confirm a guess, unless it accounts for the whole file.
        long best = bytes.length() - stop.offset < LONGEST_RECORD ? bytes.length() : stop.offset;
        Runnable change = null;
        int last = Math.min(stop.region, Regions.COUNT - 1);
        for (int region = last; region >= Math.max(0, last - LOOK_BACK); region--) {
            for (int count = 0, offset = starts[region] + 2;
                    offset <= bytes.length() && count <= Limit.SHORT;
                    count++) {
                long reach = reach(walk(region + 1, offset, null, null), offset);
                if (reach > best) {
                    best = reach;
                    int where = region;
                    int right = count;
                    change = () -> counts.put(where, right);
                }
                offset = read(offset, region) == null ? Integer.MAX_VALUE : in.position();
            }
        }
        if (stop.region < Regions.COUNT && !odd.contains(stop.offset)) {
            odd.add(stop.offset);
            int after = read(stop.offset, stop.region) == null ? Integer.MAX_VALUE : in.position();
            if (reach(walk(stop.region, starts[stop.region], null, null), after) > best) {
                return true;
            }
            odd.remove(stop.offset);
        }
        if (change != null) {
            change.run();
        }
        return change != null;
    }

    /** A guess is only worth something if it leads to the very end, or to a record beyond the place of the guess. */
    private long reach(Stop stop, int guessedUpTo) {
        return isEnd(stop) ? Long.MAX_VALUE : stop.lastRecordEnd > guessedUpTo ? stop.lastRecordEnd : -1;
    }

    /** Takes every record from here on, and gives the number of bytes that are none. Zeros may be counts, and no loss. */
    private int search(int from, List<R> records, boolean countZeros) {
        int lost = 0;
        int gap = 0;
        for (int offset = from; offset < bytes.length(); ) {
            R record = shape.distinctive && gap < MAX_GAP ? read(offset, Regions.NONE) : null;
            if (record == null) {
                lost += countZeros || bytes.array()[offset] != 0 ? 1 : 0;
                gap++;
                offset++;
            } else {
                records.add(record);
                // What lay between was no more than a count.
                lost -= !countZeros && gap > 0 && lost > 0 ? 1 : 0;
                gap = 0;
                offset = in.position();
            }
        }
        return lost;
    }

    private @Nullable R read(int offset, int region) {
        try {
            R record = shape.reader.apply(in.at(offset), region);
            return shape.plausible.test(record) || odd.contains(offset) ? record : null;
        } catch (Malformed e) {
            return null;
        }
    }
}
