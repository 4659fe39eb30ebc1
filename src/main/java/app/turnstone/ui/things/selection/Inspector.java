package app.turnstone.ui.things.selection;

import app.turnstone.assets.IdSpace;
import app.turnstone.base.Guid;
import app.turnstone.base.LastInputs;
import app.turnstone.base.Refusal;
import app.turnstone.config.TypedInput;
import app.turnstone.level.Level;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.shape.Model;
import app.turnstone.render.figure.Figures;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Attribute;
import app.turnstone.things.AttributeId;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.form.AssetChoices;
import app.turnstone.ui.form.Form;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.EditableThings;
import app.turnstone.ui.viewport.Views;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The transform and every property of the selection, for one thing or many at once. */
public final class Inspector {
    /** Larger selections are summed up in the background. */
    private static final int AT_ONCE = 100;

    /** More counts than this would push the rest out of sight. */
    private static final int COUNTS = 10;

    private final Pickers pickers;
    private final Views views;
    private final EditableThings editing;
    private final SelectionCommands commands;
    private final Latest<Optional<Summary>> background;
    private final ScrollPane node = Controls.styled(Controls.scrolling(new Region()), "form-panel", "editor");
    private Form<Summary> form = new Form<>(0);
    private final LastInputs layout = new LastInputs();

    public Inspector(Tasks tasks, Pickers pickers, Views views, SelectionCommands commands) {
        this.pickers = pickers;
        this.views = views;
        this.commands = commands;
        editing = views.editing();
        background = tasks.latest(this::show);
        node.setId("inspector");
        Stream.of(
                        editing.selection().property(),
                        editing.thingsProperty(),
                        views.settings().figureOptions(),
                        views.modelArrivals())
                .forEach(property -> property.addListener((observed, before, after) -> refresh()));
        refresh();
    }

    public Node node() {
        return node;
    }

    private void refresh() {
        Things things = editing.things();
        Set<ThingId> ids = editing.selection().ids();
        Supplier<Optional<Summary>> summary = () -> Optional.of(things.find(ids))
                .filter(found -> !found.isEmpty())
                .map(found -> Summary.of(things, ids, found));
        if (ids.size() > AT_ONCE) {
            background.request(summary::get);
        } else {
            background.drop();
            show(summary.get());
        }
    }

    private void show(Optional<Summary> summary) {
        if (layout.changed(
                summary.map(Summary::layout), summary.flatMap(this::model).isPresent())) {
            form = Controls.styled(new Form<>(112), "panel");
            summary.ifPresentOrElse(
                    this::build,
                    () -> form.wide(
                            Controls.hint(
                                    "Nothing is selected. Click something in a view, drag a box around several, or choose in the Outliner.")));
            node.setContent(form);
        }
        summary.ifPresent(form::show);
    }

    private void build(Summary summary) {
        Label title = Controls.wrapped("", "heading");
        Label subtitle = Controls.hint("");
        form.wide(title);
        form.wide(subtitle);
        FlowPane counts = Controls.styled(new FlowPane(8, 0), "selection-counts");
        form.wide(counts);
        form.onShow(shown -> {
            title.setText(shown.title());
            subtitle.setText(shown.subtitle());
            Controls.show(
                    subtitle, !shown.subtitle().isEmpty() && !shown.subtitle().equals(shown.title()));
            counts.getChildren()
                    .setAll(shown.parts().stream()
                            .limit(COUNTS)
                            .map(this::filter)
                            .toList());
        });
        new PlacementRows(views, form, summary).add();
        form.wide(Controls.styled(
                Controls.row(
                        Controls.smallButton(
                                "Drop to ground", MaterialDesignA.ARROW_COLLAPSE_DOWN, () -> commands.drop(false)),
                        Controls.spacer(),
                        Controls.iconButton(MaterialDesignC.CROSSHAIRS_GPS, "Fly to it (F)", commands::focus),
                        Controls.iconButton(MaterialDesignD.DELETE_OUTLINE, "Delete", commands::delete)),
                "buttons"));
        IntStream.range(0, summary.attributes().size()).forEach(index -> attribute(summary, index));
        if (model(summary).isPresent()) {
            Label facts = Controls.hint("");
            form.onShow(shown ->
                    facts.setText("Model: " + model(shown).map(Model::describe).orElse("")));
            form.wide(facts);
        } else if (summary.asset().isPresent()) {
            standIn();
        }
    }

    private Optional<Model> model(Summary summary) {
        return summary.asset().map(AssetRef::asset).flatMap(views.models()::model);
    }

    private Node filter(Summary.Share share) {
        Hyperlink link = new Hyperlink(share.label());
        link.setMnemonicParsing(false);
        link.setTooltip(new Tooltip("Click to keep only these selected; right-click to take them out"));
        link.setOnAction(event -> editing.selection().set(share.ids()));
        link.setOnContextMenuRequested(event -> editing.selection().remove(share.ids()));
        return link;
    }

    private void attribute(Summary summary, int index) {
        Attribute attribute = summary.attributes().get(index).attribute();
        String label = attribute.label();
        Function<Summary, Optional<String>> text =
                shown -> shown.attributes().get(index).text();
        Consumer<String> set = typed ->
                edit(summary, "Set “" + label + "” of ", (things, thing) -> thing.with(things, attribute.id(), typed));
        switch (attribute.type()) {
            case FACT -> form.fact(label, shown -> text.apply(shown).orElse("mixed"));
            case TEXT -> form.text(label, shown -> text.apply(shown).orElse(null), set);
            case BOOL ->
                form.check(
                        label,
                        shown -> text.apply(shown).map(Boolean::valueOf).orElse(null),
                        ticked -> set.accept(ticked.toString()));
            case CHOICE ->
                form.choice(
                        label,
                        shown -> shown.attributes().get(index).attribute().choices(),
                        shown -> text.apply(shown).orElse(null),
                        set);
            case COLOUR ->
                form.colour(
                        label,
                        shown -> {
                            int[] channels = Stream.of(
                                            StringUtils.split(text.apply(shown).orElse("0 0 0") + " 0 0 0"))
                                    .mapToInt(channel -> NumberUtils.toInt(channel) & 255)
                                    .toArray();
                            return new Rgb(channels[0], channels[1], channels[2]);
                        },
                        rgb -> set.accept(rgb.red() + " " + rgb.green() + " " + rgb.blue() + " 255"));
            case ASSET -> {
                form.picker(
                        pickers,
                        label,
                        shown -> text.apply(shown)
                                .map(key -> AssetChoices.name(editing.things().catalogue(), attribute.space(), key))
                                .orElse("mixed"),
                        (catalogue, query) -> attribute.id() == AttributeId.Known.MODEL
                                ? AssetChoices.models(catalogue, attribute.space(), query)
                                : AssetChoices.references(catalogue, attribute.space(), attribute.assetType(), query),
                        set);
                if (attribute.space() == IdSpace.SPAWN) {
                    form.tableLink(
                            pickers,
                            shown -> text.apply(shown)
                                    .flatMap(key -> editing.things()
                                            .catalogue()
                                            .find(
                                                    Guid.parse(key).orElse(Guid.NONE),
                                                    IdSpace.SPAWN,
                                                    NumberUtils.toInt(key))));
                }
            }
        }
    }

    /** To the things that the form was built for: a field commits as it loses the focus, when the selection may be another. */
    private void edit(Summary summary, String verb, BiFunction<Things, Thing, Thing> change) {
        String name = verb + ThingKind.describe(summary.ids());
        Function<Things, Level> edit = things -> things.change(summary.ids(), thing -> change.apply(things, thing));
        if (summary.ids().size() > EditableThings.MANY) {
            editing.change(name, summary.ids(), edit);
        } else {
            editing.edit(name, edit);
        }
    }

    private void standIn() {
        AtomicReference<AssetRef> asset = new AtomicReference<>();
        Supplier<Vec3> size = () -> new Figures(views.settings().figureOptions().get(), views.models())
                .standIn(Objects.requireNonNull(asset.get()))
                .size();
        Label note = Controls.hint("");
        Button forget = Controls.smallButton(
                "Back to the guess",
                MaterialDesignR.RESTORE,
                () -> views.settings().setSize(Objects.requireNonNull(asset.get()), null));
        form.onShow(shown -> {
            AssetRef ref = shown.asset().orElseThrow();
            asset.set(ref);
            boolean given = views.settings().figureOptions().get().sizes().containsKey(ref.key());
            Controls.show(forget, given);
            note.setText((ref.missing()
                            ? "This asset is not installed. Its reference is kept at every save. "
                            : "This is a stand-in, because "
                                    + views.models().whyNoModel(ref).orElse("") + ". ")
                    + (given
                            ? "You gave this size; it is remembered for every map."
                            : "Its size is a guess. Type the real one and it is remembered."));
        });
        form.texts(
                "Stand-in size (m)",
                List.of("Width", "Height", "Depth"),
                (shown, index) -> Summary.format((float) size.get().toVector().get(index)),
                (index, text) -> {
                    float metres = TypedInput.number(text);
                    if (metres < 0.01f || metres > 1000) {
                        throw new Refusal("Type a size from 0.01 to 1000 m");
                    }
                    views.settings()
                            .setSize(
                                    Objects.requireNonNull(asset.get()),
                                    Vec3.of(size.get().toVector().setComponent(index, metres)));
                });
        form.wide(note);
        form.wide(forget);
    }
}
