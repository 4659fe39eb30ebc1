package app.turnstone.ui.shell;

import app.turnstone.level.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Everything that menus, the Ctrl+K search and the list of keys offer. */
public final class Actions {
    /** Something that Ctrl+K found: what it is called, what it is, and how to go there. */
    public record Found(String title, String detail, Runnable open) {}

    /** Searches off the JavaFX thread, so it may use only the level that it is given and other immutable values. */
    @FunctionalInterface
    public interface Searcher {
        /** {@code matches} tells whether a text holds all the words typed. Only the first results are taken. */
        Stream<Found> search(Level level, Predicate<String> matches);
    }

    /** A key or gesture that is not an action's, for the list in Help. */
    public record KeyHint(String where, String keys, String effect) {
        /** Where the keys of actions work. */
        public static final String WINDOW = "Window";
    }

    private final List<Action> actions = new ArrayList<>();
    private final List<Searcher> searchers = new ArrayList<>();
    private final List<KeyHint> hints = new ArrayList<>();
    private final Notices notices;

    Actions(Notices notices) {
        this.notices = notices;
    }

    public void add(Action action) {
        if (action.keys() != null && actions.stream().anyMatch(other -> Objects.equals(other.keys(), action.keys()))) {
            throw new IllegalArgumentException("Another action has the keys of " + action.id());
        }
        actions.add(action);
    }

    public void addSearcher(Searcher searcher) {
        searchers.add(searcher);
    }

    public void addKeyHint(String where, String keys, String effect) {
        hints.add(new KeyHint(where, keys, effect));
    }

    /** Does it as if chosen from its menu. A refusal shows as a notice. */
    public void perform(Action action) {
        if (action.enabled().getValue()) {
            if (action.checked() != null) {
                action.checked().set(!action.checked().get());
            }
            notices.attempt(action.run());
        }
    }

    public void perform(ActionId id) {
        perform(get(id));
    }

    public Action get(ActionId id) {
        return actions.stream().filter(action -> action.id() == id).findFirst().orElseThrow();
    }

    /** In the order of the menus. */
    public List<Action> all() {
        return actions.stream().sorted(Comparator.comparing(Action::id)).toList();
    }

    public List<Searcher> searchers() {
        return List.copyOf(searchers);
    }

    public List<KeyHint> keyHints() {
        return List.copyOf(hints);
    }
}
