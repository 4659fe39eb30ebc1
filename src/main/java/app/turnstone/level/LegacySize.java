package app.turnstone.level;

import app.turnstone.base.Refusal;
import app.turnstone.level.value.LevelSize;
import java.util.Optional;
import java.util.stream.Stream;

/** The size that legacy terrain was made for, which shows in the side of its height image. */
public final class LegacySize {
    private static final int METRES_A_PIXEL = 8;

    private LegacySize() {}

    /** Also where the image is only left over. Empty where there is none, or it fits no size. */
    public static Optional<LevelSize> of(Level level) {
        int side = level.get(LevelFile.legacyImage("Heightmap")).pixels().side();
        return Stream.of(LevelSize.values())
                .filter(size -> size.side() / METRES_A_PIXEL + 1 == side)
                .findFirst();
    }

    /** The size that Level.dat should have, where it has another and the game builds the ground from the images. */
    public static Optional<LevelSize> insteadOfStored(Level level) {
        return level.hasLegacyGround()
                        && level.has(LevelFile.INFO)
                        && level.part(LevelFile.INFO).isReadable()
                ? of(level).filter(size -> size != level.info().size())
                : Optional.empty();
    }

    /** Refuses to build on ground that is stretched to the wrong size. {@code map} is how the message names it. */
    public static void requireFit(Level level, String map) {
        insteadOfStored(level).ifPresent(size -> {
            throw new Refusal(map + " has the size " + level.info().size().label()
                    + " in Level.dat, but its ground was made for " + size.label()
                    + ". Correct that first, in the Problems panel or with \"turnstone check --fix\"");
        });
    }
}
