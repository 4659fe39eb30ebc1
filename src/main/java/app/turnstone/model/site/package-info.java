/** The solid world of a level: what lies under a point, and what stands in or on what. */
@NullMarked
package app.turnstone.model.site;

import org.jspecify.annotations.NullMarked;
