package app.turnstone.loot;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.level.SpawnKind;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.EnumUtils;

/** Some items, vehicles or animals that are counted as one. */
public record LootChoice(String label, Set<Spawnable> things) {
    public static LootChoice of(Collection<Spawnable> things, Catalogue catalogue) {
        return new LootChoice(
                Words.some(things.stream().map(thing -> thing.label(catalogue)).toList(), 3), Set.copyOf(things));
    }

    /** From kinds, such as "food", and whatever {@link LootSearch#named} takes. */
    public static LootChoice named(Stock stock, List<String> names) {
        Catalogue catalogue = stock.map().catalogue();
        List<LootChoice> each = names.stream()
                .map(name -> Optional.ofNullable(EnumUtils.getEnumIgnoreCase(LootKind.class, name.strip()))
                        .map(kind -> kind.things(catalogue))
                        .orElseGet(() -> of(List.of(LootSearch.named(stock, name)), catalogue)))
                .toList();
        return new LootChoice(
                Words.some(each.stream().map(LootChoice::label).toList(), 3),
                each.stream().flatMap(choice -> choice.things.stream()).collect(Collectors.toSet()));
    }

    /** The one thing, if it is just one. */
    public Optional<Spawnable> single() {
        return things.size() == 1 ? things.stream().findFirst() : Optional.empty();
    }

    /** The sum over these things. */
    public double in(Map<Spawnable, Double> amounts) {
        double sum = 0;
        for (Map.Entry<Spawnable, Double> amount : amounts.entrySet()) {
            sum += things.contains(amount.getKey()) ? amount.getValue() : 0;
        }
        return sum;
    }

    /** The kind of spawn point that gives them. Refuses a mix of items, vehicles and animals. */
    public SpawnKind points() {
        List<IdSpace> spaces = things.stream().map(Spawnable::space).distinct().toList();
        if (spaces.size() != 1) {
            throw new Refusal(
                    spaces.isEmpty()
                            ? "Nothing of that kind is installed"
                            : "Items, vehicles and animals have separate tables. Choose only one of these at a time");
        }
        return SpawnKind.valueOf(spaces.get(0).name());
    }
}
