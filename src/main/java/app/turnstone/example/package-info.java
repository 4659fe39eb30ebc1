/** What installed maps teach: interiors, lots, streets, tables, ground and light. None of it ships with Turnstone. */
@NullMarked
package app.turnstone.example;

import org.jspecify.annotations.NullMarked;
