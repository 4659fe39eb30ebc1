package app.turnstone.links;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.NamedValue;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Guid;
import app.turnstone.base.Words;
import app.turnstone.level.value.Vec3;
import java.util.Collection;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One value that names something.
 *
 * @param value as stored: an id, a GUID, a number or a name
 * @param file from the map's folder. For an asset, its path under its source's Bundles
 * @param key where in that file the value stands
 */
public record Reference(ReferenceKind kind, String value, String file, String key, Holder holder) {
    static Reference of(Asset asset, NamedValue named) {
        return new Reference(
                named.kind(),
                named.value(),
                AssetDraft.BUNDLES + asset.path(),
                named.entry().path(named.key().name()),
                new Holder.InAsset(asset, named.entry(), named.key()));
    }

    /** The asset that it leads to. */
    public Optional<Asset> target(Catalogue catalogue) {
        return kind.resolve(catalogue, value)
                .or(() -> holder instanceof Holder.InThings in
                        ? catalogue.fallbackObject(in.legacyId())
                        : Optional.empty());
    }

    /** Whether they differ at most in which placed things hold them. */
    boolean leadsLike(Reference other) {
        return (holder instanceof Holder.InThings in && other.holder instanceof Holder.InThings otherIn)
                ? kind == other.kind && value.equals(other.value) && in.legacyId() == otherIn.legacyId()
                : equals(other);
    }

    public boolean isByGuid() {
        return Guid.parse(value.strip()).isPresent();
    }

    /** The asset that holds it. */
    public Optional<Asset> owner() {
        return holder instanceof Holder.InAsset in ? Optional.of(in.asset()) : Optional.empty();
    }

    /** The entry of an asset that holds it. */
    public Optional<AssetEntry> entry() {
        return holder instanceof Holder.InAsset in ? Optional.of(in.entry()) : Optional.empty();
    }

    /** Where on the map its holder is. */
    public Optional<Vec3> position() {
        return holder instanceof Holder.InThings in ? Optional.of(in.position()) : Optional.empty();
    }

    /** Such as "a, b and 3 more", each holder once. */
    public static String holders(Collection<Reference> references, int most) {
        return Words.some(
                references.stream()
                        .map(reference -> reference.holder.label())
                        .distinct()
                        .toList(),
                most);
    }

    /** A sentence for the question before deleting what they name. */
    public static String warning(Collection<Reference> references) {
        return "It is named by " + holders(references, 8) + ", which will then name nothing.";
    }

    /** The same for all references that are spelt to mean one thing. */
    String name() {
        return name(kind, value);
    }

    /** That, and an object's legacy id. */
    Stream<String> names() {
        return Stream.of(
                        name(),
                        holder instanceof Holder.InThings in && in.legacyId() != 0
                                ? name(kind, Integer.toString(in.legacyId()))
                                : name())
                .distinct();
    }

    static String name(ReferenceKind kind, String value) {
        String normal = kind.normalise(value);
        if (!kind.isAsset()) {
            return (kind == ReferenceKind.RESPAWN ? ReferenceKind.SPAWNPOINT : kind) + " " + normal;
        }
        return normal.length() >= 32 ? normal : (kind == ReferenceKind.SPAWNED ? kind : kind.space()) + " " + normal;
    }
}
