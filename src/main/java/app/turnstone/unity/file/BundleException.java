package app.turnstone.unity.file;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;

/** A bundle, or one object in it, is damaged or of a kind that is not read. The message does not name the file. */
public final class BundleException extends Refusal {
    private static final long serialVersionUID = 1;

    private BundleException(String message) {
        super(message);
    }

    public static BundleException damaged(String what) {
        return new BundleException("damaged: " + what);
    }

    public static BundleException unsupported(String what) {
        return new BundleException("not supported: " + what);
    }

    /** The number itself, if it lies between 0 and the limit. */
    public static long limited(long number, long limit, String what) {
        if (number < 0) {
            throw damaged("it claims " + number + " " + what);
        }
        if (number > limit) {
            throw unsupported(Words.format("it claims %,d %s; the limit is %,d", number, what, limit));
        }
        return number;
    }
}
