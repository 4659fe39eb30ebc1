package app.turnstone.loot;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.Dat;
import app.turnstone.assets.LevelAsset;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Gameplay;
import app.turnstone.config.Host;
import app.turnstone.level.Level;
import app.turnstone.level.value.LevelType;
import java.util.Optional;

/**
 * A map as one host runs it on one difficulty.
 *
 * @param mapName the name of its folder, by which some guns change their magazine
 */
public record HostedMap(String mapName, Level level, Catalogue catalogue, Difficulty difficulty, Host host) {
    public Gameplay gameplay() {
        return Gameplay.resolve(level.config(), difficulty, host);
    }

    /** After an edit, which may have changed the map's own assets too. */
    public HostedMap with(Level next) {
        return next == level
                ? this
                : new HostedMap(mapName, next, catalogue.withFiles(next.carriedUnder("Bundles/")), difficulty, host);
    }

    boolean is(LevelType type) {
        return level.info().type() == type;
    }

    /** The level asset's keys; none where not even the game's is installed. */
    Optional<Dat> levelAsset() {
        return LevelAsset.resolve(level.config().levelAsset(), catalogue)
                .asset()
                .map(Asset::body);
    }
}
