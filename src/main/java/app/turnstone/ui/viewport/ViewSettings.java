package app.turnstone.ui.viewport;

import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Visibility;
import app.turnstone.render.Daylight;
import app.turnstone.render.figure.FigureOptions;
import app.turnstone.render.figure.Layer;
import app.turnstone.store.find.UserSettings;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Thing;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.viewport.map.Backdrop;
import app.turnstone.ui.viewport.scene.Layers;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/** How the user wants levels shown. The game's nine layer switches are kept in the map, and the rest for the user. */
public final class ViewSettings {
    private static final String HIDDEN = "hiddenLayers";
    private static final String SIZES = "standInSizes";
    private static final String SMOOTH = "antialiasing";
    private static final String HAZE = "haze";
    private static final String SHADOWS = "shadows";
    private static final String BACKDROP = "mapBackdrop";

    private final MapEdits edits;
    private final Notices notices;
    private final EditableThings editing;
    private final UserSettings settings;
    private final ReadOnlyObjectWrapper<Layers> layers = new ReadOnlyObjectWrapper<>(Layers.ALL);
    private final ObjectProperty<FigureOptions> figureOptions;
    private final DoubleProperty time = new SimpleDoubleProperty();
    private final BooleanProperty smooth;
    private final BooleanProperty haze;
    private final BooleanProperty shadows;
    private final BooleanProperty trueLight = new SimpleBooleanProperty();
    private final BooleanProperty realModels;
    private final BooleanProperty asPlayer = new SimpleBooleanProperty();
    private final ObjectProperty<ViewMode> mode = new SimpleObjectProperty<>(ViewMode.WORLD);
    private final ObjectProperty<Backdrop> backdrop;
    /** Also names the layers that start hidden and have been switched on. */
    private final Set<String> hidden;

    private final Concealment concealment;
    /** In place of a Visibility.dat that is damaged, and so must not be written. */
    private Visibility unstored = Visibility.EMPTY;

    ViewSettings(
            MapEdits edits,
            Notices notices,
            UserSettings userSettings,
            EditableThings editing,
            BooleanProperty realModels) {
        this.realModels = realModels;
        this.edits = edits;
        this.notices = notices;

        this.editing = editing;
        this.settings = userSettings;
        hidden = new TreeSet<>(settings.list(HIDDEN));
        concealment = new Concealment(editing, this::refreshLayers);
        Map<String, Vec3> sizes = new HashMap<>();
        settings.get(SIZES, JsonNode.class, MissingNode.getInstance())
                .properties()
                .forEach(entry -> sizes.put(
                        entry.getKey(),
                        Vec3.of(
                                entry.getValue().path(0).asDouble(1),
                                entry.getValue().path(1).asDouble(1),
                                entry.getValue().path(2).asDouble(1))));
        figureOptions = new SimpleObjectProperty<>(
                new FigureOptions(FigureOptions.Side.EDITOR, FigureOptions.Holiday.NONE, sizes));
        // Only on Linux may 3D be drawn without a graphics card, and nothing tells whether it is.
        smooth = remembered(SMOOTH, !SystemUtils.IS_OS_LINUX);
        haze = remembered(HAZE, true);
        shadows = remembered(SHADOWS, true);
        backdrop = new SimpleObjectProperty<>(settings.get(BACKDROP, Backdrop.class, Backdrop.TERRAIN));
        backdrop.addListener((property, before, after) -> settings.put(BACKDROP, after));
        editing.thingsProperty().addListener((property, before, after) -> {
            if (before.level().differs(after.level(), LevelFile.VISIBILITY)) {
                refreshLayers();
            }
        });
        refreshLayers();
    }

    private BooleanProperty remembered(String key, boolean usual) {
        BooleanProperty on = new SimpleBooleanProperty(settings.get(key, Boolean.class, usual));
        on.addListener((property, before, after) -> settings.put(key, after));
        return on;
    }

    public ReadOnlyObjectProperty<Layers> layers() {
        return layers.getReadOnlyProperty();
    }

    public Concealment concealment() {
        return concealment;
    }

    public ReadOnlyObjectProperty<FigureOptions> figureOptions() {
        return figureOptions;
    }

    /** The time of day that the 3D view shows, from 0 at sunrise to 1 at the next. It is not stored. */
    public DoubleProperty time() {
        return time;
    }

    public BooleanProperty smooth() {
        return smooth;
    }

    public BooleanProperty haze() {
        return haze;
    }

    /** Shadows on the ground, and a sky with sun and clouds. */
    public BooleanProperty shadows() {
        return shadows;
    }

    /** Whether the 3D view refines to the full picture at rest. It is not stored. */
    public BooleanProperty trueLight() {
        return trueLight;
    }

    public BooleanProperty realModels() {
        return realModels;
    }

    /** Shows what a player sees, whatever the layers say. It is not stored. */
    public void showAsPlayer(boolean on) {
        asPlayer.set(on);
        refreshLayers();
    }

    ObservableValue<Boolean> asPlayer() {
        return asPlayer;
    }

    /** What the World tab shows. */
    public ObjectProperty<ViewMode> mode() {
        return mode;
    }

    public ObjectProperty<Backdrop> backdrop() {
        return backdrop;
    }

    void startDay(Level level) {
        time.set(Daylight.morning(level).time());
    }

    public void show(Layer layer, boolean shown) {
        if (layers.get().shows(layer) == shown) {
            return;
        }
        layer.stored()
                .ifPresentOrElse(
                        stored -> {
                            Visibility next = visibility().with(stored, shown);
                            if (editing.level().part(LevelFile.VISIBILITY).isReadable()) {
                                notices.attempt(() -> edits.setOutsideHistory(LevelFile.VISIBILITY, next));
                            } else {
                                unstored = next;
                            }
                            refreshLayers();
                        },
                        () -> remember(layer.name(), shown != layer.startsHidden()));
    }

    public void show(ItemType volumes, boolean shown) {
        remember(nameOf(volumes), shown);
    }

    /** Switches on whatever hides this thing. */
    public void reveal(Thing thing) {
        show(Layer.of(thing.kind()), true);
        concealment.show(List.of(thing.id()));
        thing.item()
                .map(HierarchyItem::type)
                .filter(layers.get().hiddenVolumes()::contains)
                .ifPresent(type -> show(type, true));
    }

    public void viewAs(FigureOptions.Side side) {
        figureOptions.set(new FigureOptions(
                side, figureOptions.get().holiday(), figureOptions.get().sizes()));
    }

    public void preview(FigureOptions.Holiday holiday) {
        figureOptions.set(new FigureOptions(
                figureOptions.get().side(), holiday, figureOptions.get().sizes()));
        if (holiday != FigureOptions.Holiday.NONE && !editing.level().config().bool("Allow_Holiday_Redirects")) {
            notices.inform(
                    "This is only a preview: the game swaps in holiday substitutes where the map's settings allow it, and this map's do not.");
        }
    }

    /** Remembers how large an asset really is, in every map. Null goes back to the guess. */
    public void setSize(AssetRef asset, @Nullable Vec3 size) {
        Map<String, Vec3> sizes = new TreeMap<>(figureOptions.get().sizes());
        sizes.compute(asset.key(), (key, old) -> size);
        settings.put(
                SIZES,
                sizes.entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey,
                                entry -> List.of(
                                        entry.getValue().x(),
                                        entry.getValue().y(),
                                        entry.getValue().z()))));
        figureOptions.set(new FigureOptions(
                figureOptions.get().side(), figureOptions.get().holiday(), sizes));
    }

    private void remember(String name, boolean shown) {
        if (shown ? hidden.remove(name) : hidden.add(name)) {
            settings.put(HIDDEN, hidden);
            refreshLayers();
        }
    }

    private static String nameOf(ItemType volumes) {
        return "VOLUMES." + volumes.name();
    }

    private Visibility visibility() {
        return editing.level().part(LevelFile.VISIBILITY).isReadable()
                ? editing.level().get(LevelFile.VISIBILITY)
                : unstored;
    }

    private void refreshLayers() {
        layers.set(concealment.with(
                Stream.of(Layer.values())
                        .filter(layer -> asPlayer.get()
                                ? !layer.isSeenByPlayers()
                                : layer.stored()
                                        .map(stored -> !visibility().shows(stored))
                                        .orElse((hidden.contains(layer.name()) != layer.startsHidden())))
                        .collect(Collectors.toSet()),
                Stream.of(ItemType.values())
                        .filter(type -> hidden.contains(nameOf(type)))
                        .collect(Collectors.toSet())));
    }
}
