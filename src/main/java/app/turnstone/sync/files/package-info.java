/** Moving files between a host and its guests. */
@NullMarked
package app.turnstone.sync.files;

import org.jspecify.annotations.NullMarked;
