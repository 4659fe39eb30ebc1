package app.turnstone.render.figure;

import app.turnstone.model.shape.Model.Detail;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Shares a fixed number of triangles out among what the camera sees, so that a frame costs no more on a denser map. */
public final class TriangleBudget {
    public static final int TRIANGLES = 600_000;

    /** The most that goes to showing everything roughly, before anything is shown well. */
    private static final double ROUGH_SHARE = 0.7;

    private static final double COARSE_WITHIN = 2.2;

    /** Figures that are drawn together. */
    public interface Claim {
        /** See {@link DrawDistance#remoteness}. */
        double remoteness();

        int triangles(Detail detail);
    }

    private TriangleBudget() {}

    /** Where there are triangles to spare. */
    public static Detail deserved(double remoteness) {
        return remoteness < 1 ? Detail.FINE : remoteness < COARSE_WITHIN ? Detail.COARSE : Detail.DISTANT;
    }

    /** The detail of each claim, the nearest first. Those that there is no room for are left out. */
    public static <T extends Claim> Map<T, Detail> share(List<T> claims) {
        Map<T, Detail> shares = new LinkedHashMap<>();
        long spent = 0;
        for (T claim : claims.stream()
                .sorted(Comparator.comparingDouble(Claim::remoteness))
                .toList()) {
            if (spent + claim.triangles(Detail.DISTANT) <= ROUGH_SHARE * TRIANGLES) {
                spent += claim.triangles(Detail.DISTANT);
                shares.put(claim, Detail.DISTANT);
            }
        }
        for (Map.Entry<T, Detail> share : shares.entrySet()) {
            T claim = share.getKey();
            for (Detail detail : List.of(Detail.FINE, Detail.COARSE)) {
                long more = (long) claim.triangles(detail) - claim.triangles(Detail.DISTANT);
                if (more > 0 && detail.compareTo(deserved(claim.remoteness())) >= 0 && spent + more <= TRIANGLES) {
                    spent += more;
                    share.setValue(detail);
                    break;
                }
            }
        }
        return shares;
    }
}
