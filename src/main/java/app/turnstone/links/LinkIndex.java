package app.turnstone.links;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Lazy;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.lang.ref.SoftReference;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Answers "what does this name?" and "who names this?", for one level and its catalogue. Immutable, and for any thread. */
public final class LinkIndex {
    public static final LinkIndex EMPTY = new LinkIndex(
            Level.EMPTY,
            Catalogue.EMPTY,
            AssetReferences.EMPTY,
            Collections.nCopies(LevelReferences.READERS.size(), List.of()),
            null);

    /** With so many assets missing under placed things, the cause is a mod and not a slip. */
    private static final int ABSENT_MOD = 5;

    private static volatile SoftReference<LinkIndex> recent = new SoftReference<>(EMPTY);

    private final Level level;
    private final Catalogue catalogue;
    private final AssetReferences assets;
    private final List<List<Reference>> byReader;
    private final Lazy<Map<String, List<Reference>>> levelByName = new Lazy<>(() -> ofLevel().stream()
            .flatMap(reference -> reference.names().map(name -> Map.entry(name, reference)))
            .collect(Collectors.groupingBy(
                    Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList()))));
    private final Lazy<MapNames> names;
    private final Lazy<AssetsInUse> inUse;
    private final Lazy<List<Reference>> missingPlaced = new Lazy<>(this::findMissingPlaced);
    private final Lazy<Boolean> lacksMod;

    private LinkIndex(
            Level level,
            Catalogue catalogue,
            AssetReferences assets,
            List<List<Reference>> byReader,
            @Nullable LinkIndex earlier) {
        this.level = level;
        this.catalogue = catalogue;
        this.assets = assets;
        this.byReader = byReader;
        Optional<LinkIndex> from = Optional.ofNullable(earlier);
        MapNames sameNames = from.filter(old -> MapNames.areTheSame(old.level, level))
                .flatMap(old -> old.names.known())
                .orElse(null);
        AssetsInUse sameUse = from.filter(old -> old.catalogue == catalogue && leadAlike(old.byReader, byReader))
                .flatMap(old -> old.inUse.known())
                .orElse(null);
        Boolean sameLack = from.filter(old -> sameNames != null && sameUse != null)
                .flatMap(old -> old.lacksMod.known())
                .orElse(null);
        lacksMod = new Lazy<>(() -> sameLack != null ? sameLack : findAbsentMod());
        names = new Lazy<>(() -> sameNames != null ? sameNames : new MapNames(level));
        inUse = new Lazy<>(() -> sameUse != null ? sameUse : new AssetsInUse(this));
    }

    /** Whether both name the same in the same order, however many things do so and wherever those stand. */
    private static boolean leadAlike(List<List<Reference>> one, List<List<Reference>> other) {
        return IntStream.range(0, one.size())
                .allMatch(reader -> one.get(reader).size() == other.get(reader).size()
                        && IntStream.range(0, one.get(reader).size())
                                .allMatch(i -> one.get(reader)
                                        .get(i)
                                        .leadsLike(other.get(reader).get(i))));
    }

    /** Starts from the index that was last asked for, so the cost follows what has changed since. */
    public static LinkIndex of(Level level, Catalogue catalogue) {
        LinkIndex index = Objects.requireNonNullElse(recent.get(), EMPTY).updated(level, catalogue);
        recent = new SoftReference<>(index);
        return index;
    }

    /** What a level's own files name, for callers that need no catalogue. As quick as {@link #of}. */
    public static List<Reference> ofLevel(Level level) {
        return of(level, Objects.requireNonNullElse(recent.get(), EMPTY).catalogue)
                .ofLevel();
    }

    /** The catalogue must have the level's own assets. */
    public LinkIndex updated(Level next, Catalogue nextCatalogue) {
        if (next == level && nextCatalogue == catalogue) {
            return this;
        }
        return new LinkIndex(
                next,
                nextCatalogue,
                nextCatalogue == catalogue ? assets : assets.updated(nextCatalogue),
                IntStream.range(0, byReader.size())
                        .mapToObj(i -> LevelReferences.READERS.get(i).updated(level, byReader.get(i), next))
                        .toList(),
                this);
    }

    public Level level() {
        return level;
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    public MapNames names() {
        return names.get();
    }

    /** The same object for as long as the catalogue stays and the level names the same, so it can stand for both. */
    public AssetsInUse inUse() {
        return inUse.get();
    }

    /** What the level's own files name. */
    public List<Reference> ofLevel() {
        return byReader.stream().flatMap(List::stream).toList();
    }

    public List<Reference> from(Asset asset) {
        return assets.from(asset);
    }

    /** Everything that names an asset: the level first, then the map's own assets, then others that all players have. */
    public List<Reference> usedBy(Asset asset) {
        String id = Integer.toString(asset.id());
        return Stream.of(asset.guid().toString(), asset.space() + " " + id, ReferenceKind.SPAWNED + " " + id)
                .distinct()
                .flatMap(this::named)
                .distinct()
                .filter(reference ->
                        reference.owner().map(catalogue::reachesPlayers).orElse(true)
                                && targets(reference).contains(asset))
                .sorted(Comparator.comparingInt((Reference reference) -> reference
                                .owner()
                                .map(owner -> catalogue.isInOpenMap(owner) ? 1 : 2)
                                .orElse(0))
                        .thenComparing(Reference::file))
                .toList();
    }

    /** What names an area, table, point or flag: the level, the map's own assets, and the others that the map leads to. */
    public List<Reference> naming(ReferenceKind kind, String value) {
        return named(Reference.name(kind, value))
                .filter(reference -> (kind != ReferenceKind.RESPAWN || reference.kind() == kind)
                        && reference
                                .owner()
                                .map(owner -> catalogue.isInOpenMap(owner) || inUse().contains(owner))
                                .orElse(true))
                .toList();
    }

    /** Flags are shared by every mod, so this has all assets that players have, but for story assets that the map never leads to. */
    public List<Reference> namingFlag(int flag) {
        return named(Reference.name(ReferenceKind.FLAG, Integer.toString(flag)))
                .filter(reference -> reference
                        .owner()
                        .filter(owner -> catalogue.isInOpenMap(owner)
                                || inUse().contains(owner)
                                || (owner.space() == IdSpace.ITEM && catalogue.reachesPlayers(owner)))
                        .isPresent())
                .toList();
    }

    /** Whether nothing installed uses this number as a flag, or as the id of a quest, which is a flag too. */
    public boolean isFreeFlag(int flag) {
        return named(Reference.name(ReferenceKind.FLAG, Integer.toString(flag)))
                        .findAny()
                        .isEmpty()
                && catalogue.find(IdSpace.NPC, flag).isEmpty();
    }

    /** What names one of the level's own tables. */
    public List<Reference> naming(SpawnKind kind, int index) {
        return switch (kind) {
            case ITEM -> naming(ReferenceKind.ITEM_TABLE, Integer.toString(index));
            case ZOMBIE ->
                level.get(LevelFile.ZOMBIE_TABLES).tables().stream()
                        .skip(index)
                        .limit(1)
                        .flatMap(table ->
                                naming(ReferenceKind.ZOMBIE_TABLE, Integer.toString(table.uniqueId())).stream())
                        .toList();
            case VEHICLE, ANIMAL, PLAYER -> List.of();
        };
    }

    /** What would name nothing once these things are gone. */
    public List<Reference> naming(Collection<ThingId> ids) {
        Set<ThingId> going = Set.copyOf(ids);
        Predicate<MapNames.Named> goes = named ->
                named.thing().filter(thing -> going.contains(thing.id())).isPresent();
        return names().all().stream()
                .filter(goes)
                .flatMap(named -> naming(named.kind(), named.value()).stream())
                .filter(reference -> names().find(reference.kind(), reference.value()).stream()
                                .allMatch(goes)
                        && !(reference.holder() instanceof Holder.InThings in && going.containsAll(in.ids())))
                .distinct()
                .toList();
    }

    /** The assets that a reference leads to. Only an id in a table that is rolled for several kinds of thing has more than one. */
    public List<Asset> targets(Reference reference) {
        // Not for a GUID, on which parsing would fail slowly.
        boolean byId = reference.kind() == ReferenceKind.SPAWNED && !reference.isByGuid();
        int id = byId ? NumberUtils.toInt(reference.value().strip()) : 0;
        return id > 0
                ? inUse().spaces(reference.owner().orElseThrow()).stream()
                        .flatMap(space -> catalogue.find(space, id).stream())
                        .toList()
                : reference.target(catalogue).stream().toList();
    }

    /** Whether it certainly leads nowhere. Without the game's assets, no asset can be called missing. */
    public boolean dangles(Reference reference) {
        ReferenceKind kind = reference.kind();
        if (kind == ReferenceKind.RESPONSE || kind == ReferenceKind.MESSAGE) {
            return NumberUtils.toInt(reference.value().strip())
                    >= AssetEntry.of(reference.owner().orElseThrow())
                            .entries(kind == ReferenceKind.RESPONSE ? "Responses" : "Messages")
                            .size();
        }
        return MapNames.covers(kind)
                ? names().find(kind, reference.value()).isEmpty()
                : kind.isAsset() && catalogue.hasGame() && targets(reference).isEmpty();
    }

    /** Whether a mod that the map needs is absent: one that it requires, or the source of many placed things. */
    public boolean lacksMod() {
        return lacksMod.get();
    }

    /** Placed things whose asset is not installed. */
    public List<Reference> missingPlaced() {
        return missingPlaced.get();
    }

    private List<Reference> findMissingPlaced() {
        return ofLevel().stream()
                .filter(reference -> reference.holder() instanceof Holder.InThings in
                        && dangles(reference)
                        && in.ids().get(0).kind().has(ThingKind.Trait.DRAWN_IN_PICTURES))
                .toList();
    }

    private boolean findAbsentMod() {
        return catalogue.hasGame()
                && (!catalogue
                                .missingWorkshopItems(level.config().requiredWorkshopIds())
                                .isEmpty()
                        || missingPlaced().size() >= ABSENT_MOD);
    }

    private Stream<Reference> named(String name) {
        return Stream.concat(levelByName.get().getOrDefault(name, List.of()).stream(), assets.naming(name).stream());
    }
}
