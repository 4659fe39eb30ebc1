package app.turnstone.story.finish;

import app.turnstone.assets.Asset;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.links.EntryWords;
import app.turnstone.links.Reference;
import app.turnstone.story.Comparison;
import app.turnstone.story.DialogueRules;
import app.turnstone.story.StoryGraph;
import app.turnstone.story.StoryKind;
import app.turnstone.story.StoryTexts;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** The ways that characters, objects, dialogues, vendors, quests and rewards lists offer. */
final class StoryWays {
    private final WayList ways;
    private final KillTargets kills;

    private StoryWays(WayList ways) {
        this.ways = ways;
        kills = new KillTargets(ways);
    }

    static void addTo(WayList ways) {
        StoryWays story = new StoryWays(ways);
        new StoryGraph(ways.links).placed().keySet().forEach(story::ofPlaced);
        for (Reference volume : ways.links.ofLevel()) {
            if (volume.kind() == ReferenceKind.REWARDS_LIST) {
                volume.target(ways.catalogue)
                        .ifPresent(list -> ways.add(
                                        Means.REWARD,
                                        list,
                                        () -> "Enter " + volume.holder().label())
                                .gives
                                .addAll(ways.rewardsLists(list)));
            }
        }
        for (Asset asset : ways.catalogue.assets()) {
            if ((asset.space() == IdSpace.NPC || asset.space() == IdSpace.NONE)
                    && ways.catalogue.reachesPlayers(asset)
                    && ways.catalogue.isReachable(asset)) {
                StoryKind.of(asset).ifPresent(kind -> story.of(kind, asset, AssetEntry.of(asset)));
            }
        }
    }

    private void ofPlaced(Asset object) {
        AssetEntry keys = AssetEntry.of(object);
        boolean character = StoryKind.CHARACTER.is(object);
        Way way = ways.add(
                character ? Means.TALK : Means.REWARD,
                object,
                () -> (character ? "Talk to " : "Use ") + StoryTexts.title(object, ways.catalogue));
        way.conditions.addAll(keys.entries("Conditions"));
        String use = keys.choice("Interactability");
        if (character || use.equals("Dialogue")) {
            keys.asset(character ? "Dialogue" : "Interactability_Dialogue", ways.catalogue)
                    .ifPresent(dialogue -> way.giving(new Fact(Fact.Kind.DIALOGUE, dialogue)));
        } else if (List.of("Quest", "Note", "Dropper", "Binary_State").contains(use)) {
            ways.firing(way, keys, "Interactability_");
        }
    }

    private void of(StoryKind kind, Asset asset, AssetEntry keys) {
        switch (kind) {
            case DIALOGUE ->
                keys.entries("Messages").stream()
                        .filter(message -> DialogueRules.hiddenBy(message).isEmpty())
                        .forEach(message -> ofMessage(asset, message));
            case VENDOR -> ofVendor(asset, keys);
            case QUEST -> ofQuest(asset, keys);
            case REWARDS_LIST ->
                ways.firing(
                        ways.add(Means.REWARD, asset, () -> "Get the rewards of " + WayList.name(asset))
                                .needing(new Fact(Fact.Kind.REWARDS_LIST, asset)),
                        keys,
                        "");
            case CURRENCY ->
                keys.entries("Entries")
                        .forEach(coin -> ways.things(coin, "Item")
                                .forEach(item -> ways.add(Means.TALK, asset, () -> "")
                                        .needing(item)
                                        .giving(new Fact(Fact.Kind.MONEY, asset))));
            case CHARACTER, OBJECT -> {}
        }
    }

    private void ofMessage(Asset dialogue, AssetEntry message) {
        Fact shown = new Fact(Fact.Kind.MESSAGE, List.of(dialogue, message.index()));
        Way reading = ways.firing(
                        ways.add(
                                Means.REWARD,
                                dialogue,
                                () -> message.entries("Rewards").isEmpty()
                                        ? ""
                                        : "Hear " + message.where() + " of " + WayList.name(dialogue)),
                        message,
                        "")
                .needing(new Fact(Fact.Kind.DIALOGUE, dialogue))
                .giving(shown);
        reading.outranked.addAll(DialogueRules.earlier(message));
        message.asset("Prev", ways.catalogue).ifPresent(next -> reading.giving(new Fact(Fact.Kind.DIALOGUE, next)));
        for (AssetEntry response : DialogueRules.offered(message)) {
            Way saying = ways.firing(
                            ways.add(
                                    Means.REWARD,
                                    dialogue,
                                    () -> "Say \""
                                            + StringUtils.abbreviate(
                                                    EntryWords.plain(
                                                            StoryTexts.of(dialogue, ways.catalogue, AssetDraft.ENGLISH)
                                                                    .shown(response, "")),
                                                    "…",
                                                    60)
                                            + "\" in " + WayList.name(dialogue)),
                            response,
                            "")
                    .needing(shown);
            response.asset("Dialogue", ways.catalogue)
                    .ifPresent(next -> saying.giving(new Fact(Fact.Kind.DIALOGUE, next)));
            response.asset("Vendor", ways.catalogue)
                    .ifPresent(vendor -> saying.giving(new Fact(Fact.Kind.VENDOR, vendor)));
        }
    }

    private void ofVendor(Asset vendor, AssetEntry keys) {
        Fact open = new Fact(Fact.Kind.VENDOR, vendor);
        Optional<Asset> currency = keys.asset("Currency", ways.catalogue);
        if (currency.isEmpty()
                && !ReferenceKind.CURRENCY.normalise(keys.text("Currency")).isEmpty()) {
            return;
        }
        for (String list : List.of("Selling", "Buying")) {
            for (AssetEntry deal : keys.entries(list)) {
                boolean sells = list.equals("Selling");
                deal.asset("ID", ways.catalogue).ifPresent(item -> {
                    Way way = ways.firing(
                                    ways.add(
                                            Means.VENDOR,
                                            vendor,
                                            () -> (sells ? "Buy " : "Sell ") + WayList.name(item)
                                                    + (sells ? " from " : " to ") + WayList.name(vendor) + " for "
                                                    + deal.whole("Cost")),
                                    deal,
                                    "")
                            .needing(open);
                    if (sells) {
                        way.gives.addAll(ways.things(deal, "ID", "Sight", "Tactical", "Grip", "Barrel", "Magazine"));
                        currency.filter(money -> deal.whole("Cost") > 0)
                                .ifPresent(money -> way.needing(new Fact(Fact.Kind.MONEY, money)));
                    } else {
                        currency.ifPresent(money -> ways.paying(way, money));
                        way.needing(Fact.of(item));
                    }
                });
            }
        }
    }

    private void ofQuest(Asset quest, AssetEntry keys) {
        Fact taken = new Fact(Fact.Kind.QUEST_TAKEN, quest);
        ways.add(Means.TALK, quest, () -> "Meet the goals of " + WayList.name(quest))
                .needing(taken)
                .giving(new Fact(Fact.Kind.QUEST_READY, quest))
                .conditions
                .addAll(keys.entries("Conditions"));
        keys.entries("Conditions").stream().filter(Comparison::isKill).forEach(goal -> kills.add(quest, goal));
        Way done = ways.firing(ways.add(Means.REWARD, quest, () -> "Finish " + WayList.name(quest)), keys, "")
                .needing(new Fact(Fact.Kind.QUEST_DONE, quest));
        done.conditions.clear();
        done.flags.add(new Way.FlagRange(quest.id(), 1, 1));
        ways.rewarding(
                ways.add(Means.REWARD, quest, () -> "Abandon " + WayList.name(quest))
                        .needing(taken),
                keys.entries("AbandonmentRewards"));
    }
}
