package app.turnstone.assets;

import app.turnstone.base.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * What a MasterBundle.dat declares.
 *
 * @param folder from the source's folder; empty, or ending in a slash
 * @param prefix the start of every path inside the bundle
 */
record MasterBundle(AssetSource source, String folder, String name, String prefix) {
    static final String FILE = "MasterBundle.dat";

    static MasterBundle of(AssetSource source, String folder, DatFile file) {
        return new MasterBundle(source, folder, required(file, "Asset_Bundle_Name"), required(file, "Asset_Prefix"));
    }

    /** The bundle is built once for each system, always with the same models, and an install may have any one. */
    List<String> files() {
        int dot = name.contains(".") ? name.indexOf('.') : name.length();
        return Stream.of("", "_linux", "_mac")
                .map(system -> folder + name.substring(0, dot) + system + name.substring(dot))
                .toList();
    }

    String inside(String path) {
        return (StringUtils.stripEnd(prefix, "/") + "/" + StringUtils.strip(path.replace('\\', '/'), "/"))
                .toLowerCase(Locale.ROOT);
    }

    private static String required(DatFile file, String key) {
        return file.text(key).map(String::strip).orElseThrow(() -> new Refusal("it has no " + key));
    }
}
