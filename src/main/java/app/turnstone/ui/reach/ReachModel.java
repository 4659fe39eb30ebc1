package app.turnstone.ui.reach;

import app.turnstone.arena.ArenaStarts;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.model.ModelSource;
import app.turnstone.reach.Reach;
import app.turnstone.reach.ReachPictures;
import app.turnstone.reach.ReachSummary;
import app.turnstone.store.StoredMap;
import app.turnstone.store.find.UserData;
import app.turnstone.store.maps.ReachCache;
import app.turnstone.ui.form.Preview;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.Image;

/** Keeps the analysis of the open map current, in the background, while some page wants it. */
public final class ReachModel {
    /** An analysis, with the models that it was made with. */
    record Analysis(Reach reach, ModelSource models, Image picture, ArenaStarts starts) {}

    private record Attempt(Optional<Analysis> analysis, String refusal) {}

    final ObjectProperty<Optional<Analysis>> analysis = new SimpleObjectProperty<>(Optional.empty());

    /** Why there is none, or that one is under way; empty while it is current. */
    final StringProperty status = new SimpleStringProperty("");

    private final CurrentMap currentMap;
    private final GameData game;
    private final Tasks tasks;
    private final UserData data;
    private final ObservableValue<Boolean> fullSkills;
    private final List<ObservableValue<Boolean>> readers = new ArrayList<>();
    private final Latest<Attempt> work;

    ReachModel(
            CurrentMap currentMap,
            GameData game,
            Tasks tasks,
            UserData data,
            ObservableValue<Boolean> fullSkills,
            Consumer<ReachSummary> found) {
        this.currentMap = currentMap;
        this.game = game;
        this.tasks = tasks;
        this.data = data;
        this.fullSkills = fullSkills;
        work = tasks.latest(attempt -> {
            analysis.set(attempt.analysis);
            status.set(attempt.refusal);
            attempt.analysis
                    .map(Analysis::reach)
                    .filter(reach -> reach.reachable().graph.physics().skills() == 1)
                    .map(ReachSummary::of)
                    .ifPresent(found);
        });
        Stream.of(game.catalogueProperty(), game.loadingProperty(), fullSkills)
                .forEach(input -> input.addListener((property, before, after) -> update()));
        currentMap.onChange((before, now) -> update());
        currentMap.beforeSwitch(() -> {
            work.drop();
            analysis.set(Optional.empty());
        });
        currentMap.onSwitch(this::update);
    }

    /** Keeps it current while this is true. */
    public void neededWhile(ObservableValue<Boolean> reader) {
        readers.add(reader);
        reader.addListener((property, before, after) -> update());
        update();
    }

    /** What an arena's verdict needs, if it is of the map as it is now. */
    public Optional<ArenaStarts> arenaStarts() {
        return analysis.get()
                .filter(now -> new ReachSummary(now.reach.level(), List.of()).isCurrent(currentMap.level()))
                .map(Analysis::starts);
    }

    public void addListener(Runnable listener) {
        analysis.addListener((property, before, after) -> listener.run());
    }

    private void update() {
        if (currentMap.map().isEmpty() || game.isLoading() || readers.stream().noneMatch(ObservableValue::getValue)) {
            return;
        }
        Level level = currentMap.committed();
        StoredMap stored = currentMap.map().orElseThrow().stored();
        ModelSource source = game.models().real(game.catalogue());
        boolean skills = fullSkills.getValue();
        Optional<Reach> earlier = analysis.get().map(Analysis::reach);
        work.request(
                List.of(level, stored, source.catalogue(), skills),
                () -> analyse(stored, level, source, skills, earlier));
        if (!work.isIdle()) {
            status.set("Finding where players can go…");
        }
    }

    private Attempt analyse(StoredMap stored, Level level, ModelSource source, boolean skills, Optional<Reach> earlier)
            throws IOException {
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        Progress progress = tasks.onceReporting("Reach", ended);
        try {
            Reach reach = Reach.of(level, source.waiting(progress), skills, earlier, progress);
            if (!skills) {
                ReachCache.write(data, stored, ReachSummary.of(reach));
            }
            return new Attempt(
                    Optional.of(new Analysis(
                            reach,
                            source.waiting(Progress.NONE),
                            Preview.toFx(ReachPictures.reach(reach)),
                            new ArenaStarts(reach.reachable()))),
                    "");
        } catch (Refusal refusal) {
            return new Attempt(Optional.empty(), Refusal.describe(refusal));
        } catch (CancellationException cancelled) {
            return new Attempt(Optional.empty(), "Cancelled. It starts again after the next edit");
        } finally {
            ended.complete(true);
        }
    }
}
