package app.turnstone.store;

import app.turnstone.base.Progress;
import app.turnstone.level.LevelFile;
import app.turnstone.level.LevelFile.Kind;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The game's nineteen load steps, in its order. Ours run side by side; this is the order they are reported in. */
public enum LoadStep {
    NAVIGATION(Kind.NAV_BOUNDS, Kind.NAV_ZOMBIES, Kind.NAV_FLAGS, Kind.INFO, Kind.CONFIG),
    OBJECTS(Kind.OBJECTS, Kind.BUILDABLES),
    LIGHTING(Kind.LIGHTING),
    GROUND(Kind.LEGACY_IMAGE, Kind.LEGACY_BYTES, Kind.TREES),
    ROADS(Kind.ROAD_MATERIALS, Kind.ROADS),
    NODES(Kind.NODES),
    ITEMS(Kind.ITEM_TABLES, Kind.ITEM_POINTS),
    PLAYERS(Kind.PLAYERS),
    ZOMBIES(Kind.ZOMBIE_TABLES, Kind.ZOMBIE_POINTS),
    VEHICLES(Kind.VEHICLES),
    ANIMALS(Kind.ANIMALS),
    VISIBILITY(Kind.VISIBILITY),
    HIERARCHY(Kind.HIERARCHY, Kind.HEIGHTS, Kind.SPLATS, Kind.HOLES),
    CONVERSION,
    /** This and the next prepare the game's own models, and have no work here. */
    TEXTURE_ATLAS,
    STATIC_BATCHING,
    HASH,
    CLEAN_UP,
    START(Kind.EDITOR_VIEW, Kind.EDITOR_SNAPPING, Kind.EDITOR_BRUSH, Kind.CARRIED);

    private final Set<Kind> reads;

    LoadStep(Kind... reads) {
        this.reads = Set.of(reads);
    }

    static LoadStep of(LevelFile<?> file) {
        return Stream.of(values())
                .filter(step -> step.reads.contains(file.kind()))
                .findFirst()
                .orElseThrow();
    }

    /** Reports this step as the one under way, as in "Loading roads 5/19". */
    public void report(Progress progress) {
        progress.checkCancelled();
        progress.report(
                "Loading " + name().toLowerCase(Locale.ROOT).replace('_', ' ') + " " + (ordinal() + 1) + "/"
                        + values().length,
                ordinal(),
                values().length);
    }
}
