/** The layers of a Unity asset bundle: container, serialized file, and objects read by their type trees. */
@NullMarked
package app.turnstone.unity.file;

import org.jspecify.annotations.NullMarked;
