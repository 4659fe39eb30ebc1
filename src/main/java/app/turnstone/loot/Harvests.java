package app.turnstone.loot;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.Dat;
import app.turnstone.assets.IdSpace;
import app.turnstone.config.Gameplay;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.Tree;
import app.turnstone.links.Holder;
import app.turnstone.links.LinkIndex;
import app.turnstone.links.Reference;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;

/** What things drop when they are felled, broken, used or killed. */
final class Harvests {
    /** Reads an asset's drops, and hands over each roll with how often it is made. */
    @FunctionalInterface
    interface Drops {
        void read(Dat body, ObjDoubleConsumer<Yield.Roll> add);
    }

    private Harvests() {}

    static List<Yield> of(HostedMap map, Rolls rolls) {
        Gameplay settings = map.gameplay();
        float factor = settings.number("Objects.Resource_Drops_Multiplier");
        Map<Asset, List<ThingId>> trees = new LinkedHashMap<>();
        Map<Asset, List<ThingId>> objects = new LinkedHashMap<>();
        for (Reference placed : LinkIndex.ofLevel(map.level())) {
            if (placed.holder() instanceof Holder.InThings in && in.ids().get(0).kind() == ThingKind.TREE) {
                placed.target(map.catalogue())
                        .ifPresent(asset -> trees.computeIfAbsent(asset, unused -> new ArrayList<>())
                                .addAll(in.ids()));
            } else if (placed.holder() instanceof Holder.InThings in
                    && in.ids().get(0).kind() == ThingKind.OBJECT) {
                placed.target(map.catalogue())
                        .filter(asset -> settings.bool("Objects.Allow_Holiday_Drops") || !isSeasonal(asset))
                        .ifPresent(asset -> objects.computeIfAbsent(asset, unused -> new ArrayList<>())
                                .addAll(in.ids()));
            }
        }
        Rows<Tree> treeRows = map.level().get(LevelFile.TREES).rows();
        Rows<LevelObject> objectRows = map.level().get(LevelFile.OBJECTS).rows();
        List<Yield> yields = new ArrayList<>();
        trees.forEach((asset, places) -> resource(
                asset.body(),
                rolls,
                factor,
                placed(Source.RESOURCES, asset, places, row -> treeRows.get(row).position(), yields)));
        objects.forEach((asset, places) -> object(
                asset.body(),
                rolls,
                placed(Source.OBJECTS, asset, places, row -> objectRows.get(row).position(), yields)));
        return yields;
    }

    /** The drops of the vehicles or animals that these yields bring. */
    static List<Yield> ofCreatures(List<Yield> alive, Catalogue catalogue, Drops drops, Source source) {
        List<Yield> yields = new ArrayList<>();
        for (Yield from : alive) {
            // Many vehicles leave the same scrap, so each roll is listed once for a table.
            Map<Yield.Roll, Double> times = new LinkedHashMap<>();
            from.roll()
                    .odds()
                    .forEach((creature, chance) -> creature.asset(catalogue)
                            .ifPresent(asset -> drops.read(
                                    asset.body(), (roll, each) -> times.merge(roll, chance * each, Double::sum))));
            times.forEach((roll, each) -> yields.add(from.leadingTo(source, from.name(), roll, each)));
        }
        return yields;
    }

    private static ObjDoubleConsumer<Yield.Roll> placed(
            Source source, Asset asset, List<ThingId> places, IntFunction<Vec3> position, List<Yield> yields) {
        return (roll, times) -> {
            if (!roll.odds().isEmpty()) {
                yields.add(Yield.at(
                        isSeasonal(asset) ? Source.HOLIDAYS : source,
                        asset.name(),
                        roll,
                        places.stream()
                                .map(id -> new Yield.Spot(position.apply(id.row()), times))
                                .toList()));
            }
        };
    }

    private static boolean isSeasonal(Asset asset) {
        return asset.body()
                .text("Holiday_Restriction")
                .filter(name -> !name.isBlank() && !name.strip().equalsIgnoreCase("None"))
                .isPresent();
    }

    private static void resource(Dat body, Rolls rolls, float factor, ObjDoubleConsumer<Yield.Roll> add) {
        int table = body.id("Reward_ID");
        if (body.has("Forage")) {
            add.accept(table != 0 ? rolls.of(table, IdSpace.ITEM) : rolls.ofItem(body.id("Log")), 1);
        } else if (table != 0) {
            add.accept(
                    rolls.of(table, IdSpace.ITEM),
                    Counts.drops(body.integer("Reward_Min", 6), body.integer("Reward_Max", 9), factor));
        } else {
            add.accept(rolls.ofItem(body.id("Log")), Counts.drops(3, 6, factor));
            add.accept(rolls.ofItem(body.id("Stick")), Counts.drops(2, 4, factor));
        }
    }

    private static void object(Dat body, Rolls rolls, ObjDoubleConsumer<Yield.Roll> add) {
        String use = body.text("Interactability").orElse("").strip();
        String prefix = use.equalsIgnoreCase("Rubble") ? "Interactability_" : "Rubble_";
        if (use.equalsIgnoreCase("Rubble") || body.has("Rubble")) {
            add.accept(
                    rolls.of(body.id(prefix + "Reward_ID"), IdSpace.ITEM),
                    Math.max(0, Math.min(1, body.number(prefix + "Reward_Probability", 1)))
                            * Counts.drops(
                                    body.integer(prefix + "Rewards_Min", 1),
                                    body.integer(prefix + "Rewards_Max", 1),
                                    1));
        }
        if (use.equalsIgnoreCase("Dropper") && body.id("Interactability_Reward_ID") != 0) {
            add.accept(rolls.of(body.id("Interactability_Reward_ID"), IdSpace.ITEM), 1);
        } else if (use.equalsIgnoreCase("Dropper")) {
            int count = Math.min(Limit.BYTE, body.integer("Interactability_Drops", 0));
            IntStream.range(0, count)
                    .forEach(i -> add.accept(rolls.ofItem(body.id("Interactability_Drop_" + i)), 1.0 / count));
        }
    }
}
