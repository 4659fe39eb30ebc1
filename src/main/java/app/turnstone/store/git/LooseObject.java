package app.turnstone.store.git;

import app.turnstone.base.Blob;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.*;
import java.util.zip.Deflater;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import org.eclipse.jgit.lib.Constants;

/** An object in a file of its own: its header and content, deflated. */
final class LooseObject {
    private static final int BUFFER = 1 << 16;
    private static final Pattern HEADER = Pattern.compile("(commit|tree|blob) (\\d{1,18})\0");

    /** In the order of Git's type numbers, which start at 1. */
    private static final List<String> TYPES = List.of("commit", "tree", "blob");

    /** Past this, trying to compress what is compressed already costs whole seconds. */
    private static final long LARGE = 4 << 20;

    private LooseObject() {}

    /** Reads only the header. */
    static GitObject read(Path file) throws IOException {
        Matcher header;
        try (InputStream in = inflate(file)) {
            header = HEADER.matcher(new String(in.readNBytes(32), StandardCharsets.ISO_8859_1));
        }
        if (!header.lookingAt()) {
            throw new ZipException("no header");
        }
        return new GitObject(
                Constants.OBJ_COMMIT + TYPES.indexOf(header.group(1)),
                new StreamedBlob(Long.parseLong(header.group(2)), () -> {
                    InputStream in = inflate(file);
                    in.skipNBytes(header.end());
                    return in;
                }));
    }

    static boolean hasHeader(Path file) throws IOException {
        try {
            read(file);
            return true;
        } catch (ZipException | EOFException damaged) {
            return false;
        }
    }

    /** The file for an object. Its size is the content's, since the deflated one is not known beforehand. */
    static Blob encode(GitObject object, UnaryOperator<InputStream> observe) throws IOException {
        int level = object.content().size() > LARGE && !compresses(object.content())
                ? Deflater.NO_COMPRESSION
                : Deflater.BEST_SPEED;
        return new StreamedBlob(object.content().size(), () -> {
            Deflater deflater = new Deflater(level);
            return new DeflaterInputStream(observe.apply(object.openWithHeader()), deflater, BUFFER) {
                @Override
                public void close() throws IOException {
                    deflater.end();
                    super.close();
                }
            };
        });
    }

    /** Judges by a piece from the middle. */
    private static boolean compresses(Blob content) throws IOException {
        try (InputStream in = content.open()) {
            in.skipNBytes(content.size() / 2);
            byte[] sample = in.readNBytes(BUFFER);
            try (InputStream deflated = new DeflaterInputStream(new ByteArrayInputStream(sample))) {
                return deflated.readAllBytes().length < 0.8 * sample.length;
            }
        }
    }

    private static InputStream inflate(Path file) throws IOException {
        return new InflaterInputStream(new BufferedInputStream(Files.newInputStream(file)));
    }
}
