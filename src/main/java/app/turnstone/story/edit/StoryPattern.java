package app.turnstone.story.edit;

import app.turnstone.assets.Asset;
import java.util.List;
import java.util.Optional;

/** A piece of story that comes out wired: responses for a character's dialogue, and the assets that they lead to. */
public sealed interface StoryPattern {
    /** Sells these items for experience, and buys them back at half the price. */
    record Trader(List<Asset> items, int price) implements StoryPattern {}

    /** Asks for items, and takes them. {@code after} is a quest that must be finished first. */
    record Fetch(String title, Asset item, int amount, int experience, Optional<Asset> after) implements StoryPattern {}

    /** Asks for kills of zombies in one navigation area. */
    record Hunt(String title, int area, int amount, int experience, Optional<Asset> after) implements StoryPattern {}

    /** Teleports to a spawnpoint, for experience. */
    record Ferry(String spawnpoint, int price) implements StoryPattern {}
}
