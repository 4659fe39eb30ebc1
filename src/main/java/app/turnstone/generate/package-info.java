/** The stages that make a map. Each is seeded, takes an area, and works on any map. */
@NullMarked
package app.turnstone.generate;

import org.jspecify.annotations.NullMarked;
