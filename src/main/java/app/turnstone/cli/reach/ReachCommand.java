package app.turnstone.cli.reach;

import app.turnstone.base.Bytes;
import app.turnstone.base.Lazy;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.HostOption;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.model.ModelSource;
import app.turnstone.operation.report.ReachReport;
import app.turnstone.reach.Reach;
import app.turnstone.reach.ReachSummary;
import app.turnstone.store.StoredMap;
import app.turnstone.store.maps.ReachCache;
import app.turnstone.store.maps.SaveOutlook;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "reach",
        description = "Finds where players can get to from their spawns. Exits with 1 on a trapped spawn or an escape.")
public final class ReachCommand implements Callable<Integer> {
    private static final int LISTED = 8;

    private final Session session;

    @Mixin
    private MapArgument map = new MapArgument();

    @Mixin
    private HostOption host = new HostOption();

    @Option(names = "--skills", description = "Players have full Exercise and Parkour.")
    private boolean skills;

    @Option(names = "--heatmap", paramLabel = "PNG", description = "Write a picture of what is reached.")
    private @Nullable Path heatMap;

    @Option(
            names = "--costmap",
            paramLabel = "PNG",
            description = "Write a picture of the triangles in range of each place.")
    private @Nullable Path costMap;

    @Option(
            names = "--max-triangles",
            paramLabel = "N",
            description = "Also exit with 1 if more triangles are in range of some place.")
    private long mostTriangles = ReachReport.NO_LIMIT;

    @Option(names = "--report", paramLabel = "HTML", description = "Write a self-contained report.")
    private @Nullable Path report;

    @Option(names = "--junit", paramLabel = "FILE", description = "Write the findings as JUnit XML.")
    private @Nullable Path junit;

    @Mixin
    private JsonOption json = new JsonOption();

    public ReachCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws IOException {
        StoredMap stored = session.read(map.name);
        ModelSource models = session.models(stored);
        Reach reach = Reach.of(stored.level(), models, skills, Optional.empty(), session.progress());
        ReachReport found = ReachReport.of(stored.name(), reach, models, host.host(), mostTriangles);
        Lazy<BufferedImage> satellite = new Lazy<>(() -> found.satellite(session.progress()));
        if (!skills) {
            ReachCache.write(session.data(), stored, ReachSummary.of(reach));
        }
        if (heatMap != null) {
            session.write(heatMap, found.reachPicture(satellite.get()));
        }
        if (costMap != null) {
            session.write(costMap, found.costPicture(satellite.get()));
        }
        if (report != null) {
            String hash = SaveOutlook.of(stored, stored.level()).describeHashAfter();
            session.write(report, Bytes.utf8(found.html(satellite.get(), hash, LocalDate.now(ZoneId.systemDefault()))));
        }
        if (junit != null) {
            session.write(junit, found.junit().xml());
        }
        if (json.on) {
            session.printJson(ReachJson.of(reach, found.travel(), found.cost()));
        } else {
            print(found);
        }
        found.tooHeavy().ifPresent(session::note);
        return found.passes() ? Exit.DONE : Exit.FOUND;
    }

    private void print(ReachReport found) {
        found.reach().counts().forEach(session::print);
        found.findings().forEach(this::list);
        session.print("");
        session.print("Minutes on foot to a likely first find, on Normal, from the worst spawns");
        session.printTable(found.travelTable().stream().limit(1 + LISTED).toList());
        list("Frame cost", found.worstViews(3));
        session.print(found.cost().summary());
        session.print("");
        session.print(found.reach().headline());
        session.print(found.reach().assumptions());
    }

    private void list(String title, List<String> lines) {
        if (!lines.isEmpty()) {
            session.print("");
            session.print(title);
            lines.stream().limit(LISTED).forEach(line -> session.print("  " + line));
            if (lines.size() > LISTED) {
                session.print("  and " + (lines.size() - LISTED) + " more; --json lists all");
            }
        }
    }
}
