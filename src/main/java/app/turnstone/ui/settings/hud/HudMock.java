package app.turnstone.ui.settings.hud;

import app.turnstone.config.Difficulty;
import app.turnstone.config.Gameplay;
import app.turnstone.config.Host;
import app.turnstone.edit.settings.HudPart;
import app.turnstone.level.Level;
import app.turnstone.level.value.LevelType;
import app.turnstone.ui.controls.Controls;
import java.util.EnumMap;
import java.util.Map;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Our own drawing of a player's screen. */
final class HudMock extends StackPane {
    private final Map<HudPart, Node> parts = new EnumMap<>(HudPart.class);
    private final Label compass = Controls.withId(
            Controls.styled(new Label("W   ·   NW   ·   N   ·   NE   ·   E"), "hud-box"), "mock-compass");

    HudMock() {
        getStyleClass().add("hud-mock");
        VBox bars = Controls.styled(new VBox(4), "hud-bars");
        bar(bars, HudPart.HEALTH, MaterialDesignH.HEART, "#e5484d", 0.85);
        bar(bars, HudPart.FOOD, MaterialDesignF.FOOD_DRUMSTICK, "#f0883e", 0.6);
        bar(bars, HudPart.WATER, MaterialDesignW.WATER, "#4493f8", 0.7);
        bar(bars, HudPart.IMMUNITY, MaterialDesignB.BIOHAZARD, "#3fb950", 0.9);
        bar(bars, HudPart.STAMINA, MaterialDesignL.LIGHTNING_BOLT, "#e3b341", 0.45);
        bar(bars, HudPart.OXYGEN, MaterialDesignL.LUNGS, "#d8f1ff", 1);
        Label gun = Controls.styled(new Label("24 / 30\nAuto", new FontIcon(MaterialDesignA.AMMUNITION)), "hud-box");
        parts.put(HudPart.GUN, gun);
        parts.forEach((part, node) -> node.setId("mock-" + part));
        bars.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        Canvas drawnLevel = new Canvas();
        drawnLevel.setManaged(false);
        layoutBoundsProperty()
                .addListener((property, old, bounds) -> paint(drawnLevel, bounds.getWidth(), bounds.getHeight()));
        getChildren()
                .addAll(
                        drawnLevel,
                        Controls.styled(new FontIcon(MaterialDesignP.PLUS), "crosshair"),
                        bars,
                        gun,
                        compass);
        setAlignment(bars, Pos.BOTTOM_LEFT);
        setAlignment(gun, Pos.BOTTOM_RIGHT);
        setAlignment(compass, Pos.TOP_CENTER);
        maxHeightProperty().bind(widthProperty().multiply(0.62));
    }

    void show(Level level) {
        parts.forEach((part, node) -> Controls.show(node, part.isShown(level)));
        compass.setVisible(level.info().type() == LevelType.ARENA
                || Gameplay.resolve(level.config(), Difficulty.NORMAL, Host.SERVER)
                        .bool("Gameplay.Compass"));
    }

    private void bar(VBox bars, HudPart part, Ikon icon, String colour, double share) {
        Rectangle fill = new Rectangle(130 * share, 12, Color.web(colour));
        StackPane track = new StackPane(new Rectangle(130, 12, Color.web(colour, 0.25)), fill);
        track.setAlignment(Pos.CENTER_LEFT);
        HBox line = Controls.styled(
                Controls.row(new FontIcon(icon), track, new Label(Math.round(share * 100) + "%")), "hud-box");
        parts.put(part, line);
        bars.getChildren().add(line);
    }

    private static void paint(Canvas canvas, double width, double height) {
        canvas.setWidth(width);
        canvas.setHeight(height);
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.save();
        pen.scale(width / 100, height / 100);
        pen.setFill(new LinearGradient(
                0,
                0,
                0,
                0.6,
                true,
                CycleMethod.NO_CYCLE,
                new Stop(0, Color.web("#4f8fd0")),
                new Stop(1, Color.web("#cfe6f5"))));
        pen.fillRect(0, 0, 100, 100);
        ridge(pen, "#8aa6bd", 50, 38, 47, 30, 44, 36, 52, 41, 46);
        ridge(pen, "#5f8f5a", 56, 60, 54, 57, 62, 58, 53, 55, 59);
        ridge(pen, "#4a7a43", 74, 70, 69, 72, 75, 73, 68, 66, 69);
        for (double[] tree : new double[][] {{14, 72, 20}, {22, 70, 14}, {70, 72, 17}, {80, 70, 26}, {89, 70, 19}}) {
            pen.setFill(Color.web("#5a4632"));
            pen.fillRect(tree[0] - 0.4, tree[1] - 3, 0.8, 4);
            pen.setFill(Color.web("#2c5a34"));
            pen.fillPolygon(
                    new double[] {tree[0] - tree[2] / 6, tree[0], tree[0] + tree[2] / 6},
                    new double[] {tree[1] - 2, tree[1] - tree[2], tree[1] - 2},
                    3);
        }
        pen.restore();
    }

    /** Fills the picture below a line through evenly spaced heights, in percent from the top. */
    private static void ridge(GraphicsContext pen, String colour, double... heights) {
        pen.setFill(Color.web(colour));
        pen.beginPath();
        pen.moveTo(0, 100);
        for (int i = 0; i < heights.length; i++) {
            pen.lineTo(100.0 * i / (heights.length - 1), heights[i]);
        }
        pen.lineTo(100, 100);
        pen.fill();
    }
}
