package app.turnstone.things;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SortTest {
    @Test
    void numberedNamesAreInTheOrderOfTheirNumbers() {
        assertThat(Stream.of("Object 100", "Object 2", "Object 10")
                        .map(label -> new Sort(ThingKind.OBJECT, label, ""))
                        .sorted(Sort.ORDER))
                .extracting(Sort::label)
                .containsExactly("Object 2", "Object 10", "Object 100");
    }
}
