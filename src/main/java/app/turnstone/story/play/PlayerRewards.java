package app.turnstone.story.play;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.level.value.Limit;
import app.turnstone.links.EntryWords;
import app.turnstone.story.Comparison;
import app.turnstone.story.StoryTexts;
import app.turnstone.story.play.StoryPlayer.Stat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fires an entry as the game does: it applies each condition's Reset, and then grants the rewards in order. */
final class PlayerRewards {
    /** Rewards lists can fire each other in a ring. */
    private static final int DEEPEST = 8;

    private final PlayerConditions rules;
    private final StoryPlayer player;
    private final Catalogue catalogue;
    private final EntryWords words;
    private final Consumer<String> log;
    private final Random random = new Random(1);
    private int depth;

    PlayerRewards(PlayerConditions rules, EntryWords words, Consumer<String> log) {
        this.rules = rules;
        this.words = words;
        this.log = log;
        player = rules.player();
        catalogue = rules.catalogue();
    }

    void fire(AssetEntry entry) {
        if (++depth <= DEEPEST) {
            entry.entries("Conditions").stream()
                    .filter(condition -> condition.isOn("Reset"))
                    .forEach(this::reset);
            entry.entries("Rewards").forEach(this::grant);
        }
        depth--;
    }

    private void reset(AssetEntry condition) {
        switch (condition.form().variant()) {
            case "Quest" ->
                condition.asset("ID", catalogue).ifPresent(quest -> resetQuest(quest, condition.choice("Status")));
            case "Currency" ->
                condition
                        .asset("GUID", catalogue)
                        .ifPresent(currency -> rules.spend(currency, condition.whole("Value")));
            case "Item", "Experience" ->
                rules.stat(condition).ifPresent(stat -> player.add(stat, (int) -Comparison.target(condition)));
            case "Compare_Flags" ->
                Stream.of("A_ID", "B_ID").forEach(key -> player.unset(Stat.flag(condition.whole(key))));
            default ->
                rules.stat(condition)
                        .filter(stat -> stat.kind() == StoryPlayer.Kind.FLAG)
                        .ifPresent(player::unset);
        }
    }

    private void resetQuest(Asset quest, String status) {
        if (status.equals("Completed")) {
            player.unset(Stat.flag(quest.id()));
        } else if (!status.equals("None") && player.has(Stat.of(quest))) {
            boolean ready = status.equals("Ready");
            player.unset(Stat.of(quest));
            log.accept((ready ? "Finished the quest " : "Abandoned the quest ") + StoryTexts.name(quest));
            if (ready) {
                player.set(Stat.flag(quest.id()), 1);
                fire(AssetEntry.of(quest));
            } else {
                AssetEntry.of(quest).entries("AbandonmentRewards").forEach(this::grant);
            }
        }
    }

    private void grant(AssetEntry reward) {
        String type = reward.form().variant();
        log.accept(words.sentence(reward));
        Optional<Stat> stat = rules.stat(reward);
        switch (type) {
            case "Flag_Bool" -> stat.ifPresent(flag -> player.set(flag, reward.isOn("Value") ? 1 : 0));
            case "Flag_Short" -> stat.ifPresent(flag -> modify(flag, reward, reward.whole("Value")));
            case "Flag_Short_Random" ->
                stat.ifPresent(
                        flag -> modify(flag, reward, between(reward.whole("Min_Value"), reward.whole("Max_Value"))));
            case "Flag_Math" -> stat.ifPresent(flag -> player.set(flag, calculate(reward, player.get(flag))));
            case "Quest" -> reward.asset("ID", catalogue).ifPresent(quest -> player.set(Stat.of(quest), 1));
            case "Item" -> stat.ifPresent(item -> player.add(item, reward.whole("Amount")));
            case "Item_Random" ->
                reward.asset("ID", catalogue)
                        .ifPresent(table -> IntStream.range(0, Math.min(Limit.BYTE, reward.whole("Amount")))
                                .forEach(roll -> roll(table).ifPresent(item -> player.add(Stat.of(item), 1))));
            case "Currency" ->
                reward.asset("GUID", catalogue).ifPresent(currency -> rules.grant(currency, reward.whole("Value")));
            case "Rewards_List_Asset" ->
                reward.asset("GUID", catalogue)
                        .flatMap(list -> list.is("Spawn") ? roll(list) : Optional.of(list))
                        .map(AssetEntry::of)
                        .filter(list ->
                                rules.failing(list.entries("Conditions")).isEmpty())
                        .ifPresent(this::fire);
            default ->
                stat.filter(any -> type.startsWith("Player_Life_")
                                || type.equals("Experience")
                                || type.equals("Reputation"))
                        .ifPresent(bar -> player.add(bar, reward.whole("Value")));
        }
    }

    private Optional<Asset> roll(Asset table) {
        List<Asset> result = new ArrayList<>();
        double[] left = {random.nextDouble()};
        catalogue.spawnTables().spread(table, passed -> {}, (branch, chance) -> {
            if (left[0] >= 0 && left[0] < chance) {
                catalogue
                        .find(
                                branch.entry().guid(),
                                IdSpace.ITEM,
                                branch.entry().assetId())
                        .ifPresent(result::add);
            }
            left[0] -= chance;
        });
        return result.stream().findFirst();
    }

    private void modify(Stat flag, AssetEntry reward, int value) {
        player.set(
                flag,
                switch (reward.choice("Modification")) {
                    case "Assign" -> value;
                    case "Increment" -> player.get(flag) + value;
                    case "Decrement" -> player.get(flag) - value;
                    default -> player.get(flag);
                });
    }

    private int calculate(AssetEntry reward, int a) {
        Stat other = Stat.flag(reward.whole("B_ID"));
        int b = player.has(other) ? player.get(other) : reward.whole("B_Value");
        if (b == 0 && List.of("Division", "Modulo").contains(reward.choice("Operation"))) {
            log.accept("That divides by 0, on which the game throws an exception");
            return a;
        }
        return switch (reward.choice("Operation")) {
            case "Assign" -> b;
            case "Addition" -> a + b;
            case "Subtraction" -> a - b;
            case "Multiplication" -> a * b;
            case "Division" -> a / b;
            case "Modulo" -> a % b;
            case "Random_Inclusive" -> between(a, b);
            case "Random_Exclusive" -> between(a, Math.max(a, b - 1));
            default -> a;
        };
    }

    private int between(int one, int other) {
        return (int) random.nextLong(Math.min(one, other), Math.max(one, other) + 1L);
    }
}
