package app.turnstone.cli.reach;

import app.turnstone.base.Words;
import app.turnstone.cli.session.Exit;
import app.turnstone.cli.session.HostOption;
import app.turnstone.cli.session.JsonOption;
import app.turnstone.cli.session.MapArgument;
import app.turnstone.cli.session.Session;
import app.turnstone.config.Difficulty;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.operation.report.JUnitReport;
import app.turnstone.reach.Access;
import app.turnstone.reach.FrameCost;
import app.turnstone.reach.PlayFault;
import app.turnstone.reach.Reach;
import app.turnstone.reach.ReachPictures;
import app.turnstone.reach.ReachSummary;
import app.turnstone.reach.Target;
import app.turnstone.reach.Travel;
import app.turnstone.render.export.HeatMap;
import app.turnstone.store.StoredMap;
import app.turnstone.store.maps.ReachCache;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "reach",
        description = "Finds where players can get to from their spawns. Exits with 1 on a trapped spawn or an escape.")
public final class ReachCommand implements Callable<Integer> {
    private static final int PIXELS = 1024;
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
    private long mostTriangles = Long.MAX_VALUE;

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
        Travel travel = Travel.of(reach, stored.name(), models.catalogue(), host.host());
        FrameCost cost = new FrameCost(reach, models);
        Optional<String> tooHeavy = Optional.of(Words.format(
                        "%,d triangles are in range, over the limit of %,d", cost.mostTriangles(), mostTriangles))
                .filter(unused -> cost.mostTriangles() > mostTriangles);
        if (!skills) {
            ReachCache.write(session.data(), stored, ReachSummary.of(reach));
        }
        if (heatMap != null) {
            session.write(heatMap, HeatMap.over(satellite(stored, models), ReachPictures.reach(reach)));
        }
        if (costMap != null) {
            session.write(
                    costMap,
                    HeatMap.over(
                            satellite(stored, models),
                            ReachPictures.cost(cost, stored.level().info().size(), HeatMap::ramp)));
        }
        if (junit != null) {
            session.write(junit, junit(stored.name(), reach, tooHeavy).xml());
        }
        if (json.on) {
            session.printJson(ReachJson.of(reach, travel, cost));
        } else {
            print(reach, travel, cost);
        }
        tooHeavy.ifPresent(session::note);
        return reach.passes() && tooHeavy.isEmpty() ? Exit.DONE : Exit.FOUND;
    }

    private BufferedImage satellite(StoredMap stored, ModelSource models) {
        return HeatMap.satellite(stored.level(), models.catalogue(), PIXELS, session.progress());
    }

    private static JUnitReport junit(String name, Reach reach, Optional<String> tooHeavy) {
        Stream<JUnitReport.Case> faults = Stream.of(PlayFault.Kind.values())
                .map(kind -> new JUnitReport.Case(
                        name,
                        kind.key(),
                        reach.faults(kind).stream()
                                .filter(PlayFault::fails)
                                .map(ReachCommand::line)
                                .toList(),
                        reach.faults(kind).stream()
                                .filter(fault -> !fault.fails())
                                .map(ReachCommand::line)
                                .toList()));
        return new JUnitReport(
                "reach " + name,
                Stream.concat(
                                faults,
                                Stream.of(new JUnitReport.Case(
                                        name, "frame_cost", tooHeavy.stream().toList(), List.of(reach.assumptions()))))
                        .toList());
    }

    private void print(Reach reach, Travel travel, FrameCost cost) {
        Stream.of(Target.Kind.values())
                .filter(kind -> reach.count(kind, Access.values()) > 0)
                .forEach(kind -> session.print(reach.describe(kind)));
        list(
                "Out of reach",
                reach.targets().stream()
                        .filter(target -> target.access() == Access.UNREACHED)
                        .collect(Collectors.groupingBy(
                                target -> List.of(target.kind(), target.why()),
                                LinkedHashMap::new,
                                Collectors.toList()))
                        .values()
                        .stream()
                        .sorted(Comparator.comparingInt(alike -> -alike.size()))
                        .map(alike -> place(alike.get(0).position()) + ": "
                                + Words.count(alike.size(), alike.get(0).kind().noun) + " "
                                + alike.get(0).why())
                        .toList());
        Stream.of(PlayFault.Kind.values())
                .forEach(kind -> list(
                        kind.title,
                        reach.faults(kind).stream().map(ReachCommand::line).toList()));
        session.print("");
        session.print("Minutes on foot to a likely first find, on Normal, from the worst spawns");
        session.printTable(Stream.concat(
                        Stream.of(Stream.concat(
                                        Stream.of("Spawn"),
                                        Stream.of(Travel.Need.values()).map(Travel.Need::label))
                                .toList()),
                        travel.spawns().stream()
                                .limit(LISTED)
                                .map(from -> Stream.concat(
                                                Stream.of(place(from.spawn().position())),
                                                Stream.of(Travel.Need.values())
                                                        .map(need -> Travel.clock(from.to(need, Difficulty.NORMAL))))
                                        .toList()))
                .toList());
        list(
                "Frame cost",
                cost.worst(3).stream()
                        .map(view -> Words.format(
                                "%s: %,d triangles, %s, %s. %s",
                                place(view.eyes()),
                                view.triangles(),
                                Words.count(view.objects(), "object"),
                                Words.count(view.lights(), "light"),
                                cost.causes(view)))
                        .toList());
        session.print(cost.summary());
        session.print("");
        session.print(reach.headline());
        session.print(reach.assumptions());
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

    private static String line(PlayFault fault) {
        return place(fault.position()) + ": " + fault.message();
    }

    private static String place(Vec3 at) {
        return Words.format("%.0f, %.0f, %.0f", at.x(), at.y(), at.z());
    }
}
