package app.turnstone.sync.protocol;

import app.turnstone.base.Refusal;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Where a host is, how to know it, and the secret that gives a right there.
 *
 * @param fingerprint SHA-256 of the host's certificate, in hexadecimal
 */
public record Invitation(String address, int port, String fingerprint, String secret) {
    private static final String ADDRESS = "\\[[0-9a-fA-F:.]{2,45}]|[\\w.-]{1,253}";
    private static final Pattern VERSION = Pattern.compile("turnstone://[^/]{1,300}/(\\d{1,4})/");
    private static final Pattern WHOLE =
            Pattern.compile("turnstone://(" + ADDRESS + "):(\\d{1,5})/\\d{1,4}/([0-9a-f]{64})/([0-9a-f]{32})");
    private static final int MAX_LENGTH = 10_000;
    private static final SecureRandom RANDOM = new SecureRandom();

    public Invitation {
        address = (address.contains(":") && !address.startsWith("[")) ? "[" + address + "]" : address;
        if (!address.matches(ADDRESS) || port < 1 || port > 65_535) {
            throw new Refusal(
                    SyncLimits.line(address, 60) + " with port " + port + " is not an address that guests could use");
        }
    }

    /** Takes it as chat programs pass it on: among other text, in quotes, or broken over lines. */
    public static Invitation parse(String pasted) {
        String text = StringUtils.left(pasted, MAX_LENGTH)
                .replaceAll("[\\s\\p{Z}\\p{Cf}]", "")
                .toLowerCase(Locale.ROOT);
        Matcher version = VERSION.matcher(text);
        if (version.find() && Integer.parseInt(version.group(1)) != MessageCodec.VERSION) {
            throw new Refusal(MessageCodec.mismatch(Integer.parseInt(version.group(1))));
        }
        Matcher whole = WHOLE.matcher(text);
        if (!whole.find()) {
            throw new Refusal(
                    text.contains("turnstone://")
                            ? "This invitation is cut short or mistyped. Copy all of it again"
                            : "This is not an invitation. One starts with turnstone://");
        }
        return new Invitation(whole.group(1), Integer.parseInt(whole.group(2)), whole.group(3), whole.group(4));
    }

    public static String newSecret() {
        byte[] bytes = new byte[16];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    /** What is passed to a guest. */
    public String text() {
        return "turnstone://" + this + "/" + MessageCodec.VERSION + "/" + fingerprint + "/" + secret;
    }

    /** Leaves the secret out, so that it is safe in messages and logs. */
    @Override
    public String toString() {
        return address + ":" + port;
    }
}
