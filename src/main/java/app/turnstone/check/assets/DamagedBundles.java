package app.turnstone.check.assets;

import app.turnstone.assets.BundleFile;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Blob;
import app.turnstone.base.Refusal;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import app.turnstone.model.ModelSource;
import app.turnstone.model.ModelSource.Fault;
import app.turnstone.things.AssetRef;
import app.turnstone.things.ThingKind;
import app.turnstone.unity.file.BundleException;
import app.turnstone.unity.file.Container;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Bundles of the map, or of what it places, that cannot be read. It looks at the start of each itself, which finds one
 * that is cut off or is no bundle; deeper damage shows once the models have been read.
 */
public final class DamagedBundles extends Rule {
    private static final List<LevelFile<? extends Blob>> OWN =
            List.of(LevelFile.ROAD_BUNDLE, LevelFile.LEGACY_MATERIALS, ModelSource.CHARTS);

    private final Map<BundleFile, Optional<Fault>> verdicts = new HashMap<>();
    private ModelSource models = ModelSource.standIns(Catalogue.EMPTY);

    /** Finds the damaged bundles of placed things, looking only at the records that have changed. */
    private final Rule placed = new PlacedAssets<Fault>(RuleId.ASSETS_DAMAGED_BUNDLE, "") {
        @Override
        @Nullable
        Fault group(AssetRef ref, Catalogue catalogue) {
            return Optional.ofNullable(ref.asset())
                    .flatMap(models::bundleOf)
                    .flatMap(DamagedBundles.this::verdict)
                    .orElse(null);
        }

        @Override
        Problem describe(Fault fault, LevelFile<?> file, ThingKind kind, Collection<Integer> rows, Clue clue) {
            return problemOf(fault);
        }
    };

    public DamagedBundles() {
        super(
                RuleId.ASSETS_DAMAGED_BUNDLE,
                "Bundles that cannot be read",
                LevelFile.Kind.OBJECTS,
                LevelFile.Kind.TREES,
                LevelFile.Kind.BUILDABLES,
                LevelFile.Kind.HIERARCHY,
                LevelFile.Kind.CARRIED,
                LevelFile.Kind.LEGACY_BYTES);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        if (models.catalogue() != subject.catalogue()) {
            models = ModelSource.standIns(subject.catalogue());
            verdicts.clear();
        }
        List<Problem> all = new ArrayList<>();
        placed.check(subject, all);
        OWN.forEach(file -> BundleFile.of(subject.level(), file)
                .flatMap(this::verdict)
                .map(this::problemOf)
                .ifPresent(all::add));
        subject.models().faults().stream()
                .filter(fault -> !hasOwnRule(fault.file()))
                .map(this::problemOf)
                .forEach(all::add);
        Set<String> named = new HashSet<>();
        all.stream().filter(problem -> named.add(problem.subject())).forEach(found::add);
    }

    private Optional<Fault> verdict(BundleFile file) {
        return verdicts.computeIfAbsent(file, key -> {
            try {
                Container.read(file.content());
                return Optional.empty();
            } catch (BundleException e) {
                return Optional.of(new Fault(file, file.label() + " is " + e.getMessage()))
                        .filter(fault -> !hasOwnRule(file));
            } catch (IOException e) {
                return Optional.of(new Fault(file, file.label() + " cannot be read: " + Refusal.describe(e)));
            }
        });
    }

    /** One of the map's own files that is a Git LFS pointer, or has been zeroed, is reported as that. */
    private static boolean hasOwnRule(BundleFile file) {
        try (InputStream in = file.content().open()) {
            String start = new String(in.readNBytes(8), StandardCharsets.ISO_8859_1);
            return file.owner().isEmpty() && (start.startsWith("\0") || start.equals("version "));
        } catch (IOException e) {
            return false;
        }
    }

    private Problem problemOf(Fault fault) {
        BundleFile file = fault.file();
        return warning(
                        LevelFile.carried(file.owner().isEmpty() ? file.path() : "Bundles"),
                        fault.message(),
                        "What it holds is drawn here as stand-ins. If it is damaged, the game goes without it too: "
                                + (file.owner().isEmpty()
                                        ? "copy it in again, or restore a snapshot"
                                        : "let Steam verify its files"))
                .about(file.label());
    }
}
