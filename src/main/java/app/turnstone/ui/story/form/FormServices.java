package app.turnstone.ui.story.form;

import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Pickers;

/** What the forms use of the window. */
public record FormServices(
        MapEdits edits, GameData game, Pickers pickers, Dialogs dialogs, Notices notices, MapPick mapPick) {}
