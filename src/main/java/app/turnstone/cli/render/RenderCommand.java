package app.turnstone.cli.render;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Numbers;
import app.turnstone.cli.session.Session;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.render.Daylight;
import app.turnstone.render.Frame;
import app.turnstone.render.Scenery;
import app.turnstone.render.Viewpoint;
import app.turnstone.render.export.MapPicture;
import app.turnstone.render.export.TriangleMap;
import app.turnstone.render.export.ViewPicture;
import app.turnstone.store.StoredMap;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "render",
        description = "Draws a map's satellite picture, its chart, a view of it, or where its triangles are.")
public final class RenderCommand implements Callable<Integer> {
    private static final String VIEW = "X,Y,Z,YAW,PITCH";
    private static final int VIEW_WIDTH = 1280;

    static final class Which {
        @Option(names = "--satellite", required = true, description = "From above, like the game's Map.png.")
        boolean satellite;

        @Option(names = "--chart", required = true, description = "The drawn map.")
        boolean chart;

        @Option(
                names = "--view",
                required = true,
                paramLabel = VIEW,
                description = "From a camera. Degrees: yaw 0 looks north and 90 east; a positive pitch looks down.")
        @Nullable
        String view;

        @Option(
                names = "--triangles",
                required = true,
                description = "A heat map of the models' triangles in each region.")
        boolean triangles;
    }

    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @ArgGroup(multiplicity = "1")
    private Which which = new Which();

    @Option(
            names = "--size",
            paramLabel = "N",
            description = "Pixels on the longer side (default: as the game, about one a metre; 1280 across a view).")
    private @Nullable Integer size;

    @Option(names = "--height", paramLabel = "N", description = "Pixels down a view (default: 9/16 of its width).")
    private @Nullable Integer height;

    @Option(
            names = "--time",
            paramLabel = "HH:MM",
            description = "The time of day of a view; the sun is up from 06:00 to 18:00 (default 09:36).")
    private @Nullable String time;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "PNG",
            description = "The file to write.")
    private Path output = Path.of("");

    @Option(names = "--stand-ins", description = "Draw plain shapes and colours, and read none of the game's models.")
    private boolean standIns;

    public RenderCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        Optional<Viewpoint> view = Optional.ofNullable(which.view)
                .map(text -> Numbers.parse("--view", VIEW, text))
                .map(given -> new Viewpoint(Vec3.of(given[0], given[1], given[2]), given[3], given[4]));
        if (view.isEmpty() && (height != null || time != null)) {
            throw new Refusal("--height and --time go with --view");
        }
        StoredMap stored = session.read(map.name);
        Level level = stored.level();
        ModelSource models = standIns ? ModelSource.standIns(session.catalogue(stored)) : session.models(stored);
        Progress progress = session.progress();
        MapPicture picture = which.chart ? MapPicture.CHART : MapPicture.SATELLITE;
        int side = size != null ? size : view.isPresent() ? VIEW_WIDTH : picture.usualSide(level);
        BufferedImage image = view.isPresent()
                ? ViewPicture.of(level, models)
                        .render(
                                height == null
                                        ? ViewPicture.wide(view.get(), side)
                                        : new ViewPicture.Shot(view.get(), Viewpoint.FIELD_OF_VIEW, side, height),
                                time == null ? Daylight.morning(level) : Daylight.atHour(level, hour(time)),
                                ViewPicture.Quality.FULL,
                                progress)
                : picture.render(level, models, side, progress);
        if (which.triangles) {
            TriangleMap heat = TriangleMap.of(Scenery.figures(level, models, thing -> true));
            heat.drawOver(image, Frame.mapped(level, side));
            session.print(heat.summary());
        }
        models.faults().forEach(fault -> session.note(fault.message()));
        session.write(output, image);
        return Exit.DONE;
    }

    private static double hour(String time) {
        try {
            return LocalTime.parse(time, DateTimeFormatter.ofPattern("H[:mm]")).toSecondOfDay() / 3600.0;
        } catch (DateTimeParseException e) {
            throw new Refusal("--time takes a time of day, such as 17:30, and not " + time, e);
        }
    }
}
