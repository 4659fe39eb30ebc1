package app.turnstone.ui.shell;

import app.turnstone.assets.Catalogue;
import app.turnstone.example.ExampleLibrary;
import app.turnstone.operation.populate.ExampleChoice;
import app.turnstone.store.find.Installation;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The maps that the window learns from, besides the game's own. What has been read of them is kept. */
public final class ChosenExamples {
    public final ObservableList<Path> like = FXCollections.observableArrayList();
    public final BooleanProperty requiresMods = new SimpleBooleanProperty();
    private final ExampleLibrary library = new ExampleLibrary();

    ChosenExamples() {}

    ExampleChoice choice(Installation installation, Catalogue installed) {
        return new ExampleChoice(library, installation, installed, List.copyOf(like), requiresMods.get());
    }
}
