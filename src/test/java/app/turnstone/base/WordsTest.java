package app.turnstone.base;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void aNumberThatRoundsToZeroHasNoSign() {
        assertThat(Words.format("%s: %,d%% at %.0f, %.1f, %.1f", "-0", 1200, -0.3f, -0.3, -0.04))
                .isEqualTo("-0: 1,200% at 0, -0.3, 0.0");
    }
}
