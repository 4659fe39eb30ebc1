/** Rules for placed records, navigation and terrain. */
@NullMarked
package app.turnstone.check.world;

import org.jspecify.annotations.NullMarked;
