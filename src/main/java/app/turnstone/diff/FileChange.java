package app.turnstone.diff;

import app.turnstone.store.snapshot.Difference;

/** A file whose bytes differ. */
public record FileChange(String path, Difference how) implements Change {
    @Override
    public String describe() {
        return path + " " + how.label();
    }
}
