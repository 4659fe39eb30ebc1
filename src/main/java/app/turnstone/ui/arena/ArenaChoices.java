package app.turnstone.ui.arena;

import app.turnstone.config.Difficulty;
import app.turnstone.ui.viewport.ViewMode;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;

/** What the Arena tab shows, as plain values, so that someone else's window can show the same round at the same moment. */
public final class ArenaChoices {
    private static final int MOST_PLAYERS = 255;

    private record Choice(String name, DoubleSupplier get, DoubleConsumer set) {}

    private final ArenaModel model;
    private final List<Choice> choices;

    ArenaChoices(ArenaModel model, ObjectProperty<ViewMode> mode) {
        this.model = model;
        choices = List.of(
                oneOf("view", mode, new ViewMode[] {ViewMode.WORLD, ViewMode.MAP}),
                oneOf("difficulty", model.difficulty, Difficulty.values()),
                whole("players", model.players, 1, MOST_PLAYERS),
                whole("teams", model.teams, 1, MOST_PLAYERS),
                whole("seed", model.seed, Integer.MIN_VALUE, Integer.MAX_VALUE),
                whole("round", model.roundNumber, 0, Integer.MAX_VALUE),
                flag("run", model.playersRun),
                flag("heat", model.showsHeat),
                new Choice(
                        "circle",
                        () -> model.circle.get().orElse(-1),
                        value -> model.circle.set(value < 0 ? OptionalInt.empty() : OptionalInt.of((int) value))),
                new Choice("time", model.time::get, value -> model.time.set(Math.max(0, value))));
    }

    /** Nothing while the tab is not on show. */
    public Map<String, Double> read() {
        return model.onShow.get()
                ? choices.stream().collect(Collectors.toMap(Choice::name, choice -> choice.get.getAsDouble()))
                : Map.of();
    }

    public void apply(Map<String, Double> values) {
        for (Choice choice : choices) {
            Double value = values.get(choice.name);
            if (value != null && Double.isFinite(value) && value != choice.get.getAsDouble()) {
                choice.set.accept(value);
            }
        }
    }

    private static <E extends Enum<E>> Choice oneOf(String name, ObjectProperty<E> property, E[] all) {
        return new Choice(
                name,
                () -> property.get().ordinal(),
                value -> property.set(all[Math.floorMod((int) value, all.length)]));
    }

    private static Choice whole(String name, IntegerProperty property, int least, int most) {
        return new Choice(name, property::get, value -> property.set(Math.max(least, Math.min(most, (int) value))));
    }

    private static Choice flag(String name, BooleanProperty property) {
        return new Choice(name, () -> property.get() ? 1 : 0, value -> property.set(value != 0));
    }
}
