package app.turnstone.story.finish;

import app.turnstone.assets.Asset;
import app.turnstone.assets.schema.AssetEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** One thing that a player can do: what it takes, and what it gives. It is filled in once, before the search starts. */
final class Way {
    final Means means;
    final Supplier<String> text;
    final Optional<Asset> owner;
    final List<Fact> needs = new ArrayList<>();
    final List<AssetEntry> conditions = new ArrayList<>();
    /** Earlier messages, each of which must be able to fail. */
    final List<AssetEntry> outranked = new ArrayList<>();

    final List<Fact> gives = new ArrayList<>();
    final List<FlagRange> flags = new ArrayList<>();
    /** Whether it is only possible that this can be done, so that it counts against "no" and never for "yes". */
    boolean doubtful;

    /** The values from {@code low} to {@code high} that a flag can be given. */
    record FlagRange(int flag, int low, int high) {}

    Way(Means means, Optional<Asset> owner, Supplier<String> text) {
        this.means = means;
        this.owner = owner;
        this.text = text;
    }

    Way needing(Fact fact) {
        needs.add(fact);
        return this;
    }

    Way giving(Fact fact) {
        gives.add(fact);
        return this;
    }
}
