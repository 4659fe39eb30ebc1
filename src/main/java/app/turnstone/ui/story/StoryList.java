package app.turnstone.ui.story;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.edit.mapinfo.MapText;
import app.turnstone.level.Level;
import app.turnstone.links.LinkIndex;
import app.turnstone.story.StoryGraph;
import app.turnstone.story.StoryKind;
import app.turnstone.story.StorySearch;
import app.turnstone.story.StoryTexts;
import app.turnstone.story.finish.StoryAnalysis;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import atlantafx.base.theme.Styles;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The story's assets, searched by name and by every word of their texts. */
final class StoryList {
    private final TextField search = SearchFields.create("story-search", "Search names and texts", this::request);
    private final ComboBox<Optional<StoryKind>> kind = Controls.withId(
            Controls.grow(Controls.choice(
                    Stream.concat(
                                    Stream.of(Optional.<StoryKind>empty()),
                                    Stream.of(StoryKind.values()).map(Optional::of))
                            .toList(),
                    Optional.empty(),
                    each -> each.map(StoryKind::label).orElse("All kinds"))),
            "story-kind");
    private final CheckBox installed =
            Controls.withId(Controls.rigid(new CheckBox("All installed")), "story-installed");
    private final ListView<StorySearch.Hit> list =
            Controls.withId(Controls.grow(Controls.styled(new ListView<>(), Styles.DENSE)), "story-list");
    private final Latest<List<StorySearch.Hit>> work;
    private final Consumer<Asset> choose;
    private final VBox node;
    private Level level = Level.EMPTY;
    private Catalogue catalogue = Catalogue.EMPTY;
    private Optional<Asset> chosen = Optional.empty();
    private Map<Asset, StoryAnalysis.QuestVerdict> verdicts = Map.of();
    /** Titles that several rows have, which then also show their files' names. */
    private Set<String> shared = Set.of();

    private boolean showing;

    StoryList(Tasks tasks, Consumer<Asset> choose, Node footer) {
        this.choose = choose;
        work = tasks.latest(this::list);
        kind.setOnAction(event -> request());
        kind.setMinWidth(0);
        installed.setOnAction(event -> request());
        installed.setTooltip(new Tooltip("Also what the map does not use, and objects that have no conditions yet"));
        list.setPlaceholder(Controls.wrapped(
                "Nothing here. Choose New below, or tick All installed to start from one of the game's.",
                "hint",
                "placeholder-text"));
        Lists.cells(list, (cell, hit) -> {
            Label name = Controls.grow(new Label(
                    hit.title()
                            + (!hit.line().isEmpty()
                                    ? ": " + hit.line()
                                    : shared.contains(hit.title())
                                            ? " · " + hit.asset().internalName().replace('_', ' ')
                                            : ""),
                    new FontIcon(icon(hit.kind()))));
            name.setMnemonicParsing(false);
            Optional<StoryAnalysis.Finishable> verdict = Optional.ofNullable(verdicts.get(hit.asset()))
                    .map(StoryAnalysis.QuestVerdict::finishable)
                    .filter(each -> each != StoryAnalysis.Finishable.YES);
            cell.setPrefWidth(0);
            cell.setGraphic(Controls.row(
                    name,
                    Controls.rigid(verdict.map(each -> each == StoryAnalysis.Finishable.NO
                                    ? Controls.label("blocked", Styles.DANGER)
                                    : Controls.label("unknown", Styles.WARNING))
                            .orElse(Controls.label(catalogue.isInOpenMap(hit.asset()) ? "" : "read-only", "hint")))));
            cell.setTooltip(new Tooltip(hit.kind().label() + " " + StoryTexts.name(hit.asset())
                    + (hit.line().isEmpty() ? "" : "\n" + StringUtils.abbreviate(hit.line(), "…", 160))));
        });
        list.getSelectionModel().selectedItemProperty().addListener((property, before, hit) -> {
            if (!showing && hit != null) {
                choose.accept(hit.asset());
            }
        });
        SearchFields.leadsTo(search, list);
        node = Controls.styled(new VBox(6, search, Controls.row(kind, installed), list, footer), "panel", "story-side");
    }

    Region node() {
        return node;
    }

    static Ikon icon(StoryKind kind) {
        return switch (kind) {
            case CHARACTER -> MaterialDesignA.ACCOUNT;
            case DIALOGUE -> MaterialDesignM.MESSAGE_TEXT_OUTLINE;
            case QUEST -> MaterialDesignF.FLAG_CHECKERED;
            case VENDOR -> MaterialDesignS.STORE_OUTLINE;
            case REWARDS_LIST -> MaterialDesignG.GIFT_OUTLINE;
            case CURRENCY -> MaterialDesignC.CASH;
            case OBJECT -> MaterialDesignC.CUBE_OUTLINE;
        };
    }

    void show(Level now, Catalogue assets, Optional<Asset> asset) {
        level = now;
        catalogue = assets;
        chosen = asset;
        mark();
        request();
    }

    void show(Map<Asset, StoryAnalysis.QuestVerdict> found) {
        verdicts = found;
        list.refresh();
    }

    private void request() {
        Level now = level;
        Catalogue assets = catalogue;
        String query = search.getText();
        Optional<StoryKind> wanted = kind.getValue();
        boolean all = installed.isSelected();
        work.request(
                List.of(now, assets, query, wanted, all),
                () -> StorySearch.find(
                        (all
                                        ? assets.assets().stream()
                                                .filter(asset -> assets.reachesPlayers(asset)
                                                        && assets.isReachable(asset)
                                                        && (wanted.isPresent() || StoryKind.takesPart(asset)))
                                        : new StoryGraph(LinkIndex.of(now, assets)).ofMap().stream())
                                .filter(asset ->
                                        wanted.map(each -> each.is(asset)).orElse(true))
                                .toList(),
                        assets,
                        MapText.languages(now),
                        text -> SearchFields.matches(query, text)));
    }

    private void list(List<StorySearch.Hit> hits) {
        showing = true;
        if (!hits.equals(list.getItems())) {
            Set<String> seen = new HashSet<>();
            shared = hits.stream()
                    .map(StorySearch.Hit::title)
                    .filter(title -> !seen.add(title))
                    .collect(Collectors.toSet());
            list.getItems().setAll(hits);
        }
        showing = false;
        mark();
        if (chosen.isEmpty() && !hits.isEmpty()) {
            choose.accept(hits.get(0).asset());
        }
    }

    private void mark() {
        int row = IntStream.range(0, list.getItems().size())
                .filter(i -> chosen.equals(Optional.of(list.getItems().get(i).asset())))
                .findFirst()
                .orElse(-1);
        if (row != list.getSelectionModel().getSelectedIndex()) {
            showing = true;
            list.getSelectionModel().select(row);
            list.scrollTo(Math.max(0, row - 5));
            showing = false;
        }
    }
}
