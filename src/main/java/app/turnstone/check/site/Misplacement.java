package app.turnstone.check.site;

import app.turnstone.model.site.Body;

/**
 * One thing that is badly placed.
 *
 * @param rise how far up it has to go to be right, in metres; NaN where moving it up or down would not help
 */
record Misplacement(Kind kind, Body body, double rise) {
    /** What is wrong with it. */
    enum Kind {
        ON_ROAD,
        INDOORS,
        FLOATING,
        BURIED,
        IN_SOLID,
        IN_BUILDING,
        ACROSS_ROAD,
        HALF_BURIED
    }
}
