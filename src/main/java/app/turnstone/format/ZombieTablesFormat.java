package app.turnstone.format;

import app.turnstone.format.codec.BinaryCodec;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.format.codec.BinaryWriter;
import app.turnstone.format.codec.Malformed;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.spawn.ZombieTables;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.ShortText;
import java.util.List;
import java.util.stream.IntStream;

/** Spawns/Zombies.dat. */
final class ZombieTablesFormat extends BinaryCodec<ZombieTables> {
    ZombieTablesFormat() {
        super(10);
    }

    @Override
    public ZombieTables read(BinaryReader in, int version) {
        long owner = version == 4 ? in.u64() : 0;
        int counter = version >= 10 ? in.i32() : 1;
        int[] ordinal = {0};
        List<ZombieTable> tables = in.list(in.u8(), () -> readTable(in, version, ++ordinal[0]));
        return new ZombieTables(version, owner, version >= 10 ? counter : tables.size() + 1, tables);
    }

    private static ZombieTable readTable(BinaryReader in, int version, int ordinal) {
        int uniqueId = version >= 10 ? in.i32() : ordinal;
        Rgb colour = in.rgb();
        ShortText name = in.text();
        boolean mega = version >= 3 && in.bool();
        return new ZombieTable(
                uniqueId,
                colour,
                name,
                mega,
                version >= 3 ? in.u16() : 100,
                version >= 3 ? in.u8() : 15,
                in.u8(),
                version >= 7 ? in.u16() : 0,
                version >= 8 ? in.u32() : assumedXp(version, mega),
                version >= 6 ? in.f32() : 10,
                version >= 9 ? in.text() : ShortText.EMPTY,
                readSlots(in));
    }

    private static List<ZombieTable.Slot> readSlots(BinaryReader in) {
        int count = in.u8();
        if (count != ZombieTable.SLOTS) {
            throw new Malformed(
                    in.position() - 1, "a zombie table has " + count + " clothing slots, not " + ZombieTable.SLOTS);
        }
        return in.list(count, () -> new ZombieTable.Slot(in.f32(), in.list(in.u8(), in::u16)));
    }

    private static long assumedXp(int version, boolean mega) {
        return version < 3 ? 5 : mega ? 40 : 3;
    }

    @Override
    public int versionFor(ZombieTables file) {
        List<ZombieTable> tables = file.tables();
        boolean numberedByOrder =
                IntStream.range(0, tables.size()).allMatch(i -> tables.get(i).uniqueId() == i + 1);
        int version = atLeast(Math.max(file.version(), numberedByOrder ? 0 : 10), tables, ZombieTablesFormat::needed);
        return atLeast(version, tables, table -> table.xp() == assumedXp(version, table.mega()) ? 0 : 8);
    }

    private static int needed(ZombieTable table) {
        if (!table.difficulty().equals(ShortText.EMPTY)) {
            return 9;
        }
        if (table.lootId() != 0) {
            return 7;
        }
        return table.regen() != 10 ? 6 : table.mega() || table.health() != 100 || table.damage() != 15 ? 3 : 0;
    }

    @Override
    public void write(BinaryWriter out, ZombieTables file, int version) {
        out.when(version == 4, () -> out.u64(file.owner())).when(version >= 10, () -> out.i32(file.nextUniqueId()));
        out.list(
                file.tables(),
                table -> out.when(version >= 10, () -> out.i32(table.uniqueId()))
                        .rgb(table.colour())
                        .text(table.name())
                        .when(
                                version >= 3,
                                () -> out.bool(table.mega()).u16(table.health()).u8(table.damage()))
                        .u8(table.lootIndex())
                        .when(version >= 7, () -> out.u16(table.lootId()))
                        .when(version >= 8, () -> out.u32(table.xp()))
                        .when(version >= 6, () -> out.f32(table.regen()))
                        .when(version >= 9, () -> out.text(table.difficulty()))
                        .list(table.slots(), slot -> out.f32(slot.chance()).list(slot.ids(), out::u16)));
    }
}
