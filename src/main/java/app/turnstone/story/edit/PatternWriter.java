package app.turnstone.story.edit;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.EntryEdits;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Words;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.links.EntryWords;
import app.turnstone.story.StoryKind;
import app.turnstone.story.StoryTexts;
import app.turnstone.things.AssetRef;
import app.turnstone.things.NewThings;
import app.turnstone.things.Things;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Writes a {@link StoryPattern} into a level. */
public final class PatternWriter {
    private final NewStoryAssets assets;

    /** The level with the pattern, and its character. */
    public record Written(Level level, Asset character) {}

    private PatternWriter(Level level, Catalogue catalogue) {
        assets = new NewStoryAssets(level, catalogue);
    }

    /** With a new character, who is placed. */
    public static Written forNew(Level level, Catalogue catalogue, StoryPattern pattern, String name, Vec3 at) {
        PatternWriter writer = new PatternWriter(level, catalogue);
        Asset character = writer.assets.add(StoryKind.CHARACTER, name);
        writer.assets.update(now -> new Things(now, catalogue)
                .add(List.of(NewThings.of(AssetRef.of(character)).movedTo(at)))
                .level());
        return writer.write(pattern, character);
    }

    /** As further responses of one of the map's own characters. */
    public static Written forExisting(Level level, Catalogue catalogue, StoryPattern pattern, Asset character) {
        return new PatternWriter(level, catalogue).write(pattern, character);
    }

    private Written write(StoryPattern pattern, Asset character) {
        String name = StoryTexts.title(character, assets.catalogue());
        Asset dialogue = AssetEntry.of(character)
                .asset("Dialogue", assets.catalogue())
                .orElseGet(() -> {
                    Asset fresh = assets.add(StoryKind.DIALOGUE, name + " talk");
                    assets.edit(
                            character,
                            draft -> draft.set(
                                    draft.root(), "Dialogue", fresh.guid().toString()));
                    return fresh;
                });
        if (pattern instanceof StoryPattern.Trader trader) {
            trader(trader, dialogue, name);
        } else if (pattern instanceof StoryPattern.Fetch fetch) {
            quest(
                    dialogue,
                    fetch.title(),
                    "Bring " + name + " " + fetch.amount() + " " + fetch.item().name() + ".",
                    fetch.experience(),
                    fetch.after(),
                    new Line(
                            "Conditions",
                            "Item",
                            Map.of("ID", fetch.item().reference(), "Amount", fetch.amount(), "Reset", true)));
        } else if (pattern instanceof StoryPattern.Hunt hunt) {
            String area = new EntryWords(assets.level(), assets.catalogue())
                    .name(ReferenceKind.AREA, Integer.toString(hunt.area()));
            quest(
                    dialogue,
                    hunt.title(),
                    "Kill " + Words.count(hunt.amount(), "zombie") + " "
                            + Optional.ofNullable(StringUtils.substringBetween(area, "(", ")"))
                                    .map(place -> "at " + place)
                                    .orElse("nearby")
                            + ", and come back to " + name + ".",
                    hunt.experience(),
                    hunt.after(),
                    new Line(
                            "Conditions",
                            "Kills_Zombie",
                            Map.of(
                                    "ID",
                                    assets.flag(hunt.title() + ": kills"),
                                    "Value",
                                    hunt.amount(),
                                    "Nav",
                                    hunt.area())));
        } else if (pattern instanceof StoryPattern.Ferry ferry) {
            Line fare = new Line("Conditions", "Experience", Map.of("Value", ferry.price(), "Reset", true));
            Line trip = new Line("Rewards", "Teleport", Map.of("Spawnpoint", ferry.spawnpoint()));
            respond(
                    dialogue,
                    "Take me to " + ferry.spawnpoint().replace('_', ' ')
                            + (ferry.price() > 0 ? " (" + ferry.price() + " experience)." : "."),
                    Map.of(),
                    ferry.price() > 0 ? List.of(fare, trip) : List.of(trip));
        }
        return new Written(assets.level(), character);
    }

    private void trader(StoryPattern.Trader trader, Asset dialogue, String name) {
        Asset vendor = assets.add(StoryKind.VENDOR, name + "'s goods");
        assets.edit(vendor, draft -> draft.setWords(draft.root(), "Description", AssetDraft.ENGLISH, "Have a look."));
        for (StoryPattern.Item item : trader.items()) {
            assets.edit(
                    vendor,
                    draft -> new Line("Selling", "Item", Map.of("ID", item.reference(), "Cost", trader.price()))
                            .addTo(draft, draft.root()));
        }
        for (StoryPattern.Item item : trader.items()) {
            assets.edit(
                    vendor,
                    draft -> new Line("Buying", "", Map.of("ID", item.reference(), "Cost", trader.price() / 2))
                            .addTo(draft, draft.root()));
        }
        respond(dialogue, "Show me your goods.", Map.of("Vendor", vendor.guid()), List.of());
    }

    private void quest(
            Asset dialogue, String title, String description, int experience, Optional<Asset> after, Line goal) {
        Asset quest = assets.add(StoryKind.QUEST, title);
        assets.edit(
                quest,
                draft -> new Line("Rewards", "Experience", Map.of("Value", experience))
                        .addTo(
                                goal.addTo(
                                        draft.setWords(draft.root(), "Description", AssetDraft.ENGLISH, description),
                                        draft.root()),
                                draft.root()));
        Map<String, Object> shows = Map.of("Quest", quest.guid());
        respond(
                dialogue,
                "Is there work for me?",
                shows,
                Stream.concat(
                                after.map(first -> status(first, "Completed", false)).stream(),
                                Stream.of(
                                        status(quest, "None", false),
                                        new Line("Rewards", "Quest", Map.of("ID", quest.guid()))))
                        .toList());
        respond(dialogue, "It is done: " + title.strip() + ".", shows, List.of(status(quest, "Ready", true)));
    }

    private static Line status(Asset quest, String status, boolean reset) {
        return new Line("Conditions", "Quest", Map.of("ID", reference(quest), "Status", status, "Reset", reset));
    }

    /** A message that lists its responses is made to offer the new one too. */
    private void respond(Asset dialogue, String text, Map<String, Object> keys, List<Line> lines) {
        assets.edit(dialogue, start -> {
            AssetDraft draft = new Line("Responses", "", keys).addTo(start, start.root());
            AssetEntry response = EntryEdits.last(draft, draft.root(), "Responses");
            draft = draft.setWords(response, "", AssetDraft.ENGLISH, text);
            for (Line line : lines) {
                draft = line.addTo(draft, response);
            }
            for (AssetEntry message : draft.root().entries("Messages")) {
                draft = message.entries("Responses").isEmpty()
                        ? draft
                        : new Line("Responses", "", Map.of("", response.index())).addTo(draft, message);
            }
            return draft;
        });
    }

    static String reference(Asset asset) {
        return asset.guid().isNone()
                ? Integer.toString(asset.id())
                : asset.guid().toString();
    }

    /** One new entry of a list, with the keys that differ from a fresh one's. */
    private record Line(String list, String type, Map<String, Object> keys) {
        AssetDraft addTo(AssetDraft start, AssetEntry parent) {
            AssetDraft draft = EntryEdits.add(start, parent, list, type);
            AssetEntry entry = EntryEdits.last(draft, parent, list);
            for (Map.Entry<String, Object> key : new TreeMap<>(keys).entrySet()) {
                draft = key.getValue() instanceof Boolean on
                        ? draft.setOn(entry, key.getKey(), on)
                        : draft.set(entry, key.getKey(), key.getValue().toString());
            }
            return draft;
        }
    }
}
