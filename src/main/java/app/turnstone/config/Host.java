package app.turnstone.config;

/** Who runs the game, which decides a few defaults. */
public enum Host {
    SERVER,
    SINGLEPLAYER
}
