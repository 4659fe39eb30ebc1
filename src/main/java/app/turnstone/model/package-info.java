/** The models and textures of placed things, read from the game's bundles, with stand-ins as the fallback. */
@NullMarked
package app.turnstone.model;

import org.jspecify.annotations.NullMarked;
