package app.turnstone.cli.session;

import app.turnstone.assets.AssetCache;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Bytes;
import app.turnstone.base.Images;
import app.turnstone.base.Lazy;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.edit.team.TeamUpkeep;
import app.turnstone.level.LetterCase;
import app.turnstone.level.Level;
import app.turnstone.model.ModelLibrary;
import app.turnstone.model.ModelSource;
import app.turnstone.operation.MapState;
import app.turnstone.operation.Operation;
import app.turnstone.operation.Proposal;
import app.turnstone.store.MapAssets;
import app.turnstone.store.SavePlan;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.Listing;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.Log;
import app.turnstone.store.find.MapFinder;
import app.turnstone.store.find.MapLocation;
import app.turnstone.store.find.UserData;
import app.turnstone.store.find.UserSettings;
import app.turnstone.store.maps.MapStore;
import app.turnstone.store.maps.SaveOutlook;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What every command needs: finding maps, opening and saving them, and the two output streams. */
public final class Session implements AutoCloseable {
    private final Lazy<UserData> data;
    private final Lazy<UserSettings> settings;
    private final Lazy<Installation> installation;
    private final PrintWriter out;
    private final PrintWriter err;
    /** What operations have said, so that a save does not say it again. */
    private final Set<String> proposed = new HashSet<>();

    private final Map<Installation, Catalogue> catalogues = new ConcurrentHashMap<>();
    private Optional<Path> steam = Optional.empty();
    private Optional<Path> game = Optional.empty();
    private @Nullable MapStore store;
    private @Nullable ModelLibrary models;

    public Session(Supplier<UserData> data, PrintWriter out, PrintWriter err) {
        this.data = new Lazy<>(data);
        this.out = out;
        this.err = err;
        settings = new Lazy<>(() -> {
            UserSettings read = new UserSettings(this.data.get());
            read.problem().ifPresent(this::note);
            return read;
        });
        installation = new Lazy<>(() -> givenInstallation().orElseGet(() -> Installation.remembered(settings.get())));
    }

    public void useSteam(Path folder) {
        steam = Optional.of(folder);
    }

    public void useGame(Path folder) {
        game = Optional.of(folder);
    }

    /** The installation that --steam or --game names, if either was given. */
    public Optional<Installation> givenInstallation() {
        Stream.concat(steam.stream(), game.stream())
                .filter(folder -> !Files.isDirectory(folder))
                .findFirst()
                .ifPresent(folder -> {
                    throw new Refusal(folder + ": no such folder");
                });
        return steam.isEmpty() && game.isEmpty() ? Optional.empty() : Optional.of(Installation.find(steam, game));
    }

    public Installation installation() {
        return installation.get();
    }

    public UserData data() {
        return data.get();
    }

    public Log log() {
        return new Log(data());
    }

    public UserSettings settings() {
        return settings.get();
    }

    public List<MapLocation> maps() {
        return MapFinder.find(installation(), MapFinder.userFolders(data(), settings()));
    }

    /** A Workshop item's folder is easily taken for its map's. */
    private static String mapsInside(Path folder) {
        List<Path> maps = Uncheck.get(() -> Listing.children(folder)).stream()
                .filter(MapFinder::isMap)
                .toList();
        return maps.isEmpty() ? "" : ". It holds " + Words.some(maps, 3);
    }

    /** The folder that a MAP argument means: itself, or else the first discovered map of that name. */
    public Path folder(String map) {
        Path path = Path.of(map);
        if (MapFinder.isMap(path)) {
            return path;
        }
        return maps().stream()
                .filter(found -> found.name().equalsIgnoreCase(map))
                .findFirst()
                .map(MapLocation::folder)
                .or(() -> Optional.of(path).filter(MapFinder::looksLikeMap))
                .orElseThrow(() -> new Refusal(map
                        + (Files.isDirectory(path)
                                ? " is not a map: it has no Level.dat" + mapsInside(path)
                                : " is neither a map's folder nor a name that \"turnstone list\" shows")));
    }

    /** Loads a map without writing anything, and names its damaged files. */
    public StoredMap read(String map) throws IOException {
        return withDamageNoted(store().read(folder(map), Progress.NONE, this::note));
    }

    /** Loads a map, edits it, and saves what changed, or with {@code dryRun} only says what would. */
    public SavePlan change(String map, boolean dryRun, UnaryOperator<Level> edit) throws IOException {
        return save(open(map, dryRun), dryRun, edit);
    }

    /** Loads a map that {@link #save} may then change. */
    public StoredMap open(String map, boolean dryRun) throws IOException {
        return dryRun ? read(map) : withDamageNoted(store().open(folder(map), Progress.NONE, this::note));
    }

    public SavePlan save(StoredMap stored, boolean dryRun, UnaryOperator<Level> edit) throws IOException {
        Level level = TeamUpkeep.edited(stored.level(), edit.apply(stored.level()));
        SavePlan plan = SavePlan.of(stored, level);
        plan.changes().stream()
                .flatMap(change -> change.upgrade().stream())
                .filter(sentence -> !proposed.contains(sentence))
                .forEach(this::note);
        commit(plan, dryRun);
        return plan;
    }

    private void commit(SavePlan plan, boolean dryRun) throws IOException {
        SaveOutlook outlook = SaveOutlook.of(plan);
        if (!plan.changes().isEmpty()) {
            warnOfWorkshopCopy(plan.base().folder());
        }
        if (dryRun) {
            plan.requireNoTwins();
        } else {
            store().save(plan, progress());
        }
        for (SavePlan.Change change : plan.changes()) {
            note(change.file() + (dryRun ? " would be " : " ") + change.verb());
        }
        if (plan.changes().isEmpty()) {
            note("Nothing to change");
        } else if (outlook.changesHash()) {
            outlook.hashAfter()
                    .ifPresent(hash -> note("The level hash " + (dryRun ? "would be " : "is now ") + hash.combined()));
        }
        plan.restartNotice().filter(unused -> !dryRun).ifPresent(this::note);
    }

    /** Loads a map, applies an operation, and saves what changed, or with {@code dryRun} only says what would. */
    public void apply(String map, boolean dryRun, Operation operation) throws IOException {
        StoredMap stored = open(map, dryRun);
        commit(SavePlan.of(stored, propose(stored, operation)), dryRun);
    }

    /** The result of an operation, with its notices printed; or its refusal. */
    public Level propose(StoredMap map, Operation operation) throws IOException {
        Proposal proposal = operation.propose(
                new MapState(map, map.level(), () -> catalogue(map), () -> models(map)), Progress.NONE);
        proposal.notices().forEach(this::note);
        proposed.addAll(proposal.notices());
        return proposal.accept();
    }

    /** For a command that is about to change this folder. */
    public void warnOfWorkshopCopy(Path folder) {
        if (MapLocation.workshopIdOf(folder) != 0) {
            note("Warning: " + folder + " is a Workshop copy. " + MapLocation.WORKSHOP_WARNING
                    + " To make it your own, use \"turnstone copy\"");
        }
    }

    /** The assets of the game and the Workshop. */
    public Catalogue catalogue() {
        return catalogue(installation());
    }

    public Catalogue catalogue(Installation of) {
        return catalogues.computeIfAbsent(
                of, key -> new AssetCache(data().assetCache()).current(key.assetSources(), Progress.NONE));
    }

    /** Those, and the map's own. */
    public Catalogue catalogue(StoredMap map) {
        return MapAssets.overlay(catalogue(installation(map)), map.name(), map.level());
    }

    /** Where no game was found, the one that the map lies in will do. */
    public Installation installation(StoredMap map) {
        return installation().game().isPresent() ? installation() : Installation.around(map.folder());
    }

    /** The real models of a map's things, read as they are asked for. */
    public ModelSource models(StoredMap map) {
        return ModelSource.of(modelLibrary(), catalogue(map), progress());
    }

    public ModelLibrary modelLibrary() {
        if (models == null) {
            models = ModelLibrary.in(data().modelCache());
        }
        return models;
    }

    /** A result, on standard output. */
    public void print(String line) {
        out.println(line);
    }

    /** For a command that goes on running after it has printed. */
    public void flush() {
        out.flush();
    }

    public void printJson(Object value) throws IOException {
        print(new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(value));
    }

    /** Rows as columns of aligned text. */
    public void printTable(List<List<String>> rows) {
        int[] widths = IntStream.range(0, rows.isEmpty() ? 0 : rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        rows.forEach(row -> print(IntStream.range(0, widths.length)
                .mapToObj(i -> StringUtils.rightPad(row.get(i), widths[i]))
                .collect(Collectors.joining("  "))
                .stripTrailing()));
    }

    /** Writes a result file that the user named. */
    public void write(Path file, Bytes content) throws IOException {
        store().outputs().write(file, content, progress());
        note("Wrote " + file);
    }

    /** Writes a picture in the format that its name asks for. */
    public void write(Path file, BufferedImage picture) throws IOException {
        write(file, Images.encode(picture, file.toString()));
    }

    /** Reports long work on standard error. */
    public Progress progress() {
        return new ProgressLines(this::note);
    }

    /** A message, on standard error. */
    public void note(String line) {
        err.println(line);
    }

    public MapStore store() {
        if (store == null) {
            store = new MapStore(data(), new Disk());
            store.queue().showIn(ended -> progress());
            store.onWarning(warning -> {
                log().write(warning);
                note(warning);
            });
        }
        return store;
    }

    private StoredMap withDamageNoted(StoredMap map) {
        map.level().damage().forEach(damage -> note("Damaged: " + damage));
        LetterCase.misspelt(map.level())
                .forEach((name, proper) ->
                        note("Not read: " + map.name() + " has " + name + " where " + proper + " should be"));
        return map;
    }

    @Override
    public void close() {
        if (models != null) {
            models.close();
        }
        if (store != null) {
            out.flush();
            store.queue().awaitAll();
            store.close();
        }
    }
}
