package app.turnstone.ui.shaping;

import app.turnstone.generate.land.Lakes;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Fills the hollow that is clicked. */
record LakeTool(MapEdits edits) implements Tool {
    @Override
    public String name() {
        return "Lake";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignW.WATER;
    }

    @Override
    public String hint() {
        return "Click in a hollow to fill it to just under its rim";
    }

    @Override
    public void press(Pointer pointer) {
        pointer.floor()
                .ifPresent(at -> edits.editInBackground("Fill a lake", (level, progress) -> Lakes.fill(level, at)));
    }
}
