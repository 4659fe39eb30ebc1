/** Rules for Config.json. */
@NullMarked
package app.turnstone.check.config;

import org.jspecify.annotations.NullMarked;
