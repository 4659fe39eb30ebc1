package app.turnstone.check.rule;

import app.turnstone.edit.settings.ConfigEdits;
import app.turnstone.level.Level;
import app.turnstone.things.ThingId;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * A cure, as an edit. It finds its own target in whatever level it is given, so fixes can follow one another.
 *
 * @param sure whether what was meant is beyond doubt, so that it may be applied without being chosen
 * @param forSome the same for some of the things that its problem lists, where it can be made for each alone
 * @param outcome for a salvage, what it keeps and loses
 */
public record Fix(
        String label,
        boolean sure,
        String outcome,
        UnaryOperator<Level> edit,
        Optional<BiFunction<Level, List<ThingId>, Level>> forSome) {
    public static final Fix WITHOUT_LEGACY_BORDERS = new Fix(
            "Turn Use_Legacy_Clip_Borders off",
            false,
            "The border walls go too, so the map then needs player clip volumes.",
            level -> ConfigEdits.update(level, config -> config.set("Use_Legacy_Clip_Borders", false)));

    public Fix(String label, boolean sure, String outcome, UnaryOperator<Level> edit) {
        this(label, sure, outcome, edit, Optional.empty());
    }

    /** For only these things; empty where it cannot be made for some alone. */
    public Optional<Fix> only(List<ThingId> ids) {
        return forSome.map(edit -> new Fix(label, sure, outcome, level -> edit.apply(level, ids), forSome));
    }
}
