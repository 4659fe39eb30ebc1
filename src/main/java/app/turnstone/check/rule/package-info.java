/** What every rule is made of: its input, the problems that it gives, and their fixes. */
@NullMarked
package app.turnstone.check.rule;

import org.jspecify.annotations.NullMarked;
