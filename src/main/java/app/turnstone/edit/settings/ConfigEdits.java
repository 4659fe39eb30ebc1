package app.turnstone.edit.settings;

import app.turnstone.base.Refusal;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.Gameplay;
import app.turnstone.config.GameplayKey;
import app.turnstone.config.Scope;
import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Changes to Config.json that are more than one call on the document. */
public final class ConfigEdits {
    private ConfigEdits() {}

    /** Refuses, with the line and the cause, while the file is rejected. */
    public static Level update(Level level, UnaryOperator<ConfigDocument> change) {
        return level.with(LevelFile.CONFIG, change.apply(level.get(LevelFile.CONFIG)));
    }

    /** Puts an accepted text in place of the file, even of a rejected one. */
    public static Level replace(Level level, ConfigDocument document) {
        document.rejection().ifPresent(rejection -> {
            throw new Refusal(ConfigDocument.FILE + ", " + rejection.describe());
        });
        return document.equals(level.get(LevelFile.CONFIG)) ? level : level.withPart(Part.ofConfig(document));
    }

    /** Gives these keys the same overrides in one dictionary as they have in another, removing those that it lacks. */
    public static ConfigDocument copyOverrides(ConfigDocument document, Scope from, Scope to, List<GameplayKey> keys) {
        Map<String, Json> source = Gameplay.applied(document.values(), from);
        ConfigDocument result = document;
        for (GameplayKey key : keys) {
            Json value = source.get(key.name());
            result = value == null ? result.unsetOverride(to, key.name()) : result.setOverride(to, key.name(), value);
        }
        return result;
    }
}
