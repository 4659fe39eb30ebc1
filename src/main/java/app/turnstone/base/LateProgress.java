package app.turnstone.base;

/** The progress of work that has started before there is anywhere to show it. */
public final class LateProgress implements Progress {
    private volatile Progress shown = Progress.NONE;

    /** Passes the rest of the work's reports on to this, and lets it cancel. */
    public void showIn(Progress progress) {
        shown = progress;
    }

    @Override
    public void report(String what, long done, long total) {
        shown.report(what, done, total);
    }

    @Override
    public boolean cancelled() {
        return shown.cancelled();
    }
}
