package app.turnstone.ui.controls;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import org.apache.commons.lang3.StringUtils;

/** Shows the game's rich text: bold, italic, colour and line breaks. Any other markup stays as text. */
public final class RichText {
    private static final int MAX_CHARACTERS = 2000;
    private static final Pattern TAG = Pattern.compile("(?i)<(/?)(b|i|br|color|size|pause)(?:=\"?([#\\w]+)\"?)?>");

    /** The colours that the game also takes by name. */
    private static final Map<String, String> RARITIES = Map.of(
            "common",
            "#ffffff",
            "uncommon",
            "#1f871f",
            "rare",
            "#4b64fa",
            "epic",
            "#964bfa",
            "legendary",
            "#c832fa",
            "mythical",
            "#fa3219",
            "gold",
            "#d2bf22");

    private RichText() {}

    public static List<Text> runs(String full) {
        String markup = StringUtils.abbreviate(full, MAX_CHARACTERS);
        List<Text> runs = new ArrayList<>();
        Deque<String> styles = new ArrayDeque<>();
        Matcher tag = TAG.matcher(markup);
        int at = 0;
        while (tag.find()) {
            runs.add(run(markup.substring(at, tag.start()), styles));
            at = tag.end();
            String name = tag.group(2).toLowerCase(Locale.ROOT);
            if (name.equals("br")) {
                runs.add(run("\n", styles));
            } else if (tag.group(1).isEmpty() && !name.equals("pause")) {
                styles.addLast(style(
                        name,
                        RARITIES.getOrDefault(Objects.toString(tag.group(3), ""), Objects.toString(tag.group(3), ""))));
            } else if (!tag.group(1).isEmpty()) {
                styles.pollLast();
            }
        }
        runs.add(run(markup.substring(at), styles));
        return runs;
    }

    private static String style(String tag, String value) {
        return switch (tag) {
            case "b" -> "-fx-font-weight: bold;";
            case "i" -> "-fx-font-style: italic;";
            case "color" ->
                isColour(value) ? "-fx-fill: #" + Color.web(value).toString().substring(2) + ";" : "";
            default -> "";
        };
    }

    private static boolean isColour(String value) {
        try {
            return Color.web(value).getOpacity() > 0;
        } catch (IllegalArgumentException unknown) {
            return false;
        }
    }

    private static Text run(String text, Deque<String> styles) {
        Text run = Controls.styled(new Text(text), "rich");
        run.setStyle(String.join("", styles));
        return run;
    }
}
