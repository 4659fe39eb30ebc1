package app.turnstone.ui.story;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.edit.mapinfo.MapText;
import app.turnstone.links.LinkIndex;
import app.turnstone.story.StoryGraph;
import app.turnstone.story.StoryKind;
import app.turnstone.story.StorySearch;
import app.turnstone.story.play.StoryPlayer;
import app.turnstone.things.AssetRef;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.form.PanelSlot;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.story.form.FormServices;
import app.turnstone.ui.story.form.MapPick;
import app.turnstone.ui.viewport.Views;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Adds the Story tab, the characters' names in the views, and story assets to the Ctrl+K search. */
public final class StoryFeature {
    private final Shell shell;
    private final StoryPlayer player = new StoryPlayer();

    public StoryFeature(Shell shell, Views views) {
        this.shell = shell;
        FormServices services = new FormServices(
                shell.edits(),
                shell.game(),
                shell.pickers(),
                shell.dialogs(),
                shell.notices(),
                new MapPick(views, shell.docks(), shell.notices()));
        PanelSlot<StoryPanel> panel = new PanelSlot<>(
                shell.currentMap(),
                shell.game(),
                shell.docks(),
                Dock.STORY,
                () -> new StoryPanel(shell.currentMap(), shell.tasks(), services, player));
        Predicate<Asset> open = asset -> {
            if (StoryKind.takesPart(asset)) {
                panel.show().select(asset);
            }
            return StoryKind.takesPart(asset);
        };
        shell.currentMap().beforeSwitch(player::clear);
        shell.pickers().addAssetOpener(open);
        views.tools()
                .onDoubleClick(
                        thing -> thing.asset().map(AssetRef::asset).filter(open).isPresent());
        views.addPainter(new NameTags(shell.currentMap(), shell.game(), shell.tasks(), views::repaint));
        ObservableValue<Optional<Asset>> selected = views.editing()
                .selection()
                .property()
                .map(ids -> ids.size() != 1
                        ? Optional.empty()
                        : views.editing().selected().stream()
                                .flatMap(thing -> thing.asset().map(AssetRef::asset).stream())
                                .filter(asset -> StoryKind.of(asset).isPresent())
                                .findFirst());
        shell.actions()
                .add(Action.of(
                                ActionId.OPEN_STORY,
                                "Edit its dialogue, conditions and rewards",
                                () -> selected.getValue()
                                        .ifPresent(asset -> panel.show().select(asset)))
                        .icon(MaterialDesignM.MESSAGE_TEXT_OUTLINE)
                        .when(selected.map(Optional::isPresent)));
        shell.actions().addSearcher((level, matches) -> {
            Catalogue catalogue = shell.game().catalogue();
            return StorySearch.find(
                            new StoryGraph(LinkIndex.of(level, catalogue)).ofMap(),
                            catalogue,
                            MapText.languages(level),
                            matches)
                    .stream()
                    .limit(20)
                    .map(hit -> new Actions.Found(
                            hit.title(),
                            "Story: " + hit.kind().label().toLowerCase(Locale.ROOT),
                            () -> panel.show().select(hit.asset())));
        });
    }

    /** Plays its conversation in a window of its own, with the Story tab's player. */
    public void talkTo(Asset partner) {
        TalkPane talk = new TalkPane(player, shell.pickers());
        talk.show(shell.currentMap().level(), shell.game().catalogue(), Optional.of(partner), AssetDraft.ENGLISH);
        talk.node().setPrefSize(480, 480);
        shell.dialogs()
                .plain("Talk", Controls.styled(new StackPane(talk.node()), "form-panel", "editor"))
                .showAndWait();
    }
}
