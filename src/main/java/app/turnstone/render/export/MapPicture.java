package app.turnstone.render.export;

import app.turnstone.base.Blob;
import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.model.ModelSource;
import app.turnstone.render.Frame;
import app.turnstone.render.Satellite;
import java.awt.image.BufferedImage;

/** The pictures of a whole map that the game shows. */
public enum MapPicture {
    SATELLITE("Map.png"),
    CHART("Chart.png"),
    PREVIEW("Preview.png");

    private static final int PREVIEW_WIDTH = 320;

    private final String file;

    MapPicture(String file) {
        this.file = file;
    }

    public LevelFile<Blob> file() {
        return LevelFile.carried(file);
    }

    /** The pixels on the longer side that the game would use: about one a metre. */
    public int usualSide(Level level) {
        Frame frame = Frame.mapped(level, 1);
        double metres = level.hierarchy().first(ItemType.CARTOGRAPHY).isPresent()
                ? Math.max(Math.abs(frame.spanX()), Math.abs(frame.spanZ()))
                : level.info().size().side();
        return this == PREVIEW ? PREVIEW_WIDTH : (int) Math.min(Frame.MAX_SIDE, Math.ceil(metres));
    }

    public BufferedImage render(Level level, ModelSource models, int longerSide, Progress progress) {
        Frame frame = Frame.mapped(level, longerSide);
        if (this == PREVIEW) {
            frame = new Frame(
                    frame.centreX(),
                    frame.centreZ(),
                    frame.spanX(),
                    Math.copySign(frame.spanX() * 9 / 16, frame.spanZ()),
                    frame.yaw(),
                    longerSide,
                    Math.max(1, longerSide * 9 / 16));
        }
        return this == CHART
                ? new Chart(level, models).render(frame, progress)
                : new Satellite(level, models, Satellite.Style.GAME).render(frame, progress);
    }
}
