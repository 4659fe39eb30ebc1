/** What a host and its guests say to each other, and the limits on it. */
@NullMarked
package app.turnstone.sync.protocol;

import org.jspecify.annotations.NullMarked;
