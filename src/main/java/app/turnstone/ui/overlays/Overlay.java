package app.turnstone.ui.overlays;

import app.turnstone.level.value.Vec3;
import app.turnstone.things.Things;
import app.turnstone.ui.viewport.SeeThroughLevel;
import app.turnstone.workspace.OverlaySet;

/** A further map that is drawn over the open one, and cannot be edited. */
record Overlay(OverlaySet.Entry source, Things things, SeeThroughLevel seeThrough) {
    String label() {
        return source.label();
    }

    Vec3 offset() {
        return seeThrough.offset().get();
    }

    /** As it now stands, for a set. */
    OverlaySet.Entry toEntry() {
        return new OverlaySet.Entry(
                source.folder(),
                source.snapshot(),
                offset().x(),
                offset().y(),
                offset().z(),
                seeThrough.opacity().get());
    }
}
