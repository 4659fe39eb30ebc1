package app.turnstone.ui.things.palette;

import app.turnstone.store.find.UserSettings;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The user's favourite and recent entries of the palette, kept between runs. */
final class PaletteMemory {
    private static final String FAVOURITES = "paletteFavourites";
    private static final String RECENT = "paletteRecent";
    private static final int MOST_RECENT = 36;

    private final UserSettings settings;
    private final Set<String> favourites;

    PaletteMemory(UserSettings settings) {
        this.settings = settings;
        favourites = new LinkedHashSet<>(settings.list(FAVOURITES));
    }

    boolean isFavourite(PaletteEntry entry) {
        return favourites.contains(entry.key());
    }

    void toggleFavourite(PaletteEntry entry) {
        if (!favourites.remove(entry.key())) {
            favourites.add(entry.key());
        }
        settings.put(FAVOURITES, favourites);
    }

    void noteChosen(Stream<String> keys) {
        settings.put(
                RECENT,
                Stream.concat(keys, settings.list(RECENT).stream())
                        .distinct()
                        .limit(MOST_RECENT)
                        .toList());
    }

    /** The keys that a section lists, in its order; nothing for a section that is not kept here. */
    Optional<List<String>> keysOf(PaletteEntry.Section section) {
        return switch (section) {
            case FAVOURITES -> Optional.of(List.copyOf(favourites));
            case RECENT -> Optional.of(settings.list(RECENT));
            default -> Optional.empty();
        };
    }
}
