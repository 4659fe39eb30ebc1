/** How each placed thing is drawn, and an index of those figures by place. */
@NullMarked
package app.turnstone.render.figure;

import org.jspecify.annotations.NullMarked;
