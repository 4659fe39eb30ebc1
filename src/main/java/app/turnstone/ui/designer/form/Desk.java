package app.turnstone.ui.designer.form;

import app.turnstone.assets.Catalogue;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.LevelConfig;
import app.turnstone.edit.design.ConfigEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.util.function.UnaryOperator;

/** The open map as the designer's panels see it. Used on the JavaFX thread only. */
public interface Desk {
    /** Somewhere that a panel can send the user. */
    enum Place {
        SOURCE,
        DIFFICULTY,
        LOADOUTS
    }

    Level level();

    /** The name of the map's folder. */
    String mapName();

    /** 0 unless the map came from the Workshop. */
    long workshopId();

    /** It follows an edit of the map's own assets a moment later. */
    Catalogue catalogue();

    /** Whether it is settled that there is no game install to read assets from. */
    boolean lacksGame();

    void locateGame();

    /** Makes one undo step, or throws the {@link Refusal} for the caller to show in place. */
    void edit(String name, UnaryOperator<Level> change);

    void show(Place place);

    default ConfigDocument document() {
        return level().get(LevelFile.CONFIG);
    }

    default LevelConfig config() {
        return level().config();
    }

    default void configure(String name, UnaryOperator<ConfigDocument> change) {
        edit(name, level -> ConfigEdits.update(level, change));
    }

    /** The catalogue with exactly this level's own assets, for an edit that must not miss one made just before. */
    default Catalogue catalogueFor(Level level) {
        return catalogue()
                .withMap(
                        mapName(),
                        level.carriedUnder("Bundles/"),
                        level.config().requiredWorkshopIds());
    }
}
