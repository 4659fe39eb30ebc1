package app.turnstone.ui.editor;

import app.turnstone.ui.shell.Shell;

/** Adds the views and the tools for placed things. */
public final class EditorFeature {
    private EditorFeature() {}

    public static void install(Shell shell) {}
}
