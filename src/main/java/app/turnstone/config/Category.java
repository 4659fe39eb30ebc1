package app.turnstone.config;

/** The tab of the game's map list that a map asks for, in the game's numbering. */
public enum Category {
    OFFICIAL,
    CURATED,
    WORKSHOP,
    MISC,
    /** One of the menu's own filters, or a number that names nothing: it matches no tab. */
    OTHER
}
