package app.turnstone.ui.populate;

import app.turnstone.base.Lazy;
import app.turnstone.base.Refusal;
import app.turnstone.generate.town.PlaceNames;
import app.turnstone.generate.town.TownKind;
import app.turnstone.generate.town.TownPlan;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.populate.ExampleChoice;
import app.turnstone.operation.populate.PopulateOperation;
import app.turnstone.store.find.UserData;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.NumberSlider;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.PointsTool;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;

/** Builds a place around a click, along drawn streets or within a drawn outline. */
final class TownTool extends PointsTool {
    private enum Shape {
        CIRCLE("Around a click"),
        STREETS("Along streets that I draw"),
        OUTLINE("Within an outline that I draw");

        private final String label;

        Shape(String label) {
            this.label = label;
        }
    }

    private final GameData game;
    private final UserData userData;
    private final Variations variations;
    private final ObjectProperty<TownKind> kind = new SimpleObjectProperty<>(TownKind.VILLAGE);
    private final ObjectProperty<Shape> shape = new SimpleObjectProperty<>(Shape.CIRCLE);
    private final DoubleProperty radius = new SimpleDoubleProperty(TownKind.VILLAGE.radius);
    private final StringProperty name = new SimpleStringProperty("");
    private final List<List<Vec3>> streets = new ArrayList<>();
    private final Lazy<Node> options = new Lazy<>(this::buildOptions);

    TownTool(GameData game, UserData userData, Views views, Variations variations) {
        super(views);
        this.game = game;
        this.userData = userData;
        this.variations = variations;
        kind.addListener((property, before, now) -> radius.set(now.radius));
        shape.addListener((property, before, now) -> cancel());
    }

    @Override
    public String name() {
        return "Town";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignH.HOME_CITY_OUTLINE;
    }

    @Override
    public String hint() {
        return "Click to build, or click the points and press Enter · Shift+click starts another street";
    }

    @Override
    public Optional<Node> options() {
        return Optional.of(options.get());
    }

    private Node buildOptions() {
        TextField nameField = Controls.withId(new TextField(), "town-name");
        nameField.setPromptText("A name, or leave it to chance");
        nameField.textProperty().bindBidirectional(name);
        return OptionRows.of(
                OptionRows.choice("town-kind", List.of(TownKind.values()), kind, TownKind::label),
                OptionRows.choice("town-shape", List.of(Shape.values()), shape, it -> it.label),
                OptionRows.when(
                        shape.isEqualTo(Shape.CIRCLE),
                        NumberSlider.of("Radius (m)", radius, TownPlan.LEAST_RADIUS, TownPlan.MOST_RADIUS)),
                nameField,
                ExampleFields.of(game),
                variations.button("town-again", "Roll it again", MaterialDesignD.DICE_MULTIPLE_OUTLINE, 1),
                Controls.hint(
                        "It levels open ground and fells its trees. Roads, buildings and water stay as they are."));
    }

    @Override
    public void hover(Pointer pointer) {
        views.repaint();
    }

    @Override
    public void press(Pointer pointer) {
        if (pointer.shift() && shape.get() == Shape.STREETS && points.size() > 1) {
            streets.add(List.copyOf(points));
            points.clear();
        }
        super.press(pointer);
        if (shape.get() == Shape.CIRCLE && !points.isEmpty()) {
            finish();
        }
    }

    @Override
    protected void finish() {
        List<List<Vec3>> lines = Stream.concat(
                        streets.stream(), Stream.of(List.copyOf(points)).filter(line -> line.size() > 1))
                .toList();
        if (shape.get() == Shape.OUTLINE ? points.size() < 3 : shape.get() == Shape.STREETS && lines.isEmpty()) {
            throw new Refusal(
                    shape.get() == Shape.OUTLINE ? "An outline needs three points" : "A street needs two points");
        }
        long first = points.get(0).hashCode();
        String called = name.get().isBlank()
                ? PlaceNames.next(kind.get(), PlaceNames.of(views.editing().level()), new SplittableRandom(first))
                : name.get().strip();
        TownPlan round = TownPlan.of(kind.get(), called, points.get(0), first).withRadius(radius.get());
        cancel();
        TownPlan plan = shape.get() == Shape.CIRCLE ? round : round.drawn(lines, shape.get() == Shape.OUTLINE);
        ExampleChoice examples = game.exampleChoice();
        variations.run(
                seed -> new PopulateOperation(examples, List.of(plan.withSeed(seed)), seed, true, userData), first);
        name.set("");
    }

    @Override
    public boolean cancel() {
        streets.clear();
        return super.cancel();
    }

    @Override
    public void paint(WorldCanvas canvas) {
        Optional<Vec3> next = views.pointer().flatMap(Pointer::floor);
        canvas.pen(Color.WHITE, shape.get() == Shape.STREETS ? 4 : 2);
        if (shape.get() == Shape.CIRCLE) {
            next.ifPresent(at -> canvas.ring(at, radius.get()));
        } else {
            streets.forEach(canvas::path);
            canvas.path(Stream.of(
                            points.stream(), next.stream(), points.stream().limit(shape.get() == Shape.OUTLINE ? 1 : 0))
                    .flatMap(part -> part)
                    .toList());
            points.forEach(point -> canvas.dot(point, 5, Color.WHITE));
        }
    }
}
