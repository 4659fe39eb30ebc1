package app.turnstone.edit.mapinfo;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.PortableName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.apache.commons.io.FilenameUtils;

/** The pictures that the game's menus and loading screen show for a map. */
public final class MapImages {
    /** The game passes over a larger screenshot. */
    public static final int MAX_SCREENSHOT_BYTES = 10_000_000;

    public static final int MAX_BYTES = 32 << 20;

    /** The longest side, in pixels, of a picture that we decode. */
    private static final int MAX_SIDE = 8192;

    private static final String SCREENSHOTS = "Screenshots/";

    /** A picture with a fixed name. */
    public enum Slot {
        ICON("Icon.png", "Icon", "Banner in map lists, 380 × 80"),
        PREVIEW("Preview.png", "Preview", "Beside the description, 320 × 180"),
        LOADING("Level.png", "Loading image", "Used when there is no screenshot");

        private final LevelFile<Blob> file;
        private final String label;
        private final String use;

        Slot(String path, String label, String use) {
            this.file = LevelFile.carried(path);
            this.label = label;
            this.use = use;
        }

        public LevelFile<Blob> file() {
            return file;
        }

        public String label() {
            return label;
        }

        public String use() {
            return use;
        }
    }

    private MapImages() {}

    /** Reads a picture that the user chose, refusing what the game could not show. */
    public static Bytes read(Path file) throws IOException {
        if (Files.size(file) > MAX_BYTES) {
            throw new Refusal(file.getFileName() + " is larger than the limit of 32 MiB");
        }
        Bytes content = Bytes.wrap(Files.readAllBytes(file));
        format(content, String.valueOf(file.getFileName()));
        return content;
    }

    /** Gives "png" or "jpg" by content, as the game decides it. Refuses anything else, and sides over 8192 pixels. */
    public static String format(Bytes content, String name) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(content.open())) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            ImageReader reader = readers.hasNext() ? readers.next() : null;
            String format = reader == null
                    ? ""
                    : reader.getFormatName().toLowerCase(Locale.ROOT).replace("jpeg", "jpg");
            if (reader == null || !List.of("png", "jpg").contains(format)) {
                throw new Refusal(name + " is not a PNG or JPEG picture, and the game reads no other kind");
            }
            reader.setInput(in);
            int side = Math.max(reader.getWidth(0), reader.getHeight(0));
            reader.dispose();
            if (side > MAX_SIDE) {
                throw new Refusal(name + " is " + side + " pixels across; the limit is " + MAX_SIDE);
            }
            return format;
        } catch (IOException e) {
            throw new Refusal(name + " is a damaged picture: " + Refusal.describe(e), e);
        }
    }

    /** Every file directly in the Screenshots folder, by path. */
    public static Map<String, Blob> screenshots(Level level) {
        Map<String, Blob> files = new TreeMap<>(level.carriedUnder(SCREENSHOTS));
        files.keySet().removeIf(path -> path.indexOf('/', SCREENSHOTS.length()) >= 0);
        return files;
    }

    /** Why the loading screen passes over this screenshot, if it does. */
    public static Optional<String> objection(String path, Blob content) {
        if (!path.matches("(?i).*\\.(png|jpg)")) {
            return Optional.of("the game takes only .png and .jpg");
        }
        return content.size() > MAX_SCREENSHOT_BYTES
                ? Optional.of("the game takes none over 10,000,000 bytes")
                : Optional.empty();
    }

    /** The pictures among which the loading screen picks. */
    public static List<Blob> loadingImages(Level level) {
        List<Blob> shots = screenshots(level).entrySet().stream()
                .filter(shot -> objection(shot.getKey(), shot.getValue()).isEmpty())
                .map(Map.Entry::getValue)
                .toList();
        return shots.isEmpty() && level.has(Slot.LOADING.file) ? List.of(level.get(Slot.LOADING.file)) : shots;
    }

    /** Adds a screenshot under a free name that any system can store and the game will accept. */
    public static Level addScreenshot(Level level, String fileName, Bytes content) {
        String stem = SCREENSHOTS + PortableName.of(FilenameUtils.removeExtension(fileName));
        String extension = "." + format(content, fileName);
        objection(extension, content).ifPresent(why -> {
            throw new Refusal(fileName + " would never be shown: " + why);
        });
        return level.with(LevelFile.carried(PortableName.unused(level, stem, extension) + extension), content);
    }
}
