package app.turnstone.edit.settings;

import app.turnstone.config.Field;
import app.turnstone.level.Level;
import app.turnstone.level.value.LevelType;
import java.util.Set;

/** The parts of the in-game display that a map can hide, in the order in which the game stacks them. */
public enum HudPart {
    HEALTH("Health"),
    FOOD("Food", LevelType.ARENA, LevelType.HORDE),
    WATER("Water", LevelType.ARENA, LevelType.HORDE),
    IMMUNITY("Virus", LevelType.ARENA, LevelType.HORDE),
    STAMINA("Stamina"),
    OXYGEN("Oxygen", LevelType.HORDE),
    GUN("Gun");

    private final Field field;
    private final Set<LevelType> hiddenOn;

    HudPart(String stem, LevelType... hiddenOn) {
        this.field = Field.named("PlayerUI_" + stem + "Visible");
        this.hiddenOn = Set.of(hiddenOn);
    }

    public Field field() {
        return field;
    }

    /** Whether maps of this type hide it whatever Config.json says. */
    public boolean isHiddenOn(LevelType type) {
        return hiddenOn.contains(type);
    }

    public boolean isShown(Level level) {
        return level.config().bool(field.name()) && !isHiddenOn(level.info().type());
    }
}
