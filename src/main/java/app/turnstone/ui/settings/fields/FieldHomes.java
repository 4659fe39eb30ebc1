package app.turnstone.ui.settings.fields;

import app.turnstone.config.Field;
import app.turnstone.config.FieldType;
import app.turnstone.edit.settings.HudPart;
import app.turnstone.ui.shell.Dock;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The fields of Config.json that are edited on a page of their own. */
public final class FieldHomes {
    private FieldHomes() {}

    public static Optional<Dock> of(Field field) {
        if (Stream.of(HudPart.values()).anyMatch(part -> part.field().equals(field))) {
            return Optional.of(Dock.HUD);
        }
        return Optional.ofNullable(Map.of(FieldType.LOADOUTS, Dock.LOADOUTS, FieldType.OVERRIDES, Dock.DIFFICULTY)
                .get(field.type()));
    }
}
