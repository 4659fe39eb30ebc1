package app.turnstone.model;

import app.turnstone.assets.BundleFile;
import app.turnstone.assets.BundleLookup;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.ShapeBuilder;
import app.turnstone.unity.Bundle;
import app.turnstone.unity.Mesh;
import app.turnstone.unity.file.BundleException;
import app.turnstone.unity.file.ObjectClass;
import org.joml.Matrix4x3f;

/** A foliage asset's mesh in its material. It has no prefab, and is placed by the instance's own matrix. */
record FoliageMeshRequest(BundleLookup.Place mesh, BundleLookup.Place material) implements Request<Model> {
    /** It is drawn thousands of times. */
    private static final int MAX_TRIANGLES = 20_000;

    @Override
    public BundleFile file() {
        return mesh.file();
    }

    @Override
    public Model load(Bundle bundle, ModelLibrary library, Progress progress) {
        Mesh read = bundle.mesh(
                bundle.byPath(mesh.path(), ObjectClass.MESH).orElseThrow(() -> Textures.lacks(mesh, "mesh")));
        BundleException.limited(read.triangles(), MAX_TRIANGLES, "triangles in one foliage mesh");
        RequestResult<Textures.Surface> surface = library.load(new Textures.NamedMaterial(material), progress);
        ShapeBuilder shape = new ShapeBuilder();
        read.submeshes()
                .forEach(corners -> PrefabRequest.add(
                        shape,
                        read,
                        corners,
                        new Matrix4x3f(),
                        surface.value().orElseThrow(() -> new Refusal(surface.reason()))));
        return Model.of(shape.build());
    }
}
