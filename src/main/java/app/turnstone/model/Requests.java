package app.turnstone.model;

import app.turnstone.assets.Asset;
import app.turnstone.assets.BundleLookup;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.Dat;
import app.turnstone.base.Refusal;
import app.turnstone.model.shape.Collision;
import app.turnstone.model.shape.Model;
import app.turnstone.unity.StoredMaterial.Blend;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Works out from a text asset what to ask of which bundle. Each method refuses, with the reason, where there is nothing. */
final class Requests {
    /** For a vehicle that leaves its colour to chance. */
    private static final int ANY_PAINT = 0x9AA7B3;

    private final Catalogue catalogue;
    private final BundleLookup lookup;

    Requests(Catalogue catalogue) {
        this.catalogue = catalogue;
        lookup = new BundleLookup(catalogue);
    }

    /** In the material that has this place in the palette, if there is one. */
    Request<Model> model(Asset given, PrefabRequest.Use use, Optional<Asset> palette, int material) {
        Asset asset = given.is("VehicleRedirector")
                ? catalogue
                        .find(given.body().guid("TargetVehicle"))
                        .orElseThrow(() -> new Refusal("the vehicle that it stands for is not installed"))
                : given;
        Dat body = asset.body();
        PrefabKind kind = PrefabKind.of(asset).orElseThrow(() -> new Refusal("this kind of asset has no model"));
        String type = StandIn.sizeClass(asset);
        if (kind == PrefabKind.OBJECT && type.equals("NPC")) {
            throw new Refusal("the body of an NPC is part of the game's program, not of a bundle");
        }
        if (kind == PrefabKind.OBJECT && type.equals("Decal") && use == PrefabRequest.Use.LOOK) {
            return new Textures.Decal(
                    lookup.folderOf(asset),
                    body.number("Decal_Y", 1),
                    body.number("Decal_X", 1),
                    body.has("Decal_Alpha") ? Blend.TRANSLUCENT : Blend.CUT_OUT);
        }
        List<String> names = kind.names;
        if (kind == PrefabKind.OBJECT && use == PrefabRequest.Use.NAVIGATION) {
            if (!body.bool("Load_Nav_In_Editor", !type.equals("Small"))) {
                throw new Refusal("it is no obstacle");
            }
            names = List.of("Nav");
        } else if (kind == PrefabKind.OBJECT && body.bool("Has_Editor_Prefab", false)) {
            names = List.of("Editor", "Object");
        }
        return new PrefabRequest(
                lookup.folderOf(asset),
                kind,
                names,
                use,
                ChildSwitches.of(body),
                palette.flatMap(list -> lookup.reference(
                        list, list.body().get("Materials").items().get(material))),
                paint(given.body(), body));
    }

    Request<Collision> collision(Asset asset) {
        PrefabKind kind = PrefabKind.of(asset).orElseThrow(() -> new Refusal("this kind of asset has no model"));
        ChildSwitches editor = ChildSwitches.of(asset.body());
        // In the game, rubble starts whole and switches start off.
        ChildSwitches game =
                new ChildSwitches(editor.rubble(), false, editor.toggle().map(on -> false), false);
        return CollisionRequest.of(
                new PrefabRequest(
                        lookup.folderOf(asset),
                        kind,
                        kind.names,
                        PrefabRequest.Use.COLLIDERS,
                        game,
                        Optional.empty(),
                        Map.of()),
                asset);
    }

    private static Map<String, Integer> paint(Dat redirector, Dat vehicle) {
        int colour = Stream.concat(
                        Stream.of(redirector.get("SpawnPaintColor"), redirector.get("LoadPaintColor")),
                        vehicle.get("DefaultPaintColors").items().stream())
                .flatMap(value -> value.text().stream())
                .map(text -> StringUtils.strip(text, "# "))
                .filter(text -> text.matches("\\p{XDigit}{6}"))
                .findFirst()
                .map(HexFormat::fromHexDigits)
                .orElse(ANY_PAINT);
        return vehicle.get("PaintableSections").items().stream()
                .collect(Collectors.toMap(
                        section -> section.text("Path").orElse("").strip() + ":"
                                + (section.bool("AllMaterials", false)
                                        ? "*"
                                        : String.valueOf(section.integer("MaterialIndex", 0))),
                        section -> colour,
                        (first, second) -> first));
    }

    Request<Textures.Picture> ground(Asset material) {
        return new Textures.OnePicture(
                lookup.reference(material, material.body().get("Texture"))
                        .orElseThrow(() -> new Refusal("its bundle is not installed")),
                "");
    }

    Request<Model> foliage(Asset asset) {
        Function<String, BundleLookup.Place> place =
                key -> lookup.reference(asset, asset.body().get(key))
                        .orElseThrow(() -> new Refusal("its bundle is not installed"));
        return new FoliageMeshRequest(place.apply("Mesh"), place.apply("Material"));
    }

    Request<Textures.Picture> road(Asset road) {
        return lookup.reference(road, road.body().get("TexturePath"))
                .map(place -> new Textures.OnePicture(place, ""))
                .orElseGet(() -> new Textures.OnePicture(lookup.folderOf(road), "texture"));
    }
}
