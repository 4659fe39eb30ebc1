package app.turnstone.story.edit;

import app.turnstone.assets.Asset;
import app.turnstone.assets.AssetSource;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.DatEdits;
import app.turnstone.assets.DatFile;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.MapFiles;
import app.turnstone.links.Holder;
import app.turnstone.links.LinkIndex;
import app.turnstone.links.Reference;
import app.turnstone.links.Retargeting;
import app.turnstone.story.StoryKind;
import app.turnstone.story.StoryTexts;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Things;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * Gives a map its own copy of a story asset of the game or a mod, and makes the map use it. Whatever names it on the way from the map is
 * copied too, so the story plays as before.
 *
 * @param copies how many assets that took
 */
public record StoryCopy(Level level, Asset copy, int copies) {
    /** The catalogue must include the level's present files. */
    public static StoryCopy of(Level level, Catalogue catalogue, Asset wanted) {
        if (catalogue.isInOpenMap(wanted)) {
            throw new Refusal(StoryTexts.name(wanted) + " is this map's own already");
        }
        LinkIndex links = LinkIndex.of(level, catalogue);
        Set<Asset> originals = new LinkedHashSet<>(List.of(wanted));
        for (Deque<Asset> open = new ArrayDeque<>(originals); !open.isEmpty(); ) {
            uses(links, open.pop()).stream()
                    .flatMap(use -> use.owner().stream())
                    .filter(owner ->
                            !catalogue.isInOpenMap(owner) && links.inUse().contains(owner) && originals.add(owner))
                    .forEach(open::add);
        }
        NewStoryAssets assets = new NewStoryAssets(level, catalogue);
        Map<Asset, Asset> copies = new LinkedHashMap<>();
        originals.forEach(original -> copies.put(original, copy(assets, original, catalogue)));
        copies.forEach((original, copy) -> uses(links, original).forEach(use -> {
            String value = use.isByGuid() ? copy.guid().toString() : Integer.toString(copy.id());
            if (use.holder() instanceof Holder.InAsset in) {
                Asset owner = copies.getOrDefault(in.asset(), in.asset());
                if (catalogue.isInOpenMap(owner)) {
                    assets.edit(owner, draft -> draft.set(in.entry(), in.key().name(), value));
                }
            } else if (use.holder() instanceof Holder.InThings in && use.kind() == ReferenceKind.OBJECT) {
                assets.update(now ->
                        new Things(now, catalogue).change(in.ids(), thing -> thing.withAsset(AssetRef.of(copy))));
            } else {
                assets.update(now -> Retargeting.to(now, use, value));
            }
        }));
        return new StoryCopy(assets.level(), Objects.requireNonNull(copies.get(wanted)), copies.size());
    }

    /** A quest's id is also its flag. */
    private static List<Reference> uses(LinkIndex links, Asset asset) {
        return Stream.concat(
                        links.usedBy(asset).stream(),
                        asset.is("Quest") ? links.namingFlag(asset.id()).stream() : Stream.empty())
                .toList();
    }

    private static Asset copy(NewStoryAssets assets, Asset original, Catalogue catalogue) {
        boolean hasModel = StoryKind.OBJECT.is(original);
        if (StoryKind.of(original).isEmpty() || (hasModel && original.source().kind() != AssetSource.Kind.GAME)) {
            throw new Refusal("That would need a copy of " + original.label() + " of "
                    + original.source().label() + ", whose model cannot be copied");
        }
        Guid guid = Guid.random();
        DatFile file = catalogue.file(original);
        file = DatEdits.set(
                file,
                file.root().get("Metadata").isDictionary() ? file.root().get("Metadata") : file.root(),
                "GUID",
                guid.toString());
        file = original.id() == 0 ? file : DatEdits.set(file, file.body(), "ID", Integer.toString(assets.freeNumber()));
        if (hasModel && !file.body().has("Master_Bundle_Override")) {
            file = DatEdits.set(file, file.body(), "Master_Bundle_Override", "core.masterbundle");
            file = file.body().has("Bundle_Override_Path")
                    ? file
                    : DatEdits.set(
                            file,
                            file.body(),
                            "Bundle_Override_Path",
                            "/" + FilenameUtils.getPathNoEndSeparator(original.path()));
        }
        return assets.add(
                original.internalName(),
                guid,
                file,
                MapFiles.LANGUAGES.stream()
                        .filter(language -> catalogue
                                .textBeside(original, language + ".dat")
                                .isPresent())
                        .collect(Collectors.toMap(
                                language -> language, language -> catalogue.language(original, language))));
    }
}
