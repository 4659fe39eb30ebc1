/** Commands for designers and QA: settings, assets, odds and arena rounds. */
@NullMarked
package app.turnstone.cli.design;

import org.jspecify.annotations.NullMarked;
