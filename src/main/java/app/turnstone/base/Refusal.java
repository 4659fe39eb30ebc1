package app.turnstone.base;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Something could not be done, for a reason that the user can act on. The message is shown as it is. */
public class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Refusal(String message) {
        super(message);
    }

    public Refusal(String message, Throwable cause) {
        super(message, cause);
    }

    /** Whether the user can act on a failure. Any other is a fault of ours. */
    public static boolean isExpected(Throwable failure) {
        return failure instanceof Refusal || failure instanceof IOException || failure instanceof UncheckedIOException;
    }

    /** What to tell the user about any failure, in one line. */
    public static String describe(Throwable failure) {
        if (failure instanceof UncheckedIOException wrapped) {
            return describe(Objects.requireNonNull(wrapped.getCause()));
        }
        if (failure instanceof FileSystemException e && e.getReason() == null) {
            return e.getFile() + ": " + reason(e);
        }
        return Objects.requireNonNullElseGet(failure.getMessage(), failure::toString);
    }

    private static String reason(FileSystemException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (e instanceof FileAlreadyExistsException) {
            return "already exists";
        }
        return e instanceof AccessDeniedException ? "access denied" : "cannot be used";
    }
}
