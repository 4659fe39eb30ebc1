package app.turnstone.store.git;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;

/**
 * A file's content, a folder's list or a commit, as Git stores it.
 *
 * @param type one of JGit's {@code Constants.OBJ_} numbers
 */
public record GitObject(int type, Blob content) {
    /** Far above the list of a folder with as many files as a map may have. */
    private static final int MAX_LISTING = 256 << 20;

    public static GitObject file(Blob content) {
        return new GitObject(Constants.OBJ_BLOB, content);
    }

    /** Reads the whole content. */
    public ObjectId id() throws IOException {
        MessageDigest digest = Constants.newMessageDigest();
        if (content instanceof Bytes bytes) {
            digest.update(header());
            return ObjectId.fromRaw(digest.digest(bytes.array()));
        }
        try (InputStream in = new DigestInputStream(openWithHeader(), digest)) {
            in.transferTo(OutputStream.nullOutputStream());
        }
        return ObjectId.fromRaw(digest.digest());
    }

    /** The content of a tree or a commit. */
    public byte[] bytes() {
        return content.read(MAX_LISTING).array();
    }

    /** What the id is the digest of. */
    InputStream openWithHeader() throws IOException {
        return new SequenceInputStream(new ByteArrayInputStream(header()), content.open());
    }

    private byte[] header() {
        return Constants.encode(Constants.typeString(type) + " " + content.size() + "\0");
    }
}
