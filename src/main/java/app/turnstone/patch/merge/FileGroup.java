package app.turnstone.patch.merge;

import app.turnstone.format.foliage.Foliage;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.world.Lighting;
import app.turnstone.level.world.RoadMaterials;
import app.turnstone.patch.match.Aspect;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The files that are merged together, because they refer to each other. Any other file is taken whole. */
enum FileGroup {
    OBJECTS("Objects", ThingMerges::objects, LevelFile.OBJECTS),
    TREES("Trees", ThingMerges::trees, LevelFile.TREES),
    BUILDABLES("Buildables", ThingMerges::buildables, LevelFile.BUILDABLES),
    ITEMS_AND_ZOMBIES(
            "Item and zombie spawns",
            SpawnMerge::itemsAndZombies,
            LevelFile.ITEM_TABLES,
            LevelFile.ITEM_POINTS,
            LevelFile.ZOMBIE_TABLES,
            LevelFile.ZOMBIE_POINTS),
    VEHICLES("Vehicle spawns", merging -> SpawnMerge.of(merging, SpawnKind.VEHICLE), LevelFile.VEHICLES),
    ANIMALS("Animal spawns", merging -> SpawnMerge.of(merging, SpawnKind.ANIMAL), LevelFile.ANIMALS),
    PLAYERS("Player spawns", merging -> SpawnMerge.of(merging, SpawnKind.PLAYER), LevelFile.PLAYERS),
    ROADS("Roads and settings", RoadMerge::withConfig, LevelFile.ROADS, LevelFile.CONFIG),
    ROAD_MATERIALS("Road materials", FileGroup::roadMaterials, LevelFile.ROAD_MATERIALS),
    NAVIGATION("Navigation", NavigationMerge::of, LevelFile.NAV_FLAGS, LevelFile.NAV_BOUNDS, LevelFile.NAV_ZOMBIES),
    GROUND(
            "Terrain, volumes and nodes",
            FileGroup::ground,
            LevelFile.HIERARCHY,
            LevelFile.NODES,
            LevelFile.CONVERTED_MARKER),
    FOLIAGE("Foliage", FoliageMerge::of, LevelFile.FOLIAGE),
    LIGHTING("Lighting", FileGroup::lighting, LevelFile.LIGHTING),
    INFO(
            "Size and type",
            merging -> merging.store(
                    LevelFile.INFO, merging.byAspect(LevelFile.INFO, "", merging.values(LevelFile.INFO), Aspect.INFO)),
            LevelFile.INFO),
    TEAM("The team's file", merging -> JsonMerge.carried(merging, LevelFile.TEAM), LevelFile.TEAM);

    private static final Pattern MESH =
            Pattern.compile("Environment/Navigation_(1?[1-9]?\\d|10\\d|2[0-4]\\d|25[0-5])\\.dat");

    final String label;
    final Consumer<Merging> merge;
    private final Set<LevelFile<?>> files;

    FileGroup(String label, Consumer<Merging> merge, LevelFile<?>... files) {
        this.label = label;
        this.merge = merge;
        this.files = Set.of(files);
    }

    static Optional<FileGroup> of(LevelFile<?> file) {
        return switch (file.kind()) {
            case HEIGHTS, SPLATS, HOLES, LEGACY_IMAGE -> Optional.of(GROUND);
            default ->
                Foliage.isTileFile(file)
                        ? Optional.of(FOLIAGE)
                        : MESH.matcher(file.path()).matches()
                                ? Optional.of(NAVIGATION)
                                : Stream.of(values())
                                        .filter(group -> group.files.contains(file))
                                        .findFirst();
        };
    }

    private static void ground(Merging merging) {
        TerrainMerge.of(merging);
        ThingMerges.hierarchy(merging);
        ThingMerges.legacyNodes(merging);
        LevelFile.fixedFiles().stream()
                .filter(file -> file.kind() == LevelFile.Kind.LEGACY_IMAGE)
                .forEach(merging::whole);
        merging.take(
                merging.changed(Side.OURS, LevelFile.CONVERTED_MARKER) ? Side.OURS : Side.THEIRS,
                LevelFile.CONVERTED_MARKER);
    }

    private static void lighting(Merging merging) {
        ThreeVersions<Lighting> files = merging.values(LevelFile.LIGHTING);
        Lighting merged = merging.byAspect(LevelFile.LIGHTING, "", files.map(Lighting::inForce), Aspect.LIGHTING);
        merging.store(LevelFile.LIGHTING, files.ours().edit(unused -> merged));
    }

    /** Entry i belongs to texture i of the map's Roads.unity3d, so entries never change places. */
    private static void roadMaterials(Merging merging) {
        ThreeVersions<RoadMaterials> files = merging.values(LevelFile.ROAD_MATERIALS);
        ThreeVersions<Integer> counts = files.map(file -> file.entries().size());
        merging.store(
                LevelFile.ROAD_MATERIALS,
                new RoadMaterials(
                        files.ours().version(),
                        IntStream.range(0, counts.merged(() -> Math.max(counts.ours(), counts.theirs())))
                                .mapToObj(i -> merging.byAspect(
                                        LevelFile.ROAD_MATERIALS,
                                        "Road material " + i,
                                        files.map(file -> file.get(i)),
                                        Aspect.ROAD_MATERIAL))
                                .toList()));
    }
}
