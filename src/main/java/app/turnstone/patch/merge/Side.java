package app.turnstone.patch.merge;

/** One of the three levels of a merge. A conflict is settled for {@link #OURS} or {@link #THEIRS}. */
public enum Side {
    BASE,
    OURS,
    THEIRS;

    public Side other() {
        return this == OURS ? THEIRS : OURS;
    }
}
