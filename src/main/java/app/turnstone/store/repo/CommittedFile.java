package app.turnstone.store.repo;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;

/** A file's content in a commit, read when it is needed. For a Git LFS pointer it is what that points to, if it was fetched. */
record CommittedFile(IOSupplier<InputStream> source, long size) implements Blob {
    private static final Pattern POINTER = Pattern.compile(
            "version https://git-lfs\\S+\\s+oid sha256:((\\p{XDigit}{2})(\\p{XDigit}{2})\\p{XDigit}{60})");
    private static final int LONGEST_POINTER = 1024;

    static Blob of(Repository git, ObjectId id) throws IOException {
        long size;
        try (ObjectReader reader = git.newObjectReader()) {
            size = reader.getObjectSize(id, Constants.OBJ_BLOB);
        } catch (MissingObjectException e) {
            throw GitLimits.missing(e);
        }
        if (size > LONGEST_POINTER) {
            return new CommittedFile(() -> git.open(id).openStream(), size);
        }
        byte[] content = git.open(id).getBytes();
        Matcher pointer = POINTER.matcher(new String(content, StandardCharsets.ISO_8859_1));
        if (pointer.lookingAt()) {
            Path fetched = git.getCommonDirectory()
                    .toPath()
                    .resolve(Path.of("lfs", "objects", pointer.group(2), pointer.group(3), pointer.group(1)));
            if (Files.isRegularFile(fetched)) {
                return new CommittedFile(() -> Files.newInputStream(fetched), Files.size(fetched));
            }
        }
        return Bytes.wrap(content);
    }

    @Override
    public InputStream open() throws IOException {
        return source.get();
    }
}
