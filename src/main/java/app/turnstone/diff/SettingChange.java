package app.turnstone.diff;

import app.turnstone.base.Words;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.Field;
import app.turnstone.config.Scope;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.Scalars;
import app.turnstone.level.spawn.Spawns;
import app.turnstone.level.spawn.ZombieTables;
import app.turnstone.level.world.LevelInfo;
import app.turnstone.level.world.LightSlot;
import app.turnstone.level.world.Lighting;
import app.turnstone.level.world.RoadMaterials;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.function.Failable;

/** A value in force that differs: of Config.json, Level.dat, the lighting or a spawn table. */
public record SettingChange(String file, String name, String before, String after) {
    private static final String UNSET = "(none)";
    private static final List<String> TIMES = List.of("Dawn", "Midday", "Dusk", "Midnight");

    public String describe() {
        return name + ": " + StringUtils.abbreviate(before, 80) + " → " + StringUtils.abbreviate(after, 80);
    }

    static List<SettingChange> between(Level a, Level b) {
        List<SettingChange> changes = new ArrayList<>();
        for (LevelFile<?> file : b.changedSince(a)) {
            Map<String, String> before = values(a, file);
            Map<String, String> after = values(b, file);
            Stream.concat(before.keySet().stream(), after.keySet().stream())
                    .distinct()
                    .map(name -> new SettingChange(
                            file.path(), name, before.getOrDefault(name, UNSET), after.getOrDefault(name, UNSET)))
                    .filter(change -> !change.before.equals(change.after))
                    .forEach(changes::add);
        }
        return changes;
    }

    private static Map<String, String> values(Level level, LevelFile<?> file) {
        Map<String, String> values = new LinkedHashMap<>();
        BiConsumer<String, Object> put = (name, value) -> {
            String key = name;
            for (int n = 2; values.containsKey(key); n++) {
                key = name + " (" + n + ")";
            }
            values.put(key, value.toString());
        };
        Object content = level.get(file);
        if (content instanceof ConfigDocument config) {
            put.accept("Config.json", config.rejection().isPresent() ? "rejected" : "accepted");
            Field.all().stream()
                    .map(Field::name)
                    .filter(name -> Stream.of(Scope.values())
                            .noneMatch(scope -> scope.field().equals(name)))
                    .forEach(name -> put.accept(name, config.values().get(name)));
            Stream.of(Scope.values())
                    .forEach(scope -> config.values()
                            .overrides(scope)
                            .forEach((key, value) -> put.accept(key + " (" + scope.label() + ")", value)));
        } else if (content instanceof LevelInfo info) {
            put.accept("Size", info.size().label());
            put.accept("Type", info.type().label());
            put.accept("Creator", Long.toUnsignedString(info.creator()));
        } else if (content instanceof Lighting stored) {
            light(stored.inForce(), put);
        } else if (content instanceof Spawns spawns) {
            spawns.tables()
                    .forEach(table -> put.accept(
                            "Table " + table.name(),
                            table.spawnAssetId() != 0
                                    ? "spawn asset " + table.spawnAssetId()
                                    : table.tiers().stream()
                                            .map(tier ->
                                                    tier.name() + " " + Scalars.text(tier.chance()) + " " + tier.ids())
                                            .toList()));
        } else if (content instanceof ZombieTables zombies) {
            zombies.tables().forEach(table -> fields("Zombie table " + table.name(), table, put));
        } else if (content instanceof RoadMaterials materials) {
            IntStream.range(0, materials.entries().size())
                    .forEach(i -> fields("Road material " + i, materials.get(i), put));
        }
        return values;
    }

    private static void light(Lighting light, BiConsumer<String, Object> put) {
        put.accept("Sea level", light.seaLevel() < 0.99 ? Words.format("%.2f m", light.seaLevel() * 256) : "no sea");
        put.accept("Snow level", Words.format("%.2f m", light.snowLevel() * 256));
        fields("Day", light.cycle(), put);
        fields("Rain", light.rain(), put);
        fields("Snow", light.snow(), put);
        for (int i = 0; i < TIMES.size(); i++) {
            LightSlot slot = light.slots().get(i);
            String time = TIMES.get(i) + " ";
            Stream.of(LightSlot.Tint.values())
                    .forEach(tint -> put.accept(
                            time + words(tint.name()) + " colour",
                            Words.format("#%06X", slot.get(tint).packed())));
            Stream.of(LightSlot.Amount.values())
                    .forEach(amount -> put.accept(time + words(amount.name()), Scalars.text(slot.get(amount))));
        }
    }

    /** Each component of a record, under its name in words. */
    private static void fields(String owner, Record record, BiConsumer<String, Object> put) {
        for (RecordComponent part : record.getClass().getRecordComponents()) {
            put.accept(
                    owner + ", " + words(part.getName().replaceAll("(?=[A-Z])", " ")),
                    Failable.call(() -> part.getAccessor().invoke(record)));
        }
    }

    private static String words(String name) {
        return name.toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
