/** Loot by kind and by place, and the edits that bring it to what a designer asks for. */
@NullMarked
package app.turnstone.loot.balance;

import org.jspecify.annotations.NullMarked;
