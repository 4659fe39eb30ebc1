package app.turnstone.unity.file;

import app.turnstone.base.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** Some bytes of a container's unpacked stream. */
public record Range(long offset, long size) {
    public long end() {
        return offset + size;
    }

    /** A part of it, counted from its own start. */
    public Range part(long from, long length) {
        if (from < 0 || length < 0 || from > size || length > size - from) {
            throw BundleException.damaged(
                    Words.format("it refers to %,d bytes at byte %,d of only %,d", length, from, size));
        }
        return new Range(offset + from, length);
    }

    /** In order, with those that touch or overlap made one. */
    static List<Range> merged(Collection<Range> ranges) {
        List<Range> merged = new ArrayList<>();
        for (Range next :
                ranges.stream().sorted(Comparator.comparingLong(Range::offset)).toList()) {
            Range last = merged.isEmpty() ? null : merged.get(merged.size() - 1);
            if (last != null && next.offset <= last.end()) {
                merged.set(merged.size() - 1, new Range(last.offset, Math.max(last.end(), next.end()) - last.offset));
            } else {
                merged.add(next);
            }
        }
        return merged;
    }
}
