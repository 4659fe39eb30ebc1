package app.turnstone.ui.settings.difficulty;

import app.turnstone.config.GameplayKey;
import org.jspecify.annotations.Nullable;

/** A line of the grid: a setting, or with no key the heading of a group. */
record GridRow(String group, @Nullable GameplayKey key) {}
