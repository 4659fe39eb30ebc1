package app.turnstone.links;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Refusal;
import app.turnstone.config.Loadout;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.value.Rows;
import app.turnstone.level.world.NavFlags;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.indexed.TableLists;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.pcollections.TreePVector;

/** Points references at something else, touching only the value in question. */
public final class Retargeting {
    private Retargeting() {}

    /** Whether the level holds it, or one of the map's own assets. */
    public static boolean isOurs(Reference reference, Catalogue catalogue) {
        return reference.owner().map(catalogue::isInOpenMap).orElse(true);
    }

    /** For a reference that is ours. Of the level's tables and settings, only those that name a spawn table. */
    public static Level to(Level level, Reference reference, String value) {
        Holder holder = reference.holder();
        if (holder instanceof Holder.InAsset in) {
            return AssetDraft.edit(
                    level, in.asset(), draft -> draft.set(in.entry(), in.key().name(), value));
        } else if (holder instanceof Holder.InThings in) {
            return withKey(level, in.ids().get(0), reference.key(), value);
        } else if (holder instanceof Holder.InSetting in) {
            List<Loadout> old = level.config().loadouts(in.label());
            return level.update(
                    LevelFile.CONFIG,
                    config -> config.withLoadouts(
                            in.label(),
                            TreePVector.from(old)
                                    .with(
                                            in.index(),
                                            new Loadout(
                                                    Integer.parseInt(value),
                                                    old.get(in.index()).amount()))));
        }
        Holder.InTable in = (Holder.InTable) holder;
        int id = Integer.parseInt(value);
        if (in.kind() != SpawnKind.ZOMBIE) {
            return TableLists.withTables(
                    level,
                    in.kind(),
                    tables -> tables.with(in.index(), tables.get(in.index()).withSpawnAssetId(id)));
        }
        return level.update(LevelFile.ZOMBIE_TABLES, file -> {
            ZombieTable table = file.tables().get(in.index());
            return file.withTables(TreePVector.from(file.tables()).with(in.index(), table.withRewards(id, table.xp())));
        });
    }

    /** Refuses to remove areas where that would misdirect an asset that is not the map's own, and so cannot follow. */
    public static void requireAreasCanGo(LinkIndex index, Collection<ThingId> ids) {
        Rows<NavFlags.Flag> flags = index.level().get(LevelFile.NAV_FLAGS).rows();
        int first = ids.stream()
                .filter(id -> id.kind() == ThingKind.NAV_FLAG)
                .mapToInt(id -> flags.indexOf(id.row()))
                .min()
                .orElse(flags.size());
        List<Reference> stuck = IntStream.range(first, flags.size() - 1 > first ? flags.size() : first)
                .boxed()
                .flatMap(area -> index.naming(ReferenceKind.AREA, area.toString()).stream())
                .filter(reference -> !isOurs(reference, index.catalogue()))
                .toList();
        if (!stuck.isEmpty()) {
            throw new Refusal(
                    "Later areas would get other numbers, and " + Reference.holders(stuck, 3)
                            + " cannot follow, not being this map's own. Make the map's own copy in Story first, or move the area aside and turn its zombies off");
        }
    }

    /** Sets a key of a volume or node. */
    public static Level withKey(Level level, ThingId id, String key, String value) {
        return Things.convertLegacyNodes(level)
                .update(
                        LevelFile.HIERARCHY,
                        hierarchy -> hierarchy.withItems(hierarchy
                                .items()
                                .with(id.row(), hierarchy.items().get(id.row()).with(key, value))));
    }
}
