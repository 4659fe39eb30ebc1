/** Small values that every layer shares: bytes, text, GUIDs, refusals and progress. */
@NullMarked
package app.turnstone.base;

import org.jspecify.annotations.NullMarked;
