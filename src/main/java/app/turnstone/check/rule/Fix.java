package app.turnstone.check.rule;

import app.turnstone.level.Level;
import java.util.function.UnaryOperator;

/**
 * A cure, as an edit. It finds its own target in whatever level it is given, so fixes can follow one another.
 *
 * @param sure whether what was meant is beyond doubt, so that it may be applied without being chosen
 * @param outcome for a salvage, what it keeps and loses
 */
public record Fix(String label, boolean sure, String outcome, UnaryOperator<Level> edit) {}
