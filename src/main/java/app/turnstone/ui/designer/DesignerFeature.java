package app.turnstone.ui.designer;

import app.turnstone.ui.shell.Shell;

/** Adds the designer's tabs. */
public final class DesignerFeature {
    private DesignerFeature() {}

    public static void install(Shell shell) {}
}
