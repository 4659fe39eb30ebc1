package app.turnstone.bench;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.Catalogue;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.patch.Patch;
import app.turnstone.patch.PatchCodec;
import app.turnstone.patch.merge.Reconciliation;
import app.turnstone.patch.merge.Side;
import app.turnstone.patch.merge.ThreeVersions;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.Uncheck;

/** Reconciling a real merge, and the patch of one moved object on a very large map. */
public final class PatchBench {
    private static final int BATCH = 2000;

    private PatchBench() {}

    public static void main(String[] args) throws IOException {
        Path folder = RealMaps.steam().resolveSibling("merges/roguerp-roads");
        Supplier<ThreeVersions<Level>> load = () -> ThreeVersions.of(side ->
                Uncheck.get(() -> Levels.load(folder.resolve(side.name().toLowerCase(Locale.ROOT)))
                        .level()));
        Bench.compare(
                "Load and reconcile roguerp-roads / load its three versions",
                2,
                41,
                () -> Reconciliation.of(load.get(), Catalogue.EMPTY, conflict -> Side.OURS),
                () -> Objects.requireNonNull(load.get()));

        Level polaris = Levels.load(RealMaps.folder("A6 Polaris")).level();
        Level large = polaris.update(
                LevelFile.OBJECTS,
                file -> file.withRows(file.rows()
                        .plusAll(Collections.nCopies(9, file.rows().toList()).stream()
                                .flatMap(List::stream)
                                .toList())));
        Bench.compare(
                BATCH + " one-object patches derived, encoded, decoded and applied, ten times A6 Polaris / a tiny map",
                2,
                15,
                patches(large),
                patches(Village.modern()));
    }

    private static IORunnable patches(Level level) {
        Things things = new Things(level, Catalogue.EMPTY);
        Level moved = things.transform(
                things.all(ThingKind.OBJECT).limit(1).map(Thing::id).toList(), pose -> pose.moved(Vec3.ONE));
        return () -> {
            for (int i = 0; i < BATCH; i++) {
                PatchCodec.Encoded encoded = PatchCodec.encode(Patch.between(level, moved));
                PatchCodec.decode(encoded.bytes(), encoded.contents()::get).applyTo(level);
            }
        };
    }
}
