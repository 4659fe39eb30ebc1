package app.turnstone.store;

import app.turnstone.base.Progress;
import app.turnstone.level.LevelFile;
import java.util.Collection;

/** Turns files that finish in any order into steps reported in the game's order, up to the conversion step. */
final class LoadProgress {
    private final int[] unfinished = new int[LoadStep.values().length];
    private final Progress progress;
    private int step;

    LoadProgress(Collection<LevelFile<?>> files, Progress progress) {
        this.progress = progress;
        files.forEach(file -> unfinished[LoadStep.of(file).ordinal()]++);
        LoadStep.NAVIGATION.report(progress);
        advance();
    }

    synchronized void finished(LevelFile<?> file) {
        unfinished[LoadStep.of(file).ordinal()]--;
        advance();
    }

    private void advance() {
        while (step < LoadStep.CONVERSION.ordinal() && unfinished[step] == 0) {
            LoadStep.values()[++step].report(progress);
        }
    }
}
