package app.turnstone.ui.story.form;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.AssetKey;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.links.FlagNames;
import app.turnstone.links.MapNames;
import app.turnstone.story.StoryKind;
import app.turnstone.story.edit.NewStoryAssets;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.form.Form;
import app.turnstone.ui.shell.Picker;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The input for a key that names something: a picker by name, with a way to go there, to pick on the map, or to name a flag. */
final class ReferenceField {
    private static final Map<ReferenceKind, StoryKind> CREATED = Map.of(
            ReferenceKind.DIALOGUE,
            StoryKind.DIALOGUE,
            ReferenceKind.QUEST,
            StoryKind.QUEST,
            ReferenceKind.VENDOR,
            StoryKind.VENDOR,
            ReferenceKind.REWARDS_LIST,
            StoryKind.REWARDS_LIST,
            ReferenceKind.CURRENCY,
            StoryKind.CURRENCY);
    private static final Set<ReferenceKind> ON_THE_MAP =
            Set.of(ReferenceKind.AREA, ReferenceKind.SPAWNPOINT, ReferenceKind.RESPAWN, ReferenceKind.VOLUME);

    private final FormServices services;
    private final OpenAsset open;
    private final AssetEntry at;
    private final AssetKey key;
    private final ReferenceKind kind;

    /** What a pick does: it may add a flag or an asset, and gives the value to store. */
    private interface Pick extends Function<NewStoryAssets, String> {}

    ReferenceField(FormServices services, OpenAsset open, AssetEntry at, AssetKey key, ReferenceKind kind) {
        this.services = services;
        this.open = open;
        this.at = at;
        this.key = key;
        this.kind = kind;
    }

    void addTo(Form<AssetEntry> form) {
        Button button =
                Controls.grow(Controls.styled(Controls.withId(new Button(), Form.id(key.label())), "picker-button"));
        button.setMnemonicParsing(false);
        button.setMinWidth(0);
        button.setDisable(!open.isOwn());
        Button more = extra();
        services.pickers()
                .attach(
                        button,
                        kind == ReferenceKind.FLAG || CREATED.containsKey(kind)
                                ? "Search, or type a name for a new one"
                                : "Search by name",
                        this::choices,
                        form.row(key.label(), new HBox(2, button, more)),
                        this::store);
        form.onShow(entry -> {
            boolean none = kind.normalise(entry.text(key.name())).isEmpty();
            button.setText(
                    none
                            ? key.required() ? "Choose…" : kind == ReferenceKind.AREA ? "Anywhere" : "None"
                            : kind == ReferenceKind.RESPONSE || kind == ReferenceKind.MESSAGE
                                    ? title(entry.whole(""))
                                    : StringUtils.capitalize(open.words().value(entry, key.name())));
            Controls.mark(
                    button,
                    "missing",
                    none
                            ? key.required()
                            : (kind.isAsset()
                                    && entry.asset(key.name(), open.catalogue()).isEmpty()));
            Controls.show(
                    more,
                    kind.isAsset()
                            ? entry.asset(key.name(), open.catalogue()).isPresent()
                            : kind == ReferenceKind.FLAG ? !none : (ON_THE_MAP.contains(kind) && open.isOwn()));
        });
    }

    private Button extra() {
        if (kind == ReferenceKind.FLAG) {
            return Controls.iconButton(MaterialDesignR.RENAME_OUTLINE, "Name this flag", () -> {
                int flag = now().whole(key.name());
                services.dialogs()
                        .askName(
                                "Name flag " + flag,
                                "The team's name for it. The game knows only the number.",
                                FlagNames.of(open.level()).getOrDefault(flag, ""),
                                "Name it")
                        .ifPresent(name -> services.notices()
                                .attempt(() -> services.edits()
                                        .edit("Name a flag", level -> FlagNames.with(level, flag, name))));
            });
        }
        return kind.isAsset()
                ? Controls.iconButton(
                        MaterialDesignA.ARROW_RIGHT,
                        "Go there",
                        () -> now().asset(key.name(), open.catalogue()).ifPresent(services.pickers()::open))
                : Controls.withId(
                        Controls.iconButton(
                                MaterialDesignC.CROSSHAIRS_GPS,
                                "Pick it on the map",
                                () -> services.notices()
                                        .attempt(() -> services.mapPick()
                                                .named(
                                                        kind,
                                                        (value, first) -> store(assets -> {
                                                            assets.update(first);
                                                            return value;
                                                        })))),
                        "pick-on-map");
    }

    private AssetEntry now() {
        return at.in(open.draft().file());
    }

    private void store(Pick pick) {
        open.editWith(assets -> {
            String value = pick.apply(assets);
            return draft -> draft.set(at, key.name(), value);
        });
    }

    private Stream<Picker.Choice<Pick>> choices(Catalogue catalogue, String query) {
        Stream<Picker.Choice<Pick>> none = Stream.of(
                        new Picker.Choice<Pick>(kind == ReferenceKind.AREA ? "Anywhere" : "None", "", assets -> ""))
                .filter(any -> !key.required() && query.isEmpty());
        Stream<Picker.Choice<Pick>> fresh = Stream.of(new Picker.Choice<Pick>(
                        "New: " + query,
                        "a new " + kind.label(),
                        assets -> kind == ReferenceKind.FLAG
                                ? Integer.toString(assets.flag(query))
                                : key.spell(assets.add(Objects.requireNonNull(CREATED.get(kind)), query), "")))
                .filter(any -> !query.isEmpty()
                        && !NumberUtils.isDigits(query)
                        && (kind == ReferenceKind.FLAG || CREATED.containsKey(kind)));
        return Stream.of(none, existing(catalogue, query), fresh).flatMap(choices -> choices);
    }

    private Stream<Picker.Choice<Pick>> existing(Catalogue catalogue, String query) {
        String old = now().text(key.name());
        if (kind.isAsset()) {
            // An NPC's clothes have a key for each type.
            String worn = StringUtils.substringAfterLast("_" + key.name(), '_');
            boolean byType = List.of(
                            "Shirt",
                            "Pants",
                            "Hat",
                            "Backpack",
                            "Vest",
                            "Mask",
                            "Glasses",
                            "Sight",
                            "Tactical",
                            "Grip",
                            "Barrel",
                            "Magazine")
                    .contains(worn);
            return ReferenceChoices.assets(catalogue, kind, query)
                    .filter(choice -> !byType || choice.value().is(worn))
                    .map(choice -> new Picker.Choice<Pick>(
                            choice.title(), choice.detail(), assets -> key.spell(choice.value(), old)));
        }
        Stream<? extends Picker.Choice<?>> plain = kind == ReferenceKind.FLAG
                ? ReferenceChoices.flags(open.level(), catalogue, query)
                : MapNames.covers(kind)
                        ? ReferenceChoices.ofMap(open.level(), kind, query)
                        : IntStream.range(0, siblings().size())
                                .mapToObj(index -> new Picker.Choice<>(title(index), "", index))
                                .filter(choice -> SearchFields.matches(query, choice.title()));
        return plain.map(choice -> new Picker.Choice<Pick>(
                choice.title(), choice.detail(), assets -> choice.value().toString()));
    }

    private List<AssetEntry> siblings() {
        return open.draft().root().entries(kind == ReferenceKind.RESPONSE ? "Responses" : "Messages");
    }

    private String title(int index) {
        return index + ": "
                + (index >= 0 && index < siblings().size()
                        ? EntryRow.summary(open, siblings().get(index))
                        : "there is none");
    }
}
