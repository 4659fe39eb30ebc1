package app.turnstone.loot;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Dat;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What one player can carry, filled in the order given: weapons and clothes go on where their slot is free, and the rest into a grid. */
public final class PlayerInventory {
    public static final String HANDS = "Hands";
    public static final String EQUIPPED = "Worn or held";

    /** In the order in which the game looks for room, after the hands. */
    private static final List<String> WITH_POCKETS = List.of("Backpack", "Vest", "Shirt", "Pants");

    private static final List<String> CLOTHES = List.of("Backpack", "Vest", "Shirt", "Pants", "Hat", "Mask", "Glasses");

    /** One place where things are kept. {@code cells} is 0 for what is worn or held. */
    public record Pocket(String name, int used, int cells, List<Asset> items) {}

    private record Page(String name, ItemGrid grid, List<Asset> items) {}

    private final SortedMap<Integer, Page> pages =
            new TreeMap<>(Map.of(-1, new Page(HANDS, new ItemGrid(5, 3), new ArrayList<>())));
    private final Map<String, Asset> slots = new LinkedHashMap<>();
    private final List<Asset> dropped = new ArrayList<>();

    public static boolean addsRoom(Asset item) {
        return WITH_POCKETS.stream().anyMatch(item::is)
                && item.body().integer("Width", 0) > 0
                && item.body().integer("Height", 0) > 0;
    }

    /** Whether it found room. */
    public boolean add(Asset item) {
        Dat body = item.body();
        String slot = body.text("Slot").orElse("").strip().toLowerCase(Locale.ROOT);
        // A secondary weapon also goes into the primary slot.
        List<String> fitting = slot.equals("primary")
                ? List.of("Primary")
                : slot.equals("secondary") || slot.equals("any")
                        ? List.of("Secondary", "Primary")
                        : CLOTHES.stream().filter(item::is).toList();
        for (String free : fitting) {
            if (slots.putIfAbsent(free, item) == null) {
                if (addsRoom(item)) {
                    pages.put(
                            WITH_POCKETS.indexOf(free),
                            new Page(
                                    item.name(),
                                    new ItemGrid(ItemGrid.cells(body, "Width"), ItemGrid.cells(body, "Height")),
                                    new ArrayList<>()));
                }
                return true;
            }
        }
        for (Page page : pages.values()) {
            if (page.grid.add(ItemGrid.cells(body, "Size_X"), ItemGrid.cells(body, "Size_Y"))) {
                return page.items.add(item);
            }
        }
        dropped.add(item);
        return false;
    }

    public List<Pocket> pockets() {
        return Stream.concat(
                        Stream.of(new Pocket(EQUIPPED, 0, 0, List.copyOf(slots.values()))),
                        pages.values().stream()
                                .map(page -> new Pocket(
                                        page.name, page.grid.used(), page.grid.size(), List.copyOf(page.items))))
                .toList();
    }

    public List<Asset> dropped() {
        return List.copyOf(dropped);
    }
}
