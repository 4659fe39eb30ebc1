package app.turnstone.ui.populate;

import app.turnstone.level.Level;
import app.turnstone.operation.Operation;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shaping.OperationRunner;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Tasks;
import java.util.Optional;
import java.util.function.LongFunction;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import org.kordamp.ikonli.Ikon;

/** Runs a seeded operation. For as long as it is the last step, another seed can take its place. */
final class Variations {
    private record Made(LongFunction<Operation> operation, long seed, Level before, Level after) {}

    private final CurrentMap currentMap;
    private final Tasks tasks;
    private final Notices notices;
    private final Actions actions;
    private final OperationRunner runner;
    private final ObjectProperty<Optional<Made>> last = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanBinding unavailable;

    Variations(CurrentMap currentMap, Tasks tasks, Notices notices, Actions actions, OperationRunner runner) {
        this.currentMap = currentMap;
        this.tasks = tasks;
        this.notices = notices;
        this.actions = actions;
        this.runner = runner;
        unavailable = Bindings.createBooleanBinding(
                () -> last.get().filter(this::isLastStep).isEmpty(), last, currentMap.levelProperty());
        currentMap.beforeSwitch(() -> last.set(Optional.empty()));
    }

    private boolean isLastStep(Made made) {
        return currentMap.map().isPresent() && made.after == currentMap.committed();
    }

    void run(LongFunction<Operation> operation, long seed) {
        run(operation, seed, Optional.empty());
    }

    /** A button that goes so many seeds on. */
    Button button(String id, String text, Ikon icon, int step) {
        Button button = Controls.withId(
                Controls.smallButton(
                        text,
                        icon,
                        () -> notices.attempt(() -> last.get()
                                .ifPresent(made -> run(made.operation, made.seed + step, Optional.of(made))))),
                id);
        button.disableProperty().bind(unavailable);
        return button;
    }

    private void run(LongFunction<Operation> operation, long seed, Optional<Made> replaced) {
        Operation seeded = operation.apply(seed);
        tasks.run(
                seeded.title(),
                runner.job(seeded, replaced.map(Made::before).orElseGet(currentMap::committed)),
                currentMap.unlessSwitched(planned -> {
                    if (replaced.isPresent()) {
                        if (!isLastStep(replaced.get())) {
                            return;
                        }
                        actions.perform(ActionId.UNDO);
                    }
                    Level before = currentMap.committed();
                    runner.accept(planned);
                    Level after = currentMap.committed();
                    last.set(Optional.of(new Made(operation, seed, before, after))
                            .filter(made -> after != before));
                }));
    }
}
