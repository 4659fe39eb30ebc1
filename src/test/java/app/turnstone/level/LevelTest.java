package app.turnstone.level;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class LevelTest {
    private static LevelFile<Blob> file(int number) {
        return LevelFile.carried("Bundles/" + number + ".dat");
    }

    @Property(seed = "20270102", tries = 200)
    void theChangedFilesAreThoseWrittenOrDeletedSeenFromEitherSide(
            @ForAll @Size(max = 12) Set<@IntRange(max = 20) Integer> present,
            @ForAll @Size(max = 12) Set<@IntRange(max = 20) Integer> written,
            @ForAll @Size(max = 12) Set<@IntRange(max = 20) Integer> deleted) {
        Level before = Level.EMPTY;
        for (int number : present) {
            before = before.with(file(number), Bytes.utf8("old"));
        }
        Level after = before;
        for (int number : deleted) {
            after = after.without(file(number));
        }
        for (int number : written) {
            after = after.with(file(number), Bytes.utf8("new"));
        }

        assertThat(after.changedSince(before))
                .isEqualTo(before.changedSince(after))
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(written.stream(), deleted.stream().filter(present::contains))
                                .distinct()
                                .map(LevelTest::file)
                                .toList());
    }
}
