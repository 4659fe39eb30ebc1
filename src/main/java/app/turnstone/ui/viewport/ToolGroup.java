package app.turnstone.ui.viewport;

import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** The jobs by which the tools are sorted in the tool bar. */
public enum ToolGroup {
    SELECT,
    LAND,
    ROADS,
    BUILDINGS,
    NATURE;

    public String label() {
        return StringUtils.capitalize(name().toLowerCase(Locale.ROOT));
    }
}
