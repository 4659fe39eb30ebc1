package app.turnstone.arena;

import java.util.Locale;

/** A way in which a round can go wrong by chance. */
public enum Mishap {
    SHORT_OF_SPAWNS("Run out of spawns", "No spawn"),
    NEVER_CLOSES("Never close", "Stays open"),
    COLLAPSE("Collapse at the border", "Collapse"),
    OVER_WATER("End over water", "Water"),
    OUT_OF_BOUNDS("End out of bounds", "Bounds"),
    IN_KILL_VOLUME("End in a kill volume", "Kill"),
    NO_AIRDROP("Get no airdrop", "No drop");

    /** Said wherever the share of rounds that end over water is shown. */
    public static final String WATER_NOTE = "Over water is only a notice: a map may be played on a platform above it.";

    private final String label;

    private final String brief;

    Mishap(String label, String brief) {
        this.label = label;
        this.brief = brief;
    }

    /** For the head of a column. */
    public String brief() {
        return brief;
    }

    /** Completes "Rounds that ...". */
    public String label() {
        return label;
    }

    /** In JSON and CSV. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
