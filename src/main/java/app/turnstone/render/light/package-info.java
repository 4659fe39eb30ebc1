@NullMarked
package app.turnstone.render.light;

import org.jspecify.annotations.NullMarked;
