package app.turnstone.base;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;

/**
 * A text file, read as the game reads it: UTF-8 unless a byte order mark says otherwise. Edits are spliced into the
 * bytes, so the mark, the encoding and even invalid bytes elsewhere in the file stay as they were.
 *
 * @param text the content without the mark; invalid bytes show as U+FFFD
 */
public record EncodedText(Bytes bytes, Charset charset, Bytes mark, String text) {
    public static EncodedText decode(Bytes bytes) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setByteArray(bytes.array())
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get()) {
            Charset charset = Charsets.toCharset(in.getBOMCharsetName(), StandardCharsets.UTF_8);
            int skip = in.hasBOM() ? in.getBOM().length() : 0;
            String text = new String(bytes.array(), skip, bytes.length() - skip, charset);
            return new EncodedText(bytes, charset, bytes.slice(0, skip), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static EncodedText utf8(String text) {
        return new EncodedText(Bytes.utf8(text), StandardCharsets.UTF_8, Bytes.EMPTY, text);
    }

    /** Replaces the characters from {@code start} up to {@code end}. */
    public EncodedText replace(int start, int end, String replacement) {
        return decode(bytes.slice(0, byteOffset(start))
                .plus(Bytes.wrap(replacement.getBytes(charset)))
                .plus(bytes.slice(byteOffset(end), bytes.length())));
    }

    /** Changes the text, leaving the bytes before the first difference and after the last alone. */
    public EncodedText withText(String next) {
        int shorter = Math.min(text.length(), next.length());
        int head = 0;
        while (head < shorter && text.charAt(head) == next.charAt(head)) {
            head++;
        }
        if (head > 0 && Character.isHighSurrogate(text.charAt(head - 1))) {
            head--;
        }
        int tail = 0;
        while (tail < shorter - head
                && text.charAt(text.length() - 1 - tail) == next.charAt(next.length() - 1 - tail)) {
            tail++;
        }
        if (tail > 0 && Character.isLowSurrogate(text.charAt(text.length() - tail))) {
            tail--;
        }
        return replace(head, text.length() - tail, next.substring(head, next.length() - tail));
    }

    /** Where in the file the character at this index starts. */
    public int byteOffset(int index) {
        ByteBuffer in = ByteBuffer.wrap(bytes.array()).position(mark.length());
        charset.newDecoder().onMalformedInput(CodingErrorAction.REPLACE).decode(in, CharBuffer.allocate(index), true);
        return in.position();
    }

    /** The line end that the file uses first, or {@code fallback} where it has none. */
    public String lineEnd(String fallback) {
        int feed = text.indexOf('\n');
        if (feed < 0) {
            return text.indexOf('\r') < 0 ? fallback : "\r";
        }
        return feed > 0 && text.charAt(feed - 1) == '\r' ? "\r\n" : "\n";
    }
}
