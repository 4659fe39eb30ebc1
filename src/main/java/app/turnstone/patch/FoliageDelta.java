package app.turnstone.patch;

import app.turnstone.base.Blob;
import app.turnstone.base.Refusal;
import app.turnstone.format.foliage.FoliageBlob;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.format.foliage.Spool;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The tiles of Foliage.blob that differ, each before and after as a tile file. */
record FoliageDelta(boolean existed, boolean exists, List<Change> tiles) implements Delta {
    record Change(
            TileCoord at,
            @PatchCodec.ByName Blob before,
            @PatchCodec.ByName Blob after) {}

    /** Nothing unless one of the two was edited here: two files that were read differ by more than their tiles. */
    static Optional<Delta> between(Level a, Level b) {
        if (!b.has(LevelFile.FOLIAGE)
                || Stream.of(a, b).noneMatch(level -> level.get(LevelFile.FOLIAGE) instanceof FoliageBlob)) {
            return Optional.empty();
        }
        try {
            FoliageBlob before = FoliageBlob.in(a);
            FoliageBlob after = FoliageBlob.in(b);
            return Optional.of(new FoliageDelta(
                    a.has(LevelFile.FOLIAGE),
                    true,
                    after.changedSince(before).stream()
                            .map(at -> new Change(
                                    at, before.tile(at).asFile(), after.tile(at).asFile()))
                            .toList()));
        } catch (Refusal damaged) {
            return Optional.empty();
        }
    }

    boolean isEmpty() {
        return existed == exists && tiles.isEmpty();
    }

    @Override
    public String path() {
        return LevelFile.FOLIAGE.path();
    }

    @Override
    public Stream<Blob> contents() {
        return tiles.stream().map(Change::after);
    }

    @Override
    public Level applyTo(Level level) {
        require(level.has(LevelFile.FOLIAGE) == existed);
        FoliageBlob old = FoliageBlob.in(level);
        Map<TileCoord, FoliageTile> next = new HashMap<>();
        Spool spool = new Spool();
        for (Change change : tiles) {
            require(ContentRef.of(old.tile(change.at).asFile()).equals(ContentRef.of(change.before)));
            // Copied, since the tile may itself become the source of the content that is named.
            next.put(change.at, spool.keep(FoliageTile.ofFile(path(), change.after.read(FoliageTile.MAX_FILE_BYTES))));
        }
        return exists ? level.with(LevelFile.FOLIAGE, old.with(next).content()) : level.without(LevelFile.FOLIAGE);
    }

    @Override
    public Delta inverse() {
        return new FoliageDelta(
                exists,
                existed,
                tiles.stream()
                        .map(change -> new Change(change.at, change.after, change.before))
                        .toList());
    }
}
