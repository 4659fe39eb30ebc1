package app.turnstone.generate.nature;

import java.util.Locale;

/** What a rule can ask of a place. */
public enum Measure {
    HEIGHT("Height over the sea", "m", 1.2),
    SLOPE("Slope", "°", 5),
    WETNESS("Wetness", "%", 12),
    WATER("Distance from water", "m", 4),
    ROAD("Distance from roads", "m", 3),
    CLIFF("Distance under a cliff", "m", 10);

    private final String label;
    private final String unit;
    /** How far past its limit a rule has faded out. */
    final double margin;

    Measure(String label, String unit, double margin) {
        this.label = label;
        this.unit = unit;
        this.margin = margin;
    }

    public String label() {
        return label + " (" + unit + ")";
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
