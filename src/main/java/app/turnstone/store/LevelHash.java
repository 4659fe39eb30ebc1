package app.turnstone.store;

import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import java.util.ArrayList;
import java.util.List;

/** The hash that a server compares with each joining player's: SHA-1 over the digests of certain files, in order. */
public record LevelHash(List<Entry> entries) {
    /**
     * One file's share.
     *
     * @param label the name in the game's log, which is not always the file's
     */
    public record Entry(String label, String path, Digest digest) {}

    public Digest combined() {
        return Digest.of(entries.stream().map(entry -> entry.digest.bytes()).reduce(Bytes.EMPTY, Bytes::plus));
    }

    /** The lines that the game logs under -LogLevelHash. */
    public List<String> log() {
        List<String> lines = new ArrayList<>();
        for (Entry entry : entries) {
            lines.add("[" + lines.size() + "] Including \"" + entry.label + "\" in level hash: " + entry.digest);
        }
        lines.add("Combined level hash: " + combined());
        return lines;
    }
}
