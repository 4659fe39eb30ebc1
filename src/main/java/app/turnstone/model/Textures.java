package app.turnstone.model;

import app.turnstone.assets.BundleFile;
import app.turnstone.assets.BundleLookup;
import app.turnstone.base.Colours;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.level.terrain.LegacyMaterials;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.Shape;
import app.turnstone.model.shape.ShapeBuilder;
import app.turnstone.model.shape.Texture;
import app.turnstone.unity.Bundle;
import app.turnstone.unity.StoredMaterial;
import app.turnstone.unity.StoredMaterial.Blend;
import app.turnstone.unity.file.ObjectClass;
import app.turnstone.unity.file.ObjectRef;
import app.turnstone.unity.texture.Pixels;
import app.turnstone.unity.texture.StoredTexture;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.joml.Matrix4x3f;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** The requests that give textures. */
final class Textures {
    /** A model's textures are halved down to this, since a map can use a thousand of them. */
    private static final int MODEL_SIDE = 256;

    private static final Pixels WHITE = new Pixels(1, 1, new int[] {-1});

    private Textures() {}

    /** A texture with the size that it has in its bundle, which may be more than was decoded. */
    record Picture(Texture texture, int width, int height) {
        static Picture of(StoredTexture stored) {
            Pixels pixels = stored.decode(BundleCache.TEXTURE_SIDE);
            return new Picture(
                    new Texture(mapped(pixels, argb -> argb | Colours.OPAQUE), style(stored, Blend.OPAQUE, false)),
                    stored.width(),
                    stored.height());
        }
    }

    /** The picture at a path, or with a name the one of that name in a folder. */
    record OnePicture(BundleLookup.Place place, String name) implements Request<Picture> {
        @Override
        public BundleFile file() {
            return place.file();
        }

        @Override
        public Picture load(Bundle bundle, ModelLibrary library, Progress progress) {
            return Picture.of(picture(bundle, place, name));
        }
    }

    /** Every picture, in the order of the list of contents. One in an unknown format leaves a gap. */
    record AllPictures(BundleFile file, boolean masks) implements Request<List<Optional<Picture>>> {
        @Override
        public List<Optional<Picture>> load(Bundle bundle, ModelLibrary library, Progress progress) {
            return bundle.entries().stream()
                    .filter(entry -> entry.kind() == ObjectClass.TEXTURE
                            && (masks || !entry.name().contains("_mask")))
                    .limit(Limit.BYTE + 1)
                    .map(entry -> bundle.texture(entry.object())
                            .filter(StoredTexture::hasPixels)
                            .map(Picture::of))
                    .toList();
        }
    }

    /** The ground textures of an old map, by the materials that the game puts in their place. */
    record LegacyGround(BundleFile file) implements Request<Map<Guid, Texture>> {
        @Override
        public Map<Guid, Texture> load(Bundle bundle, ModelLibrary library, Progress progress) {
            List<Optional<Picture>> pictures = new AllPictures(file, false).load(bundle, library, progress);
            List<Guid> materials = LegacyMaterials.of(file.content().read(64 << 20));
            Map<Guid, Texture> byMaterial = new HashMap<>();
            for (int layer = 0; layer < Math.min(materials.size(), pictures.size()); layer++) {
                Guid material = materials.get(layer);
                pictures.get(layer).ifPresent(picture -> byMaterial.putIfAbsent(material, picture.texture));
            }
            return byMaterial;
        }
    }

    /** A material's look, with how its texture coordinates are scaled and then shifted. */
    record Surface(Texture texture, Vector4fc tiling) {}

    /** One material. A vehicle's paint shows where the texture's alpha is low. */
    record Material(BundleFile file, ObjectRef material, OptionalInt paint) implements Request<Surface> {
        @Override
        public Surface load(Bundle bundle, ModelLibrary library, Progress progress) {
            StoredMaterial stored = bundle.material(material).orElse(null);
            if (stored == null) {
                return new Surface(new Texture(WHITE, Texture.Style.PLAIN), new Vector4f(1, 1, 0, 0));
            }
            Optional<StoredTexture> source = bundle.texture(stored.texture()).filter(StoredTexture::hasPixels);
            IntUnaryOperator shown = argb -> shown(argb, stored);
            return new Surface(
                    new Texture(
                            source.map(texture -> decode(texture, shown)).orElseGet(() -> mapped(WHITE, shown)),
                            source.map(texture -> style(texture, stored.blend(), stored.twoSided()))
                                    .orElseGet(() ->
                                            new Texture.Style(stored.blend(), stored.twoSided(), false, false, false))),
                    stored.tiling());
        }

        private int shown(int argb, StoredMaterial stored) {
            int rgb = paint.isPresent() ? Colours.mix(paint.getAsInt(), argb, (argb >>> 24) / 255.0) : argb;
            Vector4fc tint = stored.colour();
            return Colours.times(rgb, tint.x(), tint.y(), tint.z())
                    | alpha((argb >>> 24) / 255.0 * tint.w(), stored.blend(), stored.cutoff());
        }
    }

    /** The material at a path. */
    record NamedMaterial(BundleLookup.Place place) implements Request<Surface> {
        @Override
        public BundleFile file() {
            return place.file();
        }

        @Override
        public Surface load(Bundle bundle, ModelLibrary library, Progress progress) {
            ObjectRef material =
                    bundle.byPath(place.path(), ObjectClass.MATERIAL).orElseThrow(() -> lacks(place, "material"));
            return new Material(file(), material, OptionalInt.empty()).load(bundle, library, progress);
        }
    }

    /** A decal: its picture, lying flat. */
    record Decal(BundleLookup.Place place, float alongX, float alongY, Blend blend) implements Request<Model> {
        /** Far enough from the wall or floor that it lies in not to flicker, in metres. */
        private static final float CLEAR = 0.03f;

        @Override
        public BundleFile file() {
            return place.file();
        }

        @Override
        public Model load(Bundle bundle, ModelLibrary library, Progress progress) {
            StoredTexture stored = picture(bundle, place, "decal");
            Texture texture = new Texture(
                    decode(stored, argb -> (argb & 0xFFFFFF) | alpha((argb >>> 24) / 255.0, blend, 0.5)),
                    style(stored, blend, false));
            float x = alongX / 2;
            float z = alongY / 2;
            ShapeBuilder side = new ShapeBuilder();
            side.quad(
                    new Vec3(-x, CLEAR, -z),
                    new Vec3(-x, CLEAR, z),
                    new Vec3(x, CLEAR, z),
                    new Vec3(x, CLEAR, -z),
                    texture,
                    1,
                    1,
                    1,
                    0,
                    0,
                    0,
                    0,
                    1);
            Shape top = side.build();
            return Model.of(new ShapeBuilder()
                    .add(top, new Matrix4x3f())
                    .add(top, new Matrix4x3f().scale(1, -1, 1))
                    .build());
        }
    }

    /** What a folder holds under a name, with one of these extensions. */
    static Optional<ObjectRef> find(
            Bundle bundle, BundleLookup.Place folder, String name, ObjectClass kind, String... extensions) {
        return folder.path().isEmpty()
                ? bundle.byName(name, kind)
                : Stream.of(extensions)
                        .flatMap(extension -> bundle.byPath(folder.path() + "/" + name + extension, kind).stream())
                        .findFirst();
    }

    static Refusal lacks(BundleLookup.Place place, String what) {
        return new Refusal(FilenameUtils.getName(place.file().path()) + " has no " + what + " for it");
    }

    private static StoredTexture picture(Bundle bundle, BundleLookup.Place place, String name) {
        return (name.isEmpty()
                        ? bundle.byPath(place.path(), ObjectClass.TEXTURE)
                        : find(bundle, place, name, ObjectClass.TEXTURE, ".png", ".jpg"))
                .flatMap(bundle::texture)
                .orElseThrow(() -> lacks(place, "texture"));
    }

    /** At the size that a model's textures are kept at, with each texel changed. */
    private static Pixels decode(StoredTexture stored, IntUnaryOperator change) {
        Pixels pixels = stored.decode(BundleCache.TEXTURE_SIDE);
        return mapped(pixels.argb().length > MODEL_SIDE * MODEL_SIDE ? pixels.halved(false) : pixels, change);
    }

    private static int alpha(double share, Blend blend, double cutoff) {
        return switch (blend) {
            case OPAQUE -> Colours.OPAQUE;
            case CUT_OUT -> share >= cutoff ? Colours.OPAQUE : 0;
            case TRANSLUCENT -> (int) (255 * Math.max(0, Math.min(1, share))) << 24;
        };
    }

    private static Pixels mapped(Pixels pixels, IntUnaryOperator change) {
        return new Pixels(
                pixels.width(),
                pixels.height(),
                Arrays.stream(pixels.argb()).map(change).toArray());
    }

    private static Texture.Style style(StoredTexture stored, Blend blend, boolean twoSided) {
        return new Texture.Style(blend, twoSided, stored.isSmooth(), stored.isClamped("U"), stored.isClamped("V"));
    }
}
