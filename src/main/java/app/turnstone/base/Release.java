package app.turnstone.base;

import java.util.Objects;
import org.apache.commons.io.FileUtils;

/** Which release this is. */
public final class Release {
    private Release() {}

    /** Differs between any two builds, even of one version. */
    public static String build() {
        return version() + " "
                + FileUtils.toFile(Release.class
                                .getProtectionDomain()
                                .getCodeSource()
                                .getLocation())
                        .lastModified();
    }

    public static String version() {
        return Objects.requireNonNullElse(Release.class.getPackage().getImplementationVersion(), "development build");
    }
}
