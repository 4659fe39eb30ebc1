package app.turnstone.ui.loadouts;

import app.turnstone.base.Words;

/** How odds are written. */
final class Chances {
    private Chances() {}

    /** Never rounds a possibility to 0% or a doubt to 100%. */
    static String percent(double chance) {
        if (chance > 0.999 && chance < 1 - 1e-9) {
            return "> 99.9%";
        }
        return chance > 0 && chance < 1e-5 ? "< 0.001%" : Words.amount(chance * 100) + "%";
    }
}
