package app.turnstone.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EncodedTextTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void anEditKeepsTheMarkAndTheEncoding(String charset) {
        EncodedText before = EncodedText.decode(Bytes.wrap("\uFEFFé 😀 one".getBytes(Charset.forName(charset))));

        assertThat(before.text()).isEqualTo("é 😀 one");
        assertThat(before.withText("è 😁 one").bytes().array())
                .isEqualTo("\uFEFFè 😁 one".getBytes(Charset.forName(charset)));
    }

    @Test
    void anEditKeepsInvalidBytesAroundIt() {
        EncodedText before = EncodedText.decode(Bytes.wrap("ö 1 ö".getBytes(StandardCharsets.ISO_8859_1)));

        assertThat(before.text()).isEqualTo("\uFFFD 1 \uFFFD");
        assertThat(before.replace(2, 3, "22").bytes().array())
                .isEqualTo("ö 22 ö".getBytes(StandardCharsets.ISO_8859_1));
    }
}
