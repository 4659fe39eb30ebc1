package app.turnstone.kick;

import app.turnstone.base.Digest;
import app.turnstone.base.Refusal;
import app.turnstone.level.LevelFile;
import app.turnstone.store.LevelHash;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One level load in a log that the game wrote under -LogLevelHash.
 *
 * @param combined absent where the text stops before that line
 */
public record HashLog(List<LevelHash.Entry> entries, Optional<Digest> combined) {
    /** A server's log of some weeks has a few megabytes. */
    public static final int MAX_BYTES = 64 << 20;

    /** Chat programs and word processors curl the quotes, and wrap long lines. */
    private static final Pattern LINE = Pattern.compile(
            "\\[(\\d{1,9})][\\s\\h]++Including[\\s\\h]++[\"“”]([^\"“”\\r\\n]{0,200})[\"“”][\\s\\h]++in[\\s\\h]++level[\\s\\h]++hash:[\\s\\h]*+(\\p{XDigit}{40})"
                    + "|Combined[\\s\\h]++level[\\s\\h]++hash:[\\s\\h]*+(\\p{XDigit}{40})",
            Pattern.CASE_INSENSITIVE);

    /** Every load in the text, in order. Refuses text with none. */
    public static List<HashLog> parse(String name, String text) {
        List<HashLog> loads = new ArrayList<>();
        List<LevelHash.Entry> entries = new ArrayList<>();
        for (Matcher line = LINE.matcher(text); line.find(); ) {
            boolean ends = line.group(4) != null;
            if (ends || (Integer.parseInt(line.group(1)) == 0 && !entries.isEmpty())) {
                loads.add(new HashLog(
                        List.copyOf(entries), Optional.ofNullable(line.group(4)).map(Digest::parse)));
                entries.clear();
            }
            if (!ends) {
                entries.add(new LevelHash.Entry(line.group(2), pathOf(line.group(2)), Digest.parse(line.group(3))));
            }
        }
        if (!entries.isEmpty()) {
            loads.add(new HashLog(List.copyOf(entries), Optional.empty()));
        }
        if (loads.isEmpty()) {
            throw new Refusal(
                    name + " has no level-hash lines"
                            + (text.indexOf(0) >= 0
                                    ? ": it is not text, or is UTF-16 without a byte order mark"
                                    : ". Start the game or the server with -LogLevelHash, load the map, and take Logs/Client.log or Logs/Server_<id>.log"));
        }
        return loads;
    }

    /** Whether its entries add up to its last line, so that an entry which it lacks was not hashed. */
    public boolean isComplete() {
        return combined.equals(Optional.of(new LevelHash(entries).combined()));
    }

    private static String pathOf(String label) {
        if (label.equals("Resources.dat") || label.equals("Foliage")) {
            return (label.equals("Foliage") ? LevelFile.FOLIAGE : LevelFile.TREES).path();
        }
        return Stream.of(
                        "",
                        "Level/",
                        "Environment/",
                        "Landscape/Heightmaps/",
                        "Landscape/Splatmaps/",
                        "Landscape/Holes/")
                .flatMap(folder -> LevelFile.knownAs(folder + label).stream())
                .findFirst()
                .map(LevelFile::path)
                .orElse(label);
    }
}
