package app.turnstone.operation;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Refusal;
import app.turnstone.config.json.Json;
import app.turnstone.config.json.JsonText;
import app.turnstone.config.json.Mistake;
import app.turnstone.config.json.Syntax;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.TeamFile;
import app.turnstone.level.world.Road;
import app.turnstone.things.Things;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The Workshop items that a server must fetch to run a map, and the file that tells it to. */
final class WorkshopDownloads {
    static final String FILE = "WorkshopDownloadConfig.json";

    private static final String KEY = "File_IDs";

    private WorkshopDownloads() {}

    /** Those that the map requires, and then those that its things, roads, ground and level asset come from. */
    static List<Long> neededBy(Level level, Catalogue catalogue) {
        Stream<Asset> placed = new Things(level, catalogue)
                .all()
                .flatMap(thing -> thing.asset().stream())
                .flatMap(ref -> Stream.ofNullable(ref.asset()));
        Stream<Asset> named = Stream.of(
                        level.hierarchy().tiles().stream().flatMap(tile -> tile.materials().stream()),
                        level.get(LevelFile.ROADS).rows().stream().map(Road::asset),
                        Stream.of(level.config().levelAsset()))
                .flatMap(guids -> guids)
                .flatMap(guid -> catalogue.find(guid).stream());
        return Stream.concat(
                        level.config().requiredWorkshopIds().stream(),
                        Stream.concat(placed, named)
                                .map(asset -> asset.source().workshopId())
                                .sorted())
                .filter(id -> id != 0)
                .distinct()
                .toList();
    }

    /** The file's text with exactly these items, since another map's could change what this one's ids mean. */
    static Bytes listing(List<Long> ids, Bytes old, Path file) {
        Json list = Json.list(
                ids.stream().map(id -> new Json.Num(Long.toUnsignedString(id))).toList());
        try {
            JsonText text = JsonText.parse(
                    EncodedText.decode(old.length() == 0 ? Bytes.utf8("{\n}\n") : old), TeamFile.MAX_VALUES);
            if (!text.root().isObject()) {
                throw new Refusal(file + " must start with {. Correct or delete it");
            }
            List<Syntax.Entry> entries = text.root().entries();
            return entries.stream()
                    .filter(entry -> entry.key().equalsIgnoreCase(KEY))
                    .reduce((first, last) -> last)
                    .map(entry -> text.replace(entry.node(), list))
                    .orElseGet(() -> text.insert(text.root(), entries.size(), KEY, list))
                    .source()
                    .bytes();
        } catch (Mistake mistake) {
            throw new Refusal(file + " is damaged: " + Refusal.describe(mistake) + ". Correct or delete it", mistake);
        }
    }
}
