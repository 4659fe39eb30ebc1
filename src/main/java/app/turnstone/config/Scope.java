package app.turnstone.config;

import java.util.List;

/** One of the four dictionaries of gameplay overrides. */
public enum Scope {
    ALL("Mode_Config_Overrides", "All modes"),
    EASY("EasyDifficulty_Config_Overrides", "Easy"),
    NORMAL("NormalDifficulty_Config_Overrides", "Normal"),
    HARD("HardDifficulty_Config_Overrides", "Hard");

    private final String field;
    private final String label;

    Scope(String field, String label) {
        this.field = field;
        this.label = label;
    }

    /** Its key in Config.json. */
    public String field() {
        return field;
    }

    public String label() {
        return label;
    }

    public List<Difficulty> difficulties() {
        return this == ALL ? List.of(Difficulty.values()) : List.of(Difficulty.valueOf(name()));
    }
}
