package app.turnstone.story;

import app.turnstone.assets.schema.AssetEntry;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Which of a dialogue's messages and responses go together, before any condition is tested. */
public final class DialogueRules {
    private DialogueRules() {}

    /** The message's listed responses, or else all that are not limited to other messages. */
    public static List<AssetEntry> offered(AssetEntry message) {
        List<AssetEntry> all = message.position().orElseThrow().parent().entries("Responses");
        List<Integer> listed = indices(message, "Responses");
        return !listed.isEmpty()
                ? listed.stream()
                        .filter(index -> index >= 0 && index < all.size())
                        .map(all::get)
                        .toList()
                : all.stream()
                        .filter(response -> indices(response, "Messages").isEmpty()
                                || indices(response, "Messages").contains(message.index()))
                        .toList();
    }

    public static List<AssetEntry> earlier(AssetEntry message) {
        return message.position().orElseThrow().parent().entries("Messages").subList(0, message.index());
    }

    /** An earlier message that is shown whenever this one could be, since all its conditions are among this one's. */
    public static Optional<AssetEntry> hiddenBy(AssetEntry message) {
        Set<List<Object>> own = tests(message);
        return earlier(message).stream()
                .filter(other -> own.containsAll(tests(other)))
                .findFirst();
    }

    private static Set<List<Object>> tests(AssetEntry message) {
        return message.entries("Conditions").stream()
                .map(condition -> condition.form().keys().stream()
                        .filter(key -> !key.name().equals("Reset") && !key.rare())
                        .<Object>map(key -> key.isSwitch()
                                ? condition.isOn(key.name())
                                : condition.text(key.name()).toLowerCase(Locale.ROOT))
                        .toList())
                .collect(Collectors.toSet());
    }

    private static List<Integer> indices(AssetEntry entry, String list) {
        return entry.entries(list).stream().map(index -> index.whole("")).toList();
    }
}
