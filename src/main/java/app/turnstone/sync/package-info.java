/** Hosting a map and joining one. The sessions run on one thread each, and know nothing of sockets. */
@NullMarked
package app.turnstone.sync;

import org.jspecify.annotations.NullMarked;
