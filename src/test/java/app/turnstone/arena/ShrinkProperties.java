package app.turnstone.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.level.value.LevelSize;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;

class ShrinkProperties {
    @Property(seed = "5", tries = 300)
    void targetsLieInsideTheirOriginAndTheRadiusNeverGrows(
            @ForAll @DoubleRange(min = 0.01, max = 0.99) double factor,
            @ForAll @IntRange(min = -600, max = 600) int x,
            @ForAll @IntRange(min = -600, max = 600) int z,
            @ForAll @IntRange(min = 2, max = 900) int radius,
            @ForAll long seed) {
        ArenaRules rules =
                new ArenaRules(LevelSize.SMALL, false, true, true, 1.5, factor, 2, 5, 6, 5, 10, 15, 9, 1, true, 128);

        Shrink shrink = new Shrink(rules, new Circle(x, z, radius), new SplittableRandom(seed)::nextDouble);

        assertThat(shrink.stages())
                .filteredOn(stage -> stage.target().radius() > 0)
                .allSatisfy(stage -> assertThat(stage.origin()
                                        .distanceTo(
                                                stage.target().x(),
                                                stage.target().z())
                                + stage.target().radius())
                        .isLessThanOrEqualTo(stage.origin().radius() + 1e-9));
        assertThat(IntStream.rangeClosed(0, 200)
                        .mapToObj(step ->
                                -shrink.at(shrink.closesAt() * step / 200).radius())
                        .toList())
                .isSorted();
        assertThat(shrink.end().radius()).isCloseTo(1, within(1e-6));
    }
}
