package app.turnstone.level.hierarchy;

import java.util.List;
import java.util.stream.Stream;

/** The fog of an ambiance volume at each of four times of day, which the game reads in the mode PerTimeOfDay. */
public final class DailyFog {
    static final String MODE = "Override_Fog_Mode";
    private static final String DAILY = "PerTimeOfDay";
    private static final String COLOUR = "Fog_Color";
    private static final String INTENSITY = "Fog_Intensity";
    private static final List<String> TIMES = List.of("Dawn", "Midday", "Dusk", "Midnight");

    /** One value of one time's table. Where it is absent, the game takes solid white. */
    public record Value(String time, ItemField field) {
        public String text(HierarchyItem item) {
            HierarchyItem table = item.withBody(item.body().table(time));
            return table.body().first(key()).isPresent() ? table.text(key()) : field.absent();
        }

        public HierarchyItem set(HierarchyItem item, String text) {
            return item.withBody(item.body()
                    .with(
                            time,
                            item.withBody(item.body().table(time))
                                    .with(ItemType.AMBIANCE.field(key()), text)
                                    .body()));
        }

        private String key() {
            return field.type() == ItemField.Type.COLOUR ? COLOUR : INTENSITY;
        }
    }

    private static final List<Value> VALUES = TIMES.stream()
            .flatMap(time -> Stream.of(
                    new Value(
                            time,
                            ItemField.of(
                                    time + "." + COLOUR,
                                    time + " fog colour",
                                    ItemField.Type.COLOUR,
                                    "255 255 255 255")),
                    new Value(time, ItemField.number(time + "." + INTENSITY, time + " fog intensity", "1"))))
            .toList();

    private DailyFog() {}

    /** Those that are in force. */
    public static List<Value> values(HierarchyItem item) {
        return item.type() == ItemType.AMBIANCE && item.text(MODE).equals(DAILY) ? VALUES : List.of();
    }

    public static boolean isIncomplete(HierarchyItem item) {
        return !completed(item).equals(item);
    }

    /** Gives each time that has no table the volume's constant fog. */
    public static HierarchyItem completed(HierarchyItem item) {
        HierarchyItem next = item;
        for (Value value : values(item)) {
            next = item.body().first(value.time).isPresent() ? next : value.set(next, item.text(value.key()));
        }
        return next;
    }
}
