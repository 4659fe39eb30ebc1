package app.turnstone.ui.story.form;

import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.PortableName;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Vec3;
import app.turnstone.links.MapNames;
import app.turnstone.loot.balance.NamedPlaces;
import app.turnstone.model.site.Surface;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.ViewMode;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Takes one click on the map or in the 3D view, and then goes back to the Story tab. */
public final class MapPick implements Tool {
    private static final Color CHOSEN = Color.web("#ffd33d");
    /** In pixels. */
    private static final double REACH = 14;

    private final Views views;
    private final Docks docks;
    private final Notices notices;
    private String hint = "";
    private List<MapNames.Named> candidates = List.of();
    private Optional<String> miss = Optional.empty();
    private Optional<MapNames.Named> hovered = Optional.empty();
    private BiConsumer<Vec3, Optional<MapNames.Named>> pick = (at, named) -> {};

    public MapPick(Views views, Docks docks, Notices notices) {
        this.notices = notices;
        this.views = views;
        this.docks = docks;
    }

    /** For any place. */
    public void place(String what, Consumer<Vec3> picked) {
        start("Click where " + what, List.of(), Optional.empty(), (at, named) -> picked.accept(at));
    }

    /**
     * For an area, a spawnpoint or an NPC area. A click beside all spawnpoints makes a new one.
     *
     * @param picked gets the value that names it, and the edit that must come first
     */
    public void named(ReferenceKind kind, BiConsumer<String, UnaryOperator<Level>> picked) {
        MapNames names = new MapNames(views.editing().level());
        boolean point = kind == ReferenceKind.SPAWNPOINT || kind == ReferenceKind.RESPAWN;
        if (!point && names.of(kind).isEmpty()) {
            throw new Refusal("This map has no " + kind.label() + " yet. Place one from the palette");
        }
        views.show(ViewMode.MAP);
        start(
                point ? "Click a spawnpoint, or the ground to make one" : "Click the " + kind.label(),
                names.of(kind).stream()
                        .filter(named -> named.thing().isPresent())
                        .toList(),
                point ? Optional.empty() : Optional.of("That is in no " + kind.label()),
                (at, named) -> {
                    if (named.isPresent()) {
                        picked.accept(named.get().value(), level -> level);
                    } else {
                        String place = new NamedPlaces(views.editing().level()).at(at);
                        String name = names.unused(
                                ReferenceKind.SPAWNPOINT,
                                PortableName.of(place.equals(NamedPlaces.ELSEWHERE) ? "Arrival" : place));
                        picked.accept(
                                name,
                                level -> level.update(
                                        LevelFile.HIERARCHY,
                                        all -> all.plus(List.of(HierarchyItem.create(ItemType.SPAWNPOINT, at)
                                                .with("ID", name)))));
                    }
                });
    }

    /** {@code refusal} answers a click beside all that is offered. The pick then goes on, so that no form has to be filled in again. */
    private void start(
            String what,
            List<MapNames.Named> offered,
            Optional<String> refusal,
            BiConsumer<Vec3, Optional<MapNames.Named>> picked) {
        views.tools().putDown();
        hint = what + " · Escape goes back";
        candidates = offered;
        miss = refusal;
        pick = picked;
        views.tools().use(this);
    }

    @Override
    public String name() {
        return "Pick for the story";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignC.CROSSHAIRS_GPS;
    }

    @Override
    public String hint() {
        return hint;
    }

    @Override
    public void hover(Pointer pointer) {
        hovered = candidates.stream()
                .filter(named -> pointer.distanceTo(position(named)) < REACH
                        || pointer.floor().filter(at -> covers(named, at)).isPresent())
                .min(Comparator.comparingDouble(named -> pointer.distanceTo(position(named))));
    }

    @Override
    public void release(Pointer pointer) {
        hover(pointer);
        Optional<MapNames.Named> named = hovered;
        if (named.isEmpty() && miss.isPresent()) {
            notices.warn(miss.get());
            return;
        }
        BiConsumer<Vec3, Optional<MapNames.Named>> picked = pick;
        views.picking()
                .surfaces()
                .floorAlong(pointer.ray())
                .map(Surface::point)
                .or(pointer::floor)
                .ifPresent(at -> {
                    cancel();
                    picked.accept(at, named);
                });
    }

    @Override
    public boolean cancel() {
        views.tools().putDown();
        docks.show(Dock.STORY);
        return true;
    }

    @Override
    public void leave() {
        candidates = List.of();
        hovered = Optional.empty();
    }

    @Override
    public void paint(WorldCanvas canvas) {
        for (MapNames.Named named :
                Stream.concat(hovered.stream(), candidates.stream()).distinct().toList()) {
            Color colour = hovered.equals(Optional.of(named)) ? CHOSEN : Color.WHITE;
            Vec3 at = position(named);
            if (named.kind() == ReferenceKind.AREA) {
                Vec3 half = named.thing().orElseThrow().pose().scale().times(0.5);
                canvas.pen(colour, colour == CHOSEN ? 3 : 1)
                        .path(Stream.of(
                                        Vec3.of(-1, 0, -1),
                                        Vec3.of(1, 0, -1),
                                        Vec3.of(1, 0, 1),
                                        Vec3.of(-1, 0, 1),
                                        Vec3.of(-1, 0, -1))
                                .map(corner -> at.plus(Vec3.of(corner.x() * half.x(), 0, corner.z() * half.z())))
                                .toList());
            }
            canvas.dot(at, 4, colour);
            canvas.label(at, named.label(), colour);
        }
    }

    private static Vec3 position(MapNames.Named named) {
        return named.thing().orElseThrow().position();
    }

    private static boolean covers(MapNames.Named named, Vec3 at) {
        Vec3 apart = at.minus(position(named));
        Vec3 size = named.thing().orElseThrow().pose().scale();
        return 2 * Math.abs(apart.x()) <= size.x() && 2 * Math.abs(apart.z()) <= size.z();
    }
}
