package app.turnstone.ui.story;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.LastInputs;
import app.turnstone.level.Level;
import app.turnstone.links.EntryWords;
import app.turnstone.story.play.Conversation;
import app.turnstone.story.play.StoryPlayer;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RichText;
import app.turnstone.ui.shell.Pickers;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextFlow;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** Plays a conversation. What the game would hide is listed too, with the condition that fails. */
final class TalkPane {
    private static final int LOG_LINES = 6;

    private final StoryPlayer player;
    private final Label speaker = Controls.grow(Controls.withId(Controls.heading(""), "talk-speaker"));
    private final TextFlow text =
            Controls.withId(Controls.styled(new TextFlow(), "story-preview", "talk-text"), "talk-text");
    private final VBox options = Controls.withId(new VBox(4), "talk-options");
    private final Label log = Controls.withId(Controls.hint(""), "talk-log");
    private final PlayerPane playerPane;
    private final LastInputs inputs = new LastInputs();
    private final Region node;
    private Level level = Level.EMPTY;
    private Optional<Conversation> talk = Optional.empty();

    TalkPane(StoryPlayer player, Pickers pickers) {
        this.player = player;
        playerPane = new PlayerPane(player, () -> level, pickers, this::redraw);
        speaker.setMnemonicParsing(false);
        node = Controls.scrolling(Controls.styled(
                new VBox(
                        8,
                        Controls.row(
                                speaker,
                                Controls.rigid(Controls.withId(
                                        Controls.smallButton(
                                                "Start over", MaterialDesignR.RESTART, () -> restart(false)),
                                        "talk-restart")),
                                Controls.rigid(Controls.withId(
                                        Controls.smallButton(
                                                "Fresh player",
                                                MaterialDesignA.ACCOUNT_REACTIVATE,
                                                () -> restart(true)),
                                        "talk-fresh"))),
                        text,
                        options,
                        Controls.shownWhen(log, log.textProperty().isNotEmpty()),
                        new Separator(),
                        playerPane.node()),
                "page"));
    }

    Region node() {
        return node;
    }

    /** It starts over, with the same player, when the partner or any asset has changed. */
    void show(Level now, Catalogue catalogue, Optional<Asset> partner, String language) {
        level = now;
        if (inputs.changed(catalogue, partner, language)) {
            talk = partner.map(asset -> new Conversation(now, catalogue, player, asset, language));
            redraw();
        }
    }

    private void restart(boolean fresh) {
        if (fresh) {
            player.clear();
        }
        talk.ifPresent(Conversation::start);
        redraw();
    }

    private void redraw() {
        options.getChildren().clear();
        Controls.show(playerPane.node(), talk.isPresent());
        if (talk.isEmpty()) {
            speaker.setText("Nobody to talk to");
            text.getChildren().setAll(RichText.runs("Choose a character, or something that one leads to."));
            log.setText("");
            return;
        }
        Conversation.Screen screen = talk.get().screen();
        speaker.setText(EntryWords.plain(screen.title()));
        text.getChildren().setAll(RichText.runs(screen.text()));
        screen.options().stream()
                .filter(option -> option.failing().isEmpty())
                .forEach(option -> options.getChildren().add(offered(option)));
        fold(
                "Hidden responses",
                screen.options().stream()
                        .filter(option -> !option.failing().isEmpty())
                        .toList(),
                false);
        fold("Earlier messages that were passed over", screen.passed(), true);
        List<String> lines = talk.get().log();
        log.setText(String.join("\n", lines.subList(Math.max(0, lines.size() - LOG_LINES), lines.size())));
        playerPane.show(talk.get());
    }

    private Node offered(Conversation.Option option) {
        Button button = Controls.styled(
                new Button(EntryWords.plain(option.text())
                        + (option.obstacle().isEmpty()
                                ? ""
                                : " (" + option.obstacle().toLowerCase(Locale.ROOT) + ")")),
                "talk-option");
        button.setMnemonicParsing(false);
        button.setWrapText(true);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setMinHeight(Region.USE_PREF_SIZE);
        button.setDisable(!option.isOpen());
        button.setOnAction(event -> {
            option.choose().run();
            redraw();
        });
        return button;
    }

    /** With {@code reopens}, making one hold also shows it. */
    private void fold(String title, List<Conversation.Option> hidden, boolean reopens) {
        if (hidden.isEmpty()) {
            return;
        }
        Conversation now = talk.orElseThrow();
        VBox list = new VBox(6);
        for (Conversation.Option option : hidden) {
            Button grant = Controls.rigid(Controls.styled(
                    Controls.iconButton(MaterialDesignA.AUTO_FIX, "Change the player so that it holds", () -> {
                        option.failing().forEach(now.rules()::satisfy);
                        if (reopens) {
                            option.choose().run();
                        }
                        redraw();
                    }),
                    "talk-grant"));
            VBox why = Controls.grow(
                    new VBox(Controls.wrapped(StringUtils.abbreviate(EntryWords.plain(option.text()), "…", 120))));
            option.failing()
                    .forEach(condition -> why.getChildren()
                            .add(Controls.wrapped("Needs: " + now.words().sentence(condition), "caution")));
            list.getChildren().add(new HBox(4, why, grant));
        }
        TitledPane folded =
                Controls.styled(new TitledPane(title + " (" + hidden.size() + ")", list), Styles.DENSE, "talk-hidden");
        folded.setAnimated(false);
        folded.setExpanded(!reopens && hidden.size() <= 3);
        options.getChildren().add(folded);
    }
}
