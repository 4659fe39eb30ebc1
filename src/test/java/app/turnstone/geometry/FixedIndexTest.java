package app.turnstone.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FixedIndexTest {
    @Property(tries = 20, seed = "1")
    void findsWhatASearchOfTheWholeListFindsInItsOrder(@ForAll long seed) {
        Random random = new Random(seed);
        List<Box> boxes = Stream.generate(() -> box(random)).limit(500).toList();
        FixedIndex<Box> index = new FixedIndex<>(boxes, box -> box);
        for (int i = 0; i < 50; i++) {
            Box area = box(random);
            assertThat(index.within(area))
                    .isEqualTo(boxes.stream().filter(area::intersects).toList());
            Box spot = Box.column(area.minX(), area.minZ(), area.minX(), area.minZ());
            assertThat(index.anyAt(area.minX(), area.minZ(), box -> box.minY() > 0))
                    .isEqualTo(boxes.stream().anyMatch(box -> box.minY() > 0 && spot.intersects(box)));
        }
    }

    private static Box box(Random random) {
        return Box.around(
                Vec3.of(random.nextDouble(-300, 300), random.nextDouble(-30, 30), random.nextDouble(-300, 300)),
                Vec3.all(random.nextDouble(20)));
    }
}
