package app.turnstone.ui.controls;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** A list of texts, with a last input that adds to it. Emptying a row removes it. */
public final class TextRows extends VBox {
    private final RowList<String> rows;

    public TextRows(String prompt, RefusalLabel notice, Consumer<List<String>> edit) {
        super(4);
        rows = new RowList<>(
                notice,
                texts -> edit.accept(
                        texts.stream().filter(text -> !text.isBlank()).toList()),
                slot -> input(notice, slot::set));
        getChildren().addAll(rows, adder(prompt, notice, text -> rows.add(text.strip())));
    }

    public void show(List<String> texts) {
        rows.show(texts);
    }

    /** A row that is one text input. */
    public static RowList.Row<String> input(RefusalLabel notice, Consumer<String> edit) {
        TextField field = new TextField();
        return new RowList.Row<>(field, new TextBinding(field, notice, edit)::show);
    }

    /** An input that hands over what is typed in it and empties itself. */
    public static TextField adder(String prompt, RefusalLabel notice, Consumer<String> add) {
        TextField field = Controls.styled(new TextField(), "adder");
        field.setPromptText(prompt);
        new TextBinding(field, notice, text -> {
                    if (!text.isBlank()) {
                        add.accept(text);
                    }
                })
                .revert();
        return field;
    }
}
