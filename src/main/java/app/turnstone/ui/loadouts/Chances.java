package app.turnstone.ui.loadouts;

import java.math.BigDecimal;
import java.math.MathContext;

/** How odds are written. */
final class Chances {
    private Chances() {}

    /** Never rounds a possibility to 0% or a doubt to 100%. */
    static String percent(double chance) {
        if (chance > 0.999 && chance < 1 - 1e-9) {
            return "> 99.9%";
        }
        return chance > 0 && chance < 1e-5 ? "< 0.001%" : amount(chance * 100) + "%";
    }

    /** To three significant digits, or whole from 100 up. */
    static String amount(double value) {
        return value >= 100
                ? String.valueOf(Math.round(value))
                : BigDecimal.valueOf(value)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString();
    }
}
