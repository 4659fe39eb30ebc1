package app.turnstone.store.host;

import app.turnstone.assets.Dat;
import app.turnstone.assets.DatFile;
import app.turnstone.base.Bytes;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Refusal;
import app.turnstone.config.Difficulty;
import app.turnstone.config.GameplayKey;
import app.turnstone.config.Host;
import app.turnstone.config.json.Json;
import app.turnstone.config.json.JsonParser;
import app.turnstone.config.json.Mistake;
import app.turnstone.config.json.Syntax;
import app.turnstone.store.disk.DiskFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.Strings;

/**
 * Reads the gameplay settings that a host's file sets, as the game does. The file may hold a login token, and a stray
 * quote can make that part of any value, so a remark quotes only the start of a number.
 */
final class HostSettings {
    private static final Pattern SHOWN = Pattern.compile("[-+]?[\\d.,]{1,8} ?%?|(?i)yes|no|on|off");
    private static final Map<String, GameplayKey> KEYS = GameplayKey.all().stream()
            .collect(Collectors.toMap(key -> key.name().toLowerCase(Locale.ROOT), key -> key));

    private final String file;
    private final Map<String, Json> values = new TreeMap<>();
    private final List<String> remarks = new ArrayList<>();

    private HostSettings(String file) {
        this.file = file;
    }

    static Host.Own read(Path path, Difficulty difficulty, boolean singleplayer) throws IOException {
        HostSettings settings = new HostSettings(String.valueOf(path.getFileName()));
        Bytes content = DiskFile.at(path).read(DatFile.MAX_BYTES);
        if (Strings.CI.endsWith(settings.file, ".json")) {
            settings.readJson(
                    new String(content.array(), StandardCharsets.UTF_8),
                    difficulty,
                    singleplayer ? Host.SINGLEPLAYER : Host.SERVER);
        } else {
            settings.readText(DatFile.parse(content));
        }
        return new Host.Own(
                Optional.of(settings.file),
                Collections.unmodifiableMap(settings.values),
                List.copyOf(settings.remarks));
    }

    private void readText(DatFile text) {
        if (EncodedText.decode(text.bytes()).text().indexOf(0) >= 0) {
            remark(
                    "it holds zero bytes, as UTF-16 without a byte order mark does, so the game recognises no key. Save it as UTF-8");
        }
        Dat root = text.root();
        for (String group :
                GameplayKey.all().stream().map(GameplayKey::group).distinct().toList()) {
            if (root.text(group).isPresent()) {
                remark(group + " is ignored, since its { does not stand on a line of its own");
            }
            for (String field : root.get(group).keys()) {
                key(group, field).ifPresent(key -> readValue(key, root.get(group)));
            }
        }
        GameplayKey.all().stream()
                .filter(key -> root.has(key.name()))
                .forEach(key ->
                        remark(key.name() + " is ignored: write " + key.field() + " inside the group " + key.group()));
    }

    private void readValue(GameplayKey key, Dat group) {
        Dat written = group.get(key.field());
        String text = written.text().orElse("").strip();
        if (text.isEmpty() && !written.isList() && !written.isDictionary()) {
            return;
        }
        double number = written.decimal();
        boolean on = group.bool(key.field(), false);
        Json value = switch (key.type()) {
            case BOOL -> on == group.bool(key.field(), true) ? Json.of(on) : Json.NULL;
            case FLOAT -> Double.isNaN(number) ? Json.NULL : Json.of((float) number);
            case UINT ->
                number >= 0 && number <= 0xFFFF_FFFFL && number == Math.rint(number)
                        ? Json.of((long) number)
                        : Json.NULL;
        };
        String shown = SHOWN.matcher(text).matches() ? ", not " + text : "";
        if (value.isNull()) {
            remark(key.name() + " is not set: "
                    + (text.contains("//")
                            ? "a comment counts as part of a value, unless that is in quotes"
                            : "it must be " + key.type().description() + shown));
        } else {
            values.put(key.name(), value);
            if (text.contains(",")) {
                remark(key.name() + " is read as " + value
                        + ", since the game skips a comma. Write decimals with a point");
            }
        }
    }

    /** The game stops at the first mistake, in whichever section, and keeps what came before it. */
    private void readJson(String text, Difficulty difficulty, Host defaults) {
        if (text.startsWith("\uFEFF") || text.startsWith("\uFFFD") || text.indexOf(0) >= 0) {
            remark(
                    "nothing is set, since the game reads this file only as UTF-8 without a byte order mark. Save it so");
            return;
        }
        JsonParser.Start start = JsonParser.parseStart(text);
        Optional<Mistake> mistake = start.mistake();
        try {
            for (Syntax.Entry section : start.root().map(Syntax::entries).orElse(List.of())) {
                if (EnumUtils.isValidEnumIgnoreCase(Difficulty.class, section.key())) {
                    section.node()
                            .entries()
                            .forEach(group -> readGroup(group, section.key().equalsIgnoreCase(difficulty.name())));
                }
            }
        } catch (Mistake earlier) {
            mistake = Optional.of(earlier);
        }
        mistake.ifPresent(found -> remark("the game stops at "
                + (Refusal.describe(found).startsWith("a decimal comma") ? "a decimal comma" : "a mistake")
                + " in line "
                + (text.substring(0, Math.min(found.index(), text.length())) + " ")
                        .lines()
                        .count() + ", and everything after it is lost"));
        values.entrySet()
                .removeIf(set -> isDefault(
                        set.getValue(), GameplayKey.named(set.getKey()).fallback(difficulty, defaults)));
    }

    private void readGroup(Syntax.Entry group, boolean counts) {
        for (Syntax.Entry field : group.node().entries()) {
            GameplayKey key = KEYS.get((group.key() + "." + field.key()).toLowerCase(Locale.ROOT));
            if (key != null) {
                Json value = key.convert(field.node().value())
                        .orElseThrow(() -> new Mistake(field.node().start(), "no such value"));
                if (counts) {
                    values.put(key.name(), value);
                    if (field.node().value().text().contains(",")) {
                        remark(key.name() + " is read as " + value
                                + ", since the game skips a comma. Write decimals with a point");
                    }
                }
            }
        }
    }

    private static boolean isDefault(Json value, Json fallback) {
        return (value instanceof Json.Num one && fallback instanceof Json.Num other)
                ? Math.abs(one.value() - other.value()) < 0.0001 - 1e-9
                : value.equals(fallback);
    }

    private Optional<GameplayKey> key(String group, String field) {
        GameplayKey key = KEYS.get((group + "." + field).toLowerCase(Locale.ROOT));
        if (key == null) {
            GameplayKey.nearest(group + "." + field)
                    .ifPresent(meant -> remark("a key in " + group + " is ignored. Perhaps " + meant + " was meant"));
        }
        return Optional.ofNullable(key);
    }

    private void remark(String text) {
        remarks.add(file + ": " + text);
    }
}
