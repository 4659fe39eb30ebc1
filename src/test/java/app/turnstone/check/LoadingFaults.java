package app.turnstone.check;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import java.util.List;

/** What the game loads differently from how it looks. */
final class LoadingFaults {
    private static final LevelFile<Blob> LOWER_CASE = LevelFile.carried("Bundles/Island_Bags/island_bags.dat");
    private static final Bytes TABLE = Bytes.utf8("GUID " + new Guid(6, 6) + "\nType Spawn\nID 50000\n");

    private LoadingFaults() {}

    static List<Faults.Fault> all() {
        return List.of(
                Faults.error(
                                "assets.absent-bundle",
                                "mine.masterbundle",
                                level -> level.with(
                                        LevelFile.carried("Bundles/MasterBundle.dat"),
                                        Bytes.utf8("Asset_Bundle_Name mine.masterbundle\nAsset_Prefix Assets/Mine")))
                        .curedBy(level ->
                                level.with(LevelFile.carried("Bundles/mine.masterbundle"), Bytes.utf8("UnityFS"))),
                Faults.warning("assets.letter-case", "Island_Bags.dat", level -> level.with(LOWER_CASE, TABLE))
                        .curedBy(level -> level.without(LOWER_CASE)
                                .with(LevelFile.carried("Bundles/Island_Bags/Island_Bags.dat"), TABLE)),
                Faults.warning(
                        "record.white-fog",
                        "1 ambiance volume",
                        level -> level.update(
                                LevelFile.HIERARCHY,
                                all -> all.plus(List.of(HierarchyItem.create(ItemType.AMBIANCE, Faults.at(0, 0))
                                        .with("Override_Fog_Mode", "PerTimeOfDay"))))));
    }
}
