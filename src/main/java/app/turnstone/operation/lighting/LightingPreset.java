package app.turnstone.operation.lighting;

import app.turnstone.base.Tables;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.world.LightSlot;
import app.turnstone.level.world.Lighting;
import app.turnstone.store.LevelTemplate;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** Lighting of our own to start from: a new map's, and those of {@code tables/lighting-presets.tsv}. */
public enum LightingPreset {
    STANDARD,
    DESERT,
    TROPICAL,
    ARCTIC,
    OVERCAST;

    public String label() {
        return StringUtils.capitalize(name().toLowerCase(Locale.ROOT));
    }

    public Lighting lighting() {
        Lighting lighting = LevelTemplate.lighting();
        List<List<String>> slots = Tables.rows("lighting-presets.tsv").stream()
                .filter(row -> row.get(0).equals(label()))
                .toList();
        int amounts = 2 + LightSlot.Tint.values().length;
        for (int i = 0; i < slots.size(); i++) {
            List<String> row = slots.get(i);
            lighting = lighting.withSlot(
                    i,
                    new LightSlot(
                            row.subList(2, amounts).stream()
                                    .map(hex -> Rgb.of(Integer.parseInt(hex, 16)))
                                    .toList(),
                            row.subList(amounts, row.size()).stream()
                                    .map(Float::valueOf)
                                    .toList()));
        }
        return lighting;
    }
}
