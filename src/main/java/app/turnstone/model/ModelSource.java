package app.turnstone.model;

import app.turnstone.assets.Asset;
import app.turnstone.assets.BundleFile;
import app.turnstone.assets.BundleLookup;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Blob;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.world.Road;
import app.turnstone.model.Answers.Question;
import app.turnstone.model.shape.Collision;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.model.shape.Texture;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The models and textures of one catalogue's assets. Everything that draws, picks, places or bakes asks it, so that
 * all see the same world. Safe on any thread.
 *
 * <p>It never waits for a bundle: what has not been read is answered as absent, and noted for {@link #loadWanted}. The
 * view that {@link #waiting} gives reads it there and then instead. Both share what has been read.
 */
public final class ModelSource {

    public static final LevelFile<Blob> CHARTS = LevelFile.carried("Charts.unity3d");

    /** A road's texture, which spans its width and repeats after so many metres. */
    public record RoadSurface(Texture texture, double repeat) {}

    /** A bundle that is damaged, or of a kind that is not read. */
    public record Fault(BundleFile file, String message) {}

    private record Key(Asset asset, Object purpose, Guid palette, int material) {}

    private final Catalogue catalogue;
    private final Requests requests;
    private final Answers answers;
    private final @Nullable Progress waiting;

    private ModelSource(Catalogue catalogue, Requests requests, Answers answers, @Nullable Progress waiting) {
        this.catalogue = catalogue;
        this.requests = requests;
        this.answers = answers;
        this.waiting = waiting;
    }

    /** {@code onWanted} is called, on any thread, when there is something new for {@link #loadWanted} to do. */
    public static ModelSource of(ModelLibrary library, Catalogue catalogue, Runnable onWanted) {
        return new ModelSource(catalogue, new Requests(catalogue), new Answers(library, onWanted), null);
    }

    /** One that waits for its bundles, as a command's does. */
    public static ModelSource of(ModelLibrary library, Catalogue catalogue, Progress progress) {
        return of(library, catalogue, () -> {}).waiting(progress);
    }

    /** One that reads no bundle, so that everything is a stand-in. */
    public static ModelSource standIns(Catalogue catalogue) {
        return new ModelSource(catalogue, new Requests(catalogue), new Answers(null, () -> {}), null);
    }

    /** For work in the background that needs the real thing. */
    public ModelSource waiting(Progress progress) {
        return new ModelSource(catalogue, requests, answers, progress);
    }

    /** Like {@link #waiting}, but what it reads is not held on to: for looking through many assets. */
    public ModelSource passing(Progress progress) {
        return new ModelSource(catalogue, requests, answers.afresh(), progress);
    }

    /** Reads the same bundles for another catalogue. */
    public ModelSource with(Catalogue other) {
        return new ModelSource(other, new Requests(other), answers.afresh(), waiting);
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    /** An object, tree or buildable of this level in its real model, or failing that as its stand-in. Nothing for other kinds. */
    public Optional<PlacedModel> place(Thing thing, Level level) {
        return thing.asset()
                .map(ref -> real(thing, ref, level)
                        .orElseGet(() -> PlacedModel.at(StandIn.of(ref).model(), thing.pose(), 0)));
    }

    /** A thing in the real model of an asset, which is its own unless something stands in for that. */
    public Optional<PlacedModel> real(Thing thing, AssetRef ref, Level level) {
        Asset asset = ref.asset();
        if (asset == null || !answers.readsBundles()) {
            return Optional.empty();
        }
        if (hasNothingYet()) {
            answers.putOff(() -> model(asset, PrefabRequest.Use.LOOK, PaletteChoice.of(thing, asset, level)));
            return Optional.empty();
        }
        return placed(thing, asset, model(asset, PrefabRequest.Use.LOOK, PaletteChoice.of(thing, asset, level)));
    }

    /** Whether {@link #real} has a model for it, or may have one once more has been read. */
    public boolean expects(Thing thing, AssetRef ref, Level level) {
        Asset asset = ref.asset();
        if (asset == null || !answers.readsBundles()) {
            return false;
        }
        return hasNothingYet()
                || answers.mayHaveValue(request(asset, PrefabRequest.Use.LOOK, PaletteChoice.of(thing, asset, level)));
    }

    /** The colliders of a thing's prefab that are not triggers, as triangles. */
    public Optional<PlacedModel> colliders(Thing thing) {
        return solid(thing, PrefabRequest.Use.COLLIDERS);
    }

    /** What a player meets of a thing. Nothing where its prefab cannot be read. */
    public Optional<Collision.InWorld> collision(Thing thing) {
        return thing.asset()
                .map(AssetRef::asset)
                .flatMap(asset -> answer(request(asset, "collision", () -> requests.collision(asset)))
                        .value()
                        .map(collision -> {
                            PlacedModel placed = placed(thing, asset, collision.extent());
                            return new Collision.InWorld(collision, placed.matrix(), placed.box());
                        }));
    }

    /** What a bake of navigation sees of a thing: an object's Nav prefab, or a tree's colliders on the layers that are baked. */
    public Optional<PlacedModel> navigation(Thing thing) {
        return solid(thing, PrefabRequest.Use.NAVIGATION);
    }

    /** The model of an object, tree, item, vehicle or animal, in the first material of its palette. */
    public Optional<Model> model(Asset asset) {
        return model(asset, PrefabRequest.Use.LOOK, PaletteChoice.first(asset)).value();
    }

    /** The mesh of grass or pebbles, in its own axes. */
    public Optional<Model> foliage(Asset asset) {
        return answer(request(asset, "foliage", () -> requests.foliage(asset))).value();
    }

    /** Why a reference has no real model, to follow "because"; nothing if it has one. */
    public Optional<String> whyNoModel(AssetRef ref) {
        Asset asset = ref.asset();
        return asset == null
                ? Optional.of(ref.missing() ? "the asset is not installed" : "the game was not found")
                : Optional.of(model(asset, PrefabRequest.Use.LOOK, PaletteChoice.first(asset)))
                        .filter(outcome -> outcome.value().isEmpty())
                        .map(RequestResult::reason);
    }

    /** The bundle that an asset's model would come from. Nothing is read. */
    public Optional<BundleFile> bundleOf(Asset asset) {
        return request(asset, PrefabRequest.Use.LOOK, new PaletteChoice(Guid.NONE, 0, 0))
                .request()
                .value()
                .map(Request::file);
    }

    /** A landscape material's texture, which repeats each 16 m; failing that, the one that an old map has in its place. */
    public Optional<Texture> ground(Level level, Guid material) {
        return catalogue
                .find(material)
                .flatMap(asset -> answer(request(asset, "ground", () -> requests.ground(asset)))
                        .value())
                .map(Textures.Picture::texture)
                .or(() -> BundleFile.of(level, LevelFile.LEGACY_MATERIALS)
                        .flatMap(file -> answer(new Textures.LegacyGround(file)).value())
                        .map(textures -> textures.get(material)));
    }

    public Optional<RoadSurface> road(Level level, Road road) {
        Asset asset = catalogue.find(road.asset()).orElse(null);
        if (asset != null) {
            return answer(request(asset, "road", () -> requests.road(asset)))
                    .value()
                    .map(picture -> new RoadSurface(
                            picture.texture(),
                            asset.body().number("Width", 0)
                                    * picture.height()
                                    / picture.width()
                                    * asset.body().number("RepeatDistanceScale", 1)));
        }
        float tiling = level.get(LevelFile.ROAD_MATERIALS).get(road.material()).tiling();
        return roadPicture(level, road.material())
                .map(picture -> new RoadSurface(picture.texture(), picture.height() / (tiling == 0 ? 1.0 : tiling)));
    }

    /** That of one of the level's own road materials. */
    public Optional<Texture> roadTexture(Level level, int material) {
        return roadPicture(level, material).map(Textures.Picture::texture);
    }

    private Optional<Textures.Picture> roadPicture(Level level, int material) {
        return BundleFile.of(level, LevelFile.ROAD_BUNDLE)
                .flatMap(file -> answer(new Textures.AllPictures(file, true)).value())
                .flatMap(pictures ->
                        material >= 0 && material < pictures.size() ? pictures.get(material) : Optional.empty());
    }

    /** One of the pictures in a level's own bundle, by its name. */
    public Optional<Texture> picture(Level level, LevelFile<Blob> bundle, String name) {
        return BundleFile.of(level, bundle)
                .flatMap(file -> answer(new Textures.OnePicture(new BundleLookup.Place(file, ""), name))
                        .value())
                .map(Textures.Picture::texture);
    }

    /** Whether something was asked for that has not been read yet. */
    public boolean isLoading() {
        return answers.isLoading();
    }

    /** Reads what has been asked for so far. Ask again afterwards. */
    public void loadWanted(Progress progress) {
        answers.loadWanted(progress);
    }

    /** Whether both are views of one source, or both give only the stand-ins of one catalogue. */
    public boolean hasSameAnswers(ModelSource other) {
        return answers == other.answers
                || (!answers.readsBundles() && !other.answers.readsBundles() && catalogue == other.catalogue);
    }

    /** How often {@link #loadWanted} has finished. */
    public int arrivals() {
        return answers.arrivals();
    }

    /** One for each bundle that has failed so far, by name. */
    public List<Fault> faults() {
        Map<String, Fault> byLabel = new TreeMap<>();
        answers.forEach((request, outcome) -> {
            if (outcome.damaged()) {
                byLabel.merge(
                        request.file().label(),
                        new Fault(request.file(), outcome.reason()),
                        BinaryOperator.minBy(Comparator.comparing(Fault::message)));
            }
        });
        return List.copyOf(byLabel.values());
    }

    /** While no model can be known, working out what to ask for is left to {@link #loadWanted}, and so to after the first picture. */
    private boolean hasNothingYet() {
        return waiting == null && answers.areNone();
    }

    private Optional<PlacedModel> solid(Thing thing, PrefabRequest.Use use) {
        return thing.asset()
                .map(AssetRef::asset)
                .flatMap(asset -> placed(thing, asset, model(asset, use, new PaletteChoice(Guid.NONE, 0, 0))))
                .filter(placed -> placed.model().triangles() > 0);
    }

    private static Optional<PlacedModel> placed(Thing thing, Asset asset, RequestResult<Model> model) {
        return model.value().map(found -> placed(thing, asset, found));
    }

    private static PlacedModel placed(Thing thing, Asset asset, Model model) {
        Pose pose = thing.pose();
        return PlacedModel.at(
                model,
                pose,
                asset.space() == IdSpace.RESOURCE
                        ? pose.scale().y() * asset.body().number("Vertical_Offset", -0.75f)
                        : 0);
    }

    private RequestResult<Model> model(Asset asset, PrefabRequest.Use use, PaletteChoice choice) {
        return answer(request(asset, use, choice));
    }

    private Question<Model> request(Asset asset, PrefabRequest.Use use, PaletteChoice choice) {
        Optional<Asset> palette = catalogue
                .find(choice.palette())
                .filter(list -> !list.body().get("Materials").items().isEmpty());
        int material = palette.map(list ->
                        choice.among(list.body().get("Materials").items().size()))
                .orElse(0);
        return answers.question(
                new Key(asset, use, choice.palette(), material), () -> requests.model(asset, use, palette, material));
    }

    private <T> Question<T> request(Asset asset, String purpose, Supplier<Request<T>> make) {
        return answers.question(new Key(asset, purpose, Guid.NONE, 0), make);
    }

    private <T> RequestResult<T> answer(Question<T> question) {
        return answers.answer(question, waiting);
    }

    private <T> RequestResult<T> answer(Request<T> request) {
        return answers.answer(request, waiting);
    }
}
