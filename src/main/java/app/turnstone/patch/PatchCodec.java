package app.turnstone.patch;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TextNode;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.spawn.Spawns;
import app.turnstone.level.value.Rows;
import app.turnstone.level.world.Buildable;
import app.turnstone.level.world.Buildables;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.LevelObjects;
import app.turnstone.level.world.NavFlags;
import app.turnstone.level.world.Road;
import app.turnstone.level.world.Roads;
import app.turnstone.level.world.Tree;
import app.turnstone.level.world.Trees;
import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.deser.std.StdDelegatingDeserializer;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import com.fasterxml.jackson.databind.util.StdConverter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.apache.commons.io.function.Uncheck;

/** A patch as bytes: a version byte, then deflated JSON of its records. Only the types listed here can be in it. */
public final class PatchCodec {
    /** It rises whenever one of the listed records changes. */
    public static final int VERSION = 1;

    /** Of the JSON. Moving all of a large map's ground and things takes about a fifth. */
    public static final int MAX_BYTES = 256 << 20;

    private static final List<Class<?>> TYPES = List.of(
            RowsDelta.class,
            TileDelta.class,
            FoliageDelta.class,
            FileDelta.class,
            RowsDelta.HierarchyHead.class,
            LevelObjects.class,
            LevelObject.class,
            Trees.class,
            Tree.class,
            Buildables.class,
            Buildable.class,
            Roads.class,
            Road.class,
            NavFlags.class,
            NavFlags.Flag.class,
            Spawns.class,
            SpawnPoint.class,
            HierarchyItem.class,
            TextNode.Scalar.class,
            TextNode.Sequence.class,
            TextNode.Table.class);

    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
    private interface Tagged {}

    /** Marks a component whose class is written with it. */
    @Retention(RetentionPolicy.RUNTIME)
    @JacksonAnnotationsInside
    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
    @interface AnyRecord {}

    /** Marks a component that is written as its {@link ContentRef}. */
    @Retention(RetentionPolicy.RUNTIME)
    @JacksonAnnotationsInside
    @JsonSerialize(using = ContentWriter.class)
    @JsonDeserialize(using = ContentReader.class)
    @interface ByName {}

    private static final ObjectMapper JSON = mapper();

    /** {@code contents} has the whole files that the bytes only name. */
    public record Encoded(Bytes bytes, Map<ContentRef, Blob> contents) {}

    private record Found(Map<ContentRef, Blob> contents) {}

    private record Source(Function<ContentRef, Blob> contents) {}

    /** Writes a file's name in place of its content. */
    static final class ContentWriter extends JsonSerializer<Blob> {
        @Override
        public void serialize(Blob content, JsonGenerator out, SerializerProvider context) throws IOException {
            ContentRef ref = ContentRef.of(content);
            ((Found) context.getAttribute(Found.class)).contents.put(ref, content);
            context.defaultSerializeValue(ref, out);
        }
    }

    static final class ContentReader extends JsonDeserializer<Blob> {
        @Override
        public Blob deserialize(com.fasterxml.jackson.core.JsonParser in, DeserializationContext context)
                throws IOException {
            return new ContentRef.Named(
                    context.readValue(in, ContentRef.class), ((Source) context.getAttribute(Source.class)).contents);
        }
    }

    private PatchCodec() {}

    public static Encoded encode(Patch patch) {
        Map<ContentRef, Blob> contents = new LinkedHashMap<>();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(VERSION);
        Uncheck.run(() -> JSON.writerFor(Delta[].class)
                .withAttribute(Found.class, new Found(contents))
                .writeValue(new DeflaterOutputStream(out), patch.deltas.toArray(Delta[]::new)));
        return new Encoded(Bytes.wrap(out.toByteArray()), contents);
    }

    /** Refuses bytes that are no patch. {@code contents} is asked for a file only when that is read. */
    public static Patch decode(Bytes bytes, Function<ContentRef, Blob> contents) {
        if (bytes.length() == 0 || bytes.array()[0] != VERSION) {
            throw new Refusal("This change was written by another version of Turnstone");
        }
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(bytes.array(), 1, bytes.length() - 1))) {
            List<Delta> deltas = JSON.readerForListOf(Delta.class)
                    .withAttribute(Source.class, new Source(contents))
                    .readValue(in);
            if (deltas == null) {
                throw new IOException("It is empty");
            }
            return new Patch(deltas);
        } catch (IOException e) {
            throw new Refusal("This change is damaged, or larger than the limit of 256 MiB", e);
        }
    }

    private static ObjectMapper mapper() {
        SimpleModule values = new SimpleModule()

                // The only lists of records in a patch are those of heads, which are empty.
                .addSerializer(Rows.class, ToStringSerializer.instance)
                .addDeserializer(Rows.class, new StdDelegatingDeserializer<>(new StdConverter<String, Rows<?>>() {
                    @Override
                    public Rows<?> convert(String unused) {
                        return Rows.empty();
                    }
                }));
        JsonMapper mapper = JsonMapper.builder(JsonFactory.builder()
                        .streamReadConstraints(StreamReadConstraints.builder()
                                .maxDocumentLength(MAX_BYTES)
                                .build())
                        .build())
                .addModule(values)
                .addMixIn(Delta.class, Tagged.class)
                .addMixIn(TextNode.class, Tagged.class)
                .registerSubtypes(TYPES)
                .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
                .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
                .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
                .build();
        Stream.of(Record.class, Blob.class, String.class, TextNode.Scalar.class, ItemType.class)
                .forEach(nullable ->
                        mapper.configOverride(nullable).setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.SET)));
        return mapper;
    }
}
