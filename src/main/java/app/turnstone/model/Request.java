package app.turnstone.model;

import app.turnstone.assets.BundleFile;
import app.turnstone.base.Progress;
import app.turnstone.unity.Bundle;

/** Something to make from a bundle. It is a value that holds all that the result depends on, so it is its own key. */
interface Request<T> {
    /** The bundle to name if it fails. */
    BundleFile file();

    /** Throws a {@link Refusal} that says why, where the bundle does not have it. */
    T load(Bundle bundle, ModelLibrary library, Progress progress);
}
