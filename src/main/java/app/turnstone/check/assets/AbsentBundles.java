package app.turnstone.check.assets;

import app.turnstone.assets.BundleLookup;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import java.util.List;

/** A MasterBundle.dat of the map that names a bundle which is not there. */
public final class AbsentBundles extends Rule {
    public AbsentBundles() {
        super(RuleId.ASSETS_ABSENT_BUNDLE, "Master bundles that are absent", LevelFile.Kind.CARRIED);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        new BundleLookup(subject.catalogue())
                .absentInOpenMap()
                .forEach((path, name) -> found.add(error(
                                LevelFile.carried(path),
                                "The bundle " + name + " is not beside the MasterBundle.dat that names it",
                                "The game cannot load the models and sounds of the assets in that folder. Copy the bundle in, or correct Asset_Bundle_Name")
                        .about(path)));
    }
}
