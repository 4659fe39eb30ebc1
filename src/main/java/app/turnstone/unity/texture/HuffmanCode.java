package app.turnstone.unity.texture;

import app.turnstone.unity.file.BundleException;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A canonical Huffman code, as crunch stores it. */
final class HuffmanCode {
    private static final int MAX_LENGTH = 16;

    /** The order in which the code that spells out the lengths has its own lengths stored. */
    private static final int[] HELPER_ORDER = {17, 18, 19, 20, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15, 16
    };

    /** How many symbols have each length. */
    private final int[] counts = new int[MAX_LENGTH + 1];

    /** The shortest first, and then by value. */
    private final int[] symbols;

    private HuffmanCode(int[] lengths) {
        Arrays.stream(lengths).forEach(length -> counts[length]++);
        symbols = IntStream.rangeClosed(1, MAX_LENGTH)
                .flatMap(length -> IntStream.range(0, lengths.length).filter(symbol -> lengths[symbol] == length))
                .toArray();
    }

    static HuffmanCode read(BitReader in) {
        int[] lengths = new int[in.bits(14)];
        if (lengths.length == 0) {
            return new HuffmanCode(lengths);
        }
        int[] helperLengths = new int[HELPER_ORDER.length];
        int stored = in.bits(5);
        if (stored > HELPER_ORDER.length) {
            throw corrupt();
        }
        for (int i = 0; i < stored; i++) {
            helperLengths[HELPER_ORDER[i]] = in.bits(3);
        }
        HuffmanCode helper = new HuffmanCode(helperLengths);
        for (int at = 0; at < lengths.length; ) {
            int symbol = helper.next(in);
            int run = switch (symbol) {
                case 17 -> 3 + in.bits(3);
                case 18 -> 11 + in.bits(7);
                case 19 -> 3 + in.bits(2);
                case 20 -> 7 + in.bits(6);
                default -> 1;
            };
            if (at + run > lengths.length || (symbol >= 19 && at == 0)) {
                throw corrupt();
            }
            Arrays.fill(lengths, at, at + run, symbol <= MAX_LENGTH ? symbol : symbol <= 18 ? 0 : lengths[at - 1]);
            at += run;
        }
        return new HuffmanCode(lengths);
    }

    int next(BitReader in) {
        // Counted from the first code of the length reached so far.
        int code = 0;
        int shorter = 0;
        for (int length = 1; length <= MAX_LENGTH; length++) {
            code = code << 1 | in.bit();
            if (code < counts[length]) {
                return symbols[shorter + code];
            }
            code -= counts[length];
            shorter += counts[length];
        }
        throw corrupt();
    }

    static BundleException corrupt() {
        return BundleException.damaged("a crunched texture is corrupt");
    }
}
