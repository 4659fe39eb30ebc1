package app.turnstone.ui.viewport.scene;

/** Draws over both views, after the level. It is called at every repaint, so it must be quick. */
@FunctionalInterface
public interface Painter {
    void paint(WorldCanvas canvas);
}
