package app.turnstone.things;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.Strings;
import org.junit.jupiter.api.Test;

/** Finds the places that a new kind of thing has to be thought about in, and that the compiler cannot find. */
class KindPlacesTest {
    /** The kinds for which those places have been gone through. */
    private static final Set<String> SETTLED = Set.of(
            "OBJECT",
            "OLD_OBJECT",
            "TREE",
            "BUILDABLE",
            "ITEM_SPAWN",
            "ZOMBIE_SPAWN",
            "VEHICLE_SPAWN",
            "ANIMAL_SPAWN",
            "PLAYER_SPAWN",
            "VOLUME",
            "NODE",
            "ROAD_JOINT",
            "ROAD_HANDLE",
            "NAV_FLAG");

    private static List<String> placesWithout(String kind) throws IOException {
        List<String> places = new ArrayList<>();
        for (File file : FileUtils.listFiles(new File("src/main/java"), new String[] {"java"}, true)) {
            String source = Files.readString(file.toPath());
            if (Strings.CI.contains(source, "buildable") && !source.contains(kind)) {
                places.add(file.getName());
            }
        }
        return places;
    }

    @Test
    void aNewKindIsConsideredWhereverBuildablesAre() throws IOException {
        assertThat(placesWithout("A_KIND_TO_COME")).contains("ThingKind.java", "FileGroup.java");
        for (ThingKind kind : ThingKind.values()) {
            assertThat(SETTLED.contains(kind.name()) ? List.of() : placesWithout(kind.name()))
                    .as("The files that name buildables and not %s", kind)
                    .isEmpty();
        }
    }
}
