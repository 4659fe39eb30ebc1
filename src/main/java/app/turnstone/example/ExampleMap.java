package app.turnstone.example;

import app.turnstone.assets.Asset;
import app.turnstone.base.Guid;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.Water;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Site;
import app.turnstone.store.find.Installation;
import app.turnstone.things.ThingKind;
import app.turnstone.things.indexed.TableSet;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What one map teaches.
 *
 * @param interiors by the {@link AssetRef#key} of their building
 * @param trees a hundred of them, in the shares in which they grow there
 * @param harvest what lies on its fields, each over the origin and at its height above the ground
 */
public record ExampleMap(
        String name,
        boolean isGames,
        Level level,
        Map<String, List<Arrangement>> interiors,
        List<Lot> lots,
        List<StreetPiece> streets,
        Optional<Roadside> roadside,
        List<Asset> trees,
        List<Placement> harvest) {
    /** The names under which the game's own maps are installed. */
    private static final Pattern GAMES = Pattern.compile(
            "(PEI|Washington|Yukon|Russia|Germany|Alpha Valley|Monolith|Destruction|Paintball_Arena_0)( \\d{4}| Arena)?");

    public static boolean isGames(Path folder, Installation installation) {
        return GAMES.matcher(String.valueOf(folder.getFileName())).matches()
                && installation
                        .game()
                        .filter(game -> folder.toAbsolutePath()
                                .normalize()
                                .startsWith(game.toAbsolutePath().normalize()))
                        .isPresent();
    }

    /** The models must be for this level's catalogue, and wait for their bundles. */
    public static ExampleMap of(String name, boolean isGames, Level level, ModelSource models) {
        SiteReader reader = new SiteReader(name, Site.of(level, models));
        StreetReader streets = new StreetReader(reader);
        LotReader lots = new LotReader(reader);
        List<Asset> all = reader.site
                .things()
                .all(ThingKind.TREE)
                .flatMap(tree -> SiteReader.asset(tree).stream())
                .filter(SiteReader::isOrdinary)
                .sorted(Comparator.comparing(Asset::internalName))
                .toList();
        List<Asset> trees = IntStream.range(0, all.isEmpty() ? 0 : 100)
                .mapToObj(i -> all.get((2 * i + 1) * all.size() / 200))
                .toList();
        return new ExampleMap(
                name,
                isGames,
                level,
                lots.interiors(),
                lots.lots(),
                streets.pieces(),
                streets.roadside(),
                trees,
                lots.harvest());
    }

    /** The table that most of its points of a kind use. */
    public Optional<ExampleTable> commonest(SpawnKind kind) {
        return SiteReader.commonest(
                        kind.points(level).stream().map(SpawnPoint::table).filter(TableSet.of(level, kind)::has))
                .map(index -> new ExampleTable(kind, level, index));
    }

    /** The material that most of its length of road is made of, among the paved or the unpaved ones. */
    public Optional<Integer> roadMaterial(boolean paved) {
        return SiteReader.commonest(level.get(LevelFile.ROADS).rows().stream()
                .filter(road -> road.asset().isNone()
                        && level.get(LevelFile.ROAD_MATERIALS)
                                        .get(road.material())
                                        .concrete()
                                == paved)
                .flatMap(road -> road.joints().stream().map(joint -> road.material())));
    }

    /** The material that covers most of its dry ground. */
    public Optional<Guid> ground() {
        int half = level.info().size().playableHalf();
        Water water = Water.of(level);
        return SiteReader.commonest(IntStream.range(0, 1024)
                .mapToObj(i -> Vec3.of((i % 32 - 15.5) * half / 16, 0, (Math.floorDiv(i, 32) - 15.5) * half / 16))
                .filter(at -> !water.contains(at.x(), level.ground().heightAt(at.x(), at.z()), at.z()))
                .flatMap(at -> SiteReader.paintAt(level.ground(), at).stream()));
    }
}
