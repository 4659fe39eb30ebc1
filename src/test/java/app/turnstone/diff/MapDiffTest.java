package app.turnstone.diff;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import app.turnstone.patch.RandomEdits;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import app.turnstone.things.indexed.TableLists;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapDiffTest {
    private static final Level BASE = RandomEdits.reloaded(Village.modern());

    private static MapDiff diff(Level before, Level after) {
        return MapDiff.between(RandomEdits.reloaded(before), RandomEdits.reloaded(after), Village.CATALOGUE);
    }

    private static Level withPolice(float cobra) {
        return TableLists.add(
                Village.bare(),
                SpawnKind.ITEM,
                new SpawnTable(
                        Rgb.WHITE,
                        ShortText.of("Police"),
                        0,
                        List.of(
                                new SpawnTable.Tier(ShortText.of("Rare"), cobra, List.of(99)),
                                new SpawnTable.Tier(ShortText.of("Common"), 1 - cobra, List.of(5)))));
    }

    @Test
    void aListSaysWhatItGainedHoweverLongItIs() {
        List<String> names = IntStream.range(0, 40).mapToObj(i -> "Friend " + i).toList();
        Function<List<String>, Level> thanking =
                list -> BASE.update(LevelFile.CONFIG, config -> config.set("Thanks", Json.strings(list)));

        assertThat(diff(thanking.apply(names.subList(0, 39)), thanking.apply(names.subList(1, 40)))
                        .digest())
                .containsExactly("Thanks: added Friend 39; removed Friend 0");
    }

    @Test
    void tablesAreToldInWords() {
        ZombieTable town = ZombieTable.named(0, ShortText.of("Town"));
        Level after = TableLists.add(
                TableLists.add(
                        withPolice(0.121f),
                        town.withLook(Rgb.of(0x00FF00), town.name()).withSlot(2, new ZombieTable.Slot(1, List.of(27)))),
                ZombieTable.named(0, ShortText.of("Farm")));

        assertThat(diff(TableLists.add(withPolice(0.097f), town), after).digest())
                .hasSize(4)
                .contains("Town, colour: #FFFFFF → #00FF00", "Town, hat: added 27", "Zombie table Farm added")
                .anyMatch(row -> row.startsWith("Police: ") && row.contains("id 99 9.7% → 12.1%"));
    }

    @Test
    void aBlockThatMovedFarIsOneMoveEvenWithoutIds() {
        Things things = Village.things(BASE);
        List<ThingId> ids = Stream.of(ThingKind.OBJECT, ThingKind.TREE, ThingKind.ITEM_SPAWN, ThingKind.ZOMBIE_SPAWN)
                .flatMap(things::all)
                .map(Thing::id)
                .toList();

        assertThat(diff(BASE, things.transform(ids, pose -> pose.moved(new Vec3(140, 2, 51))))
                        .digest())
                .containsExactly(ids.size() + " things moved by 149 m");
    }

    @Test
    void twoPeoplesNewObjectsAreNotOneThatMoved() {
        Function<Integer, Level> placing = at -> Village.things(BASE)
                .add(List.of(Village.of(Village.HOUSE).movedTo(Village.at(at, at))))
                .level();

        assertThat(diff(placing.apply(200), placing.apply(-200)).digest())
                .containsExactly("1 object added", "1 object removed");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void everyRowCanBeRevertedOrTaken(long seed) {
        MapDiff diff = diff(BASE, new RandomEdits(seed, 0).edit(BASE, 30));
        List<Change> rows = Stream.of(diff.settings(), diff.things(), diff.terrain())
                .<Change>flatMap(List::stream)
                .toList();

        assertThat(diff(diff.before(), diff.carry(rows, Change.End.BEFORE, diff.after(), Village.CATALOGUE))
                        .digest())
                .isEmpty();
        assertThat(diff(diff.after(), diff.carry(rows, Change.End.AFTER, diff.before(), Village.CATALOGUE))
                        .digest())
                .isEmpty();
        assertThat(diff(diff.before(), diff.carry(diff.files(), Change.End.BEFORE, diff.after(), Village.CATALOGUE))
                        .files())
                .isEmpty();
    }

    @Test
    void revertingOneRowLeavesTheOthersAndGivesBackTheSameBytes() {
        List<ThingId> objects = Village.ids(BASE, ThingKind.OBJECT);
        Level edited = Village.things(BASE)
                .remove(objects.subList(0, 1))
                .update(LevelFile.CONFIG, config -> config.set("Tips", 3));
        MapDiff diff = MapDiff.between(BASE, edited, Village.CATALOGUE);

        Level reverted = diff.carry(diff.things(), Change.End.BEFORE, edited, Village.CATALOGUE);

        assertThat(diff(BASE, reverted).files()).extracting(FileChange::path).containsExactly("Config.json");
    }
}
