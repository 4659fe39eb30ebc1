package app.turnstone.ui.spawns;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Refusal;
import app.turnstone.config.TypedInput;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.edit.spawns.TableOdds;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.Scalars;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.ShortText;
import app.turnstone.things.indexed.TableSet;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.TextBinding;
import app.turnstone.ui.form.AssetChoices;
import app.turnstone.ui.form.Form;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Picker;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.viewport.EditableThings;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/** Builds the form for one table: its tiers, or a zombie's strength, loot and clothes. */
final class TableForm {
    private static final List<String> SLOTS = List.of("Shirt", "Pants", "Hat", "Gear");
    private static final String NO_LOOT = "Nothing";

    private final Notices notices;
    private final Pickers pickers;
    private final EditableThings editing;
    private final SpawnKind kind;
    private final int index;

    private final Form<TableSet> form = Controls.styled(new Form<>(150), "panel", "table-form");

    TableForm(Notices notices, Pickers pickers, EditableThings editing, SpawnKind kind, int index) {

        this.notices = notices;
        this.pickers = pickers;
        this.editing = editing;
        this.kind = kind;
        this.index = index;
    }

    Form<TableSet> build(TableSet tables) {
        form.text(
                "Table name",
                set -> set.name(index),
                name -> edit(
                        "Rename",
                        level -> TableEdits.withLook(
                                level, kind, index, TableSet.of(level, kind).colour(index), name)));
        form.colour(
                "Marker colour",
                set -> set.colour(index),
                colour -> edit(
                        "Recolour",
                        level -> TableEdits.withLook(
                                level,
                                kind,
                                index,
                                colour,
                                TableSet.of(level, kind).name(index))));
        if (kind == SpawnKind.ZOMBIE) {
            zombie();
        } else {
            tiers(tables.plain().get(index).tiers().size());
        }
        return form;
    }

    private void tiers(int count) {
        spawnAsset(
                "Spawn table asset",
                "None: use the tiers",
                set -> set.plain().get(index).spawnAssetId(),
                id -> change(table -> table.withSpawnAssetId(id)));
        Label ignored =
                Controls.wrapped("The game ignores the tiers while the table names a spawn table asset.", "caution");
        form.wide(ignored);
        form.onShow(set ->
                Controls.show(ignored, count > 0 && set.plain().get(index).spawnAssetId() != 0));
        for (int i = 0; i < count; i++) {
            int at = i;
            Function<TableSet, SpawnTable.Tier> tier =
                    set -> set.plain().get(index).tiers().get(at);
            Consumer<UnaryOperator<SpawnTable.Tier>> edit =
                    next -> change(table -> table.withTiers(TreePVector.from(table.tiers())
                            .with(at, next.apply(table.tiers().get(at)))));
            RefusalLabel notice = new RefusalLabel();
            TextField name = Controls.styled(Controls.grow(new TextField()), "tier-name");
            name.setPromptText("Tier " + (at + 1));
            TextField share = Controls.styled(new TextField(), "share");
            share.setTooltip(new Tooltip("The chance of this tier"));
            Form<TableSet> card = card(Controls.row(
                    name,
                    share,
                    Controls.iconButton(
                            MaterialDesignD.DELETE_OUTLINE,
                            "Remove this tier",
                            () -> notices.attempt(() -> change(table -> TableEdits.minusTier(table, at))))));
            TextBinding named = new TextBinding(
                    name,
                    notice,
                    text -> edit.accept(old -> new SpawnTable.Tier(ShortText.of(text), old.chance(), old.ids())));
            TextBinding shared = new TextBinding(
                    share, notice, text -> change(table -> TableEdits.withChance(table, at, chance(text))));
            card.wide(notice);
            card.onShow(set -> {
                named.show(tier.apply(set).name().toString());
                shared.show(percent(tier.apply(set).chance()) + "%");
            });
            assets(
                    card,
                    set -> tier.apply(set).ids(),
                    ids -> edit.accept(old ->
                            new SpawnTable.Tier(old.name(), old.chance(), ids.apply(TreePVector.from(old.ids())))));
        }
        form.wide(Controls.styled(
                Controls.row(
                        Controls.withId(
                                Controls.smallButton(
                                        "Add a tier",
                                        MaterialDesignP.PLUS,
                                        () -> notices.attempt(() ->
                                                change(table -> TableEdits.plusTier(table, "Tier " + (count + 1))))),
                                "add-tier"),
                        Controls.hint("Setting one tier's chance scales the others, so that they add up to 100%.")),
                "buttons"));
    }

    private void zombie() {
        Function<TableSet, ZombieTable> zombie = set -> set.zombies().get(index);
        form.check(
                "Mega",
                set -> zombie.apply(set).mega(),
                on -> changeZombie(z -> z.withStrength(on, z.health(), z.damage(), z.regen())));
        whole(
                "Health",
                ZombieTable::health,
                Limit.SHORT,
                (z, value) -> z.withStrength(z.mega(), value.intValue(), z.damage(), z.regen()));
        whole(
                "Damage",
                ZombieTable::damage,
                Limit.BYTE,
                (z, value) -> z.withStrength(z.mega(), z.health(), value.intValue(), z.regen()));
        form.text(
                "Seconds to heal 1",
                set -> Scalars.text(zombie.apply(set).regen()),
                text -> changeZombie(z -> z.withStrength(z.mega(), z.health(), z.damage(), TypedInput.number(text))));
        whole("Experience", ZombieTable::xp, Scalars.U32_MAX, (z, value) -> z.withRewards(z.lootId(), value));
        Function<TableSet, List<String>> loot = set -> Stream.concat(
                        new TableSet(SpawnKind.ITEM, set.plain(), List.of()).numberedNames().stream(),
                        Stream.of(NO_LOOT))
                .toList();
        form.choice(
                "Drops from item table",
                loot,
                set -> loot.apply(set)
                        .get(Math.min(set.plain().size(), zombie.apply(set).lootIndex())),
                name -> changeZombie(z -> z.withLootIndex(
                        name.equals(NO_LOOT)
                                ? TableSet.NO_LOOT
                                : Integer.parseInt(StringUtils.substringBefore(name, ':')))));
        spawnAsset(
                "Drops from asset",
                "None: use the item table",
                set -> zombie.apply(set).lootId(),
                id -> changeZombie(z -> z.withRewards(id, z.xp())));
        form.picker(
                pickers,
                "Difficulty",
                set -> AssetChoices.name(
                        catalogue(),
                        IdSpace.NONE,
                        zombie.apply(set).difficulty().toString()),
                (catalogue, query) -> AssetChoices.references(catalogue, IdSpace.NONE, "zombie difficulty", query),
                key -> changeZombie(z -> z.withDifficulty(ShortText.of(key))));
        form.fact("Id for quests", set -> Integer.toString(zombie.apply(set).uniqueId()));
        for (int i = 0; i < SLOTS.size(); i++) {
            int at = i;
            Form<TableSet> card = card(Controls.label(SLOTS.get(at), "heading"));
            card.text(
                    "Worn by (%)",
                    set -> percent(zombie.apply(set).slots().get(at).chance()),
                    text -> changeZombie(z -> z.withSlot(
                            at,
                            new ZombieTable.Slot(chance(text), z.slots().get(at).ids()))));
            assets(
                    card,
                    set -> zombie.apply(set).slots().get(at).ids(),
                    ids -> changeZombie(z -> z.withSlot(
                            at,
                            new ZombieTable.Slot(
                                    z.slots().get(at).chance(),
                                    ids.apply(TreePVector.from(z.slots().get(at).ids()))))));
        }
    }

    private void whole(
            String label, ToLongFunction<ZombieTable> get, long max, BiFunction<ZombieTable, Long, ZombieTable> set) {
        form.text(
                label,
                tables -> Long.toString(get.applyAsLong(tables.zombies().get(index))),
                text -> changeZombie(z -> set.apply(z, TypedInput.whole(text, 0, max))));
    }

    private Form<TableSet> card(Node heading) {
        Form<TableSet> card = Controls.styled(new Form<>(142), "card");
        card.wide(heading);
        GridPane.setMargin(card, new Insets(4, 0, 0, 0));
        form.wide(card);
        form.onShow(card::show);
        return card;
    }

    private void spawnAsset(String label, String none, ToIntFunction<TableSet> id, Consumer<Integer> set) {
        form.picker(
                pickers,
                label,
                tables -> id.applyAsInt(tables) == 0 ? none : name(catalogue(), IdSpace.SPAWN, id.applyAsInt(tables)),
                (catalogue, query) -> Stream.concat(
                        query.isEmpty() ? Stream.of(new Picker.Choice<>(none, "", 0)) : Stream.empty(),
                        Picker.byId(catalogue, IdSpace.SPAWN, query)),
                set);
        form.tableLink(pickers, tables -> catalogue().spawnTables().table(id.applyAsInt(tables)));
    }

    /** A chip for each asset, which a click removes, and one that adds another. */
    private void assets(
            Form<TableSet> card,
            Function<TableSet, List<Integer>> ids,
            Consumer<UnaryOperator<PVector<Integer>>> edit) {
        IdSpace space = TableOdds.space(kind);
        FlowPane chips = new FlowPane(4, 4);
        Button add = Controls.styled(
                Controls.smallButton("Add " + space.label(), MaterialDesignP.PLUS, () -> {}), "add-asset");
        RefusalLabel notice = new RefusalLabel();
        pickers.attachStaying(
                add,
                "Name or id",
                (catalogue, query) -> Picker.byId(catalogue, space, query),
                notice,
                id -> edit.accept(old -> old.plus(id)));
        GridPane.setMargin(chips, new Insets(4, 0, 2, 0));
        chips.getChildren().add(add);
        card.wide(chips);
        card.wide(notice);
        card.onShow(set -> {
            List<Integer> shown = ids.apply(set);
            chips.getChildren().removeIf(chip -> chip != add);
            for (int i = 0; i < shown.size(); i++) {
                int at = i;
                Button chip = Controls.styled(
                        Controls.smallButton(
                                name(catalogue(), space, shown.get(at)),
                                MaterialDesignC.CLOSE,
                                () -> notices.attempt(() -> edit.accept(old -> old.minus(at)))),
                        "asset-chip");
                Controls.mark(
                        chip,
                        "missing",
                        catalogue().hasGame()
                                && catalogue().find(space, shown.get(at)).isEmpty());
                chips.getChildren().add(at, chip);
            }
        });
    }

    static String name(Catalogue catalogue, IdSpace space, int id) {
        return catalogue.find(space, id).map(Asset::label).orElse(StringUtils.capitalize(space.label()) + " " + id);
    }

    private static String percent(float chance) {
        return Scalars.text(Math.round(chance * 10_000) / 100f);
    }

    private static float chance(String text) {
        float share = TypedInput.percent(text);
        if (share < 0 || share > 1) {
            throw new Refusal("A chance lies between 0 and 100%");
        }
        return share;
    }

    private Catalogue catalogue() {
        return editing.things().catalogue();
    }

    private void change(UnaryOperator<SpawnTable> change) {
        edit("Change", level -> TableEdits.change(level, kind, index, change));
    }

    private void changeZombie(UnaryOperator<ZombieTable> change) {
        edit("Change", level -> TableEdits.changeZombie(level, index, change));
    }

    private void edit(String verb, UnaryOperator<Level> change) {
        editing.edit(
                verb + " " + kind.label().toLowerCase(Locale.ROOT) + " table "
                        + TableSet.of(editing.level(), kind).name(index),
                things -> change.apply(things.level()));
    }
}
