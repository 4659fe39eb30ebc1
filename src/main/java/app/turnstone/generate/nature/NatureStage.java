package app.turnstone.generate.nature;

import app.turnstone.base.Progress;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.model.site.Site;
import java.util.Optional;

/**
 * Paints and plants by rule. Applied again, it replaces its own work and leaves what was done by hand.
 *
 * @param area empty for the whole map
 * @param overAll also paints over what was painted by hand
 */
public record NatureStage(NatureRules rules, Optional<Box> area, boolean paints, boolean overAll, boolean plants) {
    public static NatureStage of(NatureRules rules, Optional<Box> area) {
        return new NatureStage(rules, area, true, false, true);
    }

    public Level apply(Site site, Progress progress) {
        Conditions conditions = new Conditions(site, rules, area);
        Level level = site.things().level();
        Level painted = paints ? GroundPainting.apply(level, conditions, rules, overAll, progress) : level;
        return plants ? Planting.apply(site, painted, conditions, rules, progress) : painted;
    }
}
