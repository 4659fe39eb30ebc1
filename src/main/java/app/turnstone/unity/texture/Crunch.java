package app.turnstone.unity.texture;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Unpacks the crunch format of Unity 2017.3 and later to plain DXT1 or DXT5 blocks. */
final class Crunch {
    private static final int HEADER = 74;
    private static final int COLOUR_PALETTES = 33;
    private static final int ALPHA_PALETTES = 49;

    /** Crunch counts selectors from one endpoint to the other, where DXT has the endpoints first. */
    private static final int[] COLOUR_INDEX = {0, 2, 3, 1};

    private static final int[] ALPHA_INDEX = {0, 2, 3, 4, 5, 6, 7, 1};

    /** The colour half or the alpha half of every block. Each is eight bytes: an endpoint entry and a selector entry. */
    private static final class Half {
        private final HuffmanCode endpointCode;
        private final HuffmanCode selectorCode;
        private final long[] endpoints;
        private final long[] selectors;
        /** By column, the endpoint index of the last block read. */
        private final int[] above;

        private int current;

        Half(BitReader codes, long[] endpoints, long[] selectors, int columns) {
            endpointCode = HuffmanCode.read(codes);
            selectorCode = HuffmanCode.read(codes);
            this.endpoints = endpoints;
            this.selectors = selectors;
            above = new int[columns];
        }

        void readEndpoint(BitReader in, int reference, int column) {
            if (reference == 0) {
                current = (current + endpointCode.next(in)) % endpoints.length;
            } else if (reference != 1) {
                current = above[column];
            }
            above[column] = current;
        }

        long readBlock(BitReader in) {
            int selector = selectorCode.next(in);
            if (selector >= selectors.length) {
                throw HuffmanCode.corrupt();
            }
            return endpoints[current] | selectors[selector];
        }
    }

    private final ByteBuffer data;

    private Crunch(ByteBuffer data) {
        this.data = data;
    }

    /** The full-size picture, which must have the size and kind that its texture claims. */
    static ByteBuffer unpack(ByteBuffer data, int width, int height, boolean alpha) {
        Crunch file = new Crunch(data);
        if (data.limit() < HEADER
                || file.number(0, 2) != ('H' << 8 | 'x')
                || file.number(12, 2) != width
                || file.number(14, 2) != height
                || file.number(18, 1) != (alpha ? 2 : 0)) {
            throw HuffmanCode.corrupt();
        }
        return file.blocks((width + 3) / 4, (height + 3) / 4, alpha);
    }

    private ByteBuffer blocks(int across, int down, boolean alpha) {
        int columns = (across + 1) & ~1;
        BitReader codes = part(number(67, 3), number(65, 2));
        HuffmanCode referenceCode = HuffmanCode.read(codes);
        List<Half> halves = new ArrayList<>();
        halves.add(new Half(codes, colourEndpoints(), selectors(COLOUR_PALETTES + 8, 2, COLOUR_INDEX), columns));
        if (alpha) {
            halves.add(new Half(codes, alphaEndpoints(), selectors(ALPHA_PALETTES + 8, 3, ALPHA_INDEX), columns));
        }
        BitReader in = part(number(70, 4), data.limit() - number(70, 4));
        int blockBytes = 8 * halves.size();
        ByteBuffer out = ByteBuffer.allocate(across * down * blockBytes).order(ByteOrder.LITTLE_ENDIAN);
        int[] references = new int[columns / 2];
        for (int row = 0; row < down; row++) {
            for (int column = 0; column < columns; column++) {
                if (row % 2 == 0 && column % 2 == 0) {
                    references[column / 2] = referenceCode.next(in);
                }
                int reference = references[column / 2] >> (2 * (row % 2) + 4 * (column % 2)) & 3;
                for (Half half : halves) {
                    half.readEndpoint(in, reference, column);
                }
                for (int i = 0; i < halves.size(); i++) {
                    long bytes = halves.get(i).readBlock(in);
                    if (column < across) {
                        // Colour is read first, but alpha comes first in a block.
                        out.putLong((row * across + column + 1) * blockBytes - 8 * (i + 1), bytes);
                    }
                }
            }
        }
        return out;
    }

    private long[] colourEndpoints() {
        BitReader in = palette(COLOUR_PALETTES);
        HuffmanCode redOrBlue = HuffmanCode.read(in);
        HuffmanCode green = HuffmanCode.read(in);
        int[] shifts = {11, 5, 0, 27, 21, 16};
        int[] running = new int[6];
        long[] entries = new long[count(COLOUR_PALETTES)];
        for (int i = 0; i < entries.length; i++) {
            for (int part = 0; part < 6; part++) {
                running[part] = part % 3 == 1
                        ? (running[part] + green.next(in)) & 63
                        : (running[part] + redOrBlue.next(in)) & 31;
                entries[i] |= (long) running[part] << shifts[part];
            }
        }
        return entries;
    }

    private long[] alphaEndpoints() {
        BitReader in = palette(ALPHA_PALETTES);
        HuffmanCode code = HuffmanCode.read(in);
        long[] entries = new long[count(ALPHA_PALETTES)];
        int first = 0;
        int second = 0;
        for (int i = 0; i < entries.length; i++) {
            first = (first + code.next(in)) & 255;
            second = (second + code.next(in)) & 255;
            entries[i] = first | second << 8;
        }
        return entries;
    }

    /** Sixteen indices of so many bits, in the top of each entry. */
    private long[] selectors(int header, int bits, int[] index) {
        BitReader in = palette(header);
        HuffmanCode code = HuffmanCode.read(in);
        long[] entries = new long[count(header)];
        long running = 0;
        for (int i = 0; i < entries.length; i++) {
            for (int pair = 0; pair < 8; pair++) {
                running ^= (long) code.next(in) << (2 * bits * pair);
            }
            for (int pixel = 0; pixel < 16; pixel++) {
                entries[i] |= (long) index[(int) (running >> (bits * pixel)) & (index.length - 1)]
                        << (64 - bits * (16 - pixel));
            }
        }
        return entries;
    }

    private BitReader palette(int header) {
        return part(number(header, 3), number(header + 3, 3));
    }

    private int count(int header) {
        int count = number(header + 6, 2);
        if (count == 0) {
            throw HuffmanCode.corrupt();
        }
        return count;
    }

    private BitReader part(int offset, int size) {
        if (offset < 0 || size < 0 || size > data.limit() - offset) {
            throw HuffmanCode.corrupt();
        }
        return new BitReader(data.slice(offset, size));
    }

    /** Big-endian. */
    private int number(int offset, int bytes) {
        return new BitReader(data.slice(offset, bytes)).bits(8 * bytes);
    }
}
