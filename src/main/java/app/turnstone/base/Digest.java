package app.turnstone.base;

import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** A SHA-1 digest. */
public record Digest(Bytes bytes) {
    /** The game's stand-in for a missing file. */
    public static final Digest ZERO = new Digest(Bytes.wrap(new byte[20]));

    public static Digest of(Bytes content) {
        return new Digest(Bytes.wrap(sha1().digest(content.array())));
    }

    /** Streams the first {@code limit} bytes of the content, or all of it if it is shorter. */
    public static Digest of(Blob content, long limit) throws IOException {
        MessageDigest digest = sha1();
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = content.open()) {
            long left = limit;
            for (int read;
                    left > 0 && (read = in.read(buffer, 0, (int) Math.min(buffer.length, left))) >= 0;
                    left -= read) {
                digest.update(buffer, 0, read);
            }
        }
        return new Digest(Bytes.wrap(digest.digest()));
    }

    public static Digest of(Blob content) throws IOException {
        return of(content, Long.MAX_VALUE);
    }

    public static Digest parse(String hex) {
        return new Digest(Bytes.wrap(HexFormat.of().parseHex(hex)));
    }

    /** For content that comes in pieces. */
    public static MessageDigest sha1() {
        try {
            return MessageDigest.getInstance("SHA-1");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java runtime has SHA-1", e);
        }
    }

    /** The first eight digits, enough to tell two apart by eye. */
    public String brief() {
        return toString().substring(0, 8);
    }

    /** Forty upper-case digits, as the game logs it. */
    @Override
    public String toString() {
        return HexFormat.of().withUpperCase().formatHex(bytes.array());
    }
}
