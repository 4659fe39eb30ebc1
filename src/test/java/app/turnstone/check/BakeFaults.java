package app.turnstone.check;

import app.turnstone.assets.Catalogue;
import app.turnstone.bake.Meadow;
import app.turnstone.bake.navigation.NavArea;
import app.turnstone.bake.navigation.NavigationBake;
import app.turnstone.base.Progress;
import app.turnstone.check.Faults.Fault;
import app.turnstone.check.rule.Severity;
import app.turnstone.format.foliage.Foliage;
import app.turnstone.format.foliage.FoliageBlob;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.format.foliage.Instances;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import app.turnstone.things.indexed.TableLists;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.joml.Matrix4x3f;

/** The faults of what is baked. */
final class BakeFaults {
    private BakeFaults() {}

    static List<Fault> all() {
        return List.of(
                fault(
                        "foliage.stale",
                        Severity.NOTICE,
                        "Nothing is baked in 16 foliage tiles",
                        level -> level.withPartOf(Meadow.level(), LevelFile.HIERARCHY)),
                fault(
                        "foliage.stale",
                        Severity.WARNING,
                        "not listed",
                        level -> level.with(
                                LevelFile.FOLIAGE,
                                FoliageBlob.EMPTY.with(Map.of(
                                        new TileCoord(0, 0),
                                        FoliageTile.of(Map.of(
                                                Meadow.GRASS,
                                                new Instances.Builder()
                                                        .add(new Matrix4x3f(), false)
                                                        .build())))))),
                fault(
                        "foliage.missing-asset",
                        Severity.NOTICE,
                        Faults.UNKNOWN + " (1)",
                        level -> new Foliage(level)
                                .with(Map.of(
                                        new TileCoord(0, 0),
                                        FoliageTile.of(Map.of(
                                                Faults.UNKNOWN,
                                                new Instances.Builder()
                                                        .add(new Matrix4x3f(), true)
                                                        .build()))))),
                fault(
                        "navigation.stale",
                        Severity.WARNING,
                        "under the ground or in the air",
                        level -> Meadow.withSlope(meshed(level))),
                fault(
                        "navigation.stranded",
                        Severity.NOTICE,
                        "off the navigation mesh",
                        level -> meshed(level)
                                .update(
                                        LevelFile.ZOMBIE_POINTS,
                                        file -> file.withPoints(file.points()
                                                .plus(SpawnPoint.of(
                                                        0, Village.at(9, 9).plus(Vec3.of(0, 9, 0))))))));
    }

    private static Level meshed(Level start) {
        Level level = Meadow.withArea(TableLists.add(start, ZombieTable.named(0, ShortText.of("Town"))));
        return new NavigationBake(
                        new Things(level, Catalogue.EMPTY),
                        ModelSource.standIns(Catalogue.EMPTY),
                        NavArea.all(level).get(0))
                .run(level, Optional.empty(), Progress.NONE)
                .level();
    }

    private static Fault fault(String id, Severity severity, String says, UnaryOperator<Level> build) {
        return new Fault(id, severity, says, LevelType.SURVIVAL, build, Optional.empty());
    }
}
