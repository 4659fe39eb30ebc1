package app.turnstone.unity.texture;

import app.turnstone.unity.file.BundleException;
import app.turnstone.unity.file.ObjectClass;
import app.turnstone.unity.file.ObjectRef;
import app.turnstone.unity.file.Range;
import app.turnstone.unity.file.SerializedFile;
import app.turnstone.unity.file.Storage;
import app.turnstone.unity.file.Value;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;

/** A Texture2D as it is stored, whose pixels are decoded on request. */
public final class StoredTexture {
    /** Unity's own limit. */
    private static final int MAX_SIDE = 16_384;

    /** Crunched data is unpacked whole, to at most a byte a pixel. */
    private static final int MAX_CRUNCHED_PIXELS = 8192 * 8192;

    /** One of the picture's halvings, and where it lies in the data. */
    private record Mip(int width, int height, long offset, long size) {}

    private final SerializedFile file;
    private final Value fields;
    private final int width;
    private final int height;

    public StoredTexture(SerializedFile file, ObjectRef pointer) {
        this.file = file;
        fields = file.get(pointer, ObjectClass.TEXTURE);
        width = (int) BundleException.limited(fields.integer("m_Width"), MAX_SIDE, "pixels across a texture");
        height = (int) BundleException.limited(fields.integer("m_Height"), MAX_SIDE, "pixels down a texture");
    }

    public String name() {
        return fields.text("m_Name");
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public String formatName() {
        return format().map(format -> format.label).orElse("format " + fields.integer("m_TextureFormat"));
    }

    /** Whether it is blended between texels; most of the game's show the nearest one. */
    public boolean isSmooth() {
        return fields.get("m_TextureSettings").integer("m_FilterMode") != 0;
    }

    /** Whether its edge is stretched beyond it, instead of the picture repeating; {@code axis} is "U" or "V". */
    public boolean isClamped(String axis) {
        Value settings = fields.get("m_TextureSettings");
        return settings.integer("m_Wrap" + axis, settings.integer("m_WrapMode", 0)) == 1;
    }

    /** False for the empty textures of fonts, and for a format that is not known. */
    public boolean hasPixels() {
        return width > 0
                && height > 0
                && format().filter(format -> !format.isCrunched() || file.isAtLeast(2017, 3))
                        .isPresent();
    }

    /** The data outside the object that {@link #decode} will read for this size. */
    public Optional<Range> streamed(int maxSide) {
        return file.streamed(fields).filter(all -> hasPixels()).map(all -> {
            PixelFormat format = format().orElseThrow();
            Mip mip = mip(format, maxSide);
            return format.isCrunched() ? all : all.part(mip.offset, mip.size);
        });
    }

    /** Halved until it has at most so many pixels a side. */
    public Pixels decode(int maxSide) {
        PixelFormat format = format().filter(known -> hasPixels())
                .orElseThrow(() -> BundleException.unsupported(
                        "the texture " + name() + ", which is " + width + " by " + height + " in " + formatName()));
        Mip mip = mip(format, maxSide);
        Optional<Range> streamed = streamed(maxSide);
        if (format.isCrunched()) {
            BundleException.limited((long) width * height, MAX_CRUNCHED_PIXELS, "pixels in a crunched texture");
            ByteBuffer crunched = streamed.map(file.storage()::read)
                    .orElseGet(() -> fields.get("image data").bytes());
            ByteBuffer blocks = Crunch.unpack(crunched, width, height, format == PixelFormat.DXT5_CRUNCHED);
            return reduce(format, mip, maxSide, Storage.of(blocks), new Range(0, blocks.limit()));
        }
        if (streamed.isPresent()) {
            return reduce(format, mip, maxSide, file.storage(), streamed.get());
        }
        ByteBuffer inline = fields.get("image data").bytes();
        return reduce(
                format, mip, maxSide, Storage.of(inline), new Range(0, inline.limit()).part(mip.offset, mip.size));
    }

    private Optional<PixelFormat> format() {
        return PixelFormat.of(fields.integer("m_TextureFormat"));
    }

    /** The largest that is small enough, or else the smallest that there is. */
    private Mip mip(PixelFormat format, int maxSide) {
        int count = format.isCrunched() ? 1 : fields.integer("m_MipCount", fields.integer("m_MipMap", 0) != 0 ? 32 : 1);
        Mip mip = new Mip(width, height, 0, format.bytes(width, height));
        for (int i = 1; i < count && Math.max(mip.width, mip.height) > maxSide; i++) {
            int across = Math.max(1, mip.width / 2);
            int down = Math.max(1, mip.height / 2);
            mip = new Mip(across, down, mip.offset + mip.size, format.bytes(across, down));
        }
        return mip;
    }

    /** Averages squares of pixels a row at a time, so that a huge picture is never in memory, and turns it upright. */
    private static Pixels reduce(PixelFormat format, Mip mip, int maxSide, Storage storage, Range data) {
        int shift = 0;
        while (Math.max(mip.width - 1, mip.height - 1) >> shift >= maxSide) {
            shift++;
        }
        int across = ((mip.width - 1) >> shift) + 1;
        int down = ((mip.height - 1) >> shift) + 1;
        int[] argb = new int[across * down];
        long[] sums = new long[5 * across];
        long rowBytes = format.bytes(mip.width, 1);
        int[] rows = {};
        for (int y = 0; y < mip.height; y++) {
            if (y % format.block == 0) {
                rows = format.decodeRow(storage.read(data.part(y / format.block * rowBytes, rowBytes)), mip.width);
            }
            for (int x = 0; x < mip.width; x++) {
                int pixel = rows[y % format.block * mip.width + x];
                int at = 5 * (x >> shift);
                for (int channel = 0; channel < 4; channel++) {
                    sums[at + channel] += (pixel >> (8 * channel)) & 255;
                }
                sums[at + 4]++;
            }
            if (y + 1 == mip.height || (y + 1) >> shift != y >> shift) {
                for (int i = 0; i < 4 * across; i++) {
                    long count = sums[i / 4 * 5 + 4];
                    int mean = (int) ((sums[i / 4 * 5 + i % 4] + count / 2) / count);
                    argb[(down - 1 - (y >> shift)) * across + i / 4] |= mean << (8 * (i % 4));
                }
                Arrays.fill(sums, 0);
            }
        }
        return new Pixels(across, down, argb);
    }
}
