package app.turnstone.story.finish;

/** How something is come by. */
public enum Means {
    LOOT("Loot"),
    PART("On a gun"),
    CRAFTING("Crafting"),
    VENDOR("Vendors"),
    REWARD("Rewards"),
    FARMING("Farming, fishing"),
    USE("Using, salvaging"),
    TALK("Talking");

    private final String label;

    Means(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
