package app.turnstone.assets.schema;

import app.turnstone.assets.IdSpace;
import app.turnstone.base.Tables;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/**
 * The keys of one kind of asset or entry, from {@code tables/asset-keys.tsv}. References, forms, sentences and checks all derive from it.
 *
 * @param name such as {@code Dialogue}, {@code Response} or, with the entry's Type, {@code Condition.Item}
 * @param sentence how an entry reads, with its keys in braces; empty where it has no sentence
 */
public record AssetForm(String name, String label, String sentence, List<AssetKey> keys) {
    private static final Map<String, AssetForm> ALL = read();
    private static final Map<String, AssetForm> OF_ASSETS = new ConcurrentHashMap<>();
    private static final Set<String> OF_TYPES = Set.of(
            "NPC",
            "Dialogue",
            "Quest",
            "Vendor",
            "RewardsList",
            "ItemCurrency",
            "Spawn",
            "Crafting",
            "Gun",
            "Magazine",
            "Farm",
            "Arrest_End",
            "Redirector",
            "Airdrop",
            "CraftingBlacklist",
            "Level");

    public static AssetForm named(String name) {
        return Objects.requireNonNull(ALL.get(name), name);
    }

    /** For an asset's short type or class. One that the table does not know has no keys. */
    public static AssetForm ofType(String type) {
        return OF_ASSETS.computeIfAbsent(type, AssetForm::assemble);
    }

    /** The forms that an entry's Type chooses between; none where it has no Type. */
    public List<AssetForm> variants() {
        String family = family() + ".";
        return ALL.values().stream()
                .filter(form -> form.name.startsWith(family))
                .toList();
    }

    /** The name without the Type: {@code Condition}. */
    public String family() {
        return StringUtils.substringBefore(name, '.');
    }

    /** The Type alone: {@code Item}. Empty where it is missing or unknown. */
    public String variant() {
        return StringUtils.substringAfter(name, '.');
    }

    public Optional<AssetKey> key(String wanted) {
        for (AssetKey key : keys) {
            if (key.name().equals(wanted)) {
                return Optional.of(key);
            }
        }
        return Optional.empty();
    }

    /** The variant for a Type in any letter case, or else this form. */
    AssetForm withType(String type) {
        AssetForm exact = ALL.get(name + "." + type);
        return exact != null
                ? exact
                : variants().stream()
                        .filter(form -> form.variant().equalsIgnoreCase(type))
                        .findFirst()
                        .orElse(this);
    }

    private static AssetForm assemble(String type) {
        IdSpace space = IdSpace.ofShortType(type).orElseGet(() -> IdSpace.ofClass(type));
        String bare =
                Strings.CI.removeEnd(type, "Asset").replace("ObjectNPC", "NPC").replace("NPCRewards", "RewardsList");
        String own = space == IdSpace.ITEM ? Strings.CI.removeStart(bare, "Item") : bare;
        Optional<AssetForm> special =
                OF_TYPES.stream().filter(own::equalsIgnoreCase).findFirst().map(AssetForm::named);
        AssetForm general = space == IdSpace.NPC ? null : ALL.get(space.name());
        if (general == null || own.equals("NPC")) {
            return special.orElse(new AssetForm(type, "Asset", "", List.of()));
        }
        return special.map(form -> new AssetForm(
                        general.name,
                        form.label,
                        "",
                        Stream.concat(general.keys.stream(), form.keys.stream()).toList()))
                .orElse(general);
    }

    private static Map<String, AssetForm> read() {
        Map<String, AssetForm> forms = new LinkedHashMap<>();
        Tables.rows("asset-keys.tsv").stream()
                .collect(Collectors.groupingBy(row -> row.get(0), LinkedHashMap::new, Collectors.toList()))
                .forEach((name, rows) -> {
                    AssetForm family = forms.get(StringUtils.substringBefore(name, '.'));
                    List<AssetKey> shared = family == null ? List.of() : family.keys;
                    List<String> head = rows.get(0);
                    forms.put(
                            name,
                            new AssetForm(
                                    name,
                                    head.get(3),
                                    head.size() > 6 ? head.get(6) : "",
                                    Stream.of(
                                                    shared.stream().limit(1),
                                                    rows.stream().skip(1).map(AssetKey::of),
                                                    shared.stream().skip(1))
                                            .flatMap(keys -> keys)
                                            .toList()));
                });
        return forms;
    }
}
