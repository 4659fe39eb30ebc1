package app.turnstone.base;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.apache.commons.lang3.SystemUtils;

/** Hands a file or folder to the system's own program for it. */
public final class Desktop {
    private Desktop() {}

    /** The path is one argument and absolute, so no name can turn into an option or a command. */
    public static Process open(Path path) throws IOException {
        return open(path.toAbsolutePath().toString());
    }

    /** For an address that another program has registered, such as Steam's. */
    public static Process open(URI address) throws IOException {
        return open(address.toString());
    }

    private static Process open(String target) throws IOException {
        String opener = SystemUtils.IS_OS_WINDOWS ? "explorer.exe" : SystemUtils.IS_OS_MAC ? "open" : "xdg-open";
        try {
            return new ProcessBuilder(opener, target)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new IOException("There is no " + opener + " on this system to open " + target, e);
        }
    }
}
