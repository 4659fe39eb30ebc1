package app.turnstone.edit.team;

import app.turnstone.level.value.Vec3;
import java.util.function.UnaryOperator;

/** Where each point of a map goes, and by how many degrees clockwise it is turned. */
public record MapMove(UnaryOperator<Vec3> point, double degrees) {}
