package app.turnstone.story.play;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.story.Comparison;
import app.turnstone.story.play.StoryPlayer.Stat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tests conditions against a player, and can change the player so that one holds. */
public record PlayerConditions(StoryPlayer player, Catalogue catalogue) {
    /** Quests can ask about each other in a ring. */
    private static final int DEEPEST = 8;

    /** In the order in which conditions compare them. */
    public enum QuestStatus {
        NONE,
        ACTIVE,
        READY,
        COMPLETED
    }

    public List<AssetEntry> failing(List<AssetEntry> conditions) {
        return conditions.stream().filter(condition -> !holds(condition, 0)).toList();
    }

    public QuestStatus status(Asset quest) {
        return status(quest, 0);
    }

    /** What the player's items of a currency are worth. */
    public int money(Asset currency) {
        return coins(currency).stream()
                .mapToInt(coin -> coin.getValue() * player.get(coin.getKey()))
                .sum();
    }

    /** Pays in the largest items first. A remainder is lost, as in the game. */
    void grant(Asset currency, int amount) {
        int left = amount;
        for (Map.Entry<Stat, Integer> coin : coins(currency).stream()
                .sorted(Map.Entry.<Stat, Integer>comparingByValue().reversed())
                .toList()) {
            player.add(coin.getKey(), left / coin.getValue());
            left %= coin.getValue();
        }
    }

    /** Takes the smallest items first, and gives change. */
    void spend(Asset currency, int amount) {
        int left = amount;
        for (Map.Entry<Stat, Integer> coin : coins(currency)) {
            int count =
                    Math.max(0, Math.min(player.get(coin.getKey()), (left + coin.getValue() - 1) / coin.getValue()));
            player.add(coin.getKey(), -count);
            left -= count * coin.getValue();
        }
        grant(currency, Math.max(0, -left));
    }

    /** Changes the player as little as it takes. Some conditions can never hold, and stay as they are. */
    public void satisfy(AssetEntry condition) {
        satisfy(condition, 0);
    }

    private void satisfy(AssetEntry condition, int depth) {
        Comparison logic = Comparison.of(condition);
        int target = (int) Math.ceil(Comparison.target(condition));
        int value = IntStream.of(target, target + 1, target - 1)
                .filter(each -> condition.is("Condition.Flag_Bool")
                        ? Comparison.holdsForFlag(condition, each)
                        : logic.holds(each, Comparison.target(condition)))
                .findFirst()
                .orElse(target);
        if (depth > DEEPEST || holds(condition, 0)) {
            return;
        }
        switch (condition.form().variant()) {
            case "Quest" ->
                condition.asset("ID", catalogue).ifPresent(quest -> {
                    player.set(Stat.of(quest), value == 1 || value == 2 ? 1 : 0);
                    player.unset(Stat.flag(quest.id()));
                    if (value == QuestStatus.READY.ordinal()) {
                        AssetEntry.of(quest).entries("Conditions").forEach(goal -> satisfy(goal, depth + 1));
                    } else if (value >= QuestStatus.COMPLETED.ordinal()) {
                        player.set(Stat.flag(quest.id()), 1);
                    }
                });
            case "Currency" ->
                condition.asset("GUID", catalogue).ifPresent(currency -> {
                    spend(currency, money(currency));
                    grant(currency, value);
                });
            case "Compare_Flags" -> {
                player.add(Stat.flag(condition.whole("B_ID")), 0);
                player.set(Stat.flag(condition.whole("A_ID")), player.get(Stat.flag(condition.whole("B_ID"))) + value);
            }
            default -> stat(condition).ifPresent(stat -> player.set(stat, value));
        }
    }

    /** The one number that a condition or reward is about, if there is one. */
    Optional<Stat> stat(AssetEntry entry) {
        String type = entry.form().variant();
        if (type.startsWith("Flag_") || Comparison.isKill(entry)) {
            return Optional.of(Stat.flag(entry.whole(type.equals("Flag_Math") ? "A_ID" : "ID")));
        }
        String label = type.startsWith("Player_Life_")
                ? type.substring("Player_Life_".length()).replace("Virus", "Immunity")
                : type.equals("Experience") || type.equals("Reputation")
                        ? type
                        : entry.form().label();
        return type.equals("Item")
                ? entry.asset("ID", catalogue).map(Stat::of)
                : Optional.of(new Stat(
                                StoryPlayer.Kind.OTHER,
                                (label + " "
                                                + entry.asset("GUID", catalogue)
                                                        .map(Asset::name)
                                                        .orElse(entry.text("VolumeID")))
                                        .strip()))
                        .filter(stat -> !type.isEmpty());
    }

    private boolean holds(AssetEntry condition, int depth) {
        Comparison logic = Comparison.of(condition);
        double target = Comparison.target(condition);
        return switch (condition.form().variant()) {
            case "Flag_Bool", "Flag_Short" ->
                stat(condition)
                        .filter(player::has)
                        .map(flag -> Comparison.holdsForFlag(condition, player.get(flag)))
                        .orElse(condition.isOn("Allow_Unset"));
            case "Compare_Flags" ->
                Stream.of("A", "B")
                                .allMatch(side -> player.has(Stat.flag(condition.whole(side + "_ID")))
                                        || condition.isOn("Allow_" + side + "_Unset"))
                        && logic.holds(
                                player.get(Stat.flag(condition.whole("A_ID"))),
                                player.get(Stat.flag(condition.whole("B_ID"))));
            case "Quest" ->
                logic.holds(
                        condition
                                .asset("ID", catalogue)
                                .map(quest -> status(quest, depth + 1))
                                .orElse(QuestStatus.NONE)
                                .ordinal(),
                        target);
            case "Currency" ->
                condition
                        .asset("GUID", catalogue)
                        .filter(currency -> logic.holds(money(currency), target))
                        .isPresent();
            case "Date_Counter" ->
                stat(condition)
                        .filter(day -> logic.holds(player.get(day) % Math.max(1, condition.whole("Divisor")), target))
                        .isPresent();
            default ->
                stat(condition)
                        .filter(stat -> (stat.kind() != StoryPlayer.Kind.FLAG || player.has(stat))
                                && logic.holds(player.get(stat), target))
                        .isPresent();
        };
    }

    private QuestStatus status(Asset quest, int depth) {
        if (!player.has(Stat.of(quest))) {
            return player.has(Stat.flag(quest.id())) ? QuestStatus.COMPLETED : QuestStatus.NONE;
        }
        return depth <= DEEPEST
                        && AssetEntry.of(quest).entries("Conditions").stream().allMatch(goal -> holds(goal, depth))
                ? QuestStatus.READY
                : QuestStatus.ACTIVE;
    }

    /** Each item with its worth, the smallest first. */
    private List<Map.Entry<Stat, Integer>> coins(Asset currency) {
        return AssetEntry.of(currency).entries("Entries").stream()
                .filter(coin -> coin.whole("Value") > 0)
                .flatMap(coin -> coin.asset("Item", catalogue).stream()
                        .map(item -> Map.entry(Stat.of(item), coin.whole("Value"))))
                .sorted(Map.Entry.comparingByValue())
                .toList();
    }
}
