package app.turnstone.ui.help;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Turns the manual that ships inside the application into web pages on disk, so that reading it needs no network. */
final class Manual {
    static final String CONTENTS = "README.md";

    private static final List<Extension> EXTENSIONS =
            List.of(TablesExtension.create(), HeadingAnchorExtension.create());
    private static final Pattern LOCAL_LINK = Pattern.compile("(href|src)=\"([\\w/-]+\\.(?:md|png))");

    private Manual() {}

    /** Writes every page and picture that the contents lead to, and gives the file of one page. */
    static Path write(Path folder, String page) throws IOException {
        String frame = IOUtils.resourceToString("/report/manual.html", StandardCharsets.UTF_8);
        Set<String> seen = new HashSet<>(Set.of(CONTENTS));
        Deque<String> waiting = new ArrayDeque<>(seen);
        while (!waiting.isEmpty()) {
            String name = waiting.pop();
            byte[] content = IOUtils.resourceToByteArray("/docs/" + name);
            if (name.endsWith(".md")) {
                String html = HtmlRenderer.builder()
                        .extensions(EXTENSIONS)
                        .build()
                        .render(Parser.builder()
                                .extensions(EXTENSIONS)
                                .build()
                                .parse(new String(content, StandardCharsets.UTF_8)));
                LOCAL_LINK
                        .matcher(html)
                        .results()
                        .map(link -> FilenameUtils.getPath(name) + link.group(2))
                        .filter(seen::add)
                        .forEach(waiting::add);
                content = (frame.replace(
                                        "README.html",
                                        "../".repeat(StringUtils.countMatches(name, '/')) + "README.html")
                                + LOCAL_LINK
                                        .matcher(html)
                                        .replaceAll(link -> link.group(1) + "=\"" + onDisk(link.group(2))))
                        .getBytes(StandardCharsets.UTF_8);
            }
            Files.write(
                    PathUtils.createParentDirectories(folder.resolve(name))
                            .resolve(FilenameUtils.getName(onDisk(name))),
                    content);
        }
        return folder.resolve(onDisk(page));
    }

    private static String onDisk(String name) {
        return name.replace(".md", ".html");
    }
}
