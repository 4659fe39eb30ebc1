package app.turnstone.things;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Lazy;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LegacyNodes;
import app.turnstone.things.indexed.TableSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The placed things of one level. Every edit takes a batch, gives the next level, and is refused whole or not at all. */
public final class Things {
    /** Far outside any level, and still exact to a decimetre in the seven digits of the hierarchy. */
    public static final int MAX_COORDINATE = 100_000;

    /** A level with things added, and their ids in it, kind by kind. */
    public record Added(Level level, List<ThingId> ids) {}

    private final Level level;
    private final Catalogue catalogue;
    private final Lazy<List<HierarchyItem>> pendingNodes;
    private final Map<SpawnKind, TableSet> tables = new ConcurrentHashMap<>();

    /** The catalogue gives names, and is needed to upgrade old trees; {@link Catalogue#EMPTY} does for the rest. */
    public Things(Level level, Catalogue catalogue) {
        this.level = level;
        this.catalogue = catalogue;
        pendingNodes = new Lazy<>(() -> level.get(LevelFile.NODES).pending());
    }

    /** Adds to the hierarchy what the game makes of legacy nodes at every load, and switches those off. Ids stay. */
    public static Level convertLegacyNodes(Level level) {
        List<HierarchyItem> pending = level.get(LevelFile.NODES).pending();
        return pending.isEmpty()
                ? level
                : level.update(LevelFile.NODES, LegacyNodes::retired)
                        .update(LevelFile.HIERARCHY, hierarchy -> hierarchy.plus(pending));
    }

    /** With Trees.dat in the form that stores rotation and scale. Refuses where a tree's GUID is not known. */
    public Level withNewestTrees() {
        return level.get(LevelFile.TREES).storesTransforms() ? level : new TreeThing.Store().upgraded(this);
    }

    public Level level() {
        return level;
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    /** The things of another level, with the same assets. */
    public Things on(Level other) {
        return other == level ? this : new Things(other, catalogue);
    }

    /** Kind by kind, in file order. Legacy nodes come as the volumes and nodes that they become. */
    public Stream<Thing> all() {
        return Stream.of(ThingKind.values()).flatMap(this::all);
    }

    public Stream<Thing> all(ThingKind kind) {
        return kind.store().all(this);
    }

    public Optional<Thing> find(ThingId id) {
        return Optional.ofNullable(id.kind().store().find(this, id));
    }

    /** Those that exist, in the order given. */
    public List<Thing> find(Collection<ThingId> ids) {
        return ids.stream().flatMap(id -> find(id).stream()).toList();
    }

    /** Stores changed versions of this level's own things. */
    public Level replace(Collection<Thing> things) {
        List<Thing> changed = things.stream()
                .filter(thing -> !thing.equals(find(thing.id()).orElse(thing)))
                .toList();
        return byKind(
                sane(changed),
                Thing::kind,
                (in, group) -> group.get(0).kind().store().replace(in, group));
    }

    public Level change(Collection<ThingId> ids, UnaryOperator<Thing> change) {
        return replace(find(ids).stream().map(change).toList());
    }

    /** Moves, turns or scales. Each thing takes what it can store of its new pose. */
    public Level transform(Collection<ThingId> ids, UnaryOperator<Pose> change) {
        return change(ids, thing -> thing.withPose(change.apply(thing.pose())));
    }

    /** Also keeps trains on their roads, and renumbers navigation meshes. */
    public Level remove(Collection<ThingId> ids) {
        List<ThingId> present =
                ids.stream().distinct().filter(id -> find(id).isPresent()).toList();
        return byKind(
                present,
                ThingId::kind,
                (in, group) -> group.get(0).kind().store().remove(in, group));
    }

    /**
     * Adds new things, or copies of those of any level, under fresh ids. Spawn points bring the tables that this level
     * lacks, and the joints of one road become one road.
     */
    public Added add(Collection<Thing> things) {
        List<ThingId> ids = new ArrayList<>();
        Level next = byKind(
                sane(things),
                Thing::kind,
                (in, group) -> group.get(0).kind().store().add(in, group, ids::add));
        return new Added(next, List.copyOf(ids));
    }

    private static Collection<Thing> sane(Collection<Thing> things) {
        for (Thing thing : things) {
            Vec3 at = thing.position();
            if (!(Math.max(Math.abs(at.x()), Math.max(Math.abs(at.y()), Math.abs(at.z()))) <= MAX_COORDINATE)) {
                throw new Refusal(String.format(
                        Locale.ROOT, "%s would lie more than %,d m from the centre", thing.label(), MAX_COORDINATE));
            }
        }
        return things;
    }

    private <T> Level byKind(
            Collection<T> values, Function<T, ThingKind> kindOf, BiFunction<Things, List<T>, Level> edit) {
        Things current = this;
        for (List<T> group : values.stream()
                .collect(Collectors.groupingBy(kindOf, TreeMap::new, Collectors.toList()))
                .values()) {
            current = current.on(edit.apply(current, group));
        }
        return current.level;
    }

    List<HierarchyItem> pendingNodes() {
        return pendingNodes.get();
    }

    TableSet tables(SpawnKind kind) {
        return tables.computeIfAbsent(kind, wanted -> TableSet.of(level, wanted));
    }
}
