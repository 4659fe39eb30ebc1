package app.turnstone.check.assets;

import app.turnstone.base.Blob;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import java.util.List;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** An asset whose file is named like its folder, but in other letter case. */
public final class WindowsOnlyAssets extends Rule {
    public WindowsOnlyAssets() {
        super(RuleId.ASSETS_LETTER_CASE, "Assets that load only on Windows", LevelFile.Kind.CARRIED);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        subject.catalogue().assets().stream()
                .filter(subject.catalogue()::isInOpenMap)
                .filter(asset -> asset.path().endsWith(".dat"))
                .forEach(asset -> {
                    String folder = "Bundles/" + FilenameUtils.getPath(asset.path());
                    String name = FilenameUtils.getName(asset.path());
                    String right = name.equalsIgnoreCase("Asset.dat")
                            ? "Asset.dat"
                            : FilenameUtils.getName(StringUtils.chop(folder)) + ".dat";
                    LevelFile<Blob> file = LevelFile.carried(folder + name);
                    if (!name.equals(right)) {
                        found.add(warning(
                                        file,
                                        "Its letter case differs from " + right + ", the name that the game looks for",
                                        "It loads on Windows, and not on Linux, where most servers run. Rename it to "
                                                + right)
                                .about(file.path()));
                    }
                });
    }
}
