package app.turnstone.bench;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.Asset;
import app.turnstone.assets.AssetSource;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.base.Progress;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.edit.loadouts.MapTables;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.links.LinkIndex;
import app.turnstone.loot.HostedMap;
import app.turnstone.loot.Rolls;
import app.turnstone.loot.Stock;
import app.turnstone.store.MapAssets;
import app.turnstone.store.find.Installation;
import app.turnstone.story.StoryGraph;
import app.turnstone.story.StoryKind;
import app.turnstone.story.finish.StoryAnalysis;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Times the index of links on A6 Polaris against loading its catalogue. */
public final class LinksBench {
    private static final String NAME = "A6 Polaris";

    /** More catalogues than the analysis is run on, so that it never finds one indexed. */
    private static final int FRESH = 14;

    private LinksBench() {}

    public static void main(String[] args) throws IOException {
        Installation found = Installation.find(Optional.of(RealMaps.steam()), Optional.empty());
        Level level = Levels.load(RealMaps.folder(NAME)).level();
        Catalogue catalogue = load(found, level);
        Bench.compare(
                "Index the links of Polaris / load its catalogue",
                1,
                7,
                () -> LinkIndex.EMPTY.updated(level, catalogue),
                () -> load(found, level));
        Iterator<Catalogue> unseen =
                Stream.generate(() -> load(found, level)).limit(FRESH).toList().iterator();
        Bench.compare(
                "Analyse its story, with its links and loot / load its catalogue",
                2,
                7,
                () -> analyse(level, unseen.next()),
                () -> load(found, level));
        LinkIndex index = LinkIndex.EMPTY.updated(level, catalogue);
        Asset table = catalogue.spawnTables().all().stream()
                .filter(catalogue::isInOpenMap)
                .findFirst()
                .orElseThrow();
        Level edited = MapTables.withEntries(level, table, List.of(SpawnEntry.item(4, 1)));
        Catalogue after = MapAssets.overlay(catalogue, NAME, edited);
        Bench.compare(
                "Update it after an edit of an asset / index afresh",
                0.05,
                21,
                () -> index.updated(edited, after),
                () -> LinkIndex.EMPTY.updated(level, catalogue));
        Level moved = new Things(level, catalogue)
                .transform(Village.ids(level, ThingKind.OBJECT).subList(0, 1), pose -> pose.moved(Vec3.ONE));
        Bench.compare(
                "Update it after moving an object / index afresh",
                0.05,
                21,
                () -> index.updated(moved, catalogue),
                () -> LinkIndex.EMPTY.updated(level, catalogue));
    }

    static Catalogue load(Installation found, Level level) {
        return MapAssets.overlay(
                Catalogue.load(AssetSource.discover(found.game(), List.of()), Progress.NONE), NAME, level);
    }

    private static void analyse(Level level, Catalogue catalogue) {
        // Forgets the index of the run before.
        LinkIndex.of(Level.EMPTY, Catalogue.EMPTY);
        StoryAnalysis story = new StoryAnalysis(
                new Stock(new HostedMap(NAME, level, catalogue, Difficulty.NORMAL, Host.SERVER), new Rolls(catalogue)));
        new StoryGraph(LinkIndex.of(level, catalogue))
                .ofMap().stream().filter(StoryKind.QUEST::is).forEach(story::verdict);
    }
}
