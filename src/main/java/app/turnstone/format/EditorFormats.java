package app.turnstone.format;

import app.turnstone.format.codec.BinaryCodec;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.format.codec.BinaryWriter;
import app.turnstone.format.codec.Codec;
import app.turnstone.level.world.EditorState;
import app.turnstone.level.world.Visibility;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;

/** The files that hold the state of the game's editor. */
final class EditorFormats {
    static final Codec<EditorState.View> VIEW = new OneLayout<>(
            (in, version) -> new EditorState.View(version, in.vec3(), in.f32(), in.f32()),
            EditorState.View::version,
            (out, view) -> out.vec3(view.position()).f32(view.pitch()).f32(view.yaw()));

    static final Codec<EditorState.Snapping> SNAPPING = new OneLayout<>(
            (in, version) -> new EditorState.Snapping(version, in.f32(), in.f32()),
            EditorState.Snapping::version,
            (out, snapping) -> out.f32(snapping.move()).f32(snapping.rotation()));

    static final Codec<EditorState.SpawnBrush> BRUSH = new OneLayout<>(
            (in, version) -> new EditorState.SpawnBrush(version, in.f32(), in.u8()),
            EditorState.SpawnBrush::version,
            (out, brush) -> out.f32(brush.yaw()).u8(brush.radius()));

    private EditorFormats() {}

    /** Level/Visibility.dat. */
    static final class Layers extends BinaryCodec<Visibility> {
        Layers() {
            super(2);
        }

        @Override
        public Visibility read(BinaryReader in, int version) {
            Visibility visibility = new Visibility(version, Set.of());
            for (Visibility.Layer layer : stored(version)) {
                visibility = visibility.with(layer, in.bool());
            }
            return visibility;
        }

        @Override
        public int versionFor(Visibility visibility) {
            return atLeast(
                    visibility.version(), visibility.hidden(), layer -> layer == Visibility.Layer.ANIMALS ? 2 : 1);
        }

        @Override
        public void write(BinaryWriter out, Visibility visibility, int version) {
            stored(version).forEach(layer -> out.bool(visibility.shows(layer)));
        }

        private static List<Visibility.Layer> stored(int version) {
            return List.of(Visibility.Layer.values()).subList(0, version == 0 ? 0 : version == 1 ? 8 : 9);
        }
    }

    /** A file whose version byte the game ignores. */
    private static final class OneLayout<T> extends BinaryCodec<T> {
        private final BiFunction<BinaryReader, Integer, T> reader;
        private final ToIntFunction<T> versionOf;
        private final BiConsumer<BinaryWriter, T> writer;

        OneLayout(
                BiFunction<BinaryReader, Integer, T> reader,
                ToIntFunction<T> versionOf,
                BiConsumer<BinaryWriter, T> writer) {
            super(1);
            this.reader = reader;
            this.versionOf = versionOf;
            this.writer = writer;
        }

        @Override
        public T read(BinaryReader in, int version) {
            return reader.apply(in, version);
        }

        @Override
        public int versionFor(T value) {
            return versionOf.applyAsInt(value);
        }

        @Override
        public void write(BinaryWriter out, T value, int version) {
            writer.accept(out, value);
        }
    }
}
