package app.turnstone.ui.viewport.map;

import app.turnstone.base.Blob;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.util.Optional;

/** What lies under the things on the map. */
public enum Backdrop {
    TERRAIN("Shaded terrain"),
    SATELLITE("Map.png"),
    CHART("Chart.png");

    private final String label;

    Backdrop(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** The level's own picture, if this is one and the level has it. */
    public Optional<Blob> picture(Level level) {
        return this != TERRAIN && level.has(LevelFile.carried(label))
                ? Optional.of(level.get(LevelFile.carried(label)))
                : Optional.empty();
    }
}
