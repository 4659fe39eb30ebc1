package app.turnstone.format;

import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.format.codec.BinaryCodec;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.format.codec.BinaryWriter;
import app.turnstone.level.value.Regions;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Tree;
import app.turnstone.level.world.Trees;
import java.util.function.Consumer;

/** Terrain/Trees.dat. */
final class TreesFormat extends BinaryCodec<Trees> {
    /** What every tree of a version 4 file loads as. */
    private static final int ONLY_ID = 3;

    TreesFormat() {
        super(8);
    }

    @Override
    public Trees read(BinaryReader in, int version) {
        if (version < 4) {
            return new Trees(version, Rows.empty());
        }
        return new Trees(
                version,
                version < 7
                        ? in.grid(region -> readTree(in, version, region))
                        : Rows.of(in.list(in.i32(), () -> readTree(in, version, Regions.NONE))));
    }

    static Tree readTree(BinaryReader in, int version, int region) {
        int slot = version == 4 ? in.u8() : 0;
        int id = version == 4 ? ONLY_ID : version <= 6 ? in.u16() : 0;
        Guid guid = version >= 6 ? in.guid() : Guid.NONE;
        Vec3 position = in.vec3();
        return new Tree(
                slot,
                id,
                guid,
                position,
                version >= 8 ? in.vec3() : Vec3.ZERO,
                version >= 8 ? in.vec3() : Vec3.ONE,
                in.bool(),
                version < 7 ? region : Regions.of(position));
    }

    @Override
    public int versionFor(Trees trees) {
        int version = atLeast(trees.version(), trees.rows(), TreesFormat::needed);
        if (version >= 7 && trees.rows().stream().anyMatch(tree -> tree.guid().isNone() && !tree.isPlaceholder())) {
            throw new Refusal("version " + version
                    + " names trees by GUID, and some have only a legacy id; their assets are needed");
        }
        if (version < 8
                && trees.rows().stream()
                        .anyMatch(tree -> !tree.rotation().equals(Vec3.ZERO)
                                || !tree.scale().equals(Vec3.ONE))) {
            throw new Refusal("version " + version + " cannot store a tree's rotation or scale");
        }
        return version;
    }

    private static int needed(Tree tree) {
        if (tree.region() == Regions.NONE) {
            return 7;
        }
        return !tree.guid().isNone() ? 6 : tree.id() != ONLY_ID ? 5 : 4;
    }

    @Override
    public void write(BinaryWriter out, Trees trees, int version) {
        Consumer<Tree> record = tree -> out.when(version == 4, () -> out.u8(tree.slot()))
                .when(version == 5 || version == 6, () -> out.u16(tree.id()))
                .when(version >= 6, () -> out.guid(tree.guid()))
                .vec3(tree.position())
                .when(version >= 8, () -> out.vec3(tree.rotation()).vec3(tree.scale()))
                .bool(tree.generated());
        if (version >= 7) {
            out.i32(trees.rows().size());
            trees.rows().forEach(record);
        } else if (version >= 4) {
            out.grid(trees.rows(), Tree::region, "trees", record);
        }
    }
}
