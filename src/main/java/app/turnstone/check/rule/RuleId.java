package app.turnstone.check.rule;

import app.turnstone.base.Refusal;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names a rule. Its key is printed, given to --rule and stored in acknowledgements, so a released key never changes. */
public enum RuleId {
    FILE_LETTER_CASE("file.letter-case"),
    FILE_LFS_POINTER("file.lfs-pointer"),
    FILE_CONFLICT_MARKERS("file.conflict-markers"),
    FILE_ABORTS_LOAD("file.aborts-load"),
    FILE_DAMAGED("file.damaged"),
    FILE_ZERO_FILLED("file.zero-filled"),
    FILE_MISSING("file.missing"),
    FILE_TRAILING_BYTES("file.trailing-bytes"),
    GIT_UNPREPARED("git.unprepared"),
    GIT_UNMERGED("git.unmerged"),
    CONFIG_REJECTED("config.rejected"),
    CONFIG_NULL_LIST("config.null-list"),
    CONFIG_IGNORED_KEY("config.ignored-key"),
    CONFIG_DOUBTFUL_VALUE("config.doubtful-value"),
    CONFIG_SKIPPED_OVERRIDE("config.skipped-override"),
    CONFIG_OUT_OF_RANGE("config.out-of-range"),
    CONFIG_MISFIT_MAGAZINE("config.misfit-magazine"),
    CONFIG_OVERFULL_LOADOUT("config.overfull-loadout"),
    CONFIG_BAD_VERSION("config.bad-version"),
    CONFIG_SKIPPED_TRAIN("config.skipped-train"),
    CONFIG_EMPTY_LOADOUT("config.empty-loadout"),
    TERRAIN_OVERWRITTEN_TILES("terrain.overwritten-tiles"),
    TERRAIN_UNLISTED_TILES("terrain.unlisted-tiles"),
    TERRAIN_MISSING_TILES("terrain.missing-tiles"),
    TERRAIN_CRACKED_EDGES("terrain.cracked-edges"),
    TERRAIN_WRONG_SIZE("terrain.wrong-size"),
    TERRAIN_NO_GROUND("terrain.no-ground"),
    TERRAIN_BELOW_FLOOR("terrain.below-floor"),
    TERRAIN_FALLBACK("terrain.fallback"),
    RECORD_NOT_A_NUMBER("record.not-a-number"),
    RECORD_MISFILED("record.misfiled"),
    RECORD_DUPLICATE_ID("record.duplicate-id"),
    RECORD_LOW_ID_COUNTER("record.low-id-counter"),
    RECORD_MISREAD_ITEM("record.misread-item"),
    RECORD_WHITE_FOG("record.white-fog"),
    RECORD_TWINS("record.twins"),
    THING_FLOATING("thing.floating"),
    THING_BURIED("thing.buried"),
    TREE_ON_ROAD("tree.on-road"),
    BUILDING_IN_BUILDING("building.in-building"),
    BUILDING_ON_ROAD("building.on-road"),
    BUILDING_HALF_BURIED("building.half-buried"),
    ROAD_TOO_STEEP("road.too-steep"),
    TREE_IN_BUILDING("tree.in-building"),
    GROUP_MISSING_MEMBER("group.missing-member"),
    MAP_BUILT_IN_TRIGGERS("map.built-in-triggers"),
    NAVIGATION_OVERLAP("navigation.overlap"),
    NAVIGATION_NO_MESH("navigation.no-mesh"),
    NAVIGATION_MARGIN("navigation.margin"),
    NAVIGATION_STALE("navigation.stale"),
    NAVIGATION_STRANDED("navigation.stranded"),
    REACH_FINDING("reach.finding"),
    FOLIAGE_STALE("foliage.stale"),
    FOLIAGE_MISSING_ASSET("foliage.missing-asset"),
    ASSETS_UNCHECKED("assets.unchecked"),
    ASSETS_MISSING_DEPENDENCY("assets.missing-dependency"),
    ASSETS_MISSING("assets.missing"),
    ASSETS_MISSING_REFERENCE("assets.missing-reference"),
    ASSETS_UNDECLARED_DEPENDENCY("assets.undeclared-dependency"),
    ASSETS_NOT_LOADED("assets.not-loaded"),
    ASSETS_DAMAGED_BUNDLE("assets.damaged-bundle"),
    ASSETS_ABSENT_BUNDLE("assets.absent-bundle"),
    ASSETS_LETTER_CASE("assets.letter-case"),
    ASSETS_STALE_HASH("assets.stale-hash"),
    ASSETS_INVISIBLE_ROAD("assets.invisible-road"),
    ASSETS_NO_GUID("assets.no-guid"),
    LINK_DANGLING("link.dangling"),
    LINK_BEYOND_COUNT("link.beyond-count"),
    LINK_NO_LOGIC("link.no-logic"),
    LINK_MISSING_TEXT("link.missing-text"),
    LINK_SAME_NAME("link.same-name"),
    STORY_LOOSE_QUEST("story.loose-quest"),
    STORY_HIDDEN_MESSAGE("story.hidden-message"),
    STORY_UNSET_FLAG("story.unset-flag"),
    STORY_VENDOR_PROFIT("story.vendor-profit"),
    TELEPORT_NO_EXIT("teleport.no-exit"),
    TELEPORT_BAD_ARRIVAL("teleport.bad-arrival"),
    ZOMBIE_IGNORED_SETTING("zombie.ignored-setting"),
    SPAWN_IN_KILL_VOLUME("spawn.in-kill-volume"),
    SPAWN_TABLE_RANGE("spawn.table-range"),
    SPAWN_EMPTY_TIER("spawn.empty-tier"),
    SPAWN_CHANCES("spawn.chances"),
    SPAWN_NO_PLAYER("spawn.no-player"),
    SPAWN_UNDER_GROUND("spawn.under-ground"),
    SPAWN_IN_SOLID("spawn.in-solid"),
    SPAWN_UNDER_WATER("spawn.under-water"),
    SPAWN_OUT_OF_BOUNDS("spawn.out-of-bounds"),
    SPAWN_OUTSIDE_NAVIGATION("spawn.outside-navigation"),
    SPAWN_OUT_OF_REACH("spawn.out-of-reach"),
    SPAWN_YIELDS_NOTHING("spawn.yields-nothing"),
    HORDE_NO_WAVE("horde.no-wave"),
    ARENA_CENTRE_OUT_OF_BOUNDS("arena.centre-out-of-bounds"),
    ARENA_TOO_FEW_SPAWNS("arena.too-few-spawns"),
    ARENA_MIN_PLAYERS("arena.min-players"),
    ARENA_UNSAFE_SPAWN("arena.unsafe-spawn"),
    ARENA_LOBBY_IN_PLAY("arena.lobby-in-play"),
    ARENA_NEVER_CLOSES("arena.never-closes"),
    ARENA_TIMER_WRAPS("arena.timer-wraps"),
    ARENA_LIMITS("arena.limits"),
    TEAM_UNUSABLE("team.unusable"),
    ARENA_COLLAPSE("arena.collapse"),
    ARENA_IDLE_AIRDROP("arena.idle-airdrop"),
    ARENA_UNUSED("arena.unused"),
    RELEASE_VERSION_UNCHANGED("release.version-unchanged");

    private final String key;

    RuleId(String key) {
        this.key = key;
    }

    public static RuleId withKey(String key) {
        return Stream.of(values())
                .filter(id -> id.key.equals(key))
                .findFirst()
                .orElseThrow(() -> new Refusal("There is no rule " + key + ". The rules are "
                        + Stream.of(values()).map(RuleId::key).collect(Collectors.joining(", "))));
    }

    public String key() {
        return key;
    }

    @Override
    public String toString() {
        return key;
    }
}
