package app.turnstone.check.file;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.check.rule.Fix;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.PlayArea;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.SplatTile;
import app.turnstone.level.terrain.Tile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Files that still parse, or are never parsed, when a power cut has filled them with zeros. */
public final class ZeroFilled extends PerFile<Boolean> {
    private static final Pattern WATCHED =
            Pattern.compile("[^/]+\\.(dat|png|blob)|(Bundles|Environment)/.+\\.(dat|asset|unity3d|masterbundle)");

    /** Every file of these kinds has a signature, a version or text at its start. */
    private static final int HEAD = 4096;

    public ZeroFilled() {
        super(RuleId.FILE_ZERO_FILLED, "Files of nothing but zeros");
    }

    @Override
    Optional<Boolean> inspect(Part<?> part) {
        Bytes content = !part.exists() || !part.isReadable()
                ? Bytes.EMPTY
                : switch (part.file().kind()) {
                    case HEIGHTS -> ((HeightTile) part.value()).bytes();
                    case SPLATS -> ((SplatTile) part.value()).bytes();
                    case LEGACY_BYTES ->
                        part.file().equals(LevelFile.LEGACY_MATERIALS) ? (Bytes) part.value() : Bytes.EMPTY;
                    case CARRIED ->
                        WATCHED.matcher(part.file().path()).matches() ? head((Blob) part.value()) : Bytes.EMPTY;
                    default -> Bytes.EMPTY;
                };
        return content.length() > 1 && content.isAllZeros() ? Optional.of(true) : Optional.empty();
    }

    @Override
    void describe(Level level, LevelFile<?> file, Boolean finding, List<Problem> found) {
        boolean tile = LevelFile.tileOf(file.path()).isPresent();
        if (tile && (!FileRole.matters(level, file) || isDeliberate(level, file))) {
            return;
        }
        String effect = file.kind() == LevelFile.Kind.HEIGHTS
                ? "The ground there lies at -1024 m"
                : tile ? "The ground there has no material" : "What the file held is lost to the game";
        found.add(problem(
                        FileRole.severity(level, file),
                        file,
                        file.name() + " holds nothing but zeros, as a power cut or a failed copy leaves a file",
                        effect + ". Restore it from a snapshot or another copy, if there is one")
                .with(new Fix(
                        "Delete the file", false, "Kept: nothing. Lost: all of it.", next -> next.without(file))));
    }

    /** Ground can be sunk to the very bottom on purpose. Its neighbours then slope down to meet it. */
    private static boolean isDeliberate(Level level, LevelFile<?> file) {
        TileCoord at = LevelFile.tileOf(file.path()).orElseThrow();
        int middle = HeightTile.CELLS / 2;
        for (int[] step : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            Tile next = level.ground().tile(new TileCoord(at.x() + step[0], at.y() + step[1]));
            if (next != null && next.heights().raw(middle - step[1] * middle, middle - step[0] * middle) != 0) {
                return false;
            }
        }
        return file.kind() == LevelFile.Kind.HEIGHTS
                && (!PlayArea.of(level).legacyWalls()
                        || level.ground().tiles().stream()
                                .anyMatch(tile -> !tile.heights().bytes().isAllZeros()));
    }

    private static Bytes head(Blob content) {
        try (InputStream in = content.open()) {
            return Bytes.wrap(in.readNBytes(HEAD));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
