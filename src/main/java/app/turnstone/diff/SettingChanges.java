package app.turnstone.diff;

import app.turnstone.config.ConfigDocument;
import app.turnstone.config.Field;
import app.turnstone.config.Scope;
import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.world.Lighting;
import app.turnstone.level.world.RoadMaterials;
import app.turnstone.patch.match.Aspect;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the settings that differ, besides spawn tables. */
final class SettingChanges {
    private final Level a;
    private final Level b;
    private final List<SettingChange> changes = new ArrayList<>();

    private SettingChanges(Level a, Level b) {
        this.a = a;
        this.b = b;
    }

    static List<SettingChange> between(Level a, Level b) {
        SettingChanges found = new SettingChanges(a, b);
        if (a.differs(b, LevelFile.CONFIG)) {
            found.config();
        }
        found.aspects(
                LevelFile.LIGHTING,
                "",
                Aspect.LIGHTING,
                Lighting::inForce,
                (light, next) -> light.edit(unused -> next));
        int materials = Math.max(
                a.get(LevelFile.ROAD_MATERIALS).entries().size(),
                b.get(LevelFile.ROAD_MATERIALS).entries().size());
        IntStream.range(0, materials)
                .forEach(index -> found.aspects(
                        LevelFile.ROAD_MATERIALS,
                        "Road material " + index + ", ",
                        Aspect.ROAD_MATERIAL,
                        file -> file.get(index),
                        (file, next) -> new RoadMaterials(
                                file.version(),
                                IntStream.range(
                                                0,
                                                Math.max(
                                                        index + 1,
                                                        file.entries().size()))
                                        .mapToObj(i -> i == index ? next : file.get(i))
                                        .toList())));
        found.aspects(LevelFile.INFO, "", Aspect.INFO, info -> info, (info, next) -> next);
        return found.changes;
    }

    private <T, R extends Record> void aspects(
            LevelFile<T> file, String owner, List<Aspect> aspects, Function<T, R> get, BiFunction<T, R, T> set) {
        for (Aspect aspect : a.differs(b, file) ? aspects : List.<Aspect>of()) {
            Object before = aspect.get(get.apply(a.get(file)));
            Object after = aspect.get(get.apply(b.get(file)));
            if (!aspect.text(before).equals(aspect.text(after))) {
                changes.add(SettingChange.of(
                        file,
                        owner + aspect.name(),
                        aspect.text(before),
                        aspect.text(after),
                        (end, level) -> level.update(
                                file, now -> set.apply(now, aspect.set(get.apply(now), end.of(before, after))))));
            }
        }
    }

    private void config() {
        Function<Level, String> verdict =
                level -> level.get(LevelFile.CONFIG).rejection().isPresent() ? "rejected" : "accepted";
        if (!verdict.apply(a).equals(verdict.apply(b))) {
            changes.add(SettingChange.of(
                    LevelFile.CONFIG,
                    ConfigDocument.FILE,
                    verdict.apply(a),
                    verdict.apply(b),
                    (end, level) -> level.withPartOf(end.of(a, b), LevelFile.CONFIG)));
        }
        Field.all().stream()
                .map(Field::name)
                .filter(name -> Stream.of(Scope.values())
                        .noneMatch(scope -> scope.field().equals(name)))
                .forEach(this::field);
        for (Scope scope : Scope.values()) {
            Map<String, Json> before = a.config().overrides(scope);
            Map<String, Json> after = b.config().overrides(scope);
            Stream.concat(before.keySet().stream(), after.keySet().stream())
                    .distinct()
                    .filter(key -> !Objects.equals(before.get(key), after.get(key)))
                    .forEach(key -> changes.add(SettingChange.of(
                            LevelFile.CONFIG,
                            key + " (" + scope.label() + ")",
                            Objects.toString(before.get(key), SettingChange.UNSET),
                            Objects.toString(after.get(key), SettingChange.UNSET),
                            (end, level) -> level.update(LevelFile.CONFIG, config -> {
                                Map<String, Json> entries =
                                        new LinkedHashMap<>(config.values().overrides(scope));
                                entries.compute(
                                        key,
                                        (unused, old) -> end.of(before, after).get(key));
                                return config.setOrDrop(scope.field(), Json.object(entries));
                            }))));
        }
    }

    private void field(String name) {
        Json before = a.config().get(name);
        Json after = b.config().get(name);
        BiFunction<Change.End, Level, Level> copy = (end, level) -> level.update(
                LevelFile.CONFIG,
                config -> end.of(a, b).config().given().containsKey(name)
                        ? config.set(name, end.of(before, after))
                        : config.unset(name));
        if (before.equals(after)) {
            return;
        }
        SettingChange plain = SettingChange.of(LevelFile.CONFIG, name, before.toString(), after.toString(), copy);
        changes.add(
                before instanceof Json.Arr || after instanceof Json.Arr
                        ? new SettingChange(
                                plain.file(),
                                name,
                                plain.before(),
                                plain.after(),
                                SettingChange.ofList(LevelFile.CONFIG, name, entries(before), entries(after), copy)
                                        .describe(),
                                copy)
                        : plain);
    }

    private static List<String> entries(Json list) {
        return list.items().stream()
                .map(item -> item instanceof Json.Obj
                        ? item.members().entrySet().stream()
                                .map(member -> member.getKey().replace('_', ' ') + " "
                                        + member.getValue().text())
                                .collect(Collectors.joining(", ", "(", ")"))
                        : item.text())
                .toList();
    }
}
