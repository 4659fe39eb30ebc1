package app.turnstone.ui.lighting;

import app.turnstone.base.Query;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.world.LightSlot;
import app.turnstone.level.world.Lighting;
import app.turnstone.operation.lighting.LightingOperation;
import app.turnstone.operation.lighting.LightingPreset;
import app.turnstone.render.Daylight;
import app.turnstone.store.find.MapSummary;
import app.turnstone.things.Things;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.NumberSlider;
import app.turnstone.ui.form.Form;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Picker;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.EditableThings;
import app.turnstone.ui.viewport.Views;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.Strings;

/** Edits Lighting.dat beside the 3D view, which follows every slider as it moves. */
public final class LightingPanel {
    private static final List<String> SLOTS = List.of("Dawn", "Midday", "Dusk", "Midnight");
    private static final List<String> MOONS = List.of("Phase 0", "Phase 1", "Full", "Phase 3", "Phase 4");
    private static final List<String> TINTS = List.of(
            "Sun",
            "Sea",
            "Fog",
            "Sky overhead",
            "Sky at horizon",
            "Sky below",
            "Ambient above",
            "Ambient sides",
            "Ambient below *",
            "Clouds",
            "Sun shafts *",
            "Particles *");
    private static final List<String> AMOUNTS =
            List.of("Sun brightness", "Fog density", "Cloud cover", "Shadow strength", "Shaft strength *");
    private static final float HEIGHT = 256;
    /** The highest sea that the game does not take for none. */
    private static final double HIGHEST_SEA = 253;

    private final Views views;
    private final EditableThings editing;
    private final Form<Lighting> form = Controls.styled(new Form<>(112), "panel");
    private final ScrollPane node = Controls.styled(Controls.scrolling(form), "form-panel", "editor");
    private int slot = 1;

    public LightingPanel(Pickers pickers, GameData game, Tasks tasks, MapEdits edits, Views views) {
        this.views = views;
        editing = views.editing();
        startFrom(pickers, game, tasks, edits);
        form.wide(Controls.hint("Values marked * are saved for the game, but not drawn here."));
        seaAndSnow();
        form.wide(Controls.label("Day", "heading", "section"));
        cycle(
                "Sun path (°)",
                0,
                360,
                Lighting.Cycle::azimuth,
                (day, value) -> new Lighting.Cycle(value, day.bias(), day.fade(), day.time(), day.moon()));
        cycle(
                "Share of daytime",
                0.01,
                0.99,
                Lighting.Cycle::bias,
                (day, value) -> new Lighting.Cycle(day.azimuth(), value, day.fade(), day.time(), day.moon()));
        cycle(
                "Dawn and dusk length",
                0.01,
                1,
                Lighting.Cycle::fade,
                (day, value) -> new Lighting.Cycle(day.azimuth(), day.bias(), value, day.time(), day.moon()));
        form.choice(
                "Moon *",
                light -> MOONS,
                light -> MOONS.get(Math.min(MOONS.size() - 1, light.cycle().moon())),
                name -> edit(
                        "moon",
                        light -> light.withCycle(new Lighting.Cycle(
                                light.cycle().azimuth(),
                                light.cycle().bias(),
                                light.cycle().fade(),
                                light.cycle().time(),
                                MOONS.indexOf(name)))));
        slots();
        form.wide(Controls.label("Weather *", "heading", "section"));
        weather("Rain", Lighting::rain, (light, rain) -> light.withWeather(rain, light.snow()));
        weather("Snow", Lighting::snow, (light, snow) -> light.withWeather(light.rain(), snow));
        form.wide(Controls.hint("A level asset with a weather list of its own replaces these."));
        editing.thingsProperty().addListener((property, before, after) -> {
            if (before.level().differs(after.level(), LevelFile.LIGHTING, LevelFile.CONFIG, LevelFile.INFO)) {
                refresh();
            }
        });
        refresh();
    }

    public Node node() {
        return node;
    }

    private void startFrom(Pickers pickers, GameData game, Tasks tasks, MapEdits edits) {
        form.<IOSupplier<LightingOperation>>picker(
                pickers,
                "Start from",
                light -> "A preset or a map…",
                (catalogue, query) -> Query.of(query)
                        .rank(
                                Stream.concat(
                                        Stream.of(LightingPreset.values())
                                                .map(preset -> new Picker.Choice<IOSupplier<LightingOperation>>(
                                                        preset.label(), "Preset", () -> LightingOperation.of(preset))),
                                        game.maps().stream()
                                                .map(MapSummary::location)
                                                .map(map -> new Picker.Choice<IOSupplier<LightingOperation>>(
                                                        map.name(),
                                                        "Map",
                                                        () -> LightingOperation.ofMap(map.folder())))),
                                Picker.Choice::title,
                                Picker.Choice::detail),
                source -> tasks.then(tasks.quietly(source), operation -> edits.edit(operation.title(), operation::on)));
    }

    private void refresh() {
        form.show(editing.level().get(LevelFile.LIGHTING).inForce());
    }

    private void seaAndSnow() {
        form.wide(Controls.label("Sea and snow", "heading", "section"));
        form.check(
                "Has a sea",
                light -> light.seaLevel() < 0.99f,
                on -> edit("sea", light -> light.withSeaLevel(on ? 0.1f : 1)));
        NumberSlider sea = dial(
                "Sea level (m)",
                0,
                HIGHEST_SEA,
                light -> HEIGHT * light.seaLevel(),
                (light, metres) -> light.withSeaLevel(metres / HEIGHT));
        form.onShow(light -> Controls.show(sea, light.seaLevel() < 0.99f));
        unless("Use_Legacy_Water", "The map's settings turn this sea off; its water comes from water volumes.");
        dial(
                "Snow above (m) *",
                0,
                HEIGHT,
                light -> HEIGHT * light.snowLevel(),
                (light, metres) -> light.withSnowLevel(metres / HEIGHT));
        form.wide(Controls.hint("At 2.5 m or less there is no snow."));
        unless("Use_Legacy_Snow_Height", "The map's settings turn the snow level off.");
    }

    private void unless(String setting, String text) {
        Label note = Controls.wrapped(text, "caution");
        note.setTooltip(new Tooltip(setting));
        form.wide(note);
        form.onShow(light -> Controls.show(note, !editing.level().config().bool(setting)));
    }

    /** Choosing a time also sets the 3D view's clock to it. */
    private void slots() {
        form.wide(Controls.label("Colours", "heading", "section"));
        form.choice("Time of day", light -> SLOTS, light -> SLOTS.get(slot), name -> {
            slot = SLOTS.indexOf(name);
            double bias = Daylight.noon(editing.level()).bias();
            views.settings()
                    .time()
                    .set(List.of(0.0, bias / 2, bias, (1 + bias) / 2).get(slot));
            refresh();
        });
        for (LightSlot.Tint tint : LightSlot.Tint.values()) {
            String label = TINTS.get(tint.ordinal());
            form.colour(
                    label,
                    light -> light.slots().get(slot).get(tint),
                    colour -> edit(
                            SLOTS.get(slot) + " colour: " + label,
                            light ->
                                    light.withSlot(slot, light.slots().get(slot).with(tint, colour))));
        }
        for (LightSlot.Amount amount : LightSlot.Amount.values()) {
            dial(
                    AMOUNTS.get(amount.ordinal()),
                    0,
                    1,
                    light -> light.slots().get(slot).get(amount),
                    (light, value) ->
                            light.withSlot(slot, light.slots().get(slot).with(amount, value)));
        }
    }

    private void weather(
            String name,
            Function<Lighting, Lighting.Weather> get,
            BiFunction<Lighting, Lighting.Weather, Lighting> set) {
        form.check(
                name + " may fall",
                light -> get.apply(light).possible(),
                on -> edit(
                        name,
                        light -> set.apply(
                                light,
                                new Lighting.Weather(
                                        on,
                                        get.apply(light).frequency(),
                                        get.apply(light).duration()))));
        dial(
                name + " gap (×)",
                0,
                10,
                light -> get.apply(light).frequency(),
                (light, value) -> set.apply(
                        light,
                        new Lighting.Weather(
                                get.apply(light).possible(),
                                value,
                                get.apply(light).duration())));
        dial(
                name + " length (×)",
                0,
                10,
                light -> get.apply(light).duration(),
                (light, value) -> set.apply(
                        light,
                        new Lighting.Weather(
                                get.apply(light).possible(), get.apply(light).frequency(), value)));
    }

    private void cycle(
            String label,
            double min,
            double max,
            ToDoubleFunction<Lighting.Cycle> get,
            BiFunction<Lighting.Cycle, Float, Lighting.Cycle> set) {
        dial(
                label,
                min,
                max,
                light -> get.applyAsDouble(light.cycle()),
                (light, value) -> light.withCycle(set.apply(light.cycle(), value)));
    }

    private NumberSlider dial(
            String label,
            double min,
            double max,
            ToDoubleFunction<Lighting> get,
            BiFunction<Lighting, Float, Lighting> set) {
        NumberSlider dial = new NumberSlider(
                label,
                min,
                max,
                value -> editing.preview(change(light -> set.apply(light, (float) value))),
                value -> edit(label.replaceAll(" \\(.*", ""), light -> set.apply(light, (float) value)));
        form.wide(dial);
        form.onShow(light -> dial.show(get.applyAsDouble(light)));
        return dial;
    }

    private void edit(String what, UnaryOperator<Lighting> change) {
        editing.edit("Change " + Strings.CS.removeEnd(what, " *").toLowerCase(Locale.ROOT), change(change));
    }

    private static Function<Things, Level> change(UnaryOperator<Lighting> change) {
        return things -> things.level().update(LevelFile.LIGHTING, file -> file.edit(change));
    }
}
