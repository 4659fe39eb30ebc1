package app.turnstone.sync.protocol;

import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/** A message as bytes: a version byte, then CBOR of its record. Only the records of {@link Message} can be in it. */
public final class MessageCodec {
    /** It also rises with {@code PatchCodec.VERSION}, and whenever a file would be read into other records. */
    public static final int VERSION = 2;

    private static final ObjectMapper CBOR = CBORMapper.builder()
            .registerSubtypes(Message.class.getPermittedSubclasses())
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .build();

    private MessageCodec() {}

    public static byte[] encode(Message message) {
        ByteArrayOutputStream out = new ByteArrayOutputStream(
                message instanceof Message.Data data ? data.bytes().length() + 64 : 256);
        out.write(VERSION);
        Uncheck.run(() -> CBOR.writerFor(Message.class).writeValue(out, message));
        return out.toByteArray();
    }

    /** Refuses bytes that are no message. */
    public static Message decode(byte[] bytes) {
        return (bytes.length > 0 && bytes[0] != VERSION)
                ? new Message.OtherVersion(bytes[0] & 0xFF)
                : read(bytes, Math.min(1, bytes.length), Message.class);
    }

    /** For the records that travel as a {@link Payload}. */
    public static Bytes pack(Record value) {
        return Bytes.wrap(Uncheck.get(() -> CBOR.writeValueAsBytes(value)));
    }

    public static <T extends Record> T unpack(Bytes bytes, Class<T> type) {
        return read(bytes.array(), 0, type);
    }

    /** Says who must update, to a guest whose host has this version. */
    public static String mismatch(int hostVersion) {
        return hostVersion > VERSION
                ? "The host has a newer Turnstone. Update yours to join"
                : "The host has an older Turnstone. It must be updated before you can join";
    }

    private static <T> T read(byte[] bytes, int from, Class<T> type) {
        try {
            return Optional.ofNullable(CBOR.readValue(bytes, from, bytes.length - from, type))
                    .orElseThrow(() -> new IOException("It is empty"));
        } catch (IOException e) {
            throw new Refusal("A message was damaged", e);
        }
    }
}
