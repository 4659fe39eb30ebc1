package app.turnstone.patch.merge;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Words;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.patch.match.Aspect;
import app.turnstone.patch.match.Parts;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** One merge while it runs: the three levels, the result so far, and the conflicts met. */
final class Merging {
    final Catalogue catalogue;

    /** Whether theirs was edited here, so that even the smallest difference is meant. */
    final boolean exact;

    final List<Conflict> conflicts = new ArrayList<>();
    final Set<String> notices = new LinkedHashSet<>();

    /** For areas and zombie tables: what each side's numbers are in the result. */
    final Map<ReferenceKind, ThreeVersions<Map<Integer, Integer>>> numbers = new EnumMap<>(ReferenceKind.class);

    /** A step may bring all three into one numbering for the steps after it. */
    ThreeVersions<Level> levels;

    Level result;

    private final ThreeVersions<Level> given;
    private final Function<Conflict, Side> choices;

    Merging(ThreeVersions<Level> levels, boolean exact, Catalogue catalogue, Function<Conflict, Side> choices) {
        this.given = levels;
        this.levels = levels;
        this.exact = exact;
        this.catalogue = catalogue;
        this.choices = choices;
        result = levels.ours();
    }

    <T> ThreeVersions<T> values(LevelFile<T> file) {
        return levels.map(level -> level.get(file));
    }

    boolean changed(Side side, LevelFile<?> file) {
        return !Parts.same(levels.base(), levels.get(side), file);
    }

    Side decide(Conflict conflict) {
        conflicts.add(conflict);
        return choices.apply(conflict);
    }

    /** For a value that has no place in the world. */
    Side decide(LevelFile<?> file, String what, String ours, String theirs) {
        return decide(Conflict.of(file, what, what, new Conflict.Version(ours), new Conflict.Version(theirs)));
    }

    void take(Side side, LevelFile<?> file) {
        result = result.withPartOf(levels.get(side), file);
    }

    /** Sets a side's work aside, before the files are merged. */
    void replace(Side side, Level level) {
        ThreeVersions<Level> old = levels;
        levels = ThreeVersions.of(each -> each == side ? level : old.get(each));
        result = levels.ours();
    }

    /** Where the value is what one side has, that side's file is taken as it is. */
    <T> void store(LevelFile<T> file, T value) {
        for (Level side : List.of(result, given.ours(), given.theirs())) {
            if ((side == result || side.part(file).isReadable())
                    && (side.get(file) == value || side.get(file).equals(value))) {
                result = result.withPartOf(side, file);
                return;
            }
        }
        result = result.with(file, value);
    }

    /** Takes the file from the side that changed it. */
    void whole(LevelFile<?> file) {
        take(levels.winner((a, b) -> Parts.same(a, b, file)).orElseGet(() -> decideWhole(file)), file);
    }

    Side decideWhole(LevelFile<?> file) {
        ThreeVersions<String> states = levels.map(level -> !level.has(file)
                ? "deleted"
                : Optional.ofNullable(level.part(file).damage())
                        .map(damage -> "damaged at byte " + damage.offset() + ": " + damage.cause())
                        .orElseGet(() -> Words.format(
                                "%s, %,d bytes",
                                !levels.base().has(file)
                                        ? "added"
                                        : Parts.same(levels.base(), level, file) ? "unchanged" : "changed",
                                Formats.encode(level.part(file)).size())));
        return decide(file, file.path(), states.ours(), states.theirs());
    }

    /** Merges a record value by value. Lists of ids and of tiers keep what either side added. */
    <T extends Record> T byAspect(LevelFile<?> file, String owner, ThreeVersions<T> records, List<Aspect> aspects) {
        T merged = records.ours();
        for (Aspect aspect : aspects) {
            ThreeVersions<Object> values = records.map(aspect::get);
            String what = owner.isEmpty() ? aspect.name() : owner + ", " + aspect.name();
            Object value = values.merged(() -> {
                if (aspect.equals(Aspect.TIERS)) {
                    return tiers(file, owner, records.map(table -> ((SpawnTable) table).tiers()));
                } else if (values.ours() instanceof List) {
                    return ThreeVersions.members(values.map(list -> List.<Object>copyOf((List<?>) list)));
                }
                return values.get(
                        aspect.equals(Aspect.EDITOR_TIME)
                                ? Side.OURS
                                : decide(file, what, aspect.text(values.ours()), aspect.text(values.theirs())));
            });
            merged = value.equals(values.ours()) ? merged : aspect.set(merged, value);
        }
        return merged;
    }

    private List<SpawnTable.Tier> tiers(LevelFile<?> file, String table, ThreeVersions<List<SpawnTable.Tier>> lists) {
        return ThreeVersions.byKey(lists, SpawnTable.Tier::name, tier -> {
            SpawnTable.Tier any = tier.ours().or(tier::theirs).orElseThrow();
            String what = table + ", tier " + any.name();
            if (tier.ours().isEmpty() || tier.theirs().isEmpty()) {
                ThreeVersions<String> states = tier.map(it -> it.isEmpty() ? "deleted" : "changed");
                return tier.get(decide(file, what, states.ours(), states.theirs()));
            }
            ThreeVersions<SpawnTable.Tier> all =
                    tier.map(it -> it.orElse(new SpawnTable.Tier(any.name(), Float.NaN, List.of())));
            ThreeVersions<Float> chances = all.map(SpawnTable.Tier::chance);
            return Optional.of(new SpawnTable.Tier(
                    any.name(),
                    chances.merged(() -> chances.get(decide(
                            file,
                            what + ", chance",
                            Words.format("%.1f%%", 100 * chances.ours()),
                            Words.format("%.1f%%", 100 * chances.theirs())))),
                    ThreeVersions.members(all.map(SpawnTable.Tier::ids))));
        });
    }
}
