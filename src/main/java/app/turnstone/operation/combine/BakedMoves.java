package app.turnstone.operation.combine;

import app.turnstone.base.Blob;
import app.turnstone.base.Refusal;
import app.turnstone.format.baked.Navmesh;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Turn;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavBounds;
import app.turnstone.level.world.NavFlags;
import app.turnstone.operation.Proposal;
import java.util.List;

/** Moves navigation areas with their meshes, or says what has to be baked again. */
final class BakedMoves {

    private BakedMoves() {}

    static Level navigation(Level level, Offset by, Proposal.Findings findings) {
        Turn turn = by.turn();
        Level result = level.update(
                        LevelFile.NAV_FLAGS,
                        flags -> flags.withRows(flags.rows()
                                .map(flag -> new NavFlags.Flag(
                                        by.apply(flag.position()),
                                        turn.swapsAxes() ? flag.height() : flag.width(),
                                        turn.swapsAxes() ? flag.width() : flag.height()))))
                .update(
                        LevelFile.NAV_BOUNDS,
                        bounds -> new NavBounds(
                                bounds.version(),
                                bounds.areas().stream()
                                        .map(area ->
                                                new NavBounds.Area(by.apply(area.centre()), turn.size(area.size())))
                                        .toList()));
        List<NavBounds.Area> areas = result.get(LevelFile.NAV_BOUNDS).areas();
        for (int index = 0; index <= Limit.BYTE; index++) {
            LevelFile<Blob> file = LevelFile.navmesh(index);
            try {
                if (level.has(file)) {
                    Navmesh mesh = Navmesh.read(file, level.get(file));
                    result = result.with(
                            file,
                            (turn == Turn.NONE ? mesh : mesh.turned(turn))
                                    .moved(by.toVec3())
                                    .toBytes());
                }
            } catch (Refusal e) {
                if (turn != Turn.NONE) {
                    Navmesh empty = index < areas.size()
                            ? Navmesh.unbaked(
                                    areas.get(index).centre(),
                                    areas.get(index).size().minus(Vec3.all(NavBounds.MARGIN)))
                            : Navmesh.unbaked(Vec3.ZERO, Vec3.ZERO);
                    result = result.with(file, empty.toBytes());
                }
                findings.notices.add("Bake navigation area " + index + " again, as its mesh "
                        + (turn == Turn.NONE ? "could not be moved: " : "could not be turned and is emptied: ")
                        + e.getMessage());
            }
        }
        return result;
    }
}
