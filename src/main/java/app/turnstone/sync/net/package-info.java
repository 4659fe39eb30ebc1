/** Encrypted connections. This is the only package that opens a socket. */
@NullMarked
package app.turnstone.sync.net;

import org.jspecify.annotations.NullMarked;
