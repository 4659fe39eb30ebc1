package app.turnstone.check.bake;

import app.turnstone.bake.foliage.FoliageAsset;
import app.turnstone.bake.foliage.FoliageBake;
import app.turnstone.bake.foliage.StaleFoliage;
import app.turnstone.bake.foliage.StaleFoliage.State;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.format.foliage.Foliage;
import app.turnstone.format.foliage.FoliageBlob;
import app.turnstone.format.foliage.FoliageHeader;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.PlayArea;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;

/** Grass and pebbles that no longer fit the ground, or that the game would not load. */
public final class StaleFoliageTiles extends Rule {
    private final StaleFoliage stale = new StaleFoliage();

    public StaleFoliageTiles() {
        super(RuleId.FOLIAGE_STALE, "Stale foliage", GROUND);
    }

    @Override
    public boolean runsApart() {
        return true;
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        if (!subject.knowsGround() || !hasReadableHeader(level)) {
            return;
        }
        Foliage foliage = new Foliage(level);
        if (level.has(LevelFile.FOLIAGE) && !foliage.usesTileFiles()) {
            List<TileCoord> unlisted = FoliageBlob.in(level)
                    .coordinates()
                    .filter(at ->
                            !foliage.listed().contains(at) && !foliage.tile(at).isEmpty())
                    .toList();
            if (!unlisted.isEmpty()) {
                found.add(warning(
                                LevelFile.HIERARCHY,
                                are(unlisted.size(), "foliage tile") + " in Foliage.blob, but not listed here",
                                "The game does not show them, and its editor's next save loses them")
                        .about("unlisted")
                        .at(place(unlisted))
                        .offer("List them", next -> new Foliage(next).listing(unlisted)));
            }
        }
        if (!subject.catalogue().hasGame() || !subject.hasEveryTile()) {
            return;
        }
        // Nobody misses the grass behind the border's walls.
        boolean walled = PlayArea.of(level).legacyWalls();
        Map<State, List<TileCoord>> tiles = stale.of(level, subject.models()).entrySet().stream()
                .filter(tile ->
                        tile.getValue() != State.BARE || !walled || FoliageBake.isInSquare(level, tile.getKey()))
                .collect(Collectors.groupingBy(
                        Map.Entry::getValue, Collectors.mapping(Map.Entry::getKey, Collectors.toList())));
        tiles.forEach((state, some) -> {
            String count = Words.count(some.size(), "foliage tile");
            Problem problem = (switch (state) {
                        case OFF_THE_GROUND ->
                            warning(
                                    LevelFile.FOLIAGE,
                                    "Baked grass or pebbles are off the ground in " + count,
                                    "They float or are buried until foliage is baked again");
                        case WRONG_COUNT ->
                            notice(
                                    LevelFile.FOLIAGE,
                                    "What is baked in " + count + " is not what the paint and the volumes now give",
                                    "Players see the foliage of the last bake");
                        case BARE ->
                            notice(
                                    LevelFile.FOLIAGE,
                                    "Nothing is baked in " + count + " where grass or pebbles would grow",
                                    "The ground there is bare until foliage is baked");
                        case UNKNOWN, FRESH ->
                            notice(
                                    LevelFile.FOLIAGE,
                                    "Whether " + count
                                            + " still fit cannot be told, since what they grew from is not installed, or no longer names foliage",
                                    "A bake leaves them as they are");
                    })
                    .about(state)
                    .at(place(some));
            found.add(
                    !state.isStale()
                            ? problem
                            : problem.offer(
                                    "Bake grass and pebbles there",
                                    next -> FoliageBake.of(
                                                    next,
                                                    subject.models().waiting(Progress.NONE),
                                                    Set.copyOf(some)::contains,
                                                    new FoliageBake.Options(
                                                            Set.of(FoliageAsset.Kind.MESHES),
                                                            FoliageBake.USUAL_SEED,
                                                            FoliageBake.USUALLY_CLEAR,
                                                            false),
                                                    Progress.NONE)
                                            .level()));
        });
    }

    /** Other rules name a file whose header is damaged. */
    private static boolean hasReadableHeader(Level level) {
        try {
            return !level.has(LevelFile.FOLIAGE)
                    || level.get(LevelFile.FOLIAGE) instanceof FoliageBlob
                    || Uncheck.get(() -> FoliageHeader.length(level.get(LevelFile.FOLIAGE))) > 0;
        } catch (Refusal damaged) {
            return false;
        }
    }

    private static Place place(List<TileCoord> tiles) {
        Box box = Box.of(tiles.stream()
                .map(at -> Vec3.of(at.x() + 0.5, 0, at.y() + 0.5).times(FoliageTile.SIDE)));
        return new Place.Spot(box.centre(), box.radius() + FoliageTile.SIDE);
    }
}
