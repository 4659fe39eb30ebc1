package app.turnstone.ui.loot;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Words;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.level.Level;
import app.turnstone.loot.HostedMap;
import app.turnstone.loot.LootChoice;
import app.turnstone.loot.Spawnable;
import app.turnstone.loot.Stock;
import app.turnstone.store.MapAssets;
import app.turnstone.story.finish.StoryAnalysis;
import app.turnstone.ui.form.HostChoice;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.workspace.OpenMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** What the Loot tab is looking at: the user's choices, and the map's stock as it is and as it was saved. */
final class LootModel {
    /** Both have all three difficulties, and are the same where nothing is unsaved. */
    record Stocks(Map<Difficulty, Stock> now, Map<Difficulty, Stock> saved, Map<Difficulty, StoryAnalysis> stories) {
        /** Worked out when it is first asked for, so only off the JavaFX thread. */
        StoryAnalysis story(Difficulty difficulty) {
            return stories.computeIfAbsent(difficulty, unused -> new StoryAnalysis(now(difficulty)));
        }

        Stock now(Difficulty difficulty) {
            return Objects.requireNonNull(now.get(difficulty));
        }

        Stock saved(Difficulty difficulty) {
            return Objects.requireNonNull(saved.get(difficulty));
        }

        boolean changed(Difficulty difficulty, Stock.Channel channel, Spawnable thing) {
            return differs(
                    saved(difficulty).expected(channel, thing), now(difficulty).expected(channel, thing));
        }

        /** By enough to show in its figure. */
        static boolean differs(double before, double after) {
            return Math.abs(after - before) > 1e-6 * before
                    && !Words.amount(before).equals(Words.amount(after));
        }

        /** Such as "2.69", "one in 36 starts", or "2.69 → 3.1" where an unsaved edit changes it. */
        String figure(Difficulty difficulty, Stock.Channel channel, Spawnable thing) {
            double expected = now(difficulty).expected(channel, thing);
            return changed(difficulty, channel, thing)
                    ? Words.amount(saved(difficulty).expected(channel, thing)) + " → " + Words.amount(expected)
                    : channel.source().figure(expected);
        }
    }

    final ObjectProperty<Difficulty> difficulty = new SimpleObjectProperty<>(Difficulty.NORMAL);
    final ObjectProperty<Optional<LootChoice>> choice = new SimpleObjectProperty<>(Optional.empty());
    final BooleanProperty onShow = new SimpleBooleanProperty();

    /** Null until worked out for the open map. */
    final ObjectProperty<@Nullable Stocks> stocks = new SimpleObjectProperty<>();

    private final CurrentMap currentMap;
    private final GameData game;
    private final HostChoice hosts;
    private final Latest<Stocks> work;

    LootModel(CurrentMap currentMap, GameData game, Tasks tasks, HostChoice hosts) {
        this.currentMap = currentMap;
        this.game = game;
        this.hosts = hosts;
        work = tasks.latest(stocks::set);
        Stream.of(currentMap.mapProperty(), game.catalogueProperty(), game.loadingProperty(), hosts.property(), onShow)
                .forEach(input -> input.addListener((property, before, after) -> update()));
        hosts.property()
                .addListener((property, before, after) -> after.mode()
                        .filter(mode -> !after.path().equals(before.path()))
                        .ifPresent(difficulty::set));
        currentMap.beforeSwitch(() -> {
            work.drop();
            stocks.set(null);
            choice.set(Optional.empty());
        });
    }

    Host host() {
        return hosts.get();
    }

    private void update() {
        OpenMap open = currentMap.mapProperty().get();
        if (open == null || !onShow.get() || game.isLoading()) {
            return;
        }
        Level level = currentMap.committed();
        Level onDisk = open.stored().level();
        Catalogue catalogue = game.catalogue();
        Host host = hosts.get();
        Optional<Stocks> last = Optional.ofNullable(stocks.get())
                .filter(it -> it.saved(Difficulty.NORMAL).map().level() == onDisk
                        && it.saved(Difficulty.NORMAL).map().host().equals(host));
        work.request(List.of(level, onDisk, catalogue, host), () -> {
            Map<Difficulty, Stock> now = count(open.name(), level, catalogue, host);
            return new Stocks(
                    now,
                    level == onDisk
                            ? now
                            : last.map(Stocks::saved).orElseGet(() -> count(open.name(), onDisk, catalogue, host)),
                    new ConcurrentHashMap<>());
        });
    }

    private static Map<Difficulty, Stock> count(String name, Level level, Catalogue any, Host host) {
        Catalogue catalogue = MapAssets.overlay(any, name, level);

        return Stock.onEachDifficulty(new HostedMap(name, level, catalogue, Difficulty.NORMAL, host));
    }
}
