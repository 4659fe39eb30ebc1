package app.turnstone.store.find;

import app.turnstone.base.Bytes;
import app.turnstone.base.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.apache.commons.lang3.SystemUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** What went wrong, kept in the user's folder for a report. A log that cannot be written is no reason to fail. */
public record Log(UserData data) {
    /** Past this the log starts afresh, and the one before it is kept. */
    private static final long MAX_BYTES = 1 << 20;

    public Path file() {
        return data.resolve("turnstone.log");
    }

    /** Says whether it was written. */
    public boolean write(String message) {
        try {
            Files.createDirectories(data.folder());
            if (Files.exists(file()) && Files.size(file()) > MAX_BYTES) {
                Files.move(file(), data.resolve("turnstone.old.log"), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.write(
                    file(),
                    Bytes.utf8(Instant.now().truncatedTo(ChronoUnit.SECONDS) + " " + message.strip() + "\n")
                            .array(),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** Writes a failure with its stack trace, and gives that report, which ends by naming the log. */
    public String report(Throwable failure) {
        String report = "Turnstone " + Release.version() + ", Java " + Runtime.version() + ", " + SystemUtils.OS_NAME
                + "\n" + ExceptionUtils.getStackTrace(failure);
        return report + (write(report) ? "The log is " + file() : "The log " + file() + " could not be written") + "\n";
    }
}
