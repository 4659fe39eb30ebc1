package app.turnstone.story.play;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.level.Level;
import app.turnstone.links.EntryWords;
import app.turnstone.story.DialogueRules;
import app.turnstone.story.StoryTexts;
import app.turnstone.story.play.StoryPlayer.Stat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** One talk with a character or object, by the game's rules. It changes its player as it goes. */
public final class Conversation {
    /**
     * Something to click.
     *
     * @param failing the conditions for which the game hides it; none where it is offered
     * @param obstacle why it cannot be chosen although it is shown; else empty
     */
    public record Option(String text, List<AssetEntry> failing, String obstacle, Runnable choose) {
        static Option of(String text, Runnable choose) {
            return new Option(text, List.of(), "", choose);
        }

        public boolean isOpen() {
            return failing.isEmpty() && obstacle.isEmpty();
        }
    }

    /**
     * What the player sees. The text has the game's markup.
     *
     * @param source the dialogue, quest or vendor on show, if any
     * @param passed the earlier messages that were not shown, each with the conditions that failed
     */
    public record Screen(
            String title, String text, List<Option> options, Optional<Asset> source, List<Option> passed) {}

    private final PlayerConditions rules;
    private final PlayerRewards rewards;
    private final EntryWords words;
    private final Catalogue catalogue;
    private final Asset partner;
    private final String language;
    private final List<String> log = new ArrayList<>();
    private Supplier<Screen> screen = () -> ended("");

    /** The partner is a character, an object with a dialogue, or a dialogue or vendor by itself. */
    public Conversation(Level level, Catalogue catalogue, StoryPlayer player, Asset partner, String language) {
        this.catalogue = catalogue;
        this.partner = partner;
        this.language = language;
        rules = new PlayerConditions(player, catalogue);
        words = new EntryWords(level, catalogue);
        rewards = new PlayerRewards(rules, words, log::add);
        start();
    }

    /** Conditions are tested anew each time, so it follows changes to the player. */
    public Screen screen() {
        return screen.get();
    }

    /** What has happened to the player so far. */
    public List<String> log() {
        return List.copyOf(log);
    }

    public PlayerConditions rules() {
        return rules;
    }

    public EntryWords words() {
        return words;
    }

    public void start() {
        AssetEntry keys = AssetEntry.of(partner);
        List<AssetEntry> seenWhen = partner.space() == IdSpace.OBJECT ? keys.entries("Conditions") : List.of();
        if (!rules.failing(seenWhen).isEmpty()) {
            screen = () -> new Screen(
                    speaker(),
                    "<i>Not there for this player.</i>",
                    List.of(new Option("Talk", rules.failing(seenWhen), "", this::start)),
                    Optional.empty(),
                    List.of());
        } else if (partner.is("Vendor")) {
            trade(partner, () -> end("The talk has ended."));
        } else {
            (partner.is("Dialogue")
                            ? Optional.of(partner)
                            : keys.asset("Dialogue", catalogue)
                                    .or(() -> keys.asset("Interactability_Dialogue", catalogue)))
                    .ifPresentOrElse(
                            dialogue -> open(dialogue, Optional.empty()),
                            () -> end("It has no dialogue, so nothing opens."));
        }
    }

    private void open(Asset dialogue, Optional<Asset> previous) {
        List<Option> passed = new ArrayList<>();
        for (AssetEntry message : AssetEntry.of(dialogue).entries("Messages")) {
            List<AssetEntry> failing = rules.failing(message.entries("Conditions"));
            if (failing.isEmpty()) {
                rewards.fire(message);
                page(dialogue, message, 0, previous, passed);
                return;
            }
            passed.add(new Option(
                    StringUtils.capitalize(message.where()) + ": "
                            + message.entries("Pages").stream()
                                    .findFirst()
                                    .map(page -> say(dialogue, page, ""))
                                    .orElse(""),
                    failing,
                    "",
                    () -> open(dialogue, previous)));
        }
        screen = () -> new Screen(
                speaker(),
                "<i>No message's conditions hold, so the game only logs a warning.</i>",
                List.of(Option.of("Talk again", this::start)),
                Optional.of(dialogue),
                passed);
    }

    private void page(Asset dialogue, AssetEntry message, int page, Optional<Asset> previous, List<Option> passed) {
        List<AssetEntry> pages = message.entries("Pages");
        screen = () -> {
            List<Option> options = new ArrayList<>();
            if (page + 1 < pages.size()) {
                options.add(Option.of("Read on", () -> page(dialogue, message, page + 1, previous, passed)));
            } else {
                DialogueRules.offered(message)
                        .forEach(response -> options.add(new Option(
                                say(dialogue, response, ""),
                                rules.failing(response.entries("Conditions")),
                                "",
                                () -> respond(dialogue, message, response, previous))));
                Optional<Asset> back = message.asset("Prev", catalogue)
                        .or(() -> previous.filter(any -> options.stream().noneMatch(Option::isOpen)));
                options.add(back.map(next -> Option.of("Read on", () -> open(next, Optional.empty())))
                        .orElseGet(() -> Option.of("Walk away", () -> end("The talk has ended."))));
            }
            return new Screen(
                    speaker(),
                    page < pages.size() ? say(dialogue, pages.get(page), "") : "",
                    options,
                    Optional.of(dialogue),
                    passed);
        };
    }

    private void respond(Asset dialogue, AssetEntry message, AssetEntry response, Optional<Asset> previous) {
        Optional<Runnable> next =
                response.asset("Dialogue", catalogue).map(other -> () -> open(other, Optional.of(dialogue)));
        Runnable go = () -> {
            rewards.fire(response);
            response.asset("Vendor", catalogue)
                    .ifPresentOrElse(
                            vendor -> trade(vendor, next.orElse(() -> {
                                rewards.fire(message);
                                page(dialogue, message, 0, previous, List.of());
                            })),
                            next.orElse(() -> end("The talk has ended.")));
        };
        Supplier<Screen> before = screen;
        response.asset("Quest", catalogue)
                .ifPresentOrElse(
                        quest -> {
                            AssetEntry keys = AssetEntry.of(quest);
                            String lines = Stream.of("Conditions", "Rewards")
                                    .flatMap(list -> keys.entries(list).stream())
                                    .map(entry -> "<br>• " + words.sentence(entry))
                                    .collect(Collectors.joining());
                            screen = () -> new Screen(
                                    say(quest, keys, "Name"),
                                    StoryTexts.of(quest, catalogue, language).find(keys, "Description") + lines,
                                    List.of(
                                            Option.of(
                                                    rules.status(quest) == PlayerConditions.QuestStatus.READY
                                                            ? "Hand in"
                                                            : "Accept",
                                                    go),
                                            Option.of("Decline", () -> screen = before)),
                                    Optional.of(quest),
                                    List.of());
                        },
                        go);
    }

    private void trade(Asset vendor, Runnable leave) {
        AssetEntry keys = AssetEntry.of(vendor);
        Optional<Asset> currency = keys.asset("Currency", catalogue);
        screen = () -> {
            int money = currency.map(rules::money).orElse(rules.player().get(Stat.EXPERIENCE));
            List<Option> options = Stream.concat(
                            Stream.of("Selling", "Buying")
                                    .flatMap(list -> keys.entries(list).stream())
                                    .map(deal -> deal(deal, currency, money)),
                            Stream.of(Option.of("Leave", leave)))
                    .toList();
            return new Screen(
                    say(vendor, keys, "Name"),
                    StoryTexts.of(vendor, catalogue, language).find(keys, "Description") + "<br>You have " + money + " "
                            + currency.map(StoryTexts::name).orElse("experience") + ".",
                    options,
                    Optional.of(vendor),
                    List.of());
        };
    }

    private Option deal(AssetEntry deal, Optional<Asset> currency, int money) {
        boolean buys = !deal.is("Buying");
        int cost = deal.whole("Cost");
        Optional<Stat> item = deal.asset("ID", catalogue)
                .filter(asset -> asset.space() == IdSpace.ITEM)
                .map(Stat::of);
        String text = (buys ? "Buy " : "Sell ") + words.value(deal, "ID") + " for " + cost;
        return new Option(
                text,
                rules.failing(deal.entries("Conditions")),
                buys && money < cost
                        ? "You cannot pay that"
                        : !buys && item.filter(rules.player()::has).isEmpty() ? "You have none" : "",
                () -> {
                    currency.ifPresentOrElse(
                            coins -> {
                                rules.spend(coins, buys ? cost : 0);
                                rules.grant(coins, buys ? 0 : cost);
                            },
                            () -> rules.player().add(Stat.EXPERIENCE, buys ? -cost : cost));
                    item.ifPresent(stat -> rules.player().add(stat, buys ? 1 : -1));
                    log.add((buys ? "Bought " : "Sold ") + words.value(deal, "ID"));
                    rewards.fire(deal);
                });
    }

    private void end(String why) {
        screen = () -> ended(why);
    }

    private Screen ended(String why) {
        return new Screen(
                speaker(),
                "<i>" + why + "</i>",
                List.of(Option.of("Talk again", this::start)),
                Optional.empty(),
                List.of());
    }

    private String say(Asset asset, AssetEntry entry, String key) {
        return StoryTexts.of(asset, catalogue, language)
                .shown(entry, key)
                .replace("<name_npc>", speaker())
                .replace("<name_char>", "Player");
    }

    private String speaker() {
        AssetEntry keys = AssetEntry.of(partner);
        int flag = keys.whole("PlayerKnowsNameFlagID");
        return flag != 0 && rules.player().get(Stat.flag(flag)) != 1
                ? "???"
                : StoryTexts.character(partner, catalogue, language);
    }
}
