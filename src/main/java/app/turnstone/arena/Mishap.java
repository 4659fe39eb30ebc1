package app.turnstone.arena;

import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** A way in which a round can go wrong by chance. */
public enum Mishap {
    SHORT_OF_SPAWNS("Run out of spawns", "No spawn"),
    NEVER_CLOSES("Never close", "Stays open"),
    COLLAPSE("Collapse at the border", "Collapse"),
    OVER_WATER("End over water", "Water"),
    OUT_OF_BOUNDS("End out of bounds", "Bounds"),
    IN_KILL_VOLUME("End in a kill volume", "Kill"),
    NO_AIRDROP("Get no airdrop", "No drop"),
    /** Only where the team has set such an area. */
    OUTSIDE_PLAY_AREA("End outside the play area", "Area");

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

    /** Completes "Rounds that ...", within a sentence. */
    public String verb() {
        return StringUtils.uncapitalize(label);
    }

    /** Whether it counts against a map only where the team has set a limit: a map may be played on a platform, or without airdrops. */
    public boolean isOftenMeant() {
        return this == OVER_WATER || this == NO_AIRDROP;
    }
}
