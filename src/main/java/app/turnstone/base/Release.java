package app.turnstone.base;

import java.util.Objects;

/** Which release this is. */
public final class Release {
    private Release() {}

    public static String version() {
        return Objects.requireNonNullElse(Release.class.getPackage().getImplementationVersion(), "development build");
    }
}
