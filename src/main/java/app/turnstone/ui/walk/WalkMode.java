package app.turnstone.ui.walk;

import app.turnstone.assets.Asset;
import app.turnstone.base.Refusal;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.Vec3;
import app.turnstone.loot.HostedMap;
import app.turnstone.loot.Rolls;
import app.turnstone.loot.Stock;
import app.turnstone.model.ModelSource;
import app.turnstone.player.Physics;
import app.turnstone.player.Probe;
import app.turnstone.player.Solids;
import app.turnstone.player.UnknownThings;
import app.turnstone.player.Walker;
import app.turnstone.player.graph.Route;
import app.turnstone.story.StoryKind;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.ViewMode;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.world.WorldView;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Starts and ends walks in the 3D view, and gives them its keys and mouse meanwhile. */
public final class WalkMode {
    /** In metres. */
    private static final double TALKING_DISTANCE = 2.5;

    private final CurrentMap currentMap;
    private final GameData game;
    private final Tasks tasks;
    private final Views views;
    private final Consumer<Vec3> pinNote;
    private final Consumer<Asset> talk;
    private final BooleanProperty fullSkills = new SimpleBooleanProperty();
    private final EventHandler<Event> filter = this::handle;
    private Set<ThingId> hidden = Set.of();
    private @Nullable Walk walk;
    private long lastFrame;

    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long now) {
            if (walk != null) {
                walk.advance(
                        lastFrame == 0 ? 0 : Math.min(0.25, (now - lastFrame) / 1e9),
                        views.world().orElseThrow());
            }
            lastFrame = now;
        }
    };

    public WalkMode(
            CurrentMap currentMap,
            GameData game,
            Tasks tasks,
            Views views,
            Consumer<Vec3> pinNote,
            Consumer<Asset> talk) {
        this.talk = talk;
        this.currentMap = currentMap;
        this.game = game;
        this.tasks = tasks;
        this.views = views;
        this.pinNote = pinNote;
        views.addPainter(canvas -> {
            if (walk != null && !canvas.view().isFlat()) {
                walk.paint(canvas);
            }
        });
        currentMap.beforeSwitch(this::stop);
        views.onShow().addListener((property, before, shown) -> {
            if (!shown) {
                stop();
            }
        });
    }

    /** Also for the analysis of reach. */
    public BooleanProperty fullSkills() {
        return fullSkills;
    }

    /** At the pointer; or else at what is selected, such as a spawn or a finding; or else in the middle of the view. */
    public void startHere() {
        Optional<Thing> selected = views.editing().selected().stream()
                .findFirst()
                .filter(thing -> views.pointer().isEmpty() || thing.kind() == ThingKind.PLAYER_SPAWN);
        Pointer aim = views.aim();
        Vec3 feet = selected.map(Thing::position)
                .or(() -> views.picking().floorAt(aim))
                .or(() -> SpawnKind.PLAYER.points(currentMap.committed()).stream()
                        .findFirst()
                        .map(SpawnPoint::position))
                .orElseThrow(() -> new Refusal("Point at the ground, or select a player spawn"));
        if (!views.onShow().get() || views.current().isFlat()) {
            views.show(ViewMode.WORLD);
        }
        double yaw = selected.map(thing -> (double) thing.pose().angles().y())
                .orElseGet(() -> world().viewpoint().yaw());
        // Not inside a character, but face to face.
        double ahead = selected.filter(WalkMode::talks).isPresent() ? TALKING_DISTANCE : 0;
        start(
                feet.plus(Vec3.of(Math.sin(Math.toRadians(yaw)), 0, Math.cos(Math.toRadians(yaw)))
                        .times(-ahead)),
                yaw,
                body -> "");
    }

    private static boolean talks(Thing thing) {
        return thing.asset().map(AssetRef::asset).filter(StoryKind::talks).isPresent();
    }

    /** The 3D view must be on show. {@code companion} runs after each tick, and gives a line to show. */
    public void start(Vec3 spawn, double yaw, Function<Walker, String> companion) {
        begin(world -> new Walk(
                world,
                new Probe(world.solids()).standingRoomNear(spawn.plus(Vec3.of(0, Physics.SPAWN_LIFT, 0))),
                yaw,
                List.of(),
                companion));
    }

    public void play(Route route) {
        begin(world -> new Walk(
                world,
                route.moments().get(0).feet(),
                route.moments()
                        .get(Math.min(1, route.moments().size() - 1))
                        .order()
                        .yaw(),
                route.moments(),
                body -> ""));
    }

    /** The body, while someone walks. */
    public Optional<Walker> body() {
        return Optional.ofNullable(walk).map(now -> now.body);
    }

    private WorldView world() {
        return views.world()
                .orElseThrow(() -> new Refusal("Walking needs the 3D view, which this computer cannot draw"));
    }

    private void begin(Function<Walk.World, Walk> make) {
        WorldView view = world();
        game.requireLoaded();
        Level level = currentMap.committed();
        ModelSource source = game.models().real(game.catalogue());
        HostedMap map = new HostedMap(currentMap.name(), level, game.catalogue(), Difficulty.NORMAL, Host.SERVER);
        Physics physics = Physics.of(level, fullSkills.get(), Difficulty.NORMAL);
        tasks.run(
                "Getting ready to walk",
                progress -> {
                    Solids solids = Solids.of(level, source.waiting(progress));
                    return new Walk.World(
                            solids,
                            physics,
                            new UnknownThings(solids),
                            LootSample.of(
                                    new Stock(map, new Rolls(map.catalogue())),
                                    source.waiting(progress),
                                    new SplittableRandom()),
                            new Things(level, map.catalogue())
                                    .all(ThingKind.OBJECT)
                                    .filter(WalkMode::talks)
                                    .toList());
                },
                currentMap.unlessSwitched(world -> {
                    stop();
                    walk = make.apply(world);
                    views.editing().selection().set(List.of());
                    views.settings().showAsPlayer(true);
                    view.addEventFilter(Event.ANY, filter);
                    view.requestFocus();
                    lastFrame = 0;
                    timer.start();
                }));
    }

    private void stop() {
        if (walk != null) {
            walk = null;
            timer.stop();
            hide(Set.of());
            world().removeEventFilter(Event.ANY, filter);
            world().showLoose(Walk.class, List.of());
            world().stopSeeingAsPlayer();
            views.settings().showAsPlayer(false);
        }
    }

    private void handle(Event event) {
        Walk now = walk;
        if (now == null || !(event instanceof InputEvent) || (event instanceof KeyEvent key && key.isShortcutDown())) {
            return;
        }
        event.consume();
        if (event instanceof MouseEvent mouse) {
            world().requestFocus();
            now.input.mouse(mouse);
        } else if (event instanceof KeyEvent key && key.getEventType() == KeyEvent.KEY_RELEASED) {
            now.input.released(key.getCode());
        } else if (event instanceof KeyEvent key && key.getEventType() == KeyEvent.KEY_PRESSED) {
            press(now, key.getCode());
        }
    }

    private void press(Walk now, KeyCode key) {
        switch (key) {
            case ESCAPE -> stop();
            case F ->
                now.partner()
                        .flatMap(Thing::asset)
                        .map(AssetRef::asset)
                        .ifPresentOrElse(
                                partner -> {
                                    now.input.letGo();
                                    Platform.runLater(() -> talk.accept(partner));
                                },
                                () -> {
                                    now.use();
                                    hide(now.opened());
                                });
            case N -> {
                now.input.letGo();
                Platform.runLater(() -> pinNote.accept(now.body.feet()));
            }
            default -> now.input.pressed(key);
        }
    }

    private void hide(Set<ThingId> opened) {
        views.settings().concealment().show(hidden);
        hidden = opened;
        views.settings().concealment().hide(opened);
    }
}
