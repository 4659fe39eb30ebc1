package app.turnstone.assets;

import app.turnstone.base.Bytes;
import org.jspecify.annotations.Nullable;

/** One reading of an asset's file. That of a cached asset is parsed only when its keys are first asked for. */
public final class AssetText {
    private final Bytes bytes;
    private @Nullable Dat body;

    AssetText(Bytes bytes) {
        this.bytes = bytes;
    }

    AssetText(DatFile parsed) {
        bytes = parsed.bytes();
        body = parsed.body();
    }

    Bytes bytes() {
        return bytes;
    }

    synchronized Dat body() {
        if (body == null) {
            body = DatFile.parse(bytes).body();
        }
        return body;
    }
}
