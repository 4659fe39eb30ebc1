package app.turnstone.sync;

import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.patch.Patch;
import app.turnstone.patch.match.RowFile;
import app.turnstone.workspace.History;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one editor's level in step with the host's. The editor's own edits are proposed one patch at a time, and what
 * the host confirms is merged in under those that are still unsent.
 *
 * <p>Two forms of a level meet here. Patches apply to the shared form, which is the same on every machine. The editor
 * has its own form, with its personal files and with the very objects that its views and history know.
 */
final class Replica {
    /** An edit of the shared level of a revision. */
    record Proposal(long sequence, long revision, Patch patch) {}

    /** A revision in the shared form. */
    record Revision(long number, Level level) {}

    private final SyncedMap editor;
    private final Predicate<LevelFile<?>> isShared;
    private final Consumer<Proposal> propose;
    private final Consumer<Throwable> failed;
    private final Map<History.Edit, History.Edit> outcomes = new HashMap<>();
    private final List<Runnable> whenShown = new ArrayList<>();

    private Revision confirmed;

    /** The last revision that the editor was given, and that in the editor's form. */
    private Revision shown;

    private Level mirror;

    /** The editor's level before the edits that the host has not answered, and after them. */
    private Level answered;

    private Level local;

    /** The edit that the host is to answer next. */
    private History.@Nullable Edit sent;

    private long sequence;
    private boolean live;
    private boolean takingIn;
    private boolean outdated;

    Replica(
            SyncedMap editor,
            Level local,
            Revision start,
            long sequence,
            Predicate<LevelFile<?>> isShared,
            Consumer<Proposal> propose,
            Consumer<Throwable> failed) {
        this.editor = editor;
        this.isShared = isShared;
        this.propose = propose;
        this.failed = failed;
        this.sequence = sequence;
        this.local = local;
        mirror = local;
        answered = local;
        confirmed = start;
        shown = start;
    }

    Revision confirmed() {
        return confirmed;
    }

    /** The editor's level without the edits that the host lacks, if it has dealt with proposals up to this one. */
    Level withoutUnsent(long dealtWith) {
        return (sent != null && dealtWith >= sequence) ? sent.after() : answered;
    }

    boolean hasUnsent() {
        return sent != null
                || (!takingIn && local.changedSince(answered).stream().anyMatch(isShared));
    }

    /** Nothing is proposed while it is not live. */
    void setLive(boolean now) {
        live = now;
        advance();
    }

    void edited(Level level) {
        if (!takingIn) {
            local = level;
            advance();
        }
    }

    /** Someone else's edit. */
    void confirm(Revision next) {
        confirmed = next;
        advance();
    }

    /** The answer to our proposal. It is {@code exact} if nothing came before it, and nothing was left out. */
    void answer(Revision next, boolean exact) {
        History.Edit edit = sent;
        if (edit == null) {
            throw new Refusal("The host answered an edit that was not sent");
        }
        if (exact && keepsIds(edit, next)) {
            mirror = edit.after();
            shown = next;
        } else {
            outcomes.put(edit, new History.Edit(confirmed.level, next.level));
        }
        answered = edit.after();
        sent = null;
        confirm(next);
    }

    /** Whether the records that an edit touched have the same ids at the host as here. */
    private boolean keepsIds(History.Edit edit, Revision next) {
        return RowFile.ALL.stream()
                .allMatch(file -> !edit.after().differs(mirror, file.file())
                        || file.rowsOf(edit.after()).sharesIdsWith(file.rowsOf(next.level)));
    }

    /** The host could not use the revision that the proposal was made on. */
    void proposeAgain() {
        sent = null;
        outdated = true;
        advance();
    }

    /** Goes on from a level that was loaded afresh, after a lost connection. Unsent edits are carried over to it. */
    void restart(Level loaded, Revision start, long dealtWith) {
        answered = withoutUnsent(dealtWith);
        sent = null;
        mirror = with(loaded, answered, answered.changedSince(loaded).stream().filter(isShared.negate()));
        confirmed = start;
        shown = start;
        advance();
    }

    /** Runs once the editor has everything that is confirmed. */
    void whenShown(Runnable next) {
        whenShown.add(next);
        advance();
    }

    private void advance() {
        if (isWaiting()) {
            return;
        }
        if (live && hasLocalEdits() && !mustCatchUp() && proposed()) {
            return;
        }
        outdated = false;
        if (hasNews() || !buildsOnAnswer()) {
            takeIn();
        } else {
            shown = confirmed;
            List<Runnable> waiting = List.copyOf(whenShown);
            whenShown.clear();
            waiting.forEach(Runnable::run);
        }
    }

    /** For the editor to take something in, or for the host to answer. */
    private boolean isWaiting() {
        return takingIn || sent != null;
    }

    private boolean hasLocalEdits() {
        return local != mirror;
    }

    /** Whether the editor's edits start from the host's version of its last ones. */
    private boolean buildsOnAnswer() {
        return answered == mirror;
    }

    /** Whether the editor has to be brought up to date before its edits mean anything to the host. */
    private boolean mustCatchUp() {
        return !buildsOnAnswer() || (outdated && shown != confirmed);
    }

    /** Whether the host has confirmed something that the editor has not been given. */
    private boolean hasNews() {
        return shown.level != confirmed.level;
    }

    private boolean proposed() {
        List<LevelFile<?>> changed = local.changedSince(mirror);
        Patch patch = Patch.between(
                shown.level, with(shown.level, local, changed.stream().filter(isShared)));
        if (patch.isEmpty()) {
            mirror = local;
            answered = local;
            return false;
        }
        sent = new History.Edit(mirror, local);
        mirror = with(mirror, local, changed.stream().filter(isShared.negate()));
        answered = mirror;
        propose.accept(new Proposal(++sequence, shown.number, patch));
        return true;
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void takeIn() {
        Level from = answered;
        Map<History.Edit, History.Edit> known = Map.copyOf(outcomes);
        outcomes.clear();
        mirror = with(mirror, confirmed.level, confirmed.level.changedSince(shown.level).stream());
        answered = mirror;
        shown = confirmed;
        takingIn = true;
        editor.takeIn(from, mirror, known)
                .thenAccept(now -> {
                    takingIn = false;
                    edited(now);
                })
                .exceptionally(failure -> {
                    failed.accept(failure);
                    return null;
                });
    }

    /** A level with some files as another has them. */
    static Level with(Level level, Level source, Stream<LevelFile<?>> files) {
        Level result = level;
        for (LevelFile<?> file : files.toList()) {
            result = result.withPartOf(source, file);
        }
        return result;
    }
}
