package app.turnstone.ui.things.palette;

import app.turnstone.assets.Asset;
import app.turnstone.assets.AssetSource;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Guid;
import app.turnstone.base.Lazy;
import app.turnstone.base.Query;
import app.turnstone.base.Refusal;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.value.Limit;
import app.turnstone.things.AssetRef;
import app.turnstone.things.NewThings;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.indexed.TableSet;
import app.turnstone.ui.controls.Icons;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.things.tools.Placeable;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** One tile of the palette. */
record PaletteEntry(
        Section section, Ikon icon, String detail, String words, Placeable placeable, Optional<AssetRef> asset) {
    PaletteEntry(Section section, Ikon icon, String detail, String words, Placeable placeable) {
        this(section, icon, detail, words, placeable, Optional.empty());
    }

    /** Names it among the favourites and the recent ones, in any map. */
    String key() {
        return asset.map(PaletteEntry::key).orElseGet(() -> section + " " + words);
    }

    static String key(AssetRef asset) {
        return asset.space() + " " + asset.key();
    }

    /** The groups that the palette can be narrowed to. */
    enum Section {
        ALL("Everything"),
        FAVOURITES("Favourites"),
        RECENT("Recently chosen"),
        USED("Used in this map"),
        OBJECTS("Objects"),
        TREES("Trees and resources"),
        BUILDABLES("Buildables"),
        SPAWNS("Spawn points"),
        MARKERS("Volumes, nodes, navigation"),
        PREFABS("Prefabs"),
        OTHERS("Items and other assets");

        private final String label;

        Section(String label) {
            this.label = label;
        }

        @Override
        public String toString() {
            return label;
        }
    }

    /** What matches a search. Assets that the map uses are offered even where they are not installed. */
    static List<PaletteEntry> find(Things things, Prefabs prefabs, Section section, String query) throws IOException {
        if (section == Section.OTHERS) {
            return things.catalogue().search(query).stream()
                    .filter(asset ->
                            !NewThings.isPlaceable(asset) || !things.catalogue().isReachable(asset))
                    .map(PaletteEntry::toLookAt)
                    .toList();
        }
        Map<String, AssetRef> used = new TreeMap<>();
        things.all().forEach(thing -> thing.asset().ifPresent(ref -> used.putIfAbsent(ref.space() + ref.key(), ref)));
        Stream<AssetRef> installed = things.catalogue().search(query).stream()
                .filter(asset ->
                        NewThings.isPlaceable(asset) && things.catalogue().isReachable(asset))
                // A map is mostly built of objects, so "lamp" finds those before the lamp that players craft.
                .sorted(Comparator.comparing(asset -> asset.space() == IdSpace.ITEM))
                .map(AssetRef::of);
        Stream<PaletteEntry> assets = section == Section.USED
                ? used.values().stream()
                        .sorted(Comparator.comparing(AssetRef::label))
                        .map(PaletteEntry::of)
                        .filter(entry -> SearchFields.matches(query, entry.words))
                : Stream.concat(
                        installed.map(PaletteEntry::of),
                        used.values().stream()
                                .filter(ref -> ref.asset() == null)
                                .map(PaletteEntry::of)
                                .filter(entry -> SearchFields.matches(query, entry.words)));
        Stream<PaletteEntry> saved = prefabs.names().stream()
                .map(name -> new PaletteEntry(
                        Section.PREFABS,
                        MaterialDesignG.GROUP,
                        "prefab",
                        name + " prefab",
                        new Placeable.Several(name, new Lazy<>(() -> prefabs.read(name)))));
        Stream<PaletteEntry> others = Stream.of(saved, spawns(things.level()), markers())
                .flatMap(entries -> entries)
                .filter(entry -> SearchFields.matches(query, entry.words));
        Query typed = Query.of(query);
        List<PaletteEntry> found = (section == Section.USED
                        ? assets
                        : query.isBlank() ? Stream.concat(assets, others) : Stream.concat(others, assets))
                .filter(entry -> entry.isIn(section))
                .sorted(Comparator.comparing(entry -> entry.fit(typed)))
                .toList();
        return found.isEmpty()
                ? typed(things.catalogue(), query)
                        .filter(entry -> entry.isIn(section))
                        .toList()
                : toldApart(found);
    }

    /** Assets that share a name go by that of their file. */
    private static List<PaletteEntry> toldApart(List<PaletteEntry> entries) {
        Map<String, Long> counts = entries.stream()
                .collect(Collectors.groupingBy(entry -> entry.placeable.label(), Collectors.counting()));
        return entries.stream()
                .map(entry -> entry.asset
                        .filter(ref -> counts.getOrDefault(ref.label(), 0L) > 1)
                        .flatMap(ref -> Optional.ofNullable(ref.asset())
                                .map(asset -> of(ref, asset.internalName().replace('_', ' '))))
                        .orElse(entry))
                .toList();
    }

    /** What was found by its id or GUID fits in no words, and is what was asked for. */
    private Query.Fit fit(Query typed) {
        boolean byId = asset.filter(ref -> typed.fit(String.valueOf(ref.id()), "") == Query.Fit.EXACT)
                .isPresent();
        return byId
                ? Query.Fit.EXACT
                : typed.fit(asset.map(AssetRef::asset).map(Asset::name).orElse(placeable.label()), words);
    }

    private static PaletteEntry toLookAt(Asset asset) {
        return new PaletteEntry(
                Section.OTHERS,
                MaterialDesignP.PACKAGE_VARIANT_CLOSED,
                describe(asset),
                "",
                new Placeable.Single(asset.label(), things -> {
                    throw new Refusal(asset.name() + " cannot be placed");
                }),
                Optional.of(AssetRef.of(asset)));
    }

    private static String describe(Asset asset) {
        String kind = StringUtils.capitalize(
                (asset.type() + " " + asset.category()).strip().toLowerCase(Locale.ROOT));
        return asset.source().kind() == AssetSource.Kind.GAME
                ? kind
                : kind + ", from " + asset.source().label();
    }

    private boolean isIn(Section wanted) {
        return wanted.compareTo(Section.USED) <= 0 || wanted == section;
    }

    /** Without the game, or for a mod that is not installed, an asset can still be placed by its GUID or id. */
    private static Stream<PaletteEntry> typed(Catalogue catalogue, String query) {
        Guid guid = Guid.parse(query).orElse(Guid.NONE);
        int id = NumberUtils.toInt(query.strip());
        return guid.isNone() && (id < 1 || id > Limit.SHORT)
                ? Stream.empty()
                : Stream.of(IdSpace.OBJECT, IdSpace.RESOURCE, IdSpace.ITEM)
                        .filter(space -> guid.isNone() || space != IdSpace.ITEM)
                        .map(space -> of(AssetRef.resolve(catalogue, guid, space, guid.isNone() ? id : 0)));
    }

    private static PaletteEntry of(AssetRef ref) {
        return of(ref, ref.label());
    }

    private static PaletteEntry of(AssetRef ref, String label) {
        ThingKind kind = NewThings.of(ref).kind();
        Asset asset = ref.asset();
        return new PaletteEntry(
                kind == ThingKind.TREE
                        ? Section.TREES
                        : kind == ThingKind.BUILDABLE ? Section.BUILDABLES : Section.OBJECTS,
                Icons.of(kind),
                asset == null ? "not installed" : describe(asset),
                ref.label() + " " + ref.id() + " "
                        + (asset == null
                                ? ref.key()
                                : asset.internalName() + " " + asset.type() + " " + asset.category()),
                new Placeable.Single(label, things -> NewThings.of(ref)),
                Optional.of(ref));
    }

    private static Stream<PaletteEntry> spawns(Level level) {
        Stream<PaletteEntry> points = Stream.of(SpawnKind.values()).flatMap(kind -> {
            TableSet tables = TableSet.of(level, kind);
            // A kind with no table yet offers a point that brings a first one along.
            return tables.size() == 0 && kind != SpawnKind.PLAYER
                    ? Stream.of(single(
                            Section.SPAWNS,
                            kind.label() + " spawn",
                            "the first of its kind",
                            things -> NewThings.spawn(
                                    TableSet.of(things.level(), kind).size() > 0
                                            ? things.level()
                                            : TableEdits.create(things.level(), kind, kind.label() + "s"),
                                    kind,
                                    0),
                            ThingKind.of(kind)))
                    : IntStream.range(0, tables.size())
                            .mapToObj(index -> single(
                                    Section.SPAWNS,
                                    tables.name(index),
                                    ThingKind.of(kind).counted(1),
                                    things -> NewThings.spawn(things.level(), kind, index),
                                    ThingKind.of(kind)));
        });
        return Stream.concat(
                Stream.of(false, true)
                        .map(NewThings::player)
                        .map(thing ->
                                single(Section.SPAWNS, thing.label(), "player spawn", things -> thing, thing.kind())),
                points);
    }

    private static Stream<PaletteEntry> markers() {
        return Stream.concat(
                Stream.of(single(
                        Section.MARKERS,
                        "Navigation area",
                        "flag",
                        things -> NewThings.navigationFlag(),
                        ThingKind.NAV_FLAG)),
                NewThings.itemTypes().stream()
                        .map(NewThings::of)
                        .sorted(Comparator.comparing(Thing::label))
                        .map(thing -> single(
                                Section.MARKERS,
                                thing.label(),
                                thing.kind().counted(1),
                                things -> thing,
                                thing.kind())));
    }

    private static PaletteEntry single(
            Section section, String label, String detail, Function<Things, Thing> make, ThingKind kind) {
        return new PaletteEntry(
                section, Icons.of(kind), detail, label + " " + detail, new Placeable.Single(label, make));
    }
}
