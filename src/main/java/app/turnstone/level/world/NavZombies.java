package app.turnstone.level.world;

import app.turnstone.level.value.Limit;
import app.turnstone.level.value.ShortText;
import java.util.List;

/** Environment/Flags_Data.dat: each navigation area's zombie settings. Missing entries take the defaults. */
public record NavZombies(int version, List<Entry> entries) {
    public static final NavZombies EMPTY = new NavZombies(5, List.of());

    /**
     * One area's population.
     *
     * @param difficulty a zombie difficulty asset's GUID as text
     * @param maxBosses negative for no limit
     */
    public record Entry(ShortText difficulty, int maxZombies, boolean spawnZombies, boolean hyperAgro, int maxBosses) {
        public static final Entry DEFAULT = new Entry(ShortText.EMPTY, 64, true, false, -1);
    }

    public NavZombies {
        entries = Limit.byteCounted(entries, "navigation areas");
    }

    public Entry get(int index) {
        return index < entries.size() ? entries.get(index) : Entry.DEFAULT;
    }
}
