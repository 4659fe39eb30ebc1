package app.turnstone.ui.story;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.base.Lazy;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.links.LinkIndex;
import app.turnstone.loot.HostedMap;
import app.turnstone.loot.Rolls;
import app.turnstone.loot.Stock;
import app.turnstone.story.StoryGraph;
import app.turnstone.story.StoryKind;
import app.turnstone.story.StoryTexts;
import app.turnstone.story.edit.NewStoryAssets;
import app.turnstone.story.finish.StoryAnalysis;
import app.turnstone.story.play.StoryPlayer;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.form.Banner;
import app.turnstone.ui.form.Panel;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.story.form.AssetEditor;
import app.turnstone.ui.story.form.FormServices;
import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The Story tab: the list, the chosen asset's form, and beside it its graph, a talk with it, and the verdicts. */
final class StoryPanel implements Panel {
    private final CurrentMap currentMap;
    private final FormServices services;
    private final Panel noGame;
    private final StoryList list;
    private final AssetEditor editor;
    private final GraphView graph;
    private final TalkPane talk;
    private final VerdictList verdictList = new VerdictList(this::select);
    private final Tab talkPage;
    private final Latest<Map<Asset, StoryAnalysis.QuestVerdict>> analysis;
    private final Latest<Optional<Asset>> partners;
    private final BorderPane node = Controls.styled(new BorderPane(), "editor");
    private Optional<Map<Asset, StoryAnalysis.QuestVerdict>> verdicts = Optional.empty();
    /** As it was when it was chosen. The catalogue may have a later reading of its file, or not have it yet. */
    private Optional<Asset> chosen = Optional.empty();

    StoryPanel(CurrentMap currentMap, Tasks tasks, FormServices services, StoryPlayer player) {
        this.currentMap = currentMap;
        this.services = services;
        noGame = Banner.noGame(services.game());
        list = new StoryList(tasks, this::select, newMenu());
        editor = new AssetEditor(services, tasks, this::select);
        graph = new GraphView(tasks, this::select);
        talk = new TalkPane(player, services.pickers());
        talkPage = new Tab("Talk", talk.node());
        talkPage.setId("story-talk");
        talkPage.selectedProperty().addListener((property, before, selected) -> refresh());
        partners = tasks.latest(
                partner -> talk.show(currentMap.level(), services.game().catalogue(), partner, editor.language()));
        analysis = tasks.latest(found -> {
            verdicts = Optional.of(found);
            list.show(found);
            verdictList.show(verdicts, current());
        });
        TabPane pages = Controls.styled(
                new TabPane(
                        new Tab("Graph", graph.node()), talkPage, new Tab("Can it be finished?", verdictList.node())),
                Styles.DENSE,
                "pages");
        pages.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        SplitPane split = new SplitPane(editor.node(), pages);
        split.setDividerPositions(0.54);
        editor.node().setMinWidth(380);
        pages.setMinWidth(300);
        node.setTop(noGame.node());
        node.setLeft(list.node());
        node.setCenter(split);
    }

    @Override
    public Node node() {
        return node;
    }

    void select(Asset asset) {
        chosen = Optional.of(asset);
        refresh();
    }

    @Override
    public void refresh() {
        noGame.refresh();
        if (services.game().isLoading()) {
            return;
        }
        Level level = currentMap.level();
        Catalogue catalogue = services.game().catalogue();
        String name = currentMap.name();
        chosen = chosen.filter(asset ->
                !catalogue.isInOpenMap(asset) || level.has(LevelFile.carried(AssetDraft.BUNDLES + asset.path())));
        Optional<Asset> asset = current();
        list.show(level, catalogue, asset.or(() -> chosen));
        editor.show(level, asset);
        graph.show(level, catalogue, asset);
        verdictList.show(verdicts, asset);
        if (talkPage.isSelected()) {
            partners.request(() -> asset.map(shown -> shown.space() == IdSpace.OBJECT
                            ? shown
                            : new StoryGraph(LinkIndex.of(level, catalogue))
                                    .startsOf(shown)
                                    .get(0))
                    .filter(start -> start.space() == IdSpace.OBJECT || start.is("Dialogue") || start.is("Vendor")));
        }
        analysis.request(List.of(level, catalogue), () -> {
            List<Asset> quests = new StoryGraph(LinkIndex.of(level, catalogue))
                    .ofMap().stream()
                            .filter(StoryKind.QUEST::is)
                            .sorted(Comparator.comparing(StoryTexts::name))
                            .toList();
            Lazy<StoryAnalysis> story = new Lazy<>(() -> new StoryAnalysis(new Stock(
                    new HostedMap(name, level, catalogue, Difficulty.NORMAL, Host.SERVER), new Rolls(catalogue))));
            return quests.stream()
                    .collect(Collectors.toMap(
                            quest -> quest,
                            quest -> story.get().verdict(quest),
                            (one, same) -> one,
                            LinkedHashMap::new));
        });
    }

    private Optional<Asset> current() {
        return chosen.flatMap(wanted -> services.game().catalogue().assets().stream()
                .filter(asset ->
                        asset.path().equals(wanted.path()) && asset.source().equals(wanted.source()))
                .findFirst());
    }

    private Node newMenu() {
        MenuButton menu = Controls.withId(
                Controls.styled(new MenuButton("New", new FontIcon(MaterialDesignP.PLUS)), Styles.ACCENT), "story-new");
        menu.setPopupSide(javafx.geometry.Side.TOP);
        for (PatternDialog.Kind kind : PatternDialog.Kind.values()) {
            menu.getItems()
                    .add(Controls.menuItem(
                            kind.label + "…",
                            () -> services.notices().attempt(() -> {
                                services.game().requireLoaded();
                                new PatternDialog(services, currentMap.committed(), kind, this::select).open();
                            })));
        }
        menu.getItems().add(new SeparatorMenuItem());
        Stream.of(StoryKind.values())
                .filter(kind -> kind != StoryKind.OBJECT)
                .forEach(kind -> menu.getItems()
                        .add(Controls.menuItem(
                                "Empty " + kind.label().toLowerCase(Locale.ROOT) + "…", () -> create(kind))));
        return menu;
    }

    private void create(StoryKind kind) {
        String noun = kind.label().toLowerCase(Locale.ROOT);
        services.dialogs()
                .askName("New " + noun, "Its name:", "", "Create")
                .ifPresent(name -> services.notices().attempt(() -> {
                    NewStoryAssets assets = new NewStoryAssets(
                            currentMap.committed(), services.game().catalogueFor(currentMap.committed()));
                    Asset made = assets.add(kind, name);
                    services.edits().edit("Add the " + noun + " " + name, level -> assets.level());
                    select(made);
                }));
    }
}
