package app.turnstone.store.disk;

import app.turnstone.base.Bytes;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.SystemUtils;

/**
 * Converts between a file and its path inside a map, as text with forward slashes. On Linux a name is any run of bytes,
 * as an old archive leaves them, and Java turns those that are not UTF-8 into one and the same character. In such a
 * name we write each byte above 127 as a private-use character of its own, so that no two files share a path.
 */
public final class FileNames {
    private static final char ESCAPES = 0xF700;

    private FileNames() {}

    public static String relative(Path folder, Path file) {
        String whole = file.toString();
        String start = folder + folder.getFileSystem().getSeparator();
        // Nearly every name is plain ASCII, and a map can have tens of thousands.
        if (whole.startsWith(start) && isAscii(whole, start.length())) {
            return whole.substring(start.length())
                    .replace(folder.getFileSystem().getSeparator(), "/");
        }
        Path relative = folder.relativize(file);
        String name = relative.toString().replace(folder.getFileSystem().getSeparator(), "/");
        if (!namesAreBytes(folder) || (!hasEscapes(name) && (name.indexOf(0xFFFD) < 0 || isNamed(relative, name)))) {
            return name;
        }
        // A URI is the one place where Java gives out a name's bytes.
        String encoded = file.toUri()
                .getRawPath()
                .substring(folderUri(folder).getRawPath().length());
        return Pattern.compile("%(\\p{XDigit}{2})")
                .matcher(Strings.CS.removeEnd(encoded, "/"))
                .replaceAll(hex -> {
                    int value = Integer.parseInt(hex.group(1), 16);
                    return Matcher.quoteReplacement(Character.toString(value < 128 ? value : ESCAPES + value));
                });
    }

    public static Path resolve(Path folder, String path) {
        if (!hasEscapes(path) || !namesAreBytes(folder)) {
            return folder.resolve(path);
        }
        StringBuilder encoded = new StringBuilder(folderUri(folder).toString());
        path.codePoints().forEach(next -> {
            byte[] bytes = isEscape(next)
                    ? new byte[] {(byte) (next - ESCAPES)}
                    : Bytes.utf8(Character.toString(next)).array();
            encoded.append(next == '/' ? "/" : HexFormat.of().withPrefix("%").formatHex(bytes));
        });
        return Path.of(URI.create(encoded.toString()));
    }

    private static URI folderUri(Path folder) {
        return URI.create(Strings.CS.appendIfMissing(folder.toUri().toString(), "/"));
    }

    private static boolean isNamed(Path relative, String name) {
        try {
            return relative.equals(Path.of(name));
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private static boolean namesAreBytes(Path folder) {
        return !SystemUtils.IS_OS_WINDOWS && folder.getFileSystem().equals(FileSystems.getDefault());
    }

    private static boolean hasEscapes(String path) {
        for (int i = 0; i < path.length(); i++) {
            if (isEscape(path.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isAscii(String text, int from) {
        return text.substring(from).getBytes(StandardCharsets.UTF_8).length == text.length() - from;
    }

    private static boolean isEscape(int character) {
        return character >= ESCAPES + 128 && character < ESCAPES + 256;
    }
}
