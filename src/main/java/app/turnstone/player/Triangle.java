package app.turnstone.player;

import app.turnstone.level.value.Vec3;
import org.joml.Intersectiond;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One triangle of a solid, in the world. Both of its sides block. */
final class Triangle {
    final Solid owner;

    /** Nine numbers: x, y and z of each corner. */
    private final float[] corners;

    private final float west;
    private final float east;
    private final float south;
    private final float north;
    private final float bottom;
    private final float top;

    /** The upward unit normal. */
    private final Vector3f normal;

    private final boolean underside;

    Triangle(Vector3fc a, Vector3fc b, Vector3fc c, Solid owner) {
        this.owner = owner;
        corners = new float[] {a.x(), a.y(), a.z(), b.x(), b.y(), b.z(), c.x(), c.y(), c.z()};
        west = Math.min(a.x(), Math.min(b.x(), c.x()));
        east = Math.max(a.x(), Math.max(b.x(), c.x()));
        south = Math.min(a.z(), Math.min(b.z(), c.z()));
        north = Math.max(a.z(), Math.max(b.z(), c.z()));
        bottom = Math.min(a.y(), Math.min(b.y(), c.y()));
        top = Math.max(a.y(), Math.max(b.y(), c.y()));
        normal = b.sub(a, new Vector3f()).cross(c.sub(a, new Vector3f()));
        underside = normal.y < 0;
        normal.mul(normal.lengthSquared() == 0 ? 0 : Math.copySign(1 / normal.length(), normal.y));
    }

    /** Whether it is a level face of a clip volume, wide and far from a height, like the lid over a whole map. */
    boolean isDistantLid(double height) {
        return owner.role() == Solid.Role.CLIP
                && normal.y > 0.99
                && Math.min(east - west, north - south) > 128
                && Math.abs(corners[1] - height) > 32;
    }

    /** Seen from above, whether no edge has a whole square on its outer side. */
    boolean comesNear(double x, double z, double half) {
        for (int from = 0; from < 9; from += 3) {
            int to = (from + 3) % 9;
            int third = (from + 6) % 9;
            double acrossX = corners[to + 2] - corners[from + 2];
            double acrossZ = corners[from] - corners[to];
            double depth =
                    acrossX * (corners[third] - corners[from]) + acrossZ * (corners[third + 2] - corners[from + 2]);
            double offset = acrossX * (x - corners[from]) + acrossZ * (z - corners[from + 2]);
            double slack = half * (Math.abs(acrossX) + Math.abs(acrossZ));
            if (offset + slack < Math.min(0, depth) || offset - slack > Math.max(0, depth)) {
                return false;
            }
        }
        return true;
    }

    boolean reachesInto(double low, double high) {
        return top >= low && bottom <= high;
    }

    /** Adds the heights of its part within a circle. They are extreme where an edge leaves the circle, or uphill and downhill on its rim. */
    void addTo(Column into, double x, double z, double radius) {
        if (x + radius < west || x - radius > east || z + radius < south || z - radius > north) {
            return;
        }
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        double awayX = normal.x;
        double awayZ = normal.z;
        double nearest = Double.POSITIVE_INFINITY;
        for (int from = 0; from < 9; from += 3) {
            int to = (from + 3) % 9;
            double startX = corners[from] - x;
            double startZ = corners[from + 2] - z;
            double alongX = corners[to] - corners[from];
            double alongZ = corners[to + 2] - corners[from + 2];
            double squared = Math.max(1e-12, alongX * alongX + alongZ * alongZ);
            double across = startX * alongZ - startZ * alongX;
            // Most edges pass well outside, and this tells so without dividing.
            if (across * across > 1.001 * radius * radius * squared) {
                continue;
            }
            double middle = -(startX * alongX + startZ * alongZ) / squared;
            double spread = middle * middle - (startX * startX + startZ * startZ - radius * radius) / squared;
            if (spread < 0) {
                continue;
            }
            double enter = Math.max(0, middle - Math.sqrt(spread));
            double leave = Math.min(1, middle + Math.sqrt(spread));
            if (enter <= leave) {
                double climb = corners[to + 1] - corners[from + 1];
                low = Math.min(low, corners[from + 1] + climb * (climb < 0 ? leave : enter));
                high = Math.max(high, corners[from + 1] + climb * (climb < 0 ? enter : leave));
                double closest = Math.max(0, Math.min(1, middle));
                double towardsX = startX + closest * alongX;
                double towardsZ = startZ + closest * alongZ;
                if (towardsX * towardsX + towardsZ * towardsZ < nearest) {
                    nearest = towardsX * towardsX + towardsZ * towardsZ;
                    awayX = -towardsX;
                    awayZ = -towardsZ;
                }
            }
        }
        if (normal.y > 1e-3) {
            double level = Math.sqrt(normal.x * normal.x + normal.z * normal.z);
            double downX = level < 1e-6 ? 0 : radius * normal.x / level;
            double downZ = level < 1e-6 ? 0 : radius * normal.z / level;
            if (covers(x - downX, z - downZ)) {
                high = Math.max(high, heightAt(x - downX, z - downZ));
                low = Math.min(low, high);
                awayX = normal.x;
                awayZ = normal.z;
            }
            if (covers(x + downX, z + downZ)) {
                low = Math.min(low, heightAt(x + downX, z + downZ));
                high = Math.max(high, low);
            }
        }
        if (low <= high) {
            into.add(low, high, underside ? -normal.y : normal.y, awayX, awayZ, owner);
        }
    }

    boolean crosses(Vec3 from, Vec3 to) {
        return Intersectiond.testLineSegmentTriangle(
                from.x(),
                from.y(),
                from.z(),
                to.x(),
                to.y(),
                to.z(),
                corners[0],
                corners[1],
                corners[2],
                corners[3],
                corners[4],
                corners[5],
                corners[6],
                corners[7],
                corners[8],
                1e-9);
    }

    private boolean covers(double x, double z) {
        return Intersectiond.testPointTriangle(
                x, z, corners[0], corners[2], corners[3], corners[5], corners[6], corners[8]);
    }

    private double heightAt(double x, double z) {
        return corners[1] - (normal.x * (x - corners[0]) + normal.z * (z - corners[2])) / normal.y;
    }
}
