package app.turnstone.ui.shell;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Every tab and panel of the window, in the order in which they stand. The title is only shown. */
public enum Dock {
    WORLD(Docks.Area.MAIN, "3D", MaterialDesignC.CUBE_OUTLINE),
    MAP(Docks.Area.MAIN, "Map", MaterialDesignM.MAP_OUTLINE),
    SETTINGS(Docks.Area.MAIN, "Settings", MaterialDesignT.TUNE),
    HUD(Docks.Area.MAIN, "HUD", MaterialDesignM.MONITOR_DASHBOARD),
    DIFFICULTY(Docks.Area.MAIN, "Difficulty", MaterialDesignS.SPEEDOMETER),
    LOADOUTS(Docks.Area.MAIN, "Loadouts", MaterialDesignB.BAG_PERSONAL_OUTLINE),
    SPAWNS(Docks.Area.MAIN, "Spawns", MaterialDesignD.DICE_MULTIPLE_OUTLINE),
    LOOT(Docks.Area.MAIN, "Loot", MaterialDesignT.TREASURE_CHEST),
    ARENA(Docks.Area.MAIN, "Arena", MaterialDesignT.TARGET),
    ASSETS(Docks.Area.MAIN, "Assets", MaterialDesignP.PACKAGE_VARIANT_CLOSED),
    MAPS(Docks.Area.LEFT, "Maps", null),
    OUTLINER(Docks.Area.LEFT, "Outliner", null),
    PALETTE(Docks.Area.LEFT, "Palette", null),
    INSPECTOR(Docks.Area.RIGHT, "Inspector", null),
    LIGHTING(Docks.Area.RIGHT, "Lighting", null),
    OVERLAYS(Docks.Area.RIGHT, "Overlays", null),
    PROBLEMS(Docks.Area.BOTTOM, "Problems", MaterialDesignA.ALERT_CIRCLE_OUTLINE),
    HISTORY(Docks.Area.BOTTOM, "History", MaterialDesignH.HISTORY),
    SNAPSHOTS(Docks.Area.BOTTOM, "Snapshots", MaterialDesignC.CAMERA_OUTLINE),
    DIFFERENCES(Docks.Area.BOTTOM, "Differences", MaterialDesignC.COMPARE_HORIZONTAL),
    TEAM(Docks.Area.BOTTOM, "Team", MaterialDesignA.ACCOUNT_MULTIPLE_OUTLINE),
    CONFLICTS(Docks.Area.BOTTOM, "Conflicts", MaterialDesignS.SOURCE_MERGE),
    SAVE(Docks.Area.BOTTOM, "Save", MaterialDesignC.CONTENT_SAVE_OUTLINE),
    HASH(Docks.Area.BOTTOM, "Hash", MaterialDesignP.POUND);

    private final Docks.Area area;
    private final String title;
    private final @Nullable Ikon icon;

    /** The side panels are too narrow for icons beside three names. */
    Dock(Docks.Area area, String title, @Nullable Ikon icon) {
        this.area = area;
        this.title = title;
        this.icon = icon;
    }

    public Docks.Area area() {
        return area;
    }

    public String title() {
        return title;
    }

    Optional<Ikon> icon() {
        return Optional.ofNullable(icon);
    }

    /** Whether it is a main tab with no use for the side panels, which fold away while it shows. */
    boolean isWide() {
        return area == Docks.Area.MAIN && this != WORLD && this != MAP;
    }
}
