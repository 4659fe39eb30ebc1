package app.turnstone.ui.story;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.config.TypedInput;
import app.turnstone.level.Level;
import app.turnstone.story.play.Conversation;
import app.turnstone.story.play.PlayerConditions;
import app.turnstone.story.play.StoryPlayer;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.TextBinding;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.story.form.ReferenceChoices;
import atlantafx.base.theme.Styles;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The flags, items, quests and other numbers of the player that conversations are played with. */
final class PlayerPane {
    private final StoryPlayer player;
    private final Runnable changed;
    private final GridPane rows = Controls.withId(new GridPane(6, 2), "story-player");
    private final RefusalLabel notice = new RefusalLabel();
    private final VBox node;

    PlayerPane(StoryPlayer player, Supplier<Level> level, Pickers pickers, Runnable changed) {
        this.player = player;
        this.changed = changed;
        Consumer<StoryPlayer.Stat> add = stat -> set(stat, player.get(stat) + 1);
        Function<String, Button> button = name -> Controls.styled(
                Controls.smallButton("player-" + name.toLowerCase(Locale.ROOT), name, MaterialDesignP.PLUS),
                Styles.FLAT);
        node = new VBox(
                4,
                new FlowPane(
                        2,
                        0,
                        Controls.heading("Player"),
                        pickers.attach(
                                button.apply("Item"),
                                "Give an item",
                                (catalogue, query) -> ReferenceChoices.assets(catalogue, ReferenceKind.ITEM, query),
                                notice,
                                item -> add.accept(StoryPlayer.Stat.of(item))),
                        pickers.attach(
                                button.apply("Quest"),
                                "Give a quest",
                                (catalogue, query) -> ReferenceChoices.assets(catalogue, ReferenceKind.QUEST, query),
                                notice,
                                quest -> set(StoryPlayer.Stat.of(quest), 1)),
                        pickers.attach(
                                button.apply("Flag"),
                                "Set a flag",
                                (catalogue, query) -> ReferenceChoices.flags(level.get(), catalogue, query),
                                notice,
                                flag -> add.accept(StoryPlayer.Stat.flag(flag)))),
                notice,
                rows);
    }

    Node node() {
        return node;
    }

    void show(Conversation talk) {
        rows.getChildren().clear();
        Catalogue catalogue = talk.rules().catalogue();
        for (StoryPlayer.Stat stat : Stream.concat(Stream.of(StoryPlayer.Stat.EXPERIENCE), player.stats().stream())
                .distinct()
                .toList()) {
            Label name = new Label(StringUtils.capitalize(
                    switch (stat.kind()) {
                        case FLAG -> talk.words().flag(Integer.parseInt(stat.key()));
                        case ITEM -> talk.words().name(ReferenceKind.ITEM, stat.key());
                        case QUEST -> "Quest " + talk.words().name(ReferenceKind.QUEST, stat.key());
                        case OTHER -> stat.key();
                    }));
            name.setMnemonicParsing(false);
            GridPane.setHgrow(name, Priority.ALWAYS);
            Node value = stat.kind() == StoryPlayer.Kind.QUEST
                    ? ReferenceKind.QUEST
                            .resolve(catalogue, stat.key())
                            .map(quest -> status(talk, quest))
                            .orElseGet(Label::new)
                    : number(stat);
            rows.addRow(
                    rows.getRowCount(), name, value, Controls.iconButton(MaterialDesignC.CLOSE, "Take it away", () -> {
                        player.unset(stat);
                        changed.run();
                    }));
        }
    }

    private Node status(Conversation talk, Asset quest) {
        return talk.rules().status(quest) == PlayerConditions.QuestStatus.READY
                ? new Label("ready")
                : Controls.rigid(Controls.styled(
                        Controls.smallButton("Meet its goals", MaterialDesignC.CHECK, () -> {
                            AssetEntry.of(quest).entries("Conditions").forEach(talk.rules()::satisfy);
                            changed.run();
                        }),
                        "meet-goals"));
    }

    private Node number(StoryPlayer.Stat stat) {
        TextField input = Controls.styled(new TextField(), "amount");
        new TextBinding(
                        input,
                        notice,
                        text -> set(stat, (int) TypedInput.whole(text, Integer.MIN_VALUE, Integer.MAX_VALUE)))
                .show(Integer.toString(player.get(stat)));
        return input;
    }

    private void set(StoryPlayer.Stat stat, int value) {
        player.set(stat, value);
        Platform.runLater(changed);
    }
}
