package app.turnstone.ui.loadouts;

import app.turnstone.assets.Catalogue;
import app.turnstone.config.Loadout;
import app.turnstone.config.TypedInput;
import app.turnstone.edit.loadouts.MapTables;
import app.turnstone.level.Level;
import app.turnstone.level.value.LevelType;
import app.turnstone.loot.Guns;
import app.turnstone.loot.LoadoutFit;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.RowList;
import app.turnstone.ui.controls.TextBinding;
import app.turnstone.ui.form.Banner;
import app.turnstone.ui.form.Panel;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.shell.Tasks;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The two loadout lists beside their odds. */
public final class LoadoutsPanel implements Panel {
    private final CurrentMap currentMap;
    private final MapEdits edits;
    private final GameData game;
    private final Pickers pickers;
    private final List<Panel> banners;
    private final ToggleButton arena = Controls.withId(new ToggleButton("Arena round"), "arena-loadouts");
    private final ToggleButton spawn = Controls.withId(new ToggleButton("On spawning"), "spawn-loadouts");
    private final Label when = Controls.hint("");
    private final Label unused =
            Controls.wrapped("This is not an arena map, so the game never hands these out.", "caution");
    private final Label misfits = Controls.withId(Controls.wrapped("", "caution"), "loadout-misfits");
    private final RefusalLabel notice = new RefusalLabel();

    private final RowList<Loadout> entries;

    private final VBox editor;
    private final OddsView odds;
    private final Latest<LoadoutFit> fits;
    private final Label overflow = Controls.withId(Controls.wrapped("", "caution"), "loadout-overflow");

    private final SampleView sample;

    private final VBox node;
    private volatile List<Loadout> listed = List.of();

    public LoadoutsPanel(
            CurrentMap currentMap, MapEdits edits, GameData game, Tasks tasks, Pickers pickers, Actions actions) {
        this.currentMap = currentMap;
        this.edits = edits;
        this.game = game;
        this.pickers = pickers;
        banners = List.of(Banner.rejected(currentMap, actions), Banner.noGame(game));
        odds = new OddsView(game, tasks);
        Button reorder = Controls.withId(
                Controls.smallButton(
                        "List the clothes first",
                        MaterialDesignS.SORT,
                        () -> notice.attempt(() -> edits.configure(
                                "List the clothes first",
                                config -> config.withLoadouts(
                                        field(),
                                        LoadoutFit.clothesFirst(
                                                config.values().loadouts(field()), game.catalogue()))))),
                "clothes-first");
        Stream.of(overflow, reorder).forEach(part -> Controls.show(part, false));
        fits = tasks.latest(fit -> {
            List<Loadout> listed = currentMap.config().loadouts(fit.field());
            overflow.setText(fit.describe() + ".");
            Controls.show(overflow, fit.total() > 0);
            Controls.show(
                    reorder,
                    fit.total() > 0
                            && !LoadoutFit.clothesFirst(listed, game.catalogue())
                                    .equals(listed));
        });

        sample = new SampleView(game, tasks);
        TabPane views = Controls.styled(
                new TabPane(new Tab("Odds", odds.node()), new Tab("What fits", sample.node())), Styles.DENSE, "pages");
        views.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        entries = Controls.withId(
                new RowList<>(
                        notice,
                        list -> edits.configure("Change the loadout", config -> config.withLoadouts(field(), list)),
                        this::entryRow),
                "loadout-entries");

        editor = new VBox(
                8,
                entries,
                new FlowPane(
                        6,
                        6,
                        tableButton(
                                Controls.smallButton("add-loadout", "Add a table…", MaterialDesignP.PLUS),
                                id -> entries.add(new Loadout(id, 1))),
                        giveItemButton()),
                notice,
                misfits,
                overflow,
                reorder);
        VBox side = Controls.styled(new VBox(8, listSwitch(), when, unused, editor), "page");
        SplitPane split =
                Controls.grow(new SplitPane(Controls.styled(Controls.scrolling(side), "loadout-side"), views));
        split.setDividerPositions(0.4);
        node = new VBox(banners.get(0).node(), banners.get(1).node(), split);
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        banners.forEach(Panel::refresh);
        List<Loadout> loadouts = currentMap.config().loadouts(field());
        when.setText((arena.isSelected()
                        ? "Handed to each player on being placed for a round. What does not fit drops at their feet."
                        : "Handed to each new character, after the starting kit. What does not fit is lost.")
                + " List clothes first: they add room.");
        Controls.show(unused, arena.isSelected() && currentMap.level().info().type() != LevelType.ARENA);
        editor.setDisable(currentMap.document().rejection().isPresent());
        entries.show(loadouts);
        listed = loadouts;
        List<String> lines = Guns.misfits(currentMap.level(), game.catalogue(), field());
        misfits.setText(lines.stream().limit(4).collect(Collectors.joining("\n")));
        Controls.show(misfits, !lines.isEmpty());

        odds.show(loadouts);

        Level level = currentMap.level();
        Catalogue catalogue = game.catalogue();
        String field = field();
        sample.show(level, field);
        fits.request(List.of(level.config(), field, catalogue), () -> LoadoutFit.of(level, catalogue, field));
    }

    private String field() {
        return arena.isSelected() ? Loadout.ARENA : Loadout.SPAWN;
    }

    private Node listSwitch() {
        new ToggleGroup()
                .getToggles()
                .addAll(Controls.styled(arena, Styles.LEFT_PILL), Controls.styled(spawn, Styles.RIGHT_PILL));
        (currentMap.level().info().type() == LevelType.ARENA ? arena : spawn).setSelected(true);
        arena.setTooltip(new Tooltip(Loadout.ARENA));
        spawn.setTooltip(new Tooltip(Loadout.SPAWN));
        for (ToggleButton list : List.of(arena, spawn)) {
            list.setOnAction(event -> {
                list.setSelected(true);
                refresh();
            });
        }
        return new HBox(arena, spawn);
    }

    private Button giveItemButton() {
        Button button = Controls.smallButton("give-item", "Give an item…", MaterialDesignG.GIFT_OUTLINE);
        button.setTooltip(
                new Tooltip(
                        "A loadout can only name a table, so this makes one in the map's Bundles folder that holds just that item."));
        return TableChoices.ofItems(
                pickers,
                button,
                notice,
                () -> listed,
                id -> edits.edit(
                        "Give " + game.catalogue().spawnTables().itemName(id),
                        level -> MapTables.giveItem(level, game.catalogueFor(level), field(), id)));
    }

    private Button tableButton(Button button, IntConsumer edit) {
        return TableChoices.ofTables(pickers, button, notice, edit::accept);
    }

    private RowList.Row<Loadout> entryRow(RowList<Loadout>.Slot slot) {
        Hyperlink name = link(
                () -> game.catalogue().spawnTables().table(slot.get().tableId()).ifPresent(pickers::openTable));
        Button change = tableButton(
                Controls.iconButton(MaterialDesignS.SWAP_HORIZONTAL, "Choose another table", () -> {}),
                id -> slot.set(new Loadout(id, slot.get().amount())));
        TextField amount = Controls.styled(new TextField(), "amount");
        amount.setTooltip(new Tooltip("How often the table is rolled"));
        TextBinding binding = new TextBinding(
                amount,
                notice,
                text -> slot.set(new Loadout(slot.get().tableId(), (int) TypedInput.whole(text, 0, 65535))));
        return new RowList.Row<>(Controls.row(amount, Controls.rigid(new Label("×")), name, change), loadout -> {
            name.setText(TableChoices.label(game.catalogue(), loadout.tableId()));
            Controls.mark(
                    name,
                    "unknown",
                    game.catalogue().spawnTables().table(loadout.tableId()).isEmpty());
            binding.show(String.valueOf(loadout.amount()));
        });
    }

    private static Hyperlink link(Runnable action) {
        Hyperlink link = Controls.grow(new Hyperlink());
        link.setMnemonicParsing(false);
        link.setWrapText(true);
        link.setOnAction(event -> action.run());
        return link;
    }
}
