/** What every reader and writer is built from: the format's primitives, and how damage is reported. */
@NullMarked
package app.turnstone.format.codec;

import org.jspecify.annotations.NullMarked;
