package app.turnstone.ui.shell;

import app.turnstone.assets.Catalogue;
import app.turnstone.ui.controls.RefusalLabel;
import java.util.function.Consumer;
import javafx.scene.control.Button;

/** Opens pickers over the assets that are known just then. */
public final class Pickers {
    private final GameData game;
    private final Tasks tasks;

    Pickers(GameData game, Tasks tasks) {
        this.game = game;
        this.tasks = tasks;
    }

    /** Makes a button open a picker below itself. A refusal of the pick shows in the label. */
    public <T> Button attach(
            Button button, String prompt, Picker.Search<T> search, RefusalLabel refusal, Consumer<T> pick) {
        button.setOnAction(event -> {
            Catalogue catalogue = game.catalogue();
            new Picker<T>(
                            tasks,
                            prompt,
                            query -> search.find(catalogue, query),
                            value -> refusal.attempt(() -> pick.accept(value)))
                    .showBelow(button);
        });
        return button;
    }
}
