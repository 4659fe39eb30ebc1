package app.turnstone.cli.settings;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.cli.session.DryRun;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.HostOption;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Field;
import app.turnstone.config.Gameplay;
import app.turnstone.config.GameplayKey;
import app.turnstone.config.Host;
import app.turnstone.config.LevelConfig;
import app.turnstone.config.OutOfRange;
import app.turnstone.config.OverrideFlag;
import app.turnstone.config.Rejection;
import app.turnstone.config.Remark;
import app.turnstone.config.Scope;
import app.turnstone.config.Ticks;
import app.turnstone.config.TypedInput;
import app.turnstone.config.json.Json;
import app.turnstone.edit.settings.ConfigEdits;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.store.SavePlan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "config",
        description = "Reads and changes Config.json: its fields, and gameplay settings named Group.Field.")
public final class ConfigCommand {
    /** Lets a value start with a minus in any spelling, such as -9,81, without being taken for an option. */
    static final class NegativeValues implements CommandLine.IModelTransformer {
        @Override
        public CommandLine.Model.CommandSpec transform(CommandLine.Model.CommandSpec spec) {
            spec.parser().unmatchedOptionsArePositionalParams(true);
            return spec;
        }
    }

    /** Which dictionary of overrides a gameplay key is in. */
    static final class DifficultyOption {
        @Option(names = "--difficulty", paramLabel = "D", description = "For gameplay settings: easy, normal or hard.")
        @Nullable
        Difficulty chosen;

        Difficulty or(Host host) {
            return chosen != null ? chosen : host.mode().orElse(Difficulty.NORMAL);
        }

        Scope scope() {
            return chosen == null ? Scope.ALL : chosen.scope();
        }

        /** Whether the key is a gameplay setting's; refuses a difficulty for any other. */
        boolean isGameplay(String key) {
            if (chosen != null && !key.contains(".")) {
                throw new Refusal(
                        "--difficulty goes with gameplay settings such as Zombies.Spawn_Chance, not with " + key);
            }
            return key.contains(".");
        }
    }

    private static final String KEY = "A field such as Gravity, or a gameplay setting such as Zombies.Spawn_Chance.";

    private final Session session;

    public ConfigCommand(Session session) {
        this.session = session;
    }

    @Command(description = "Prints the value in force as JSON; without a key, every field's.")
    int get(
            @Mixin MapArgument map,
            @Parameters(index = "1", arity = "0..1", paramLabel = "KEY", description = KEY) @Nullable String key,
            @Mixin DifficultyOption difficulty,
            @Mixin HostOption host,
            @Mixin JsonOption alwaysJson)
            throws IOException {
        ConfigDocument document = read(map);
        LevelConfig config = document.values();
        Host runBy = host.host();
        if (key == null) {
            printObject(Field.all().stream().map(field -> Map.entry(field.name(), config.get(field.name()))));
            document.remarks().forEach(remark -> session.note(remark.message()));
            noteFlags(config, flag -> true);
        } else if (!difficulty.isGameplay(key)) {
            session.print(config.get(key).strict().toString());
            document.remarks().stream()
                    .filter(remark -> remark.key().equalsIgnoreCase(key)
                            || remark.suggestion().filter(key::equalsIgnoreCase).isPresent()
                            || remark.key().indexOf(0) >= 0)
                    .map(Remark::message)
                    .distinct()
                    .forEach(session::note);
        } else {
            Json value = difficulty.chosen != null || runBy.path().isPresent()
                    ? Gameplay.resolve(config, difficulty.or(runBy), runBy)
                            .setting(key)
                            .value()
                    : Gameplay.applied(config, Scope.ALL)
                            .getOrDefault(key, GameplayKey.named(key).fallback(Difficulty.NORMAL, runBy));
            session.print(value.strict().toString());
            noteFlags(
                    config, flag -> flag.key().equals(key) || flag.suggestion().equals(Optional.of(key)));
        }
        return verdict(document);
    }

    @Command(
            description = "Sets a value, changing only its own span of the file. Give lists and objects as JSON.",
            modelTransformer = NegativeValues.class)
    int set(
            @Mixin MapArgument map,
            @Parameters(index = "1", paramLabel = "KEY", description = KEY) String key,
            @Parameters(index = "2", paramLabel = "VALUE", description = "The new value.") String text,
            @Mixin DifficultyOption difficulty,
            @Mixin DryRun dryRun)
            throws IOException {
        if (text.startsWith("--")) {
            throw new Refusal("Unknown option " + text);
        }
        if (difficulty.isGameplay(key)) {
            GameplayKey setting = GameplayKey.named(key);
            List<Difficulty> held = difficulty.scope().difficulties();
            return change(
                    map,
                    dryRun,
                    config -> config.setOverride(
                            difficulty.scope(),
                            key,
                            typed(
                                    key,
                                    () -> TypedInput.gameplay(
                                            setting,
                                            text,
                                            () -> Gameplay.resolve(
                                                    config.values(), held.get(held.size() / 2), Host.SERVER)))));
        }
        Field field = Field.named(key);
        Json value = typed(key, () -> TypedInput.field(field, text));
        return change(map, dryRun, config -> config.set(key, value));
    }

    @Command(description = "Removes a key, known to the game or not, so that its default applies.")
    int unset(
            @Mixin MapArgument map,
            @Parameters(index = "1", paramLabel = "KEY", description = KEY) String key,
            @Mixin DifficultyOption difficulty,
            @Mixin DryRun dryRun)
            throws IOException {
        return change(map, dryRun, config -> {
            Scope scope = difficulty.scope();
            if (config.values().overrides(scope).containsKey(key)
                    && Field.find(key).isEmpty()) {
                return config.unsetOverride(scope, key);
            }
            if (config.has(key) && difficulty.chosen == null) {
                return config.unset(key);
            }
            // The file lacks it. Looking it up refuses a key that is misspelt.
            return difficulty.isGameplay(key)
                    ? config.unsetOverride(scope, GameplayKey.named(key).name())
                    : config.unset(Field.named(key).name());
        });
    }

    @Command(
            description =
                    "Prints every gameplay setting in force on a difficulty (by default normal), and where it comes from.")
    int effective(
            @Mixin MapArgument map, @Mixin DifficultyOption option, @Mixin HostOption host, @Mixin JsonOption json)
            throws IOException {
        ConfigDocument document = read(map);
        Host runBy = host.host();
        Difficulty difficulty = option.or(runBy);
        Gameplay gameplay = Gameplay.resolve(document.values(), difficulty, runBy);
        Map<String, Gameplay.Setting> defeated = gameplay.defeated();
        Map<String, Json> settings = new LinkedHashMap<>();
        List<List<String>> rows = new ArrayList<>();
        for (GameplayKey key : GameplayKey.all()) {
            Gameplay.Setting setting = gameplay.setting(key.name());
            Optional<Gameplay.Setting> lost = Optional.ofNullable(defeated.get(key.name()));
            Map<String, Json> entry = new LinkedHashMap<>();
            entry.put("value", setting.value());
            entry.put("source", Json.of(setting.origin()));
            lost.ifPresent(beaten -> {
                entry.put("defeats", Json.of(beaten.origin()));
                entry.put("map_value", beaten.value());
            });
            settings.put(key.name(), Json.object(entry));
            rows.add(List.of(
                    key.name(),
                    setting.value().text(),
                    setting.origin()
                            + lost.map(it -> ", defeats the map's " + it.value())
                                    .orElse(""),
                    Ticks.describe(key, gameplay).orElse("")));
        }
        if (json.on) {
            printObject(settings.entrySet().stream());
        } else {
            session.printTable(rows);
        }
        noteFlags(document.values(), flag -> flag.scope().difficulties().contains(difficulty));
        HostOption.explain(session, runBy, document.values(), List.of(difficulty));
        OutOfRange.in(gameplay, document.values()).forEach(found -> session.note(found.describe()));
        return verdict(document);
    }

    private ConfigDocument read(MapArgument map) throws IOException {
        Part<ConfigDocument> part = session.store()
                .read(session.folder(map.name), Progress.NONE, session::note)
                .level()
                .part(LevelFile.CONFIG);
        if (!part.isReadable()
                && part.value().rejection().filter(Rejection::byGame).isEmpty()) {
            throw new Refusal("The values in force are unknown: " + part.damage());
        }
        return part.value();
    }

    private int verdict(ConfigDocument document) {
        document.rejection()
                .ifPresent(rejection -> session.note(
                        ConfigDocument.FILE + ", " + rejection.describe() + ". " + rejection.consequence()));
        return document.rejection().isPresent() ? Exit.FOUND : Exit.DONE;
    }

    private int change(MapArgument map, DryRun dryRun, UnaryOperator<ConfigDocument> edit) throws IOException {
        SavePlan plan = session.change(map.name, dryRun.on, level -> ConfigEdits.update(level, edit));
        List<String> before = outOfRange(plan.base().level().config());
        outOfRange(plan.level().config()).stream()
                .filter(line -> !before.contains(line))
                .forEach(line -> session.note("Warning: " + line));
        return Exit.DONE;
    }

    private static Json typed(String key, Supplier<Json> read) {
        try {
            return read.get();
        } catch (Refusal refusal) {
            throw new Refusal("Bad value for " + key + ": " + Refusal.describe(refusal), refusal);
        }
    }

    private void noteFlags(LevelConfig config, Predicate<OverrideFlag> relevant) {
        Gameplay.flags(config).stream()
                .filter(relevant)
                .forEach(
                        flag -> session.note(flag.scope().field() + ", " + Json.of(flag.key()) + ": " + flag.reason()));
    }

    private void printObject(Stream<Map.Entry<String, Json>> members) {
        session.print(members.map(member -> "  " + Json.of(member.getKey()) + ": "
                        + member.getValue().strict())
                .collect(Collectors.joining(",\n", "{\n", "\n}")));
    }

    private static List<String> outOfRange(LevelConfig config) {
        return Stream.of(Difficulty.values())
                .flatMap(each -> OutOfRange.in(Gameplay.resolve(config, each, Host.SERVER), config).stream())
                .map(OutOfRange::describe)
                .distinct()
                .toList();
    }
}
