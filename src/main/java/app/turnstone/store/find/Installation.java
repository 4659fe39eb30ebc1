package app.turnstone.store.find;

import app.turnstone.assets.AssetSource;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What there is of the game on this computer. There may be none.
 *
 * @param workshopItems the folders of the client's Workshop items
 * @param servers the folders of dedicated servers
 * @param users the Steam ids that have signed in here
 */
public record Installation(
        Optional<Path> game,
        List<Path> workshopItems,
        List<Path> servers,
        Set<Long> users,
        Optional<SteamUser> lastUser) {
    public static final Installation NONE = new Installation(Optional.empty(), List.of(), List.of(), Set.of());

    static final String WORKSHOP = "content/304930";

    /** With nobody signed in last. */
    public Installation(Optional<Path> game, List<Path> workshopItems, List<Path> servers, Set<Long> users) {
        this(game, workshopItems, servers, users, Optional.empty());
    }

    /** Searches the usual places, unless a Steam folder or the game's folder is given. */
    public static Installation find(Optional<Path> steam, Optional<Path> game) {
        List<Path> roots = steam.map(List::of)
                .or(() -> game.map(Installation::libraryAround))
                .orElseGet(Steam::usualRoots);
        List<Path> libraries = roots.stream()
                .flatMap(Steam::libraries)
                .flatMap(Installation::real)
                .distinct()
                .toList();
        return new Installation(
                game.map(folder -> folder.toAbsolutePath().normalize())
                        .or(() -> libraries.stream()
                                .flatMap(library -> Steam.app(library, 304930, "Unturned"))
                                .findFirst()),
                libraries.stream()
                        .flatMap(library ->
                                subfolders(library.resolve("steamapps/workshop").resolve(WORKSHOP)))
                        .toList(),
                libraries.stream()
                        .flatMap(library -> Steam.app(library, 1110390, "U3DS"))
                        .toList(),
                roots.stream().flatMap(Steam::users).collect(Collectors.toUnmodifiableSet()),
                roots.stream().flatMap(Steam::lastUser).findFirst());
    }

    /** The Steam library that a folder lies in, if it lies in one. */
    public static Installation around(Path folder) {
        return Stream.iterate(folder.toAbsolutePath(), Objects::nonNull, Path::getParent)
                .filter(parent -> parent.endsWith("steamapps"))
                .findFirst()
                .map(apps -> find(Optional.ofNullable(apps.getParent()), Optional.empty()))
                .orElse(NONE);
    }

    /** The game's folder, from that folder itself or from any other of the Steam that has it. */
    public static Optional<Path> gameNear(Path folder) {
        return Stream.of(Optional.of(folder), around(folder).game, find(Optional.of(folder), Optional.empty()).game)
                .flatMap(Optional::stream)
                .filter(game -> Files.isDirectory(game.resolve("Bundles")))
                .findFirst();
    }

    /** Uses the game folder that the user located earlier, if any. */
    public static Installation remembered(UserSettings settings) {
        Optional<Path> game = Optional.of(settings.get(UserSettings.GAME_FOLDER, String.class, ""))
                .filter(text -> !text.isEmpty())
                .map(Path::of);
        return find(Optional.empty(), game.filter(Files::isDirectory));
    }

    /** Reads the text assets of the game and the Workshop, which takes a moment. */
    public Catalogue catalogue(Progress progress) {
        return Catalogue.load(assetSources(), progress);
    }

    public List<AssetSource> assetSources() {
        return AssetSource.discover(game, workshopItems);
    }

    /** By name; none where the folder is missing or unreadable. */
    public static Stream<Path> subfolders(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(Files::isDirectory).sorted().toList().stream();
        } catch (IOException | UncheckedIOException e) {
            return Stream.empty();
        }
    }

    /** A game at LIBRARY/steamapps/common/Unturned has its Workshop items in the same library. */
    private static List<Path> libraryAround(Path game) {
        return List.of(game.toAbsolutePath().resolve("../../..").normalize());
    }

    private static Stream<Path> real(Path folder) {
        try {
            return Stream.of(folder.toRealPath());
        } catch (IOException e) {
            return Stream.empty();
        }
    }
}
