package app.turnstone.ui.controls;

import app.turnstone.things.ThingKind;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The icon of each kind of thing. */
public final class Icons {
    private Icons() {}

    public static Ikon of(ThingKind kind) {
        return switch (kind) {
            case OBJECT, OLD_OBJECT -> MaterialDesignC.CUBE_OUTLINE;
            case BUILDABLE -> MaterialDesignW.WALL;
            case TREE -> MaterialDesignP.PINE_TREE;
            case ITEM_SPAWN -> MaterialDesignB.BAG_PERSONAL_OUTLINE;
            case ZOMBIE_SPAWN -> MaterialDesignS.SKULL_OUTLINE;
            case VEHICLE_SPAWN -> MaterialDesignC.CAR;
            case ANIMAL_SPAWN -> MaterialDesignP.PAW;
            case PLAYER_SPAWN -> MaterialDesignA.ACCOUNT;
            case VOLUME -> MaterialDesignS.SELECTION;
            case NODE -> MaterialDesignM.MAP_MARKER_OUTLINE;
            case ROAD_JOINT, ROAD_HANDLE -> MaterialDesignR.ROAD_VARIANT;
            case NAV_FLAG -> MaterialDesignF.FLAG_OUTLINE;
        };
    }
}
