package app.turnstone.things;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.edit.placing.Prefab;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.edit.placing.Scatter;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.value.Regions;
import app.turnstone.level.value.Rotations;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.RoadMaterials;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.MapWriter;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.find.UserData;
import app.turnstone.store.maps.MapStore;
import app.turnstone.things.indexed.TableLists;
import app.turnstone.things.indexed.TableSet;
import app.turnstone.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.commons.io.file.PathUtils;

/** Random edits of every kind, through the workspace and the real save. */
class EditProperties {
    private static final List<SpawnKind> TABLED =
            List.of(SpawnKind.ITEM, SpawnKind.ZOMBIE, SpawnKind.VEHICLE, SpawnKind.ANIMAL);
    private static final int KINDS_OF_EDIT = 16;

    @Property(seed = "4", tries = 16, shrinking = ShrinkingMode.OFF)
    void savingGivesTheModelBackAndUndoingGivesTheBytesBack(@ForAll long seed, @ForAll boolean ancient)
            throws IOException {
        Path home = Files.createTempDirectory("turnstone-edits");
        Path folder = home.resolve("Village");
        MapWriter.create(ancient ? Village.ancient() : Village.modern(), folder, Progress.NONE);
        Map<String, Digest> original = digests(folder);
        try (Workspace workspace =
                new Workspace(Runnable::run, new MapStore(new UserData(home.resolve("user")), new Disk()))) {
            workspace.open(folder, false, Progress.NONE, notice -> {}).join();
            Random random = new Random(seed);
            int made = 0;
            for (int step = 0; step < 4 * KINDS_OF_EDIT; step++) {
                Level before = workspace.map().orElseThrow().level();
                int kind = (step + Math.floorMod(seed, KINDS_OF_EDIT)) % KINDS_OF_EDIT;
                try {
                    workspace.edit("Edit", level -> edit(kind, Village.things(level), random));
                    made++;
                } catch (Refusal refusal) {
                    assertThat(workspace.map().orElseThrow().level()).isSameAs(before);
                }
                assertChangesAreComplete(before, workspace.map().orElseThrow().level());
            }
            assertThat(made).as("edits that were not refused").isGreaterThan(3 * KINDS_OF_EDIT);

            Level edited = workspace.map().orElseThrow().level();
            workspace.save(Progress.NONE).join();
            Level reloaded = LevelLoader.load(folder, Progress.NONE).level();
            assertThat(reloaded.damage()).isEmpty();
            assertThat(describe(reloaded)).containsExactlyElementsOf(describe(edited));
            assertReferencesHold(reloaded);
            assertThat(digests(folder)).isNotEqualTo(original);

            workspace.jumpTo(0);
            workspace.save(Progress.NONE).join();
            assertThat(digests(folder)).isEqualTo(original);
        } finally {
            PathUtils.deleteDirectory(home);
        }
    }

    private static Level edit(int kind, Things things, Random random) {
        Level level = things.level();
        List<Thing> all = new ArrayList<>(things.all().toList());
        Collections.shuffle(all, random);
        List<Thing> some = all.subList(0, Math.min(all.size(), 1 + random.nextInt(5)));
        List<ThingId> ids = some.stream().map(Thing::id).toList();
        Vec3 point = Village.at(random.nextDouble(-200, 200), random.nextDouble(-200, 200));
        SpawnKind spawns = pick(TABLED, random);
        int tables = TableSet.of(level, spawns).size();
        List<Integer> roads = level.get(LevelFile.ROADS).rows().ids().boxed().toList();
        return switch (kind) {
            case 0 -> things.transform(ids, pose -> pose.moved(point));
            case 1 -> things.transform(ids, pose -> pose.turned(Rotations.quaternion(point), Village.at(0, 0)));
            case 2 ->
                things.transform(
                        ids, pose -> pose.scaled(new Vec3(1.5f, 0.7f, -1.1f), Village.at(0, 0), pose.rotation()));
            case 3 -> things.remove(ids);
            case 4 -> things.add(some).level();
            case 5, 6 -> things.change(ids, thing -> retyped(thing, things, random));
            case 7 ->
                things.change(
                        ids,
                        thing -> thing.withAsset(Village.of(pick(List.of(Village.CRATE, Village.SNOWY_PINE), random))
                                .asset()
                                .orElseThrow()));
            case 8 ->
                things.add(Stream.of(
                                        NewThings.of(pick(NewThings.itemTypes(), random)),
                                        NewThings.navigationFlag(),
                                        NewThings.player(true),
                                        Village.of(Village.HOUSE))
                                .map(thing -> thing.movedTo(point))
                                .toList())
                        .level();
            case 9 ->
                things.add(new Scatter(40, 0, 30, true, random.nextInt(2) * 0.2, false)
                                .dab(
                                        level,
                                        List.of(Village.of(Village.PINE), Village.of(Village.CRATE)),
                                        point,
                                        25,
                                        List.of(),
                                        random.nextLong()))
                        .level();
            case 10 -> {
                Things other = Village.things(random.nextBoolean() ? Village.ancient() : Village.modern());
                Prefab prefab = Prefab.of(
                        other,
                        other.all()
                                .map(Thing::id)
                                .filter(id -> random.nextInt(3) == 0)
                                .toList());
                yield things.add(Prefab.read("The clipboard", prefab.toBytes())
                                .at(point, random.nextInt(4) * 30, things)
                                .toList())
                        .level();
            }
            case 11 ->
                roads.isEmpty() || random.nextBoolean()
                        ? RoadEdits.draw(
                                level,
                                List.of(point, Village.at(0, 0), Village.at(30, 70)),
                                random.nextInt(3),
                                Guid.NONE)
                        : RoadEdits.extend(
                                RoadEdits.insert(level, pick(roads, random), 0, random.nextDouble(0.1, 0.9)),
                                pick(roads, random),
                                random.nextBoolean(),
                                point);
            case 12 ->
                things.transform(
                        things.all(ThingKind.ROAD_JOINT)
                                .limit(2)
                                .flatMap(joint -> joint.id().handles().stream().limit(1))
                                .toList(),
                        pose -> pose.withPosition(point));
            case 13 ->
                tables > 1 && random.nextBoolean()
                        ? TableLists.remove(level, spawns, random.nextInt(tables))
                        : TableEdits.create(level, spawns, "Tåble " + random.nextInt(99));
            case 14 ->
                spawns == SpawnKind.ZOMBIE
                        ? TableEdits.changeZombie(
                                level,
                                random.nextInt(tables),
                                table -> table.withStrength(true, 900, 40, 2.5f)
                                        .withSlot(1, new ZombieTable.Slot(0.5f, List.of(7003))))
                        : TableEdits.change(
                                level,
                                spawns,
                                random.nextInt(tables),
                                table -> TableEdits.withChance(
                                        TableEdits.plusTier(table, "Rare"), 0, random.nextFloat()));
            default ->
                RoadEdits.withMaterial(
                        level.update(
                                LevelFile.LIGHTING,
                                file -> file.edit(light -> light.withSeaLevel(random.nextFloat(0.1f)))),
                        1,
                        new RoadMaterials.Entry(3, 1, 0.2f, 0, false));
        };
    }

    private static Thing retyped(Thing thing, Things in, Random random) {
        List<Attribute> editable = thing.attributes(in).stream()
                .filter(attribute -> attribute.type() != Attribute.Type.FACT)
                .toList();
        if (editable.isEmpty()) {
            return thing;
        }
        Attribute attribute = pick(editable, random);
        return thing.with(
                in,
                attribute.id(),
                switch (attribute.type()) {
                    case BOOL -> Boolean.toString(!Boolean.parseBoolean(attribute.text()));
                    case CHOICE -> pick(attribute.choices(), random);
                    case ASSET -> thing.kind() == ThingKind.BUILDABLE ? "7010" : Village.NOT_INSTALLED.toString();
                    case COLOUR -> "10 20 30 255";
                    case TEXT, FACT -> Integer.toString(random.nextInt(200));
                });
    }

    private static <T> T pick(List<T> values, Random random) {
        return values.get(random.nextInt(values.size()));
    }

    /** Whatever differs between two levels must be among the changes, or the views would go stale. */
    private static void assertChangesAreComplete(Level before, Level after) {
        Changes changes = Changes.between(before, after);
        Function<Level, Map<ThingId, List<Object>>> looks = level -> Village.things(level)
                .all()
                .collect(Collectors.toMap(
                        Thing::id,
                        thing -> List.of(
                                thing.pose(), thing.colour(), thing.asset().map(AssetRef::key))));
        Map<ThingId, List<Object>> expected = looks.apply(after);
        Map<ThingId, List<Object>> patched = looks.apply(before);
        changes.removed().forEach(patched::remove);
        Stream.concat(changes.added().stream(), changes.changed().stream())
                .forEach(id -> patched.put(id, expected.get(id)));
        assertThat(patched).isEqualTo(expected);
    }

    /** Everything that the level holds, in an order that does not depend on how files are sorted. */
    private static List<String> describe(Level level) {
        Things things = Village.things(level);
        Stream<String> placed = things.all()
                .map(thing -> thing.kind() + " " + thing.label() + " " + thing.pose() + " "
                        + thing.attributes(things).stream()
                                .map(attribute -> attribute.label() + "=" + attribute.text())
                                .toList());
        Stream<Object> rest = Stream.of(
                TABLED.stream().map(kind -> TableSet.of(level, kind)).toList(),
                level.get(LevelFile.ROADS).rows(),
                level.get(LevelFile.ROAD_MATERIALS).entries(),
                level.get(LevelFile.NAV_BOUNDS).areas(),
                level.get(LevelFile.LIGHTING).inForce(),
                level.config().trains(),
                level.carriedUnder("Environment/").entrySet().stream()
                        .map(file -> file.getKey() + Digest.of(file.getValue().read(1000)))
                        .toList());
        return Stream.concat(placed, rest.map(Object::toString)).sorted().toList();
    }

    private static void assertReferencesHold(Level level) {
        assertThat(level.get(LevelFile.OBJECTS).rows().stream().map(LevelObject::instanceId))
                .doesNotHaveDuplicates()
                .doesNotContain(0L);
        assertThat(level.hierarchy().items().stream().map(HierarchyItem::instanceId))
                .doesNotHaveDuplicates()
                .doesNotContain(0L);
        assertThat(level.get(LevelFile.OBJECTS).rows())
                .allMatch(object -> object.region() == Regions.of(object.position()));
        for (SpawnKind kind : TABLED) {
            assertThat(kind.points(level))
                    .allMatch(point -> TableSet.of(level, kind).has(point.table())
                            && point.region() == Regions.of(point.position()));
        }
        assertThat(level.config().trains())
                .allMatch(train ->
                        train.roadIndex() < level.get(LevelFile.ROADS).rows().size());
        int flags = level.get(LevelFile.NAV_FLAGS).rows().size();
        assertThat(level.get(LevelFile.NAV_BOUNDS).areas()).hasSize(flags);
        assertThat(level.has(LevelFile.navmesh(flags))).isFalse();
    }

    private static Map<String, Digest> digests(Path folder) throws IOException {
        Map<String, Digest> digests = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                digests.put(folder.relativize(file).toString(), Digest.of(Bytes.wrap(Files.readAllBytes(file))));
            }
        }
        return digests;
    }
}
