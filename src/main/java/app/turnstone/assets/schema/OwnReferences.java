package app.turnstone.assets.schema;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.level.Level;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;

/** Keeps what the map's own assets name true while areas and tables get other numbers. Needs no installed game. */
public final class OwnReferences {
    /** Spares reading the same files again for each edit. */
    private static volatile SoftReference<Catalogue> recent = new SoftReference<>(Catalogue.EMPTY);

    private OwnReferences() {}

    /** A catalogue of nothing but the level's own assets. */
    public static Catalogue catalogue(Level level) {
        Catalogue own = Objects.requireNonNullElse(recent.get(), Catalogue.EMPTY)
                .withMap("", level.carriedUnder(AssetDraft.BUNDLES), List.of());
        recent = new SoftReference<>(own);
        return own;
    }

    /** Splices each number of an area or zombie table that changes, and nothing else. */
    public static Level renumber(Level level, ReferenceKind kind, IntUnaryOperator number) {

        Level result = level;
        for (Asset asset : catalogue(level).assets()) {
            for (NamedValue named : NamedValue.in(AssetEntry.of(asset))) {
                String old = named.kind().normalise(named.value());
                String next = named.kind() == kind ? Integer.toString(number.applyAsInt(Integer.parseInt(old))) : old;
                if (!next.equals(old)) {
                    result = AssetDraft.edit(
                            result,
                            asset,
                            draft -> draft.set(named.entry(), named.key().name(), next));
                }
            }
        }
        return result;
    }
}
