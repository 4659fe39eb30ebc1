package app.turnstone.patch.match;

import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.spawn.ZombieTables;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.stream.Stream;

/** Tables are referred to by index, which shifts. One is known by its name, its content or its colour. */
public final class TableLikeness {
    private TableLikeness() {}

    public record OfTables() implements Likeness<SpawnTable> {
        @Override
        public Vec3 position(SpawnTable table) {
            return Vec3.ZERO;
        }

        @Override
        public boolean sameSort(SpawnTable a, SpawnTable b) {
            return a.name().equals(b.name());
        }

        @Override
        public boolean unchanged(SpawnTable a, SpawnTable b) {
            return a.equals(b);
        }

        @Override
        public List<?> clues(SpawnTable table) {
            return Stream.concat(
                            Stream.of(table.colour(), table.spawnAssetId())
                                    .filter(clue -> !clue.equals(Rgb.WHITE) && !clue.equals(0)),
                            table.tiers().stream()
                                    .filter(tier -> !tier.ids().isEmpty())
                                    .map(tier -> List.of(tier.name(), tier.ids())))
                    .toList();
        }
    }

    /** {@code withIds} says that both files store unique ids, as they do from version 10 */
    public record OfZombies(boolean withIds) implements Likeness<ZombieTable> {
        public static OfZombies between(ZombieTables a, ZombieTables b) {
            return new OfZombies(a.version() >= 10 && b.version() >= 10);
        }

        @Override
        public Vec3 position(ZombieTable table) {
            return Vec3.ZERO;
        }

        @Override
        public boolean sameSort(ZombieTable a, ZombieTable b) {
            return a.name().equals(b.name());
        }

        @Override
        public boolean unchanged(ZombieTable a, ZombieTable b) {
            return a.withUniqueId(0).equals(b.withUniqueId(0));
        }

        @Override
        public long instanceId(ZombieTable table) {
            return withIds ? table.uniqueId() : 0;
        }

        @Override
        public List<?> clues(ZombieTable table) {
            return withIds
                    ? List.of()
                    : Stream.concat(
                                    Stream.of(table.colour()).filter(colour -> !colour.equals(Rgb.WHITE)),
                                    table.slots().stream()
                                            .filter(slot -> !slot.ids().isEmpty()))
                            .toList();
        }
    }
}
