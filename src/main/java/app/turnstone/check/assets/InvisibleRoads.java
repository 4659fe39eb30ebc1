package app.turnstone.check.assets;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.RoadTextures;
import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.format.Formats;
import app.turnstone.level.LetterCase;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Road;
import app.turnstone.level.world.RoadMaterials;
import app.turnstone.store.LevelTemplate;
import app.turnstone.store.disk.DiskFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Roads that have neither a road asset nor a texture in the map's Roads.unity3d. */
public final class InvisibleRoads extends Rule {
    private static final LevelFile<Blob> BUNDLE = LevelFile.ROAD_BUNDLE;
    private static final String EFFECT = "Such a road can be neither seen nor driven on, bridges included";
    private static final int MOST_OFFERS = 2;

    public InvisibleRoads() {
        super(
                RuleId.ASSETS_INVISIBLE_ROAD,
                "Roads that cannot be seen",
                LevelFile.Kind.ROADS,
                LevelFile.Kind.ROAD_MATERIALS,
                LevelFile.Kind.CARRIED);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        Catalogue known = subject.catalogue();
        boolean bundled = level.has(BUNDLE);
        int textures = level.get(LevelFile.ROADS).rows().size() == 0 ? 0 : RoadTextures.count(level);
        Predicate<Road> unseen = road -> road.joints().size() > 1
                && (road.asset().isNone()
                        || (known.hasGame() && known.find(road.asset()).isEmpty()))
                && (!bundled || (textures > 0 && road.material() >= textures));
        List<Road> roads =
                level.get(LevelFile.ROADS).rows().stream().filter(unseen).toList();
        if (roads.isEmpty() || LetterCase.misspelt(level).containsValue(BUNDLE)) {
            return;
        }
        Vec3 first = roads.get(0).joints().get(0).position();
        String lacking = are(roads.size(), "road") + " without a road asset, ";
        if (bundled) {
            found.add(warning(
                            LevelFile.ROADS,
                            lacking + "and of a material beyond the map's " + textures + "; "
                                    + where(roads.size(), first),
                            EFFECT)
                    .at(new Place.Spot(first, 60))
                    .offer(
                            "Give them the first material",
                            next -> next.update(
                                    LevelFile.ROADS,
                                    file -> file.withRows(file.rows()
                                            .map(road -> unseen.test(road)
                                                    ? new Road(0, road.loop(), road.asset(), road.joints())
                                                    : road)))));
            return;
        }
        Problem problem = warning(
                        BUNDLE,
                        lacking + "and the map has no Roads.unity3d; " + where(roads.size(), first),
                        EFFECT
                                + ". Copy that file from the game's Extras/LevelTemplate or from another map, or give the roads an asset")
                .at(new Place.Spot(first, 60));
        for (Path folder : subject.provenance().neighbours().stream()
                .filter(it -> find(it, BUNDLE).isPresent())
                .limit(MOST_OFFERS)
                .toList()) {
            problem = problem.offer(
                    "Copy Roads.unity3d from "
                            + (folder.endsWith(LevelTemplate.IN_GAME) ? "the game" : folder.getFileName()),
                    next -> withBundleOf(next, folder));
        }
        found.add(problem);
    }

    /** The map keeps the widths that it has, since its roads were laid with them. */
    static Level withBundleOf(Level level, Path folder) {
        Level next = level.with(
                BUNDLE,
                read(find(folder, BUNDLE).orElseThrow(() -> new Refusal(folder + " no longer has Roads.unity3d"))));
        return find(folder, LevelFile.ROAD_MATERIALS)
                .filter(unused -> level.get(LevelFile.ROAD_MATERIALS).entries().isEmpty())
                .map(file -> Formats.decode(LevelFile.ROAD_MATERIALS, read(file)))
                .filter(Part::isReadable)
                .map(next::withPart)
                .map(copied -> copied.update(LevelFile.ROAD_MATERIALS, theirs -> asLaid(theirs, level)))
                .orElse(next);
    }

    /** The materials that roads use keep the cross-section that a map without any gives them. */
    private static RoadMaterials asLaid(RoadMaterials theirs, Level level) {
        List<RoadMaterials.Entry> entries = new ArrayList<>(theirs.entries());
        RoadMaterials.Entry laid = RoadMaterials.Entry.DEFAULT;
        level.get(LevelFile.ROADS).rows().stream()
                .mapToInt(Road::material)
                .filter(used -> used < entries.size())
                .forEach(used -> entries.set(
                        used,
                        new RoadMaterials.Entry(
                                laid.halfWidth(),
                                theirs.get(used).tiling(),
                                laid.halfDepth(),
                                laid.offset(),
                                theirs.get(used).concrete())));
        return new RoadMaterials(theirs.version(), entries);
    }

    /** The game's template may have it at the top. */
    private static Optional<Path> find(Path folder, LevelFile<?> file) {
        return Stream.of(file.path(), file.name())
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst();
    }

    private static Bytes read(Path file) {
        return Uncheck.get(() -> DiskFile.at(file)).read(Formats.MAX_BYTES);
    }
}
