package app.turnstone.cli.session;

/** The exit codes. */
public final class Exit {
    public static final int DONE = 0;

    /** Problems or differences were found. */
    public static final int FOUND = 1;

    /** It could not be done. */
    public static final int FAILED = 2;

    private Exit() {}
}
