package app.turnstone.story.finish;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.links.LinkIndex;
import app.turnstone.loot.HostedMap;
import app.turnstone.loot.LootMaps;
import app.turnstone.loot.Rolls;
import app.turnstone.loot.Spawnable;
import app.turnstone.loot.Stock;
import app.turnstone.store.MapAssets;
import app.turnstone.store.find.Installation;
import app.turnstone.story.StoryGraph;
import app.turnstone.story.StoryKind;
import app.turnstone.story.StoryMaps;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StoryAnalysisTest {
    private static final String GIVES =
            "Response_0_Rewards 1; Response_0_Reward_0_Type Quest; Response_0_Reward_0_ID 5002";
    private static final String TAKES =
            "Response_1_Conditions 1; Response_1_Condition_0_Type Quest; Response_1_Condition_0_ID 5002; Response_1_Condition_0_Status Ready; Response_1_Condition_0_Logic Equal; Response_1_Condition_0_Reset";
    private static final String TENT = "Type Item; ID 11; Amount 1";

    @TempDir
    Path temp;

    private static Level story(String responses, String goal) {
        Level level =
                StoryMaps.placed(StoryMaps.own(StoryMaps.level(), "Ann", "Type NPC; ID 5000; Dialogue 5001"), "Ann");
        level = StoryMaps.own(
                level, "Talk", "Type Dialogue; ID 5001; Messages 1; Message_0_Pages 1; Responses 2; " + responses);
        return StoryMaps.own(level, "Job", "Type Quest; ID 5002; Conditions; [; {; " + goal + "; }; ]");
    }

    private StoryAnalysis analyse(Level level) {
        Catalogue catalogue = MapAssets.overlay(LootMaps.game(temp).load(), "Isle", level);
        return new StoryAnalysis(new Stock(
                new HostedMap("Isle", level, catalogue, Difficulty.NORMAL, Host.SERVER), new Rolls(catalogue)));
    }

    private String verdict(Level level) {
        Catalogue catalogue = MapAssets.overlay(LootMaps.game(temp).load(), "Isle", level);
        StoryAnalysis.QuestVerdict verdict = new StoryAnalysis(new Stock(
                        new HostedMap("Isle", level, catalogue, Difficulty.NORMAL, Host.SERVER), new Rolls(catalogue)))
                .verdict(StoryMaps.named(catalogue, "Job"));
        return verdict.finishable().key() + ": " + verdict.reason();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Type Item; ID 10; Amount 3|yes|Find Beans, from item points",
                "Type Kills_Zombie; ID 9; Value 5; Nav 0|yes|5 zombies in area 0",
                "Type Item; ID 11; Amount 1|no|Tent (11) has no known source",
                "Type Item; ID 999; Amount 1|no|What it names does not exist",
                "Type Kills_Zombie; ID 9; Value 5; Nav 7|no|The map has nothing of that to count",
                "Type Kills_Zombie; ID 9; Value 1; Zombie Boss_Magma|unknown|It cannot be told",
                "Type Flag_Bool; ID 9; Value true; Logic Equal|no|Nothing that can be reached gives flag 9",
                "Type Flag_Bool; ID 9; Value true; Logic Equal; Allow_Unset true|yes|Meet the goals",
                "Type Experience; Value 5|no|Without Logic",
                "Type Quest; ID 5002; Status Completed; Logic Equal|no|none can come first"
            })
    void aGoalIsJudgedByWhatTheMapHas(String goal, String finishable, String reason) {
        assertThat(verdict(story(GIVES + "; " + TAKES, goal)))
                .startsWith(finishable + ": ")
                .contains(reason);
    }

    @Test
    void aQuestMustBeGivenAndTakenBack() {
        assertThat(verdict(story("Response_0_Quest 5002; " + TAKES, TENT)))
                .isEqualTo("no: No reward gives the quest Job.");
        assertThat(verdict(story(GIVES, "Type Item; ID 10; Amount 1")))
                .startsWith("no: Nobody takes back the quest Job");
    }

    @Test
    void scriptsAndAbsentModsMakeItUnknown() {
        Level blocked = story(GIVES + "; " + TAKES, TENT);
        Level withModels = blocked.with(
                LevelFile.carried("Bundles/MasterBundle.dat"),
                Bytes.utf8("Asset_Bundle_Name a.masterbundle\nAsset_Prefix A"));
        assertThat(verdict(withModels)).startsWith("unknown: ").contains("no known source", "A script");
        assertThat(verdict(StoryMaps.own(withModels, "Talk", "Type Dialogue; ID 5001; Messages 1")))
                .startsWith("no: ");
        assertThat(verdict(blocked.update(
                        LevelFile.CONFIG,
                        config -> config.set("RequiredWorkshopFileIds", Json.list(List.of(Json.of(5)))))))
                .startsWith("unknown: ")
                .contains("A mod");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Type Supply; ID 6000; Blueprints 1; Blueprint_0_Type Gear; Blueprint_0_Supply_0_ID 10; Blueprint_0_Product 11|true",
                "Type Supply; ID 6000; Blueprints; [; {; InputItems 10 x 3; OutputItems; [; {; ID 11; }; ]; }; ]|true",
                "Type Supply; ID 6000; Blueprints 1; Blueprint_0_Type Gear; Blueprint_0_Supply_0_ID 10; Blueprint_0_Tool 4; Blueprint_0_Product 11|false",
                "Type Supply; ID 6000; Blueprints 1; Blueprint_0_Type Gear; Blueprint_0_Supply_0_ID 10; Blueprint_0_Product 11; Blueprint_0_Map Other|false",
                "Type Supply; ID 6000; Blueprints 1; Blueprint_0_Type Gear; Blueprint_0_Supply_0_ID 10; Blueprint_0_Product 11; Blueprint_0_Skill Cook|false",
                "Type Farm; ID 6000; Grow 11; Blueprints 1; Blueprint_0_Type Supply; Blueprint_0_Supply_0_ID 10|true"
            })
    void craftingAndFarmingLeadOnFromLoot(String asset, boolean had) {
        assertThat(analyse(StoryMaps.own(StoryMaps.level(), "Kit", asset)).canBeHad(Spawnable.item(LootMaps.TENT)))
                .isEqualTo(had);
    }

    @Test
    void aGunWhoseMagazinesComeOutOfACrateHasAmmunition() {
        Level guns = LootMaps.with(StoryMaps.level(), SpawnKind.ITEM, 71, 5);
        assertThat(analyse(guns).gunsWithoutAmmunition()).hasSize(1);
        StoryAnalysis withCrate = analyse(StoryMaps.placed(
                StoryMaps.own(
                        guns,
                        "Locker",
                        "Type Small; Interactability Quest; Interactability_Rewards 1; Interactability_Reward_0_Type Item; Interactability_Reward_0_ID 6; Interactability_Reward_0_Amount 1"),
                "Locker"));
        assertThat(withCrate.gunsWithoutAmmunition()).isEmpty();
        assertThat(withCrate.origins(Spawnable.item(LootMaps.MAGAZINE)))
                .extracting(StoryAnalysis.Origin::text)
                .containsExactly("Use Locker");
    }

    @ParameterizedTest
    @ValueSource(strings = {"A6 Polaris", "Devons City"})
    void placedCharactersLeadToWhatAnIndependentReaderFinds(String name) throws IOException {
        Level level = Levels.load(RealMaps.folder(name)).level();
        StoryGraph graph = new StoryGraph(LinkIndex.of(
                level,
                MapAssets.overlay(
                        Installation.find(Optional.of(RealMaps.steam()), Optional.empty())
                                .catalogue(Progress.NONE),
                        name,
                        level)));
        JsonNode right = new ObjectMapper()
                .readTree(RealMaps.steam().resolveSibling("expected/story.json").toFile())
                .get(name);
        assertThat(graph.placedCharacters().stream()
                        .mapToInt(character -> graph.placed().get(character).size())
                        .sum())
                .isEqualTo(right.get("npcs").asInt());
        Map.of("dialogues", StoryKind.DIALOGUE, "quests", StoryKind.QUEST, "vendors", StoryKind.VENDOR)
                .forEach((key, kind) -> assertThat(graph.from(graph.placedCharacters()).stream()
                                .filter(kind::is)
                                .map(asset -> asset.guid().toString()))
                        .containsExactlyInAnyOrderElementsOf(right.get(key)
                                .valueStream()
                                .map(JsonNode::asText)
                                .toList()));
    }
}
