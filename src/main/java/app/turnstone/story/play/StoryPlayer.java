package app.turnstone.story.play;

import app.turnstone.assets.Asset;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the story knows of one player, as numbers: flags, items, quests held, and such things as experience and the time of day. */
public final class StoryPlayer {
    public enum Kind {
        QUEST,
        FLAG,
        ITEM,
        OTHER
    }

    /**
     * One number.
     *
     * @param key a flag's number; an item's or quest's id or GUID; or else a name such as "Experience"
     */
    public record Stat(Kind kind, String key) {
        public static final Stat EXPERIENCE = new Stat(Kind.OTHER, "Experience");

        public static Stat flag(int flag) {
            return new Stat(Kind.FLAG, Integer.toString(flag));
        }

        /** For an item, how many the player has. For a quest, 1 while it is held. */
        public static Stat of(Asset asset) {
            return new Stat(
                    asset.is("Quest") ? Kind.QUEST : Kind.ITEM,
                    asset.id() == 0 ? asset.guid().toString() : Integer.toString(asset.id()));
        }
    }

    private final Map<Stat, Integer> values = new LinkedHashMap<>();

    /** Those that have been set, by kind and then in the order in which they were. */
    public List<Stat> stats() {
        return values.keySet().stream().sorted(Comparator.comparing(Stat::kind)).toList();
    }

    public boolean has(Stat stat) {
        return values.containsKey(stat);
    }

    /** What is not set is 0, but for the bars of life, which are full. */
    public int get(Stat stat) {
        return values.getOrDefault(
                stat,
                stat.kind == Kind.OTHER
                                && List.of("Health", "Food", "Water", "Immunity", "Stamina")
                                        .contains(stat.key)
                        ? 100
                        : 0);
    }

    /** A flag wraps at 16 bits. An item or a quest of which there is none goes. */
    public void set(Stat stat, int value) {
        if (value <= 0 && (stat.kind == Kind.ITEM || stat.kind == Kind.QUEST)) {
            unset(stat);
        } else {
            values.put(stat, stat.kind == Kind.FLAG ? (short) value : value);
        }
    }

    public void add(Stat stat, int amount) {
        set(stat, get(stat) + amount);
    }

    public void unset(Stat stat) {
        values.remove(stat);
    }

    public void clear() {
        values.clear();
    }
}
