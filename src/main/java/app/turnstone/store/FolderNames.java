package app.turnstone.store;

import java.util.Optional;
import java.util.regex.Pattern;

/** Checks that a new map's name can be a folder on every system that its players use. */
public final class FolderNames {
    private static final int MAX_LENGTH = 100;
    private static final Pattern FORBIDDEN = Pattern.compile("[<>:\"/\\\\|?*\\p{Cntrl}]");
    private static final Pattern DEVICE =
            Pattern.compile("(CON|PRN|AUX|NUL|COM[0-9¹²³]|LPT[0-9¹²³]) *(\\..*)?", Pattern.CASE_INSENSITIVE);

    private FolderNames() {}

    public static Optional<String> problem(String name) {
        if (name.isBlank()) {
            return Optional.of("A map needs a name");
        }
        return onWindows(name)
                .or(() -> name.length() > MAX_LENGTH
                        ? Optional.of("A name can have at most " + MAX_LENGTH + " characters")
                        : Optional.empty());
    }

    /** Why Windows cannot store a file or folder of this name. */
    public static Optional<String> onWindows(String name) {
        if (FORBIDDEN.matcher(name).find()) {
            return Optional.of("Windows cannot store a name with any of < > : \" / \\ | ? *");
        }
        if (name.endsWith(".") || name.endsWith(" ")) {
            return Optional.of("Windows cannot store a name that ends in a dot or a space");
        }
        if (DEVICE.matcher(name).matches()) {
            return Optional.of("Windows keeps the name " + name + " for a device");
        }
        return name.length() > 255
                ? Optional.of("Windows cannot store a name of more than 255 characters")
                : Optional.empty();
    }
}
