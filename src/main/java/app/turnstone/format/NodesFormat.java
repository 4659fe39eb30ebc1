package app.turnstone.format;

import app.turnstone.format.codec.BinaryCodec;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.format.codec.BinaryWriter;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LegacyNode;
import app.turnstone.level.world.LegacyNodes;

/** Environment/Nodes.dat. Its version has a meaning of its own, so only {@link LegacyNodes#retired} changes it. */
final class NodesFormat extends BinaryCodec<LegacyNodes> {
    NodesFormat() {
        super(9);
    }

    @Override
    public LegacyNodes read(BinaryReader in, int version) {
        return new LegacyNodes(
                version, in.list(version == 0 ? 0 : in.u8(), () -> new LegacyNode(in.vec3(), readDetail(in, version))));
    }

    private static LegacyNode.Detail readDetail(BinaryReader in, int version) {
        int type = in.u8();
        return switch (type) {
            case 0 -> new LegacyNode.Location(in.text());
            case 1 ->
                new LegacyNode.Safezone(
                        in.f32(), version >= 2 && in.bool(), version < 5 || in.bool(), version < 5 || in.bool());
            case 2 -> new LegacyNode.Purchase(in.f32(), in.u16(), in.u32());
            case 3 -> new LegacyNode.Arena(in.f32());
            case 4 -> new LegacyNode.Deadzone(in.f32(), version >= 7 ? in.u8() : 0);
            case 5 -> new LegacyNode.Airdrop(in.u16());
            case 6 ->
                new LegacyNode.Effect(
                        version >= 3 ? in.u8() : 0,
                        in.f32(),
                        version >= 3 ? in.vec3() : Vec3.ONE,
                        in.u16(),
                        in.bool(),
                        version >= 4 && in.bool());
            default -> new LegacyNode.Unknown(type);
        };
    }

    @Override
    public int versionFor(LegacyNodes nodes) {
        return nodes.version();
    }

    @Override
    public void write(BinaryWriter out, LegacyNodes nodes, int version) {
        if (version > 0) {
            out.list(
                    nodes.nodes(),
                    node -> writeDetail(
                            out.vec3(node.position()).u8(node.detail().type()), node.detail(), version));
        }
    }

    private static void writeDetail(BinaryWriter out, LegacyNode.Detail detail, int version) {
        if (detail instanceof LegacyNode.Location it) {
            out.text(it.name());
        } else if (detail instanceof LegacyNode.Safezone it) {
            out.f32(it.radius())
                    .when(version >= 2, () -> out.bool(it.isHeight()))
                    .when(version >= 5, () -> out.bool(it.noWeapons()).bool(it.noBuildables()));
        } else if (detail instanceof LegacyNode.Purchase it) {
            out.f32(it.radius()).u16(it.itemId()).u32(it.cost());
        } else if (detail instanceof LegacyNode.Arena it) {
            out.f32(it.radius());
        } else if (detail instanceof LegacyNode.Deadzone it) {
            out.f32(it.radius()).when(version >= 7, () -> out.u8(it.kind()));
        } else if (detail instanceof LegacyNode.Airdrop it) {
            out.u16(it.tableId());
        } else if (detail instanceof LegacyNode.Effect it) {
            out.when(version >= 3, () -> out.u8(it.shape()))
                    .f32(it.radius())
                    .when(version >= 3, () -> out.vec3(it.halfExtents()))
                    .u16(it.effectId())
                    .bool(it.noWater())
                    .when(version >= 4, () -> out.bool(it.noLighting()));
        }
    }
}
