package app.turnstone.patch;

import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.patch.match.Alignment;
import app.turnstone.patch.match.Parts;
import app.turnstone.patch.match.RowFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What changed between two levels, byte for byte: records before and after, rectangles of terrain, tiles of foliage, and other files
 * whole. For two states of one open level, its cost follows the size of the edit. It applies only to a level that has
 * what it was derived from; to carry an edit over to one that has moved on, see {@code Reconciliation.ofEdit}.
 */
public final class Patch {
    public static final Patch NONE = new Patch(List.of());

    /** A level does not have what the patch replaces. */
    public static final class Misfit extends Refusal {
        private static final long serialVersionUID = 1;

        Misfit(String path) {
            super(path + " is not as it was when this change was made");
        }
    }

    final List<Delta> deltas;

    Patch(List<Delta> deltas) {
        this.deltas = List.copyOf(deltas);
    }

    /** The levels may have been loaded apart. Applied to {@code before}, it gives the files of {@code after}. */
    public static Patch between(Level before, Level after) {
        return byId(before, Alignment.of(after, before, List.of()));
    }

    /** For levels in which one id means one record. Applied to {@code before}, it gives the ids of the other too. */
    public static Patch byId(Level before, Level aligned) {
        List<Delta> deltas = new ArrayList<>();
        for (LevelFile<?> file : aligned.changedSince(before)) {
            Optional<RowFile<?, ?>> rows =
                    RowFile.of(file).filter(it -> it.isSeparable(before) && it.isSeparable(aligned));
            if (rows.isPresent()) {
                RowsDelta.between(rows.get(), before, aligned).ifPresent(deltas::add);
            } else if (file.kind() == LevelFile.Kind.CARRIED) {
                (file.equals(LevelFile.FOLIAGE) ? FoliageDelta.between(before, aligned) : Optional.<Delta>empty())
                        .or(() -> FileDelta.ofCarried(file, before, aligned))
                        .filter(delta -> !(delta instanceof FoliageDelta foliage && foliage.isEmpty()))
                        .ifPresent(deltas::add);
            } else if (!Parts.same(before, aligned, file)) {
                deltas.add(TileDelta.between(file, before, aligned)
                        .orElseGet(() -> FileDelta.between(file, before, aligned)));
            }
        }
        return new Patch(deltas);
    }

    public boolean isEmpty() {
        return deltas.isEmpty();
    }

    /** The paths of the files that it changes. */
    public List<String> files() {
        return deltas.stream().map(Delta::path).distinct().toList();
    }

    /** The whole files that applying it puts in. */
    public List<ContentRef> contents() {
        return deltas.stream()
                .flatMap(Delta::contents)
                .map(ContentRef::of)
                .distinct()
                .toList();
    }

    /** Refuses, by file, a level that does not have what the patch replaces. */
    public Level applyTo(Level level) {
        Level result = level;
        for (Delta delta : deltas) {
            result = delta.applyTo(result);
        }
        return result;
    }

    /** The patch that takes this one back. */
    public Patch inverse() {
        return new Patch(IntStream.range(0, deltas.size())
                .mapToObj(i -> deltas.get(deltas.size() - 1 - i).inverse())
                .toList());
    }

    /** This patch and then the next, as one. */
    public Patch then(Patch next) {
        return new Patch(Stream.concat(deltas.stream(), next.deltas.stream()).toList());
    }
}
