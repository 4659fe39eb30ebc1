package app.turnstone.patch.match;

import app.turnstone.format.Formats;
import app.turnstone.level.hierarchy.Scalars;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Buildable;
import app.turnstone.level.world.LegacyNode;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.LevelObjects;
import app.turnstone.level.world.NavFlags;
import app.turnstone.level.world.Tree;
import app.turnstone.level.world.Trees;
import java.util.List;
import java.util.Optional;

/** The likenesses of the records that stand at one point. */
public final class PlacedLikeness {
    private PlacedLikeness() {}

    /** {@code withIds} says that both files store instance ids, as they do from version 9 */
    public record OfObjects(boolean withIds) implements Likeness<LevelObject> {
        public static OfObjects between(LevelObjects a, LevelObjects b) {
            return new OfObjects(a.storesIds() ? savesIds(b) : b.storesIds() && savesIds(a));
        }

        /** An open map goes on naming the version that was read, after a save has raised it. */
        private static boolean savesIds(LevelObjects objects) {
            return objects.storesIds() || Formats.savedVersion(objects) >= 9;
        }

        @Override
        public Vec3 position(LevelObject object) {
            return object.position();
        }

        @Override
        public boolean sameSort(LevelObject a, LevelObject b) {
            return SaveNoise.sameAsset(a.guid(), a.id(), b.guid(), b.id());
        }

        @Override
        public boolean unchanged(LevelObject a, LevelObject b) {
            return sameSort(a, b)
                    && SaveNoise.samePlace(a.position(), b.position())
                    && SaveNoise.sameTurn(a.rotation(), b.rotation())
                    && SaveNoise.sameScale(a.scale(), b.scale())
                    && a.origin() == b.origin()
                    && a.palette().equals(b.palette())
                    && a.materialIndex() == b.materialIndex()
                    && a.ownCulling() == b.ownCulling();
        }

        @Override
        public long instanceId(LevelObject object) {
            return withIds && object.instanceId() != Scalars.U32_MAX && !object.isPlaceholder()
                    ? object.instanceId()
                    : 0;
        }

        @Override
        public boolean isPlaceholder(LevelObject object) {
            return object.isPlaceholder();
        }

        @Override
        public boolean movesFar(LevelObject object) {
            return false;
        }

        @Override
        public Optional<Object> movedAs(LevelObject object) {
            return instanceId(object) != 0
                    ? Optional.empty()
                    : Optional.of(object.id() != 0 ? object.id() : object.guid());
        }
    }

    /** {@code withTransforms} says that both files store rotation and scale */
    public record OfTrees(boolean withTransforms) implements Likeness<Tree> {
        public static OfTrees between(Trees a, Trees b) {
            return new OfTrees(a.storesTransforms() && b.storesTransforms());
        }

        @Override
        public Vec3 position(Tree tree) {
            return tree.position();
        }

        /** The oldest files have only an id and the newest only a GUID, which leaves the place to go by. */
        @Override
        public boolean sameSort(Tree a, Tree b) {
            boolean comparable = (!a.guid().isNone() && !b.guid().isNone())
                    || (a.id() != 0 && b.id() != 0)
                    || a.isPlaceholder()
                    || b.isPlaceholder();
            return !comparable || SaveNoise.sameAsset(a.guid(), a.id(), b.guid(), b.id());
        }

        @Override
        public boolean unchanged(Tree a, Tree b) {
            return sameSort(a, b)
                    && SaveNoise.samePlace(a.position(), b.position())
                    && a.generated() == b.generated()
                    && (!withTransforms
                            || (SaveNoise.sameTurn(a.rotation(), b.rotation())
                                    && SaveNoise.sameScale(a.scale(), b.scale())));
        }

        @Override
        public boolean isPlaceholder(Tree tree) {
            return tree.isPlaceholder();
        }

        @Override
        public Optional<Object> movedAs(Tree tree) {
            return Optional.of(List.of(tree.guid().isNone() ? tree.id() : tree.guid(), tree.generated()));
        }
    }

    public record OfBuildables() implements Likeness<Buildable> {
        @Override
        public Vec3 position(Buildable it) {
            return it.position();
        }

        @Override
        public boolean sameSort(Buildable a, Buildable b) {
            return a.itemId() == b.itemId();
        }

        @Override
        public boolean unchanged(Buildable a, Buildable b) {
            return sameSort(a, b)
                    && SaveNoise.samePlace(a.position(), b.position())
                    && SaveNoise.sameTurn(a.rotation(), b.rotation());
        }

        @Override
        public boolean isPlaceholder(Buildable it) {
            return it.isPlaceholder();
        }

        @Override
        public Optional<Object> movedAs(Buildable it) {
            return Optional.of(it.itemId());
        }
    }

    public record OfPoints() implements Likeness<SpawnPoint> {
        @Override
        public Vec3 position(SpawnPoint point) {
            return point.position();
        }

        @Override
        public boolean unchanged(SpawnPoint a, SpawnPoint b) {
            return SaveNoise.samePlace(a.position(), b.position())
                    && a.table() == b.table()
                    && a.yawStep() == b.yawStep()
                    && a.alternate() == b.alternate();
        }

        @Override
        public Optional<Object> movedAs(SpawnPoint point) {
            return Optional.of(List.of(point.table(), point.alternate()));
        }
    }

    public record OfFlags() implements Likeness<NavFlags.Flag> {
        @Override
        public Vec3 position(NavFlags.Flag flag) {
            return flag.position();
        }

        @Override
        public boolean unchanged(NavFlags.Flag a, NavFlags.Flag b) {
            return SaveNoise.samePlace(a.position(), b.position())
                    && a.width() == b.width()
                    && a.height() == b.height();
        }

        @Override
        public Optional<Object> movedAs(NavFlags.Flag flag) {
            return Optional.of(List.of(flag.width(), flag.height()));
        }
    }

    public record OfLegacyNodes() implements Likeness<LegacyNode> {
        @Override
        public Vec3 position(LegacyNode node) {
            return node.position();
        }

        @Override
        public boolean sameSort(LegacyNode a, LegacyNode b) {
            return a.detail().type() == b.detail().type();
        }

        @Override
        public boolean unchanged(LegacyNode a, LegacyNode b) {
            return SaveNoise.samePlace(a.position(), b.position()) && a.detail().equals(b.detail());
        }
    }
}
