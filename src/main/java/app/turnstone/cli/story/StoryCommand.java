package app.turnstone.cli.story;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.base.Words;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.level.LevelFile;
import app.turnstone.links.EntryWords;
import app.turnstone.links.LinkIndex;
import app.turnstone.loot.HostedMap;
import app.turnstone.loot.Rolls;
import app.turnstone.loot.Stock;
import app.turnstone.operation.report.LootReport;
import app.turnstone.store.StoredMap;
import app.turnstone.story.StoryGraph;
import app.turnstone.story.StoryKind;
import app.turnstone.story.StoryTexts;
import app.turnstone.story.finish.StoryAnalysis;
import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "story",
        description =
                "Lists the dialogues, quests and vendors that placed NPCs lead to. Exits with 1 if a quest cannot be finished.")
public final class StoryCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Option(names = "--steps", description = "Also print the steps by which each quest is finished.")
    private boolean steps;

    @Mixin
    private JsonOption json = new JsonOption();

    public StoryCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        StoredMap stored = session.read(map.name);
        stored.level().require(LevelFile.OBJECTS);
        Catalogue catalogue = session.catalogue(stored);
        LootReport.caveats(stored.level(), catalogue).forEach(session::note);
        StoryGraph graph = new StoryGraph(LinkIndex.of(stored.level(), catalogue));
        StoryAnalysis analysis = new StoryAnalysis(new Stock(
                new HostedMap(stored.name(), stored.level(), catalogue, Difficulty.NORMAL, Host.SERVER),
                new Rolls(catalogue)));
        int placed = graph.placed().entrySet().stream()
                .filter(object -> StoryKind.CHARACTER.is(object.getKey()))
                .mapToInt(object -> object.getValue().size())
                .sum();
        List<Asset> reached = graph.from(graph.placedCharacters()).stream()
                .sorted(Comparator.comparing(Asset::path))
                .toList();
        Map<Asset, StoryAnalysis.QuestVerdict> quests = reached.stream()
                .filter(StoryKind.QUEST::is)
                .collect(Collectors.toMap(quest -> quest, analysis::verdict, (one, same) -> one, LinkedHashMap::new));
        Function<StoryKind, List<Map<String, Object>>> listed = kind -> reached.stream()
                .filter(kind::is)
                .map(asset -> entry(asset, catalogue, Optional.ofNullable(quests.get(asset))))
                .toList();
        if (json.on) {
            Map<String, Object> result = new LinkedHashMap<>();
            result.put("map", stored.name());
            result.put("npcs", placed);
            result.put("dialogues", listed.apply(StoryKind.DIALOGUE));
            result.put("quests", listed.apply(StoryKind.QUEST));
            result.put("vendors", listed.apply(StoryKind.VENDOR));
            session.printJson(result);
        } else {
            session.print(Words.count(placed, "placed NPC") + ", leading to "
                    + Words.count(listed.apply(StoryKind.DIALOGUE).size(), "dialogue") + ", "
                    + Words.count(quests.size(), "quest") + " and "
                    + Words.count(listed.apply(StoryKind.VENDOR).size(), "vendor"));
            quests.forEach((quest, verdict) -> {
                session.print(StringUtils.rightPad(verdict.finishable().key(), 9) + StoryTexts.name(quest) + " ("
                        + quest.internalName() + ")");
                verdict.lines().stream()
                        .filter(line -> steps || verdict.finishable() != StoryAnalysis.Finishable.YES)
                        .forEach(line -> session.print("           " + line));
            });
        }
        return quests.values().stream().anyMatch(verdict -> verdict.finishable() == StoryAnalysis.Finishable.NO)
                ? Exit.FOUND
                : Exit.DONE;
    }

    private static Map<String, Object> entry(
            Asset asset, Catalogue catalogue, Optional<StoryAnalysis.QuestVerdict> verdict) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("guid", asset.guid().toString());
        entry.put("name", EntryWords.plain(asset.name()));
        entry.put("file", AssetDraft.BUNDLES + asset.path());
        entry.put(
                "from",
                catalogue.isInOpenMap(asset) ? "this map" : asset.source().label());
        verdict.ifPresent(quest -> {
            entry.put("finishable", quest.finishable().key());
            entry.put("reason", quest.reason());
        });
        return entry;
    }
}
