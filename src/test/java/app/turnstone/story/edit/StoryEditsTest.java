package app.turnstone.story.edit;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.DatFile;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.AssetForm;
import app.turnstone.assets.schema.AssetKey;
import app.turnstone.assets.schema.EntryEdits;
import app.turnstone.base.Bytes;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.check.Checker;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Provenance;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.links.EntryWords;
import app.turnstone.links.FlagNames;
import app.turnstone.links.LinkIndex;
import app.turnstone.loot.LootMaps;
import app.turnstone.store.MapAssets;
import app.turnstone.store.find.Installation;
import app.turnstone.story.StoryGraph;
import app.turnstone.story.StoryKind;
import app.turnstone.story.StoryMaps;
import app.turnstone.story.play.Conversation;
import app.turnstone.story.play.StoryPlayer;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcollections.TreePMap;

class StoryEditsTest {
    @TempDir
    Path temp;

    private final StoryPlayer player = new StoryPlayer();
    private Catalogue game;
    private Level level = StoryMaps.level();

    @BeforeEach
    void install() {
        game = LootMaps.game(temp)
                .asset("Smith", "GUID " + new Guid(77, "Smith".hashCode()) + "\nType NPC\nID 800\nDialogue 801")
                .asset(
                        "Smith_Talk",
                        "Type Dialogue\nID 801\nMessages 1\nResponses 1\nResponse_0_Quest 802\nResponse_0_Conditions 1\nResponse_0_Condition_0_Type Flag_Bool\nResponse_0_Condition_0_ID 802")
                .asset("Ore", "Type Quest\nID 802")
                .load();
    }

    private Catalogue catalogue() {
        return MapAssets.overlay(game, "Isle", level);
    }

    private Asset asset(String name) {
        return StoryMaps.named(catalogue(), name);
    }

    private Conversation talkTo(String name) {
        return new Conversation(level, catalogue(), player, asset(name), "English");
    }

    private static List<String> open(Conversation talk) {
        return talk.screen().options().stream()
                .filter(Conversation.Option::isOpen)
                .map(Conversation.Option::text)
                .toList();
    }

    private static void say(Conversation talk, String... starts) {
        for (String start : starts) {
            talk.screen().options().stream()
                    .filter(option -> option.isOpen() && option.text().startsWith(start))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError(start + " is not among " + open(talk)))
                    .choose()
                    .run();
        }
    }

    private List<String> problems() {
        return new Checker()
                .check(new Subject(level, catalogue(), 8, Provenance.NONE)).problems().stream()
                        .filter(problem -> problem.file().startsWith("Bundles"))
                        .map(Problem::message)
                        .toList();
    }

    @Test
    void aQuestOfTwoStepsIsWiredAndPlaysToItsEnd() {
        level = PatternWriter.forNew(
                        level,
                        catalogue(),
                        new StoryPattern.Fetch("Supper", StoryPattern.Item.of(asset("Beans")), 3, 50, Optional.empty()),
                        "Ann",
                        Village.at(5, 5))
                .level();
        level = PatternWriter.forExisting(
                        level,
                        catalogue(),
                        new StoryPattern.Hunt("Cull", 0, 4, 70, Optional.of(asset("Supper"))),
                        asset("Ann"))
                .level();
        assertThat(problems()).isEmpty();
        Conversation talk = talkTo("Ann");
        assertThat(talk.screen().options().stream()
                        .flatMap(option -> option.failing().stream())
                        .map(talk.words()::sentence))
                .contains("The quest Supper is completed", "The quest Supper is ready, and is then handed in");
        say(talk, "Is there work", "Decline", "Is there work");
        assertThat(talk.screen().text()).contains("Has 3 Beans, which are taken");
        say(talk, "Accept", "Talk again");
        player.set(StoryPlayer.Stat.of(asset("Beans")), 2);
        assertThat(open(talk)).containsExactly("Walk away");
        player.set(StoryPlayer.Stat.of(asset("Beans")), 4);
        say(talk, "It is done: Supper", "Hand in", "Talk again", "Is there work", "Accept", "Talk again");
        player.set(StoryPlayer.Stat.flag(FlagNames.of(level).firstKey()), 4);
        say(talk, "It is done: Cull", "Hand in", "Talk again");
        assertThat(open(talk)).containsExactly("Walk away");
        assertThat(List.of(player.get(StoryPlayer.Stat.EXPERIENCE), player.get(StoryPlayer.Stat.of(asset("Beans")))))
                .containsExactly(120, 1);
    }

    @Test
    void aTraderAndAFerryTakeWhatTheyAsk() {
        level = level.update(
                LevelFile.HIERARCHY,
                all -> all.plus(List.of(HierarchyItem.create(ItemType.SPAWNPOINT, Village.at(50, 50))
                        .with("ID", "Isle"))));
        level = PatternWriter.forNew(
                        level,
                        catalogue(),
                        new StoryPattern.Trader(List.of(StoryPattern.Item.of(asset("Rifle"))), 20),
                        "Bob",
                        Village.at(5, 5))
                .level();
        level = PatternWriter.forExisting(level, catalogue(), new StoryPattern.Ferry("Isle", 15), asset("Bob"))
                .level();
        assertThat(problems()).isEmpty();
        player.set(StoryPlayer.Stat.EXPERIENCE, 25);
        Conversation talk = talkTo("Bob");
        say(talk, "Show me", "Buy Rifle");
        assertThat(open(talk)).containsExactly("Sell Rifle for 10", "Leave");
        say(talk, "Sell", "Leave", "Take me to Isle");
        assertThat(talk.log()).endsWith("Teleports to Isle");
        assertThat(player.get(StoryPlayer.Stat.EXPERIENCE)).isZero();
    }

    @Test
    void aCopyOfTheGamesQuestTakesTheWayToItAlong() {
        level = StoryMaps.placed(level, "Smith");
        StoryCopy made = StoryCopy.of(level, catalogue(), asset("Ore"));
        level = made.level();
        StoryGraph graph = new StoryGraph(LinkIndex.of(level, catalogue()));
        List<Asset> story = graph.from(graph.placedCharacters());
        assertThat(story).hasSize(3).allMatch(graph.links().catalogue()::isInOpenMap);
        assertThat(story.get(2).guid()).isEqualTo(made.copy().guid());
        assertThat(story.get(1).body().id("Response_0_Condition_0_ID"))
                .as("its flag")
                .isEqualTo(made.copy().id());
        assertThat(catalogue().clashes()).isEmpty();
    }

    @Test
    void removingAResponseRenumbersKeysTextsAndIndices() {
        level = StoryMaps.own(
                        level,
                        "Chat",
                        "Type Dialogue; ID 5001; Messages 1; Message_0_Responses 2; Message_0_Response_0 0; Message_0_Response_1 2; // kept; Responses 3; Response_0_Vendor 1; Response_2_Vendor 3")
                .with(
                        LevelFile.carried("Bundles/Chat/German.dat"),
                        Bytes.utf8("Response_0 Eins\r\nResponse_2 Drei\r\n"));
        AssetDraft draft = AssetDraft.read(level, asset("Chat"));
        AssetDraft after =
                EntryEdits.remove(draft, draft.root().entries("Responses").get(0));
        assertThat(text(after.file()))
                .endsWith("Message_0_Responses 1\nMessage_0_Response_0 1\n// kept\nResponses 2\nResponse_1_Vendor 3\n");
        assertThat(text(after.language("German"))).isEqualTo("Response_1 Drei\r\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Type Quest", "Type Quest; Conditions; [; ]"})
    void everyKindOfConditionAndRewardIsAddedInTheFilesFormAndReadsAsASentence(String start) {
        level = StoryMaps.own(level, "Job", start + "; ID 5002");
        AssetDraft draft = AssetDraft.read(level, asset("Job"));
        EntryWords words = new EntryWords(level, catalogue());
        for (String family : List.of("Condition", "Reward")) {
            for (AssetForm form : AssetForm.named(family).variants()) {
                draft = EntryEdits.add(draft, draft.root(), family + "s", form.variant());
                AssetEntry added = EntryEdits.last(draft, draft.root(), family + "s");
                assertThat(added.form()).isSameAs(form);
                assertThat(added.isListed()).isEqualTo(start.contains("["));
                assertThat(words.sentence(added))
                        .doesNotContain("{", "[", "no comparison")
                        .isNotEmpty();
            }
        }
        AssetDraft moved =
                EntryEdits.move(draft, draft.root().entries("Conditions").get(0), 2);
        assertThat(moved.root().entries("Conditions").stream()
                        .limit(3)
                        .map(entry -> entry.form().variant()))
                .containsExactly("Flag_Short", "Compare_Flags", "Flag_Bool");
        assertThat(text(EntryEdits.move(
                                moved, moved.root().entries("Conditions").get(2), -2)
                        .file()))
                .isEqualTo(text(draft.file()));
    }

    @Test
    void everyRealStoryAssetKeepsItsBytesAndAChangeTouchesOneLine() throws IOException {
        Level polaris = Levels.load(RealMaps.folder("A6 Polaris")).level();
        Catalogue real = MapAssets.overlay(
                Installation.find(Optional.of(RealMaps.steam()), Optional.empty())
                        .catalogue(Progress.NONE),
                "A6 Polaris",
                polaris);
        List<Asset> assets = real.assets().stream().filter(StoryKind::takesPart).toList();
        assertThat(assets).hasSizeGreaterThan(400);
        for (Asset asset : assets) {
            AssetDraft draft = real.isInOpenMap(asset)
                    ? AssetDraft.read(polaris, asset)
                    : new AssetDraft(asset.path(), real.file(asset), TreePMap.empty());
            assertThat(!real.isInOpenMap(asset) || draft.into(polaris) == polaris)
                    .isTrue();
            List<String> lines = text(draft.file()).lines().toList();
            for (AssetEntry entry : draft.root().andBelow().stream().limit(6).toList()) {
                assertThat(entry.form().variants().isEmpty()
                                || !entry.form().variant().isEmpty())
                        .as(asset.path() + " " + entry.where())
                        .isTrue();
                for (AssetKey key : entry.form().keys().stream()
                        .filter(key -> key.type() != AssetKey.Type.LIST
                                && entry.get(key.name()).text().isPresent())
                        .toList()) {
                    assertThat(draft.set(
                                            entry,
                                            key.name(),
                                            entry.get(key.name()).text().orElseThrow())
                                    .file()
                                    .bytes())
                            .isEqualTo(draft.file().bytes());
                    List<String> changed = text(draft.set(entry, key.name(), "31999")
                                    .file())
                            .lines()
                            .toList();
                    assertThat(IntStream.range(0, lines.size())
                                            .filter(line -> !lines.get(line).equals(changed.get(line)))
                                            .count()
                                    + changed.size()
                                    - lines.size())
                            .as(asset.path() + " " + entry.path(key.name()))
                            .isEqualTo(1);
                }
            }
        }
    }

    private static String text(DatFile file) {
        return EncodedText.decode(file.bytes()).text();
    }
}
