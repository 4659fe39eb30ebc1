package app.turnstone.ui.story.form;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.base.Words;
import app.turnstone.edit.mapinfo.MapText;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.links.AssetFiles;
import app.turnstone.links.LinkIndex;
import app.turnstone.links.Reference;
import app.turnstone.story.StoryKind;
import app.turnstone.story.StoryTexts;
import app.turnstone.story.edit.NewStoryAssets;
import app.turnstone.story.edit.StoryCopy;
import app.turnstone.things.AssetRef;
import app.turnstone.things.NewThings;
import app.turnstone.things.Things;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.form.UsedBy;
import app.turnstone.ui.shell.Tasks;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** One story asset: whose it is, what uses it, and its form in one of the map's languages. */
public final class AssetEditor {
    private final FormServices services;
    private final Consumer<Asset> select;
    private final Label title = Controls.grow(Controls.withId(Controls.heading(""), "story-title"));
    private final Label origin = Controls.hint("");
    private final ComboBox<String> language = Controls.withId(
            Controls.styled(
                    Controls.choice(List.of(AssetDraft.ENGLISH), AssetDraft.ENGLISH, name -> name), Styles.SMALL),
            "story-language");
    private final Button copy = Controls.withId(
            Controls.smallButton("Make this map's own copy", MaterialDesignC.CONTENT_COPY, this::copy), "story-copy");
    private final Button place =
            Controls.withId(Controls.smallButton("Place", MaterialDesignM.MAP_MARKER_PLUS, this::place), "story-place");
    private final Button delete = Controls.withId(
            Controls.iconButton(MaterialDesignD.DELETE_OUTLINE, "Delete this asset", this::delete), "story-delete");
    private final UsedBy usedBy;
    private final ScrollPane scroll = Controls.grow(Controls.scrolling(new Region()));
    private final VBox node;
    private Level level = Level.EMPTY;
    private Optional<Asset> asset = Optional.empty();
    private @Nullable OpenAsset open;
    private @Nullable EntryForm form;

    public AssetEditor(FormServices services, Tasks tasks, Consumer<Asset> select) {
        this.services = services;
        this.select = select;
        usedBy = new UsedBy("story-used-by", tasks, services.pickers());
        title.setMnemonicParsing(false);
        language.setOnAction(event -> show(level, asset));
        language.setTooltip(new Tooltip("The language whose texts are edited. Add one under Settings > Map info"));
        node = new VBox(
                Controls.styled(
                        new VBox(
                                2,
                                Controls.row(title, Controls.rigid(place), Controls.rigid(language), delete),
                                origin,
                                copy,
                                usedBy.node()),
                        "tools"),
                scroll);
    }

    public Region node() {
        return node;
    }

    public String language() {
        return Objects.requireNonNullElse(language.getValue(), AssetDraft.ENGLISH);
    }

    public void show(Level now, Optional<Asset> wanted) {
        Catalogue catalogue = services.game().catalogue();
        level = now;
        asset = wanted.filter(
                each -> !catalogue.isInOpenMap(each) || now.has(LevelFile.carried(AssetDraft.BUNDLES + each.path())));
        boolean own = asset.filter(catalogue::isInOpenMap).isPresent();
        Controls.show(copy, asset.isPresent() && !own);
        Controls.show(delete, own && asset.filter(StoryKind.OBJECT::is).isEmpty());
        Controls.show(place, asset.filter(StoryKind.CHARACTER::is).isPresent());
        usedBy.show(now, catalogue, asset);
        if (asset.isEmpty()) {
            open = null;
            title.setText("No story yet");
            origin.setText(
                    "Choose New at the lower left, and start from a pattern: a trader, a fetch quest, a hunt or a ferry.");
            Controls.show(language, false);
            scroll.setContent(new Region());
            return;
        }
        Asset shown = asset.get();
        if (open == null
                || form == null
                || !open.asset().path().equals(shown.path())
                || !open.asset().source().equals(shown.source())) {
            open = new OpenAsset(services.edits(), services.game(), shown, now);
            form = new EntryForm(services, open);
            scroll.setContent(Controls.styled(Controls.withId(new VBox(form.node()), "story-form"), "story-form"));
            scroll.setVvalue(0);
        }
        List<String> languages = Stream.concat(
                        MapText.languages(now).stream(), open.draft().languages().keySet().stream())
                .distinct()
                .toList();
        if (!language.getItems().containsAll(languages)) {
            language.getItems()
                    .addAll(languages.stream()
                            .filter(name -> !language.getItems().contains(name))
                            .toList());
        }
        Controls.show(language, true);
        open.follow(now, language());
        title.setText(AssetFiles.name(open.draft()).replace('_', ' '));
        title.setTooltip(
                new Tooltip(shown.path() + "\nGUID " + shown.guid() + (shown.id() == 0 ? "" : "\nID " + shown.id())));
        origin.setText(open.draft().root().form().label()
                + (own ? " of this map" : " of " + shown.source().label() + ", read-only"));
        form.show(open.draft().root());
    }

    private void copy() {
        asset.ifPresent(original -> services.notices().attempt(() -> {
            StoryCopy made = StoryCopy.of(level, services.game().catalogueFor(level), original);
            services.edits().accept("Copy " + StoryTexts.name(original), level, made.level());
            select.accept(made.copy());
            if (made.copies() > 1) {
                services.notices()
                        .inform("To make the map use it, " + Words.count(made.copies() - 1, "asset")
                                + " that lead to it had to be copied too");
            }
        }));
    }

    private void place() {
        asset.ifPresent(character -> services.mapPick()
                .place(
                        StoryTexts.name(character) + " stands",
                        at -> services.edits()
                                .edit(
                                        "Place " + StoryTexts.name(character),
                                        now -> new Things(now, services.game().catalogue())
                                                .add(List.of(NewThings.of(AssetRef.of(character))
                                                        .movedTo(at)))
                                                .level())));
    }

    private void delete() {
        asset.ifPresent(doomed -> {
            List<Reference> uses = LinkIndex.of(level, services.game().catalogue()).usedBy(doomed).stream()
                    .filter(use -> !use.owner().equals(asset))
                    .toList();
            if (uses.isEmpty()
                    || services.dialogs()
                            .confirm("Delete " + StoryTexts.name(doomed) + "?", Reference.warning(uses), "Delete")) {
                services.notices()
                        .attempt(() -> services.edits()
                                .edit("Delete " + StoryTexts.name(doomed), now -> NewStoryAssets.delete(now, doomed)));
            }
        });
    }
}
