package app.turnstone.format.foliage;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.base.Guid;
import app.turnstone.format.codec.BinaryWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.Test;

class SpoolTest {
    @Test
    void tilesPastItsRoomLeaveMemoryAndReadBackTheSame() {
        Spool spool = new Spool(10 * Instances.LENGTH);
        List<FoliageTile> tiles = IntStream.range(0, 4)
                .mapToObj(tile -> {
                    Instances.Builder instances = new Instances.Builder();
                    IntStream.range(0, 6).forEach(i -> instances.add(new Matrix4x3f().translation(tile, i, 0), true));
                    return FoliageTile.of(Map.of(new Guid(1, tile), instances.build()));
                })
                .toList();
        List<FoliageTile> kept = tiles.stream().map(spool::keep).toList();

        assertThat(kept).extracting(FoliageTile::bytesHeld).containsExactly(6L * Instances.LENGTH, 0L, 0L, 0L);
        assertThat(kept)
                .extracting(FoliageTile::read)
                .isEqualTo(tiles.stream().map(FoliageTile::read).toList());
    }

    @Test
    void aTileFileOfAnOldVersionCountsAsBaked() {
        byte[] old = new Instances.Builder()
                .add(new Matrix4x3f().translation(1, 2, 3), false)
                .build()
                .bytes()
                .slice(0, 64)
                .array();
        Instances read = FoliageTile.ofFile(
                        "old",
                        new BinaryWriter()
                                .i32(2)
                                .i32(1)
                                .bareGuid(new Guid(1, 2))
                                .i32(2)
                                .bytes(old)
                                .bytes(old)
                                .u8(7)
                                .toBytes())
                .read()
                .get(new Guid(1, 2));
        assertThat(List.of(read.count(), read.z(1), read.isBaked(1))).containsExactly(2, 3f, true);
    }
}
