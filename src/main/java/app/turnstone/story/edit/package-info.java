/** Makes the map's own story assets: new ones, copies of others', and whole patterns. */
@NullMarked
package app.turnstone.story.edit;

import org.jspecify.annotations.NullMarked;
