package app.turnstone.story.edit;

import app.turnstone.assets.Asset;
import app.turnstone.story.StoryTexts;
import java.util.List;
import java.util.Optional;

/** A piece of story that comes out wired: responses for a character's dialogue, and the assets that they lead to. */
public sealed interface StoryPattern {
    /** An item as players read it, and as an asset names it: by its GUID or its id. */
    record Item(String name, String reference) {
        public static Item of(Asset asset) {
            return new Item(StoryTexts.name(asset), PatternWriter.reference(asset));
        }

        /** For one that is not installed. */
        public static Item byId(int id) {
            return new Item("item " + id, Integer.toString(id));
        }
    }

    /** Sells these items for experience, and buys them back at half the price. */
    record Trader(List<Item> items, int price) implements StoryPattern {}

    /** Asks for items, and takes them. {@code after} is a quest that must be finished first. */
    record Fetch(String title, Item item, int amount, int experience, Optional<Asset> after) implements StoryPattern {}

    /** Asks for kills of zombies in one navigation area. */
    record Hunt(String title, int area, int amount, int experience, Optional<Asset> after) implements StoryPattern {}

    /** Teleports to a spawnpoint, for experience. */
    record Ferry(String spawnpoint, int price) implements StoryPattern {}
}
