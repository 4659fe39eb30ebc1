package app.turnstone.level.spawn;

import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.ShortText;
import java.util.Collections;
import java.util.List;
import org.pcollections.TreePVector;

/**
 * A kind of zombie.
 *
 * @param uniqueId what quests refer to; never reused
 * @param lootIndex the item table for drops where {@code lootId} is 0; out of range means no drops
 * @param lootId the legacy id of a spawn table asset for drops, or 0
 * @param regen seconds to regain one point of health
 * @param difficulty a zombie difficulty asset's GUID as text
 * @param slots shirt, pants, hat and gear
 */
public record ZombieTable(
        int uniqueId,
        Rgb colour,
        ShortText name,
        boolean mega,
        int health,
        int damage,
        int lootIndex,
        int lootId,
        long xp,
        float regen,
        ShortText difficulty,
        List<Slot> slots) {
    public static final int SLOTS = 4;

    /** The chance that something is worn here, and the item ids to pick from. */
    public record Slot(float chance, List<Integer> ids) {
        public Slot {
            ids = Limit.byteCounted(ids, "items in one clothing slot");
        }
    }

    public ZombieTable {
        slots = List.copyOf(slots);
    }

    public static ZombieTable named(int uniqueId, ShortText name) {
        return new ZombieTable(
                uniqueId,
                Rgb.WHITE,
                name,
                false,
                100,
                15,
                0,
                0,
                3,
                10,
                ShortText.EMPTY,
                Collections.nCopies(SLOTS, new Slot(1, List.of())));
    }

    public ZombieTable withUniqueId(int next) {
        return new ZombieTable(
                next, colour, name, mega, health, damage, lootIndex, lootId, xp, regen, difficulty, slots);
    }

    public ZombieTable withLootIndex(int next) {
        return new ZombieTable(
                uniqueId, colour, name, mega, health, damage, next, lootId, xp, regen, difficulty, slots);
    }

    public ZombieTable withLook(Rgb nextColour, ShortText nextName) {
        return new ZombieTable(
                uniqueId, nextColour, nextName, mega, health, damage, lootIndex, lootId, xp, regen, difficulty, slots);
    }

    public ZombieTable withStrength(boolean nextMega, int nextHealth, int nextDamage, float nextRegen) {
        return new ZombieTable(
                uniqueId,
                colour,
                name,
                nextMega,
                nextHealth,
                nextDamage,
                lootIndex,
                lootId,
                xp,
                nextRegen,
                difficulty,
                slots);
    }

    public ZombieTable withRewards(int nextLootId, long nextXp) {
        return new ZombieTable(
                uniqueId, colour, name, mega, health, damage, lootIndex, nextLootId, nextXp, regen, difficulty, slots);
    }

    public ZombieTable withDifficulty(ShortText next) {
        return new ZombieTable(uniqueId, colour, name, mega, health, damage, lootIndex, lootId, xp, regen, next, slots);
    }

    public ZombieTable withSlot(int index, Slot next) {
        return new ZombieTable(
                uniqueId,
                colour,
                name,
                mega,
                health,
                damage,
                lootIndex,
                lootId,
                xp,
                regen,
                difficulty,
                TreePVector.from(slots).with(index, next));
    }
}
