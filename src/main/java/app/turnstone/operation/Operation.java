package app.turnstone.operation;

import app.turnstone.base.Progress;
import app.turnstone.store.SavePlan;
import java.io.IOException;

/**
 * A change to a map as a whole, with all its options. A command and a dialog only fill one in and show its proposal, so
 * neither can have a choice or a warning that the other lacks.
 */
public interface Operation {
    /** Names its dialog and its undo step. */
    String title();

    /** The change itself. Callers use {@link #propose}. */
    Proposal apply(MapState map, Progress progress) throws IOException;

    /** What would become of the map, and all that there is to say about it. Nothing is written. */
    default Proposal propose(MapState map, Progress progress) throws IOException {
        WholeMap.require(map.stored().name(), map.level());
        Proposal proposal = apply(map, progress);
        return proposal.level() == map.level()
                ? proposal
                : proposal.withNotices(SavePlan.of(map.stored(), proposal.level()).changes().stream()
                        .flatMap(change -> change.upgrade().stream())
                        .toList());
    }
}
