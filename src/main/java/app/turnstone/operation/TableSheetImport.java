package app.turnstone.operation;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.base.Progress;
import app.turnstone.base.Words;
import app.turnstone.diff.MapDiff;
import app.turnstone.level.LevelFile;
import app.turnstone.links.AssetFiles;
import app.turnstone.loot.sheet.SheetImport;
import app.turnstone.store.disk.DiskFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Takes a map's tables from a spreadsheet. Its notices are the differences, in words. */
public record TableSheetImport(Path file) implements Operation {
    @Override
    public String title() {
        return "Import tables from " + file.getFileName();
    }

    @Override
    public Proposal apply(MapState map, Progress progress) throws IOException {
        Catalogue catalogue = map.catalogue().get();
        SheetImport.Result sheet = SheetImport.of(map.level(), catalogue, DiskFile.at(file));
        List<String> notices = new ArrayList<>(MapDiff.between(
                        map.level(),
                        sheet.level(),
                        catalogue.withFiles(sheet.level().carriedUnder(AssetDraft.BUNDLES)))
                .settings()
                .stream()
                .map(change -> change.before().isEmpty() && AssetFiles.isText(LevelFile.of(change.file()))
                        ? change.name() + ": " + change.after()
                        : change.describe())
                .toList());
        if (sheet.unmentioned() > 0) {
            notices.add("The sheet has no row for " + Words.count(sheet.unmentioned(), "table")
                    + " of the map. Those stay as they are");
        }
        return Proposal.of(sheet.level()).withNotices(notices);
    }
}
